// Package jsonedit adds to and removes from a JSON file, and leaves its comments and layout as they are.
package jsonedit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

const byteOrderMark = "\ufeff"

// Document is a JSON object, which may have comments and trailing commas.
type Document struct {
	root                  hujson.Value
	mark, newline, indent string
}

// Node is an object or an array in a document.
type Node struct {
	doc   *Document
	value *hujson.Value
	depth int
}

// Parse reads a file. An empty one is an empty object.
func Parse(data []byte) (*Document, error) {
	d := &Document{newline: "\n", indent: "  "}
	text, hasMark := bytes.CutPrefix(data, []byte(byteOrderMark))
	if hasMark {
		d.mark = byteOrderMark
	}
	if bytes.Contains(text, []byte("\r\n")) {
		d.newline = "\r\n"
	}
	if len(bytes.TrimSpace(text)) == 0 {
		text = []byte("{}" + d.newline)
	}
	var err error
	if d.root, err = hujson.Parse(bytes.Clone(text)); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	top, isObject := d.root.Value.(*hujson.Object)
	if !isObject {
		return nil, errors.New("it is not a JSON object")
	}
	if len(top.Members) > 0 {
		_, lastLine := splitLastLine(top.Members[0].Name.BeforeExtra)
		d.indent = cmp.Or(strings.TrimLeft(lastLine, "\r\n"), d.indent)
	}
	return d, nil
}

// Bytes returns the file.
func (d *Document) Bytes() []byte { return append([]byte(d.mark), d.root.Pack()...) }

// Root returns the outermost object.
func (d *Document) Root() Node { return Node{d, &d.root, 0} }

// HasComments reports whether the file is more than plain JSON.
func (d *Document) HasComments() bool { return !d.root.IsStandard() }

// IsObject reports whether a node is an object.
func (n Node) IsObject() bool { return n.value.Value.Kind() == '{' }

// IsArray reports whether a node is an array.
func (n Node) IsArray() bool { return n.value.Value.Kind() == '[' }

// Decode stores a node's value in target, as json.Unmarshal does.
func (n Node) Decode(target any) error {
	plain := n.value.Clone()
	plain.Minimize()
	return json.Unmarshal(plain.Pack(), target)
}

// Keys returns an object's keys.
func (n Node) Keys() (keys []string) {
	if object, ok := n.value.Value.(*hujson.Object); ok {
		for _, member := range object.Members {
			name, _ := member.Name.Value.(hujson.Literal)
			keys = append(keys, name.String())
		}
	}
	return keys
}

// position finds a key. Of two that are the same, the last counts.
func (n Node) position(key string) int {
	for i, name := range slices.Backward(n.Keys()) {
		if name == key {
			return i
		}
	}
	return -1
}

// Get returns an object's member.
func (n Node) Get(key string) (Node, bool) {
	i := n.position(key)
	if i < 0 {
		return Node{}, false
	}
	return n.Items()[i], true
}

// Items returns an array's elements or an object's values. They are valid until the node is changed.
func (n Node) Items() (items []Node) {
	entries, _ := n.entries()
	for _, e := range entries {
		items = append(items, Node{n.doc, e.last, n.depth + 1})
	}
	return items
}

// entry is an element, or a member from its name to its value.
type entry struct{ first, last *hujson.Value }

// entries also returns the spaces and comments before the closing bracket.
func (n Node) entries() (entries []entry, closing *hujson.Extra) {
	switch v := n.value.Value.(type) {
	case *hujson.Object:
		for i := range v.Members {
			entries = append(entries, entry{&v.Members[i].Name, &v.Members[i].Value})
		}
		return entries, &v.AfterExtra
	case *hujson.Array:
		for i := range v.Elements {
			entries = append(entries, entry{&v.Elements[i], &v.Elements[i]})
		}
		return entries, &v.AfterExtra
	}
	return nil, nil
}

// splitLastLine splits spaces and comments before their last line break, if only indentation follows it.
func splitLastLine(extra hujson.Extra) (head, lastLine string) {
	text := string(extra)
	head, endsLine := strings.CutSuffix(strings.TrimRight(text, " \t"), "\n")
	if !endsLine {
		return text, ""
	}
	head = strings.TrimSuffix(head, "\r")
	return head, text[len(head):]
}

// Add appends a value to an array, or to an object under a key, and returns its node.
func (n Node) Add(key string, value any) (Node, error) {
	entries, closing := n.entries()
	head, lastLine := splitLastLine(*closing)
	indentation := n.doc.newline + strings.Repeat(n.doc.indent, n.depth+1)
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", n.doc.indent)
	if err := encoder.Encode(value); err != nil {
		return Node{}, err
	}
	added, err := hujson.Parse([]byte(strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", indentation)))
	if err != nil {
		return Node{}, err
	}
	if len(entries) == 0 && lastLine == "" {
		lastLine = n.doc.newline + strings.Repeat(n.doc.indent, n.depth)
	}
	if len(entries) > 0 && entries[len(entries)-1].last.AfterExtra != nil {
		added.AfterExtra = hujson.Extra{} // a trailing comma
	}
	*closing = hujson.Extra(lastLine)
	before := hujson.Extra(head + indentation)
	switch v := n.value.Value.(type) {
	case *hujson.Object:
		added.BeforeExtra = hujson.Extra(" ")
		v.Members = append(v.Members, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: before, Value: hujson.String(key)}, Value: added})
	case *hujson.Array:
		added.BeforeExtra = before
		v.Elements = append(v.Elements, added)
	}
	return n.Items()[len(entries)], nil
}

// Delete removes an object's member, if it has one.
func (n Node) Delete(key string) {
	if i := n.position(key); i >= 0 {
		n.Remove(i)
	}
}

// Remove takes out the i-th item, and keeps the comments before it. It undoes Add.
func (n Node) Remove(i int) {
	entries, closing := n.entries()
	following := closing
	if i+1 < len(entries) {
		following = &entries[i+1].first.BeforeExtra
	}
	comments, lastLine := splitLastLine(entries[i].first.BeforeExtra)
	startsLine := strings.HasPrefix(strings.TrimLeft(string(*following), " \t\r"), "\n")
	if strings.Contains(comments, "//") && !startsLine {
		comments += lastLine
	}
	*following = hujson.Extra(comments + string(*following))
	if len(entries) == 1 && len(bytes.TrimSpace(*closing)) == 0 {
		*closing = nil
	}
	if i > 0 && i == len(entries)-1 {
		keepTrailingComma(entries[i].last, entries[i-1].last, closing)
	}
	switch v := n.value.Value.(type) {
	case *hujson.Object:
		v.Members = slices.Delete(v.Members, i, i+1)
	case *hujson.Array:
		v.Elements = slices.Delete(v.Elements, i, i+1)
	}
}

// keepTrailingComma gives the new last item a comma only if the old one had it. hujson writes one after a last
// item whose AfterExtra isn't nil.
func keepTrailingComma(removed, last *hujson.Value, closing *hujson.Extra) {
	if removed.AfterExtra == nil {
		*closing, last.AfterExtra = slices.Concat(last.AfterExtra, *closing), nil
	} else if last.AfterExtra == nil {
		last.AfterExtra = hujson.Extra{}
	}
}
