package gate

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
)

const maxPolicySize = 1 << 20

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
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for {
		var doc yaml.Node
		err := decoder.Decode(&doc)
		switch {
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
	from, to := min(max(number-2, 0), len(lines)), min(number, len(lines))
	clues := complaint + strings.Join(lines[from:to], "")
	i := slices.IndexFunc(yamlHints, func(h yamlHint) bool { return strings.Contains(clues, h.text) })
	return fmt.Errorf("%s; %s", complaint, yamlHints[i].fix)
}

// withLine adds the line that the parser leaves out: the first one, or that of a bad byte or an unknown alias.
func withLine(complaint string, text []byte) string {
	if strings.HasPrefix(complaint, "line ") {
		return complaint
	}
	at := bytes.IndexFunc(text, func(r rune) bool { return r == '\uFFFD' || r < '\t' })
	if strings.Count(complaint, "'") == 2 { // unknown anchor 'NAME' referenced
		_, rest, _ := strings.Cut(complaint, "'")
		alias, _, _ := strings.Cut(rest, "'")
		at = bytes.Index(text, []byte("*"+alias))
	}
	return fmt.Sprintf("line %d: %s", 1+bytes.Count(text[:max(at, 0)], []byte("\n")), complaint)
}
