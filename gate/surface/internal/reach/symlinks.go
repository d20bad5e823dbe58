package reach

import (
	"maps"
	"path"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// spellings is Tree.Spellings, with its work counted.
func (w *walk) spellings(key string) (keys []string, passed tree.Files, isComplete bool) {
	keys, passed, isComplete = w.tree.Spellings(key)
	if len(w.tree.Links) > 0 {
		w.budget.Spend(len(keys))
	}
	return keys, passed, isComplete
}

// followSymlinks gives each file the rules of the other paths under which symbolic links show it.
func (w *walk) followSymlinks() {
	for _, key := range slices.Sorted(maps.Keys(w.tree.Links)) {
		for _, f := range w.tree.Links[key] {
			if f.HasMode(tree.Symlink) && !w.classes.IsToolMade(f) {
				w.followSymlink(f, key, nil)
			}
		}
	}
}

// followSymlink follows a link that is seen at the path as, through the links in up.
func (w *walk) followSymlink(link *tree.File, as string, up *Chain) {
	if up.has(link) {
		return
	}
	via := up.then(link, 0)
	keys, passed, isComplete := w.spellings(link.Key)
	var rules []*rule.Rule
	for _, key := range keys[1:] {
		rules = append(rules, w.showTarget(key, as, via)...)
	}
	ownHits := w.classes.Match(as, as)
	for _, hit := range ownHits {
		rules = append(rules, hit.Rule)
	}
	if len(passed) > 1 || !isComplete {
		rules = append(rules, w.classes.Above(as)...)
	}
	for _, r := range rules {
		if !isComplete {
			w.giveUp(causeOf(r), via, "starts too long a chain of symbolic links")
		}
		for _, f := range passed {
			isReportedAlready := f == link && up == nil && ownHits.Has(r)
			if !isReportedAlready {
				w.reach(Target{File: f, Lang: code.Opaque}, causeOf(r), via)
			}
		}
	}
}

// showTarget makes the files at or below a link's target count under the rules of the paths that they get through the
// link, and returns those rules.
func (w *walk) showTarget(key, as string, via *Chain) (rules []*rule.Rule) {
	files := w.tree.At(key)
	if w.tree.HasDir(key) && w.classes.Leads(as) {
		files = slices.Concat(files, w.matching(tree.Below(key, "")))
	}
	if !w.spend(visitCost*len(files), causeOf(catalogue.Lookup(catalogue.LimitReached)), via) {
		return nil
	}
	for _, f := range files {
		seen := path.Join(as, f.Key[len(key):])
		if f.Key != key && f.HasMode(tree.Symlink) && via.length < limit.LinkHops {
			w.followSymlink(f, seen, via)
		}
		for _, hit := range w.classes.Match(seen, seen) {
			if !w.classes.Hits[f].Has(hit.Rule) {
				rules = append(rules, hit.Rule)
				w.show(f, hit, path.Base(seen), via)
			}
		}
	}
	return rules
}

// show makes a file count under a rule that matches the name of a link to it.
func (w *walk) show(f *tree.File, hit rule.Hit, name string, via *Chain) {
	// The tool picks the syntax by the name that it opens.
	if format := hit.Rule.Syntax.Of(name); format != hit.Rule.Syntax.Of(f.Name()) {
		hit.Rule = hit.Rule.InFormat(format)
	}
	w.Callers.note(via, Target{File: f})
	if w.tree.IsChanged(f) {
		w.Ways[f] = append(w.Ways[f], Way{Target: Target{File: f, Rule: hit.Rule, Dir: hit.Project}, Via: via})
	}
	if view.Of(f, hit).Follows() {
		w.start(f, hit, via)
	}
}
