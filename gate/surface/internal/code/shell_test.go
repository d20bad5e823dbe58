package code

import (
	"errors"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"
	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func TestThePartOfAnIfIsASyntaxError(t *testing.T) {
	starts := rapid.SampledFrom([]string{"if ", " \tif a; then b; ", "if a; then b; f", "elif "})
	rests := textOfParts("a", "f", "i", " ", ";", "; then ", "; else ", "\\", "\n", "\\\n", "\r", "\x00", "'", `"`, "`", "(", ")", "()", "#", "=")
	rapid.Check(t, func(t *rapid.T) {
		src := starts.Draw(t, "start") + rests.Draw(t, "rest")
		if _, err := syntax.NewParser().Parse(strings.NewReader(src), ""); err == nil && isPartOfIf(src) {
			t.Fatalf("%q is parsed", src)
		}
	})
	for _, src := range []string{"if a; then b; fi", "if a; then b; f\\\ni", "if a; then b; f\x00i"} {
		if _, err := parseShell(src); err != nil {
			t.Errorf("%q: %v", src, err)
		}
	}
	if _, err := parseShell("if " + strings.Repeat("( ", limit.ShellDepth)); !errors.Is(err, limit.ErrExceeded) {
		t.Errorf("deep nesting gave %v", err)
	}
}
