package jsonedit

import (
	"strings"
	"testing"
)

func TestAddFollowsTheLayout(t *testing.T) {
	for _, c := range []struct{ name, before, after string }{
		{"empty", "", "{\n  \"b\": [\n    2\n  ]\n}\n"},
		{"tabs and CRLF", "{\r\n\t\"a\": 1\r\n}", "{\r\n\t\"a\": 1,\r\n\t\"b\": [\r\n\t\t2\r\n\t]\r\n}"},
		{"a comment stays on its line", "{\n \"a\": 1 // one\n}", "{\n \"a\": 1, // one\n \"b\": [\n  2\n ]\n}"},
		{"a trailing comma", "\ufeff{\n \"a\": 1,\n}", "\ufeff{\n \"a\": 1,\n \"b\": [\n  2\n ],\n}"},
	} {
		doc, err := Parse([]byte(c.before))
		if err == nil {
			_, err = doc.Root().Add("b", []int{2})
		}
		if err != nil || string(doc.Bytes()) != c.after {
			t.Errorf("%s: got %q, %v", c.name, doc.Bytes(), err)
		}
	}
}

// Removing what was added gives the file back, and removing any member leaves one that can be read.
func FuzzAddAndRemove(f *testing.F) {
	for _, seed := range []string{
		`{"a": 1}`, "{\n\t\"a\": [1, 2], // one\n\t/* two */ \"c\": null,\n}\n", "{ // only this\n}",
		"{\"a\": 1, // one\n\"c\": 2}", `{"a": 1 /* one */, "c": 2}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := Parse([]byte(text))
		if err != nil {
			return
		}
		members := len(doc.Root().Items())
		if _, err := doc.Root().Add("added", 1); err != nil {
			t.Fatal(err)
		}
		again, err := Parse(doc.Bytes())
		if err != nil || len(again.Root().Items()) != members+1 {
			t.Fatalf("after adding: %q, %v", doc.Bytes(), err)
		}
		again.Root().Delete("added")
		hasOneLineEnding := !strings.Contains(text, "\r")
		if got := string(again.Bytes()); members > 0 && hasOneLineEnding && got != text {
			t.Fatalf("got back %q", got)
		}
		for i := range members {
			doc, _ := Parse([]byte(text))
			doc.Root().Remove(i)
			if less, err := Parse(doc.Bytes()); err != nil || len(less.Root().Items()) != members-1 {
				t.Fatalf("without member %d: %q, %v", i, doc.Bytes(), err)
			}
		}
	})
}
