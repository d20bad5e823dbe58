package gate

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/keypath"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

func (r *policyReader) override(n *yaml.Node) (o Override) {
	r.mapping(n, "an entry of overrides", fields{
		"glob":     func(n *yaml.Node) { o.Globs = matchers(r, n, "glob", r.glob) },
		"rule":     func(n *yaml.Node) { o.Rules = matchers(r, n, "rule", r.rule) },
		"key":      func(n *yaml.Node) { o.Keys = matchers(r, n, "key", r.key) },
		"via":      func(n *yaml.Node) { o.Via = matchers(r, n, "via", r.glob) },
		"effect":   func(n *yaml.Node) { o.Effects = matchers(r, n, "effect", r.effect) },
		"origin":   func(n *yaml.Node) { o.Origins = matchers(r, n, "origin", r.origin) },
		"at-least": func(n *yaml.Node) { o.AtLeast = oneOf(r, n, "decision", policyDecisions) },
		"at-most":  func(n *yaml.Node) { o.AtMost = oneOf(r, n, "decision", policyDecisions) },
		"reason":   func(n *yaml.Node) { o.Reason = r.reason(n) },
	})
	hasMatcher := slices.Max([]int{len(o.Globs), len(o.Rules), len(o.Keys), len(o.Via), len(o.Effects), len(o.Origins)}) > 0
	switch {
	case o.AtLeast == "" && o.AtMost == "":
		r.fail(n, `an entry of overrides has neither "at-least" nor "at-most"; add one, such as "at-least: review"`)
	case o.AtLeast != "" && o.AtMost != "":
		r.fail(n, `an entry of overrides has both "at-least" and "at-most"; keep one, or write two entries`)
	case o.AtMost != "" && o.Reason == "":
		r.fail(n, `an entry of overrides with "at-most" has no "reason"; add it`)
	case o.AtMost != "" && !hasMatcher:
		r.fail(n, `an entry of overrides would lower every finding; give it a glob, rule, key, via, effect or origin`)
	}
	return o
}

// matchers reads one of an override's lists.
func matchers[S ~string](r *policyReader, n *yaml.Node, key string, read func(*yaml.Node) S) []S {
	items := listOf(r, n, read)
	if len(items) == 0 {
		r.fail(n, "%q is empty, which could mean everything or nothing; give it a value, or remove the key", key)
	}
	return sortedSet(items)
}

func (r *policyReader) key(n *yaml.Node) string {
	pattern := r.text(n, "key")
	if err := keypath.Check(pattern); err != nil {
		r.fail(n, "key %q: %v", withoutAddresses(pattern), err)
	}
	return pattern
}

func (r *policyReader) effect(n *yaml.Node) surface.EffectKind {
	return oneOf(r, n, "effect", surface.EffectKinds())
}

func (r *policyReader) origin(n *yaml.Node) provenance.Origin {
	return oneOf(r, n, "origin", []provenance.Origin{provenance.Agent, provenance.Bot, provenance.Human, provenance.Unknown})
}
