package surface

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/reach"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file converts between the public types and those inside. Released types can't be aliases of internal ones.

func versionOf(v Version) tree.Version {
	return tree.Version{Mode: tree.Mode(v.Mode), ID: tree.BlobID(v.ID)}
}

func changesOf(changes []Change) []tree.Change {
	converted := make([]tree.Change, len(changes))
	for i, c := range changes {
		converted[i] = tree.Change{Path: c.Path, Before: versionOf(c.Before), After: versionOf(c.After)}
	}
	return converted
}

func treeOf(store Store, c Comparison) *tree.Tree {
	head := make([]tree.File, len(c.Head))
	for i, entry := range c.Head {
		head[i] = tree.File{Path: entry.Path, Head: versionOf(entry.Version)}
	}
	read := func(ctx context.Context, ids []tree.BlobID, visit func(tree.BlobID, []byte)) error {
		wanted := make([]BlobID, len(ids))
		for i, id := range ids {
			wanted[i] = BlobID(id)
		}
		return store.Read(ctx, wanted, func(id BlobID, blob Blob) {
			if blob.Unreadable == "" {
				visit(tree.BlobID(id), blob.Data)
			}
		})
	}
	return tree.New(head, changesOf(c.Changes), changesOf(slices.Concat(c.Others...)), read, c.Memo.forBlobs())
}

func (m *Memo) forBlobs() *tree.Memo {
	if m == nil {
		return nil
	}
	m.made.Do(m.makeParts)
	return m.blobs
}

func (m *Memo) forPaths() *classify.Memo {
	if m == nil {
		return nil
	}
	m.made.Do(m.makeParts)
	return m.paths
}

func (m *Memo) makeParts() { m.blobs, m.paths = tree.NewMemo(), classify.NewMemo() }

func pathRulesOf(paths []PathRule) ([]classify.PathRule, error) {
	converted := make([]classify.PathRule, len(paths))
	for i, p := range paths {
		tier, known := model.ParseTier(string(p.Tier))
		if !known {
			return nil, fmt.Errorf("the path rule for %q has the unknown tier %q; use alarm, critical, high or medium", p.Glob, p.Tier)
		}
		converted[i] = classify.PathRule{
			Rule: model.RuleID(p.Rule), Glob: p.Glob, Tier: tier, Detail: p.Detail, Key: p.Key, Command: p.Command,
		}
	}
	return converted, nil
}

func findingsOf(t *tree.Tree, callers *reach.Callers, changes, alarms map[*tree.File][]model.Finding) map[string][]Finding {
	findings := map[string][]Finding{}
	for _, f := range t.Changed {
		ranked := model.Rank(slices.Concat(changes[f], alarms[f]))
		if ranked == nil {
			continue
		}
		routes := routesOf(callers.Routes(f))
		for _, found := range ranked {
			converted := findingOf(found)
			converted.Routes = routes
			if t.IsInventory {
				converted.FullKeys = nil // they would list every key of the file
			}
			findings[f.Path] = append(findings[f.Path], converted)
		}
	}
	return findings
}

func routesOf(routes *model.Routes) *Routes {
	if routes == nil {
		return nil
	}
	return &Routes{Starts: routes.Starts, Runs: routes.Runs, Unknown: routes.IsUnknown}
}

func findingOf(found model.Finding) Finding {
	converted := Finding{
		Rule: RuleID(found.Rule), Tier: Tier(found.Tier.String()), Trigger: Trigger(found.Trigger),
		Line: found.Line, BaseLine: found.BaseLine, Detail: found.Detail, Key: found.Key, FullKeys: found.FullKeys,
		Effects: effectsOf(found.Effects), EffectsUnknown: found.EffectsUnknown, Via: []string{},
	}
	for _, hop := range found.Via {
		converted.Via = append(converted.Via, hop.Path)
		converted.ViaLines = append(converted.ViaLines, hop.Line)
	}
	return converted
}

func effectsOf(effects []model.Effect) []Effect {
	converted := make([]Effect, len(effects))
	for i, e := range effects {
		converted[i] = Effect{Kind: EffectKind(e.Kind), Subject: e.Subject, Was: e.Was, Line: e.Line, BaseLine: e.BaseLine}
	}
	kinds := EffectKinds()
	slices.SortStableFunc(converted, func(a, b Effect) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return converted
}

func ruleOf(r *rule.Rule) Rule {
	described := Rule{
		ID: RuleID(r.ID), Category: string(r.Category), Tier: Tier(r.Tier.String()), Trigger: Trigger(r.Trigger),
		Summary: r.Summary, Globs: make([]string, len(r.Globs)), Scope: scopes()[r](),
	}
	for i, glob := range r.Globs {
		described.Globs[i] = string(glob)
	}
	return described
}

// scopes remembers descriptions, since a report may look a rule up for each of its findings.
var scopes = sync.OnceValue(func() map[*rule.Rule]func() string {
	byRule := map[*rule.Rule]func() string{}
	for _, r := range catalogue.Rules() {
		byRule[r] = sync.OnceValue(r.Describe)
	}
	return byRule
})
