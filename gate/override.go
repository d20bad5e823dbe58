package gate

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/internal/keypath"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Override raises or lowers the decision on the findings that it matches. Every list that is given must match, by any
// of its items. Where a match is in doubt, AtLeast applies and AtMost doesn't.
type Override struct {
	Globs []string         `json:"glob,omitempty"`
	Rules []surface.RuleID `json:"rule,omitempty"`
	// Keys are dotted, with "*" for one key and "**" for any number.
	Keys []string `json:"key,omitempty"`
	// Via holds globs for the files that lead to the finding's file.
	Via     []string             `json:"via,omitempty"`
	Effects []surface.EffectKind `json:"effect,omitempty"`
	Origins []provenance.Origin  `json:"origin,omitempty"`
	// One of AtLeast and AtMost is set.
	AtLeast Decision `json:"at_least,omitempty"`
	AtMost  Decision `json:"at_most,omitempty"`
	Reason  string   `json:"reason,omitempty"`
	// Source is Central for an inherited entry. Entry is then its place in the central policy, from 1.
	Source Source `json:"policy,omitempty"`
	Entry  int    `json:"entry,omitempty"`
}

// AppliedOverride says how an override changed the decision on a finding.
type AppliedOverride struct {
	// Entry is the override's place in the policy, from 1.
	Entry int `json:"entry"`
	// Source is Central when that policy is the central one.
	Source Source `json:"policy,omitempty"`
	// Raised is set for "at-least", and unset for "at-most".
	Raised bool `json:"raised"`
	// Was is the decision without overrides.
	Was    Decision `json:"was"`
	Reason string   `json:"reason,omitempty"`
	// Effect is the finding's gravest effect among those that the override names.
	Effect surface.EffectKind `json:"effect,omitempty"`
	// Unread is set when the override names effects, and applies only because the file's are unknown.
	Unread bool `json:"unread,omitempty"`
	// AnyOrigin is set when the override applies whoever wrote the file.
	AnyOrigin bool `json:"any_origin,omitempty"`
}

// Covers reports whether the override's globs take in a path: in any letter case if it raises, else in the exact one.
func (o Override) Covers(path string) bool {
	return allows(o.Globs, func(g string) bool { return o.matchGlob(g, path) })
}

func (o Override) raises() bool { return o.AtLeast != "" }

// allows reports whether one of an override's lists is absent, or has an item that matches.
func allows[T any](items []T, matches func(T) bool) bool {
	return len(items) == 0 || slices.ContainsFunc(items, matches)
}

// coversFile reports whether the override's globs take in a finding at path. A rename can't escape one that raises.
func (o Override) coversFile(f FileFacts, path string) bool {
	if !o.raises() {
		return o.Covers(path)
	}
	return o.Covers(path) || o.Covers(f.Path) || f.OldPath != "" && o.Covers(f.OldPath)
}

// matches tests the override's rules, keys and effects.
func (o Override) matches(finding Finding) bool {
	if !allows(o.Rules, func(rule surface.RuleID) bool { return rule == finding.Rule }) {
		return false
	}
	if o.raises() {
		return o.mayHaveEffect(finding) && o.mayHaveKey(finding)
	}
	return finding.Tier != surface.Alarm && o.namesEveryEffect(finding) && o.namesEveryKey(finding)
}

// isUnread reports whether a finding's file may do anything, as it couldn't be read or followed to its end.
func isUnread(finding Finding) bool {
	return finding.EffectsUnknown || finding.Rule == surface.RuleLimitReached
}

// gravestEffect returns the first of a finding's effects that the override names, or "".
func (o Override) gravestEffect(finding Finding) surface.EffectKind {
	for _, effect := range finding.Effects {
		if slices.Contains(o.Effects, effect.Kind) {
			return effect.Kind
		}
	}
	return ""
}

func (o Override) mayHaveEffect(finding Finding) bool {
	return len(o.Effects) == 0 || isUnread(finding) || o.gravestEffect(finding) != ""
}

func (o Override) namesEveryEffect(finding Finding) bool {
	isUnnamed := func(effect surface.Effect) bool { return !slices.Contains(o.Effects, effect.Kind) }
	if isUnread(finding) || slices.ContainsFunc(finding.Effects, isUnnamed) {
		return false
	}
	return len(o.Effects) == 0 || len(finding.Effects) > 0
}

func (o Override) mayHaveKey(finding Finding) bool {
	if finding.Key == "" {
		return len(o.Keys) == 0 || isUnread(finding) // a file that can't be read may have any key
	}
	return allows(o.Keys, func(pattern string) bool {
		return slices.ContainsFunc(fullKeysOf(finding), func(key string) bool { return keypath.MayTouch(pattern, key) })
	})
}

func (o Override) namesEveryKey(finding Finding) bool {
	if finding.Key == "" {
		return len(o.Keys) == 0
	}
	isUnnamed := func(key string) bool {
		return !allows(o.Keys, func(pattern string) bool { return keypath.Names(pattern, key, finding.Key) })
	}
	return !slices.ContainsFunc(fullKeysOf(finding), isUnnamed)
}

func fullKeysOf(finding Finding) []string {
	if len(finding.FullKeys) == 0 {
		return []string{finding.Key}
	}
	return finding.FullKeys
}

// appliesTo tests the override's origins against one of a file's writers.
func (o Override) appliesTo(w writer) bool {
	return allows(o.Origins, func(origin provenance.Origin) bool {
		return origin == w.row || origin == provenance.Unknown && w.isUnknown || o.raises() && w.mayBeAnyone
	})
}

// applied describes the override at an index of the policy, which has changed a finding's decision.
func (o Override) applied(index int, finding Finding, was Decision) *AppliedOverride {
	effect := o.gravestEffect(finding)
	return &AppliedOverride{
		Entry: cmp.Or(o.Entry, index+1), Source: o.Source, Raised: o.raises(), Was: was, Reason: o.Reason,
		Effect: effect, Unread: len(o.Effects) > 0 && effect == "", AnyOrigin: len(o.Origins) == 0,
	}
}
