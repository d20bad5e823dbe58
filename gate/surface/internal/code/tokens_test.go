package code

import (
	"fmt"
	"strings"
	"testing"
)

// outline writes terms with the inside of each bracket between angle brackets.
func outline(terms []term) string {
	return strings.Join(convert(terms, func(t term) string {
		if len(t.inside) == 0 {
			return t.source
		}
		return fmt.Sprintf("%s<%s>", t.source, outline(t.inside))
	}), " ")
}

func TestTermsOutliveTheirLists(t *testing.T) {
	cases := []struct {
		lang       Lang
		src, want  string
		isComplete bool
	}{
		{JavaScript, "a(b,\n[c], {d\ne}) `${f(g)}`", "a (<b , [<c> , {<d \n e>> `${f(g)}`", true},
		{JavaScript, "a() b(c[d]", "a ( b", false},
		{Python, "a += {b:\nc})", "a += {<b : c> )", true},
		{Python, "a(b) 'c", "a (<b> 'c", false},
	}
	var read [][]term
	for _, c := range cases {
		terms, isComplete := NewReader(tiny).terms(c.lang, c.src)
		if isComplete != c.isComplete {
			t.Errorf("%q: complete is %v", c.src, isComplete)
		}
		read = append(read, terms)
	}
	for i, c := range cases {
		if got := outline(read[i]); got != c.want {
			t.Errorf("%q: got %q, want %q", c.src, got, c.want)
		}
	}
}
