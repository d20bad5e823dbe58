package setup

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// keyIndex returns a key's place in a mapping's content, or -1.
func keyIndex(mapping *yaml.Node, key string) int {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// lookup follows keys down from n, through aliases. Where one is missing it returns a zero node.
func lookup(n *yaml.Node, keys ...string) *yaml.Node {
	if n.Alias != nil {
		n = n.Alias
	}
	if len(keys) == 0 {
		return n
	}
	i := keyIndex(n, keys[0])
	if i < 0 {
		return &yaml.Node{}
	}
	return lookup(n.Content[i+1], keys[1:]...)
}

// setKey gives a key its value, and adds the key at the end if it is new. An empty value turns into a mapping.
func setKey(mapping *yaml.Node, key string, value *yaml.Node) {
	mapping.Kind, mapping.Tag, mapping.Value = yaml.MappingNode, "", ""
	i := keyIndex(mapping, key)
	if i < 0 {
		mapping.Content = append(mapping.Content, scalar(key), value)
	} else {
		mapping.Content[i+1] = value
	}
}

func deleteKey(mapping *yaml.Node, key string) {
	i := keyIndex(mapping, key)
	if i >= 0 {
		mapping.Content = slices.Delete(mapping.Content, i, i+2)
	}
}

func scalar(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: value} }

// sameValue compares two nodes without their layout and comments.
func sameValue(a, b *yaml.Node) bool {
	if a.ShortTag() == "!!null" && b.ShortTag() == "!!null" {
		return true
	}
	return a.Kind == b.Kind && a.Value == b.Value && slices.EqualFunc(a.Content, b.Content, sameValue)
}

// scalars lists the keys and values under n.
func scalars(n *yaml.Node) (values []string) {
	if n.Value != "" {
		return []string{n.Value}
	}
	for _, child := range n.Content {
		values = append(values, scalars(child)...)
	}
	return values
}
