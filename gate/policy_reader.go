package gate

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/spell"
	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
)

const (
	maxPolicySize  = 1 << 20
	maxPolicyNodes = 200_000 // with aliases expanded
	maxCount       = 20
)

// yamlHint is a likely fix for when a text is in the parser's complaint, or in the line that it is about.
type yamlHint struct{ text, fix string }

var yamlHints = []yamlHint{
	{"```", "remove the Markdown fence"},
	{"\u00a0", "replace the no-break spaces with ordinary ones"},
	{"\t", "indent with spaces, not tabs"},
	{"tab character", "indent with spaces, not tabs"},
	{"cannot start any token", `put quotes around a value that starts with "@"`},
	{"unknown anchor", `put quotes around a glob that starts with "*"`},
	{"alphabetic or numeric", `put quotes around a glob that starts with "*"`},
	{"escape", `inside double quotes "\" must be doubled; separate folders with "/"`},
	{"UTF-8", "save the file as UTF-8"},
	{"", `check the indentation and brackets there, and put quotes around values with ":" or "["`},
}

// policyDocument returns the root of the file's only YAML document.
func policyDocument(data []byte) (*yaml.Node, error) {
	if len(data) > maxPolicySize {
		return nil, errors.New("the file is over 1 MB; shorten it with wider globs")
	}
	text, err := textenc.DecodeStored(data)
	if err != nil {
		return nil, err
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, syntaxError(strings.TrimPrefix(err.Error(), "yaml: "), text)
		case len(doc.Content) == 0 || isNull(doc.Content[0]):
		case root.Line > 0:
			return nil, fmt.Errorf(`line %d: a second document starts here; remove the "---" line`, doc.Line)
		default:
			root = doc.Content[0]
		}
	}
}

func syntaxError(complaint string, text []byte) error {
	complaint = withLine(complaint, text)
	number, lines := 0, strings.Split(string(text), "\n")
	_, _ = fmt.Sscanf(complaint, "line %d:", &number) // withLine has made sure of it
	// The parser may stop on the line after the fault.
	clues := complaint + strings.Join(lines[min(max(number-2, 0), len(lines)):min(number, len(lines))], "")
	i := slices.IndexFunc(yamlHints, func(h yamlHint) bool { return strings.Contains(clues, h.text) })
	return fmt.Errorf("%s; %s", complaint, yamlHints[i].fix)
}

// withLine adds the line that the parser leaves out: the first one, or that of a bad byte or an unknown alias.
func withLine(complaint string, text []byte) string {
	if strings.HasPrefix(complaint, "line ") {
		return complaint
	}
	at := bytes.IndexFunc(text, func(r rune) bool { return r == '\uFFFD' || r < '\t' })
	if quoted := strings.Split(complaint, "'"); len(quoted) == 3 {
		at = bytes.Index(text, []byte("*"+quoted[1]))
	}
	return fmt.Sprintf("line %d: %s", 1+bytes.Count(text[:max(at, 0)], []byte("\n")), complaint)
}

// policyReader reads YAML nodes strictly, and keeps the first error.
type policyReader struct {
	err          error
	nodes        int
	foreignGlobs []ForeignGlob
	isExtending  bool
}

// fields maps each key of a mapping to what reads its value.
type fields map[string]func(*yaml.Node)

func (r *policyReader) fail(n *yaml.Node, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("line %d: %s", n.Line, fmt.Sprintf(format, args...))
	}
}

func (r *policyReader) resolve(n *yaml.Node) *yaml.Node {
	if r.nodes++; r.nodes > maxPolicyNodes {
		r.fail(n, "aliases expand to too many values; write the lists out")
	}
	if n.Alias != nil {
		return n.Alias
	}
	return n
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

func (r *policyReader) mapping(n *yaml.Node, what string, known fields, required ...string) {
	keys := slices.Sorted(maps.Keys(known))
	if n.Kind != yaml.MappingNode && !isNull(n) {
		r.fail(n, `%s must be a mapping of "key: value" with the keys %s`, what, strings.Join(keys, ", "))
	}
	seen := map[string]bool{}
	for i := 0; i+1 < len(n.Content) && r.err == nil; i += 2 {
		key := r.resolve(n.Content[i])
		read, ok := known[key.Value]
		switch {
		case !ok:
			r.fail(key, "unknown key %q in %s; %s", withoutAddresses(key.Value), what, suggestion(key.Value, keys))
		case seen[key.Value]:
			r.fail(key, "%q appears twice in %s; keep one", key.Value, what)
		default:
			seen[key.Value] = true
			read(r.resolve(n.Content[i+1]))
		}
	}
	for _, key := range required {
		if !seen[key] {
			r.fail(n, "%s has no %q; add it", what, key)
		}
	}
}

func (r *policyReader) text(n *yaml.Node, what string) string {
	text := strings.TrimSpace(n.Value)
	switch {
	case n.Kind != yaml.ScalarNode:
		r.fail(n, "%s must be a single value; put quotes around it if it has brackets or braces", what)
	case text == "" || isNull(n):
		r.fail(n, "%s is empty; give it a value", what)
	case strings.ContainsAny(text, "“”‘’") && what != "reason":
		r.fail(n, `%s has typographic quotation marks; use "`, what)
	}
	return text
}

// listOf reads a list, or a single value in its place.
func listOf[T any](r *policyReader, n *yaml.Node, read func(*yaml.Node) T) []T {
	items, list := n.Content, []T{}
	if n.Kind != yaml.SequenceNode && !isNull(n) {
		items = []*yaml.Node{n}
	}
	for _, item := range items {
		if r.err == nil {
			list = append(list, read(r.resolve(item)))
		}
	}
	return list
}

func oneOf[S ~string](r *policyReader, n *yaml.Node, what string, options []S) S {
	value := S(strings.ToLower(r.text(n, what)))
	if !slices.Contains(options, value) {
		r.fail(n, "unknown %s %q; %s", what, n.Value, suggestion(n.Value, options))
	}
	return value
}

func suggestion[S ~string](word string, options []S) string {
	if near, ok := spell.Closest(word, options); ok {
		return fmt.Sprintf("did you mean %q?", near)
	}
	return "use one of " + strings.ReplaceAll(strings.Trim(fmt.Sprint(options), "[]"), " ", ", ")
}
