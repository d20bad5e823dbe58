package view

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// About returns the finding with the name of a node: cut to depth keys in Key, and whole in FullKeys.
func About(f model.Finding, n *syntax.Node, depth int) model.Finding {
	f.Key = KeyName(n, depth)
	if f.Key == "" {
		return f
	}
	if full := fullKeys(n); !slices.Equal(full, []string{f.Key}) {
		f.FullKeys = full
	}
	return f
}

// AboutAllOf is About for a change that may also have taken keys out of the node.
func AboutAllOf(f model.Finding, n *syntax.Node, depth int) model.Finding {
	f = About(f, n, depth)
	if f.Key != "" && !n.Scalar() {
		f.FullKeys = []string{fullName(n, model.UnlistedKeys)}
	}
	return f
}

// fullKeys returns the whole name of each value at or below a node, once.
func fullKeys(n *syntax.Node) (keys []string) {
	var walk func(*syntax.Node)
	walk = func(at *syntax.Node) {
		if len(keys) > limit.FullKeys {
			return
		}
		for _, kid := range at.Kids {
			walk(kid)
		}
		if len(at.Kids) > 0 {
			return
		}
		if key := fullName(at); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	walk(n)
	if len(keys) > limit.FullKeys {
		return []string{fullName(n, model.UnlistedKeys)}
	}
	return keys
}

func fullName(n *syntax.Node, below ...string) string {
	path := n.Path()
	if len(path) > maxNames {
		path, below = path[:maxNames], []string{model.UnlistedKeys}
	}
	var names []string
	for _, at := range path {
		names = append(names, strings.ReplaceAll(SafeKey(at.Key), ".", `\.`))
	}
	return strings.Join(append(names, below...), ".")
}
