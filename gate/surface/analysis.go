package surface

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/judge"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// analysis is the state of one Compare or Scan.
type analysis struct {
	files   files
	changed files
	// inventory is set for Scan, to which every file is new.
	inventory bool
	blobs     *blobs
	// extra holds the caller's path rules, and details what each says.
	extra   *rules.Index
	details map[*rules.Rule]string
	// links are the symbolic links and submodules, by key.
	links map[string]files
	walk
	// compared counts the values parsed to compare changed files.
	compared int
	findings map[*file][]Finding
}

func analyse(ctx context.Context, store Store, c Comparison, inventory bool) (map[string][]Finding, error) {
	if len(c.Changes) == 0 {
		return map[string][]Finding{}, nil
	}
	a := &analysis{
		files: overlay(c), inventory: inventory, blobs: newBlobs(store),
		links: map[string]files{}, walk: newWalk(), findings: map[*file][]Finding{},
	}
	a.addPathRules(c.Paths)
	a.classify()
	if err := a.blobs.flush(ctx); err != nil {
		return nil, err
	}
	a.followLinks()
	if err := a.followReferences(ctx); err != nil {
		return nil, err
	}
	for _, f := range a.changed {
		a.wantEdit(f)
	}
	if err := a.blobs.flush(ctx); err != nil {
		return nil, err
	}
	a.judgeLayout()
	result := map[string][]Finding{}
	for _, f := range a.changed {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a.judgeFile(f)
		if found := a.findings[f]; found != nil {
			result[f.path] = rank(found)
			delete(a.findings, f)
		}
	}
	return result, nil
}

func (a *analysis) addPathRules(paths []PathRule) {
	a.extra, a.details = rules.NewIndex(), map[*rules.Rule]string{}
	for _, p := range paths {
		rule := &rules.Rule{ID: rules.ID(p.Rule), Tier: rules.Alarm, Whole: true, AtRoot: true}
		for rule.Tier > rules.Medium && Tier(rule.Tier.String()) != p.Tier {
			rule.Tier--
		}
		if known := rules.Lookup(rule.ID); known != nil {
			rule.Trigger = known.Trigger
		}
		switch rule.ID {
		case rules.LocalGitHook:
			rule.Lang = code.Shell
		case rules.LocalGitConfig:
			rule.Format, rule.Runs = syntax.Conf, []rules.Run{{Path: "*.*", Form: rules.Lines}}
		case rules.ID(RulePolicyPath):
			rule.Commands = true
		}
		a.details[rule] = p.Detail
		for _, glob := range slices.Compact([]string{fold.Lower(p.Glob), fold.Text(p.Glob)}) {
			a.extra.Add(rule, "/"+strings.TrimPrefix(glob, "/"))
		}
	}
}

// match returns the rules of a path, the caller's included.
func (a *analysis) match(p, key string) []rules.Hit {
	hits := match(rules.Builtin(), p, key)
	if hits != nil {
		hits = slices.DeleteFunc(hits, func(h rules.Hit) bool { return h.Rule.Manifest != "" && a.isModule(key, h.Rule) })
	}
	if len(a.details) > 0 {
		hits = append(hits, match(a.extra, p, key)...)
	}
	return hits
}

// isModule reports whether a file with a build script's name is only a source module.
func (a *analysis) isModule(key string, rule *rules.Rule) bool {
	dir := parent(key)
	for _, name := range rule.Manifest.Expand() {
		if len(a.files.at(path.Join(dir, name))) > 0 {
			return false
		}
	}
	return strings.Contains("/"+key, "/src/") || dir != "" && a.isPythonPackage(dir)
}

// isPythonPackage goes by the merge base, so that a change can't make a file ordinary by adding a neighbour.
func (a *analysis) isPythonPackage(dir string) bool {
	return slices.ContainsFunc(a.files.at(dir+"/__init__.py"), func(f *file) bool { return f.inBase() || a.inventory })
}

// classify finds each file's rules, and asks for the content that is sure to be needed.
func (a *analysis) classify() {
	scripted := map[string]bool{}
	for _, f := range a.files {
		f.hits = a.match(f.path, f.key)
		if (!regular(f.head) || f.others != nil) && f.versions(Symlink, Submodule) != nil {
			a.links[f.key] = append(a.links[f.key], f)
			for _, v := range f.versions(Symlink) {
				a.blobs.want(v.ID, nil)
			}
		}
		if f.change != nil {
			a.changed = append(a.changed, f)
			if generator(f.name()) {
				scripted[f.dir()] = true
			}
		}
	}
	for _, f := range a.files {
		for _, hit := range f.hits {
			if hit.Rule.Tasks != "" {
				a.runners[hit.Rule] = append(a.runners[hit.Rule], f)
			}
			switch s := subject(f, hit); {
			case !s.MarksOnly():
				a.start(f, hit, nil)
			case s.Follows() && (a.inventory || scripted[f.dir()] || hit.Rule.Homes.Matches(s.Name)):
				a.start(f, hit, nil)
				fallthrough
			default:
				if f.change != nil && regular(f.head) {
					a.blobs.want(f.head.ID, hit.Rule)
				}
			}
		}
		if f.change != nil {
			a.wantEdit(f)
		}
	}
}

// generator reports whether a file has the name of something that a marked line beside it might run.
func generator(name string) bool {
	return strings.HasSuffix(name, ".sh") || strings.HasPrefix(name, "gen") || strings.HasPrefix(name, "mk") || strings.HasPrefix(name, "make")
}

func subject(f *file, hit rules.Hit) judge.Subject {
	return judge.Subject{Rule: hit.Rule, Name: f.name(), Project: hit.Project}
}

// wantEdit asks for both sides of a change, unless the path alone decides or the new side has no marked line.
func (a *analysis) wantEdit(f *file) {
	needed := a.reached[f] != nil
	for _, hit := range f.hits {
		s := subject(f, hit)
		needed = needed || !byPathAlone(s) && (!s.MarksOnly() || a.blobs.of(f.head) != nil)
	}
	for _, v := range [...]Version{f.change.Before, f.change.After} {
		if needed && regular(v) {
			a.blobs.want(v.ID, nil)
		}
	}
}

func byPathAlone(s judge.Subject) bool { return s.Rule.Generated && s.Rule.Whole }
