package cli_test

import (
	"regexp"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// This package imports every other that is in the binary, so all of their expressions are declared here.
func TestEveryLazyExpressionCompiles(t *testing.T) {
	if len(lazyregexp.Declared()) == 0 {
		t.Fatal("no expression is declared")
	}
	for _, expression := range lazyregexp.Declared() {
		if _, err := regexp.Compile(expression); err != nil {
			t.Error(err)
		}
	}
}
