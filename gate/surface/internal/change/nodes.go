package change

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// These functions take a node that may be nil.

func textOf(n *syntax.Node) string { return strings.Join(n.Texts(), "") }

func kidsOf(n *syntax.Node) []*syntax.Node {
	if n == nil {
		return nil
	}
	return n.Kids
}

// only returns the value of a key, unless the key is missing, given twice or in another letter case.
func only(n *syntax.Node, key string) (found *syntax.Node) {
	for _, kid := range kidsOf(n) {
		if !strings.EqualFold(kid.Key, key) {
			continue
		}
		if found != nil || kid.Key != key {
			return nil
		}
		found = kid
	}
	return found
}
