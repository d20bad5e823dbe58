package syntax

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// parseYAML returns several documents as a list, which key paths look through.
func parseYAML(src string) (*Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(src))
	documents := &Node{Kind: List}
	r := yamlReader{budget: min(2*limit.Values, limit.Aliases*(len(src)+500))}
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, ErrSyntax
		}
		for _, content := range document.Content {
			if n := r.read(content, 0); n.Kind != Literal || n.Text != "null" {
				documents.Add("", n)
			}
		}
		if r.exceeded {
			return nil, limit.ErrExceeded
		}
	}
	switch len(documents.Kids) {
	case 0:
		return &Node{Kind: Map}, nil
	case 1:
		documents.Kids[0].Parent = nil
		return documents.Kids[0], nil
	}
	return documents, nil
}

type yamlReader struct {
	budget, values, bytes int
	exceeded              bool
}

// spend counts a value, and reports whether there have been too many.
func (r *yamlReader) spend(y *yaml.Node, depth int) bool {
	r.values++
	r.bytes += len(y.Value)
	r.exceeded = r.exceeded || r.values > r.budget || r.bytes > limit.Text || depth > limit.Nesting
	return r.exceeded
}

func (r *yamlReader) read(y *yaml.Node, depth int) *Node {
	n := &Node{Line: y.Line, IsBlock: y.Style&yaml.LiteralStyle != 0}
	if r.spend(y, depth) {
		return n
	}
	tag := y.ShortTag()
	switch y.Kind {
	case yaml.AliasNode:
		return r.read(y.Alias, depth+1)
	case yaml.SequenceNode:
		n.Kind, n.Text = List, strings.TrimPrefix(tag, "!!seq")
		n.Kids = slices.Grow(n.Kids, len(y.Content))
		for _, item := range y.Content {
			n.Add("", r.read(item, depth+1))
		}
	case yaml.MappingNode:
		n.Kind, n.Text = Map, strings.TrimPrefix(tag, "!!map")
		n.Kids = slices.Grow(n.Kids, len(y.Content)/2)
		if hasOnlyPlainKeys(y) {
			r.readPlainMap(n, y, depth)
		} else {
			r.readMap(n, y, depth)
		}
		n.markShadowed()
	default:
		switch tag {
		case "!!str":
			n.Text = y.Value
		case "!!binary":
			if y.Decode(&n.Text) != nil {
				n.Text = y.Value
			}
		case "!!null":
			n.Kind, n.Text = Literal, "null"
		case "!!bool", "!!int", "!!float", "!!timestamp", "!!merge":
			n.Kind, n.Text = Literal, y.Value
		default:
			n.Kind, n.Text = Literal, tag+" "+y.Value
		}
	}
	return n
}

// hasOnlyPlainKeys reports whether each key of a map is a string that merges nothing.
func hasOnlyPlainKeys(y *yaml.Node) bool {
	for i := 0; i < len(y.Content); i += 2 {
		if key := y.Content[i]; key.Kind != yaml.ScalarNode || key.Tag != "!!str" || key.Value == "<<" {
			return false
		}
	}
	return true
}

func (r *yamlReader) readPlainMap(n *Node, y *yaml.Node, depth int) {
	for i := 0; i+1 < len(y.Content); i += 2 {
		key := y.Content[i]
		r.spend(key, depth+1)
		n.Add(key.Value, r.read(y.Content[i+1], depth+1)).Line = key.Line
	}
}

func (r *yamlReader) readMap(n *Node, y *yaml.Node, depth int) {
	var merged, late []*Node
	taken := map[string]bool{}
	for i := 0; i+1 < len(y.Content); i += 2 {
		key, value := r.read(y.Content[i], depth+1), r.read(y.Content[i+1], depth+1)
		if key.Text == "<<" && !value.Scalar() {
			for _, kid := range mergedKeys(value) {
				if taken[kid.Key] {
					late = append(late, kid)
				} else {
					merged = append(merged, kid)
				}
			}
			if key.Kind == Literal {
				continue
			}
			// Only Ruby merges a quoted key, so it counts both ways.
			value = r.read(y.Content[i+1], depth+1)
		}
		value.Line = y.Content[i].Line
		name := strings.Join(key.Texts(), " ")
		if key.Kind == Literal && y.Content[i].Kind == yaml.ScalarNode {
			name = y.Content[i].Value
		}
		taken[n.Add(name, value).Key] = true
	}
	for _, kid := range merged {
		if !taken[kid.Key] && !kid.Shadowed {
			taken[n.Add(kid.Key, kid).Key] = true
		}
	}
	// Some readers let a merge override the keys above it, so its values are kept as duplicates.
	for _, kid := range late {
		kid.Parent = n
	}
	n.Kids = slices.Insert(n.Kids, 0, late...)
}

// mergedKeys returns the entries of a map, or of each map in a list.
func mergedKeys(value *Node) (kids []*Node) {
	if value.Kind == Map {
		return value.Kids
	}
	for _, source := range value.Kids {
		kids = append(kids, source.Kids...)
	}
	return kids
}

func parseFrontMatter(src string) (*Node, error) {
	first, _, _ := strings.Cut(src, "\n")
	if strings.TrimSpace(first) != "---" {
		return &Node{Kind: Map}, nil
	}
	rest := src[len(first):]
	end := strings.Index(rest, "\n---")
	if end < 0 {
		return &Node{Kind: Map}, nil
	}
	matter := rest[:end+1]
	root, err := Parse(YAML, matter)
	if errors.Is(err, ErrSyntax) {
		// Agents accept loose front matter, such as a description with a colon in it.
		return parseINI(matter)
	}
	return root, err
}

// parseNeon also drops the marks around %parameters%, with which no YAML value may start.
func parseNeon(src string) (*Node, error) {
	return parseYAML(neonAsYAML.Replace(src))
}

var neonAsYAML = strings.NewReplacer("\t", "    ", "%currentWorkingDirectory%", ".", "%", "_", "@", "_")
