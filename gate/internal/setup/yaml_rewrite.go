package setup

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// parseTree returns the top node of a YAML text.
func parseTree(text string) (*yaml.Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return nil, err
	}
	if len(document.Content) == 0 {
		return &yaml.Node{}, nil
	}
	return document.Content[0], nil
}

// rewrite returns text, changed to say what tree does. The YAML encoder drops blank lines, indents anew and joins folded
// lines, so it gets only the entries that changed, or the whole tree where that doesn't give the right result.
func rewrite(text string, tree *yaml.Node) (string, error) {
	old, err := parseTree(text)
	if err != nil {
		return "", err
	}
	source := sourceLines(strings.Split(strings.TrimSuffix(text, "\n"), "\n"))
	splices, ok := source.diff(old, tree)
	if ok && len(splices) == 0 {
		return text, nil
	}
	patched := source.apply(splices)
	if ok && checkMeaning(patched, tree) == nil {
		return patched, nil
	}
	whole, err := encode(tree)
	if err != nil {
		return "", err
	}
	return whole, checkMeaning(whole, tree)
}

func checkMeaning(text string, want *yaml.Node) error {
	got, err := parseTree(text)
	if err == nil && !sameValue(got, want) {
		return errors.New("the new text would mean something else")
	}
	return err
}

func encode(n *yaml.Node) (string, error) {
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(n), encoder.Close())
	return out.String(), err
}

type sourceLines []string

// splice puts lines in the place of source[from:to].
type splice struct {
	from, to int
	lines    []string
}

func (s sourceLines) apply(splices []splice) string {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(a.from-b.from, a.to-b.to) })
	var out []string
	next := 0
	for _, change := range splices {
		out = append(out, s[min(next, change.from):change.from]...)
		out = append(out, change.lines...)
		next = change.to
	}
	return strings.Join(append(out, s[next:]...), "\n") + "\n"
}

// diff returns the splices that turn old into want. It fails when the entry that holds old has to be written anew.
func (s sourceLines) diff(old, want *yaml.Node) (splices []splice, ok bool) {
	switch {
	case sameValue(old, want):
		return nil, true
	case old.Kind != want.Kind:
		return nil, false
	case old.Kind == yaml.ScalarNode:
		return s.diffScalar(old, want)
	case old.Kind == yaml.MappingNode && old.Style&yaml.FlowStyle == 0:
		return s.diffEntries(old, want)
	case len(old.Content) != len(want.Content):
		return nil, false
	}
	for i := range old.Content {
		more, ok := s.diff(old.Content[i], want.Content[i])
		if !ok {
			return nil, false
		}
		splices = append(splices, more...)
	}
	return splices, true
}

func (s sourceLines) diffScalar(old, want *yaml.Node) ([]splice, bool) {
	if old.Value == "" || old.Line > len(s) || !strings.Contains(s[old.Line-1], old.Value) {
		return nil, false
	}
	line := s[old.Line-1]
	if want.LineComment == "" {
		line = strings.TrimSuffix(strings.TrimRight(line, " \t"), strings.TrimSpace(old.LineComment))
		line = strings.TrimRight(line, " \t")
	}
	line = strings.Replace(line, old.Value, want.Value, 1)
	return []splice{{old.Line - 1, old.Line, []string{line}}}, true
}

// diffEntries compares mappings, of which old has one entry a line.
func (s sourceLines) diffEntries(old, want *yaml.Node) (splices []splice, ok bool) {
	indent, end := old.Content[0].Column-1, 0
	for pair := range slices.Chunk(old.Content, 2) {
		key := pair[0]
		if key.Line > len(s) {
			return nil, false
		}
		end = s.entryEnd(key)
		i := keyIndex(want, key.Value)
		if i < 0 {
			splices = append(splices, splice{from: s.commentStart(key), to: end})
			continue
		}
		more, ok := s.diff(pair[1], want.Content[i+1])
		if !ok {
			more = []splice{{key.Line - 1, end, entryLines(key.Value, want.Content[i+1], indent)}}
		}
		splices = append(splices, more...)
	}
	for pair := range slices.Chunk(want.Content, 2) {
		if keyIndex(old, pair[0].Value) < 0 {
			splices = append(splices, splice{end, end, entryLines(pair[0].Value, pair[1], indent)})
		}
	}
	return splices, true
}

// commentStart returns the index of the first of the comment lines right above a key, or of the key's own line.
func (s sourceLines) commentStart(key *yaml.Node) int {
	comment := strings.Repeat(" ", key.Column-1) + "#"
	start := key.Line - 1
	for start > 0 && strings.HasPrefix(s[start-1], comment) && !isListItem(strings.TrimPrefix(s[start-1], comment)) {
		start--
	}
	return start
}

// entryEnd returns the index of the line after a key's value. An item that is commented out is part of the value.
func (s sourceLines) entryEnd(key *yaml.Node) int {
	end := key.Line
	for i := key.Line; i < len(s); i++ {
		text := strings.TrimLeft(s[i], " ")
		column := len(s[i]) - len(text) + 1
		uncommented, isComment := strings.CutPrefix(text, "#")
		switch {
		case strings.TrimSpace(text) == "":
		case column > key.Column, column == key.Column && isListItem(uncommented):
			end = i + 1
		case !isComment:
			return end
		}
	}
	return end
}

func isListItem(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "- ") }

func entryLines(key string, value *yaml.Node, indent int) (lines []string) {
	entry := &yaml.Node{}
	setKey(entry, key, value)
	text, _ := encode(entry) // rewrite checks the result
	for line := range strings.Lines(text) {
		lines = append(lines, strings.Repeat(" ", indent)+strings.TrimSuffix(line, "\n"))
	}
	return lines
}
