package syntax

import (
	"strings"

	buildkit "github.com/moby/buildkit/frontend/dockerfile/parser"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// maxBraceWork bounds the braces times the bytes of a Dockerfile.
// The library recurses into each ${...} and copies what is inside it.
const maxBraceWork = 1 << 27

// parseDockerfile returns a list of one-key maps, since the order of instructions matters.
// A here-document follows its instruction's text after a newline.
func parseDockerfile(src string) (*Node, error) {
	if strings.Count(src, "{") > maxBraceWork/(len(src)+1) {
		return nil, ErrSyntax
	}
	src = strings.ReplaceAll(src, "\r\n", "\n")
	file, err := buildkit.Parse(strings.NewReader(src))
	if err != nil {
		return nil, ErrSyntax
	}
	root := &Node{Kind: List}
	addDirectives(root, src, file.EscapeToken)
	for _, instruction := range file.AST.Children {
		addStep(root, strings.ToUpper(instruction.Value), arguments(instruction), instruction.StartLine)
	}
	return root, nil
}

func addStep(root *Node, name, value string, line int) {
	root.Add("", &Node{Kind: Map, Line: line}).Add(name, text(value, line))
}

// addDirectives adds the syntax and escape directives among the opening comments.
// One that Docker takes for a plain comment keeps its "# ", so that turning it off is a change.
func addDirectives(root *Node, src string, escape rune) {
	_, frontend, _, _ := buildkit.DetectSyntax([]byte(src))
	inForce := map[string]string{"syntax": frontend, "escape": string(escape)}
	number := 0
	for line := range strings.Lines(src) {
		number++
		line = strings.TrimSpace(line)
		if !strings.HasPrefix(line, "#") {
			return
		}
		directive, err := new(buildkit.DirectiveParser).ParseLine([]byte(line))
		switch {
		case err != nil || directive == nil || directive.Name == "check":
		case directive.Value != inForce[directive.Name]:
			addStep(root, directive.Name, "# "+directive.Value, number)
		case directive.Value != string(buildkit.DefaultEscapeToken):
			addStep(root, directive.Name, directive.Value, number)
		}
	}
}

// arguments returns an instruction's text after its name, with its here-documents.
func arguments(instruction *buildkit.Node) string {
	value := strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(instruction.Original), instruction.Value))
	parts := []string{withSingleBlanks(value)}
	for _, document := range instruction.Heredocs {
		parts = append(parts, document.Content+document.Name)
	}
	return strings.Join(parts, "\n")
}

var (
	// plainQuoting is a text with whole strings, in which no escape or substitution could hide a quote.
	plainQuoting = lazyregexp.New(`^(?:[^"'\\\x60]|\\[^"'\s]|'[^']*'|"(?:[^"\\\x60({]|\\[^"]|\{\w+\})*")*$`)
	stringOrGap  = lazyregexp.New(`'[^']*'|"[^"]*"|[ \t]+`)
)

// withSingleBlanks shortens each run of blanks between words, if it is sure which are inside strings.
func withSingleBlanks(text string) string {
	hasWideGap := strings.Contains(text, "  ") || strings.Contains(text, "\t")
	if !hasWideGap || strings.Contains(text, "$'") || !plainQuoting.MatchString(text) {
		return text
	}
	return stringOrGap.ReplaceAllStringFunc(text, func(found string) string {
		if strings.TrimSpace(found) == "" {
			return " "
		}
		return found
	})
}
