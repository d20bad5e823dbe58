package syntax

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tailscale/hujson"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func outline(n *Node) string {
	var kids []string
	for _, kid := range n.Kids {
		kids = append(kids, fmt.Sprintf("%q:%s", kid.Key, outline(kid)))
	}
	return fmt.Sprintf("%d%q@%d%v", n.Kind, n.Text, n.Line, kids)
}

// fromHuJSON returns the node of a value that is on the line of an offset.
func fromHuJSON(src string, v hujson.Value, offset int) *Node {
	n := &Node{Line: 1 + strings.Count(src[:offset], "\n")}
	textOf := func(literal hujson.Literal) string {
		if literal.Kind() == '"' && !strings.Contains(string(literal), `\`) {
			return string(literal[1 : len(literal)-1]) // with any bytes that aren't UTF-8
		}
		return literal.String()
	}
	switch value := v.Value.(type) {
	case *hujson.Object:
		n.Kind = Map
		for _, member := range value.Members {
			n.Add(textOf(member.Name.Value.(hujson.Literal)), fromHuJSON(src, member.Value, member.Name.StartOffset))
		}
	case *hujson.Array:
		n.Kind = List
		for _, item := range value.Elements {
			n.Add("", fromHuJSON(src, item, item.StartOffset))
		}
	case hujson.Literal:
		n.Text = textOf(value)
		if value.Kind() != '"' {
			n.Kind = Literal
		}
	}
	return n
}

// compareWithHuJSON allows two differences: a text without a value is an empty map, and no CR may stand inside a comment.
func compareWithHuJSON(t *testing.T, src string) {
	got, err := parseJSON(src)
	if errors.Is(err, limit.ErrExceeded) {
		return
	}
	value, theirErr := hujson.Parse([]byte(src + "\n"))
	switch {
	case err == nil && theirErr == nil:
		if want := fromHuJSON(src, value, value.StartOffset); outline(got) != outline(want) {
			t.Fatalf("%q:\n got %s\nwant %s", src, outline(got), outline(want))
		}
	case err == nil && (value.Value != nil || got.Line != 0):
		t.Fatalf("%q is accepted: %v", src, theirErr)
	case theirErr == nil && (!strings.Contains(src, "\r") || !strings.Contains(src, "//")):
		t.Fatalf("%q is refused", src)
	}
}

var jsonSamples = []string{
	`{"a": [1, -2.5e+3, true, null, {}, [],], "b\"\\": {"\u0061": "//",},}`,
	"/* a\n*/ [ // b\r\n\"c\" /**/ , /* ] */ ] // d",
	"{\"a\"\n:\n\"\\ud800\xff\"\n,\n\"a\" : 0}",
	`"a"`, `1`, `[,]`, `{,}`,
}

func TestJSONIsReadAsHuJSONReadsIt(t *testing.T) {
	pieces := append(strings.Fields(`{ } [ ] , : " \ / // /* */ /*/ 0 - e "a" null`), "", " ", "\n", "\r", "\x00", "\xff", "\u2028")
	for _, sample := range jsonSamples {
		for at := range len(sample) + 1 {
			for _, piece := range pieces {
				compareWithHuJSON(t, sample[:at]+piece+sample[at:])
				compareWithHuJSON(t, sample[:at]+piece+sample[min(at+1, len(sample)):])
			}
		}
	}
}

func FuzzJSON(f *testing.F) {
	for _, sample := range jsonSamples {
		f.Add(sample)
	}
	f.Fuzz(func(t *testing.T, src string) { compareWithHuJSON(t, src) })
}
