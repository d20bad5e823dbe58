package spell

import (
	"strings"
	"testing"
)

func TestClosest(t *testing.T) {
	options := []string{"review", "renew", "block"}
	for word, want := range map[string]string{
		"REVEIW": "review", "renw": "renew", "blocks": "block", "allowed": "", "": "", strings.Repeat("x", 1<<16): "",
	} {
		if got, ok := Closest(word, options); got != want || ok != (want != "") {
			t.Errorf("%.20q: got %q, %t", word, got, ok)
		}
	}
}
