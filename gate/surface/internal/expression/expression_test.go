package expression

import (
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, c := range []struct {
		src          string
		reads, paths []Path
	}{
		{"A.b['C'][0].*", []Path{"a.b.c.*.*"}, []Path{"a.b.c.*.*"}},
		{"a == b && c || d", []Path{"a", "b", "c", "d"}, []Path{"c", "d"}},
		{"format('{0}''s', a, contains(b, 'c'))", []Path{"a", "b"}, []Path{"a"}},
		{"fromJSON(toJSON(a)).b", []Path{"a"}, []Path{"a.b"}},
		{"a[b.c]", []Path{"b.c", "a.*"}, []Path{"a.*"}},
		{"!a", []Path{"a"}, nil},
		{"1.5 > -2 || true || null", nil, nil},
		{"a == ) b", []Path{"a", "b"}, []Path{"a", "b"}},
		{strings.Repeat("(", 100_000) + "a", []Path{"a"}, []Path{"a"}},
	} {
		if got := Parse(c.src); !slices.Equal(got.Reads, c.reads) || !slices.Equal(got.Paths, c.paths) {
			t.Errorf("%.40s: reads %q and yields %q, want %q and %q", c.src, got.Reads, got.Paths, c.reads, c.paths)
		}
	}
}

func TestConditionIsFalse(t *testing.T) {
	for text, want := range map[string]bool{
		"false": true, "${{ false }}": true, "a && false": true, "false && a": true, "!true": true, "0": true,
		"": false, "!false": false, "false || a": false, "a == false": false, "'false'": false, "${{ false }} && a": false,
	} {
		if got := Condition(text).IsFalse; got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}

func FuzzIn(f *testing.F) {
	f.Add("a ${{ format('}}', b) }} ${{ c[ }} ${{ '")
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for e := range In(text) {
			if whole := text[e.Start:e.End]; e.Start < end || !strings.HasPrefix(whole, opening) || !strings.HasSuffix(whole, closing) {
				t.Errorf("%q at %d is no expression after %d", whole, e.Start, end)
			}
			end = e.End
		}
	})
}
