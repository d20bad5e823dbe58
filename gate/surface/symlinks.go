package surface

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/judge"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// linkTarget returns where one version of a link points, and whether that is relative and known.
func (a *analysis) linkTarget(v Version) (to string, relative bool) {
	c := a.blobs.contents[v.ID]
	if c == nil || c.Err != nil || len(c.Text) > limit.Expansion {
		return "", false
	}
	to = strings.ReplaceAll(c.Text, `\`, "/")
	if to != c.Text && strings.Contains(to, "..") {
		return to, false // How far it climbs depends on the system.
	}
	return to, !strings.HasPrefix(to, "/") && !strings.HasPrefix(to, "~") && (len(to) < 2 || to[1] != ':')
}

// spellings returns key and every other key that it stands for through the symbolic links of any tree.
// It calls passed for each link and submodule on the way, and reports whether it got to the end.
func (a *analysis) spellings(key string, passed func(*file)) (keys []string, complete bool) {
	keys = []string{key}
	for i := 0; i < len(keys) && len(a.links) > 0; i++ {
		if a.steps++; i > limit.LinkHops {
			return keys, false
		}
		for end, at := 0, keys[i]; end <= len(at); end++ {
			if end < len(at) && at[end] != '/' {
				continue
			}
			for _, link := range a.links[at[:end]] {
				passed(link)
				for _, v := range link.versions(Symlink) {
					if real, ok := a.through(link, v, at[end:]); ok && !slices.Contains(keys, real) {
						keys = append(keys, real)
					}
				}
			}
		}
	}
	return keys, true
}

// through returns the key of rest below a link's target, if that is in the tree.
func (a *analysis) through(link *file, v Version, rest string) (string, bool) {
	to, relative := a.linkTarget(v)
	key := path.Join(link.dir(), to) + rest
	if key = path.Clean(key); !relative || strings.HasPrefix(key+"/", "../") {
		return "", false
	}
	if key == "." {
		return "", true
	}
	return fold.Path(key), true
}

// followLinks gives each file the rules of the other paths under which symbolic links show it.
func (a *analysis) followLinks() {
	for _, f := range a.files {
		if len(a.links) > 0 && a.links[f.key] != nil && f.versions(Symlink) != nil && !generated(f) {
			a.alias(f, f.key, nil)
		}
	}
}

// alias follows a link that is seen at the path as.
func (a *analysis) alias(link *file, as string, up *hop) {
	for h := up; h != nil; h = h.up {
		if h.file == link {
			return
		}
	}
	via := up.then(link)
	var passed files
	keys, complete := a.spellings(link.key, func(f *file) { passed = append(passed, f) })
	hits := a.match(as, as)
	var shown []*rules.Rule
	for _, key := range keys[1:] {
		targets := a.files.at(key)
		if below := a.files.under(key); len(below) > 0 && a.leads(as) {
			targets = slices.Concat(targets, below)
		}
		if !a.spend(visitCost*len(targets), linkCause(rules.Lookup(rules.LimitReached)), via) {
			return
		}
		for _, f := range targets {
			seen := path.Join(as, f.key[len(key):])
			if f.key != key && f.versions(Symlink) != nil && via.depth < limit.LinkHops {
				a.alias(f, seen, via)
			}
			for _, hit := range a.match(seen, seen) {
				if !hasRule(f.hits, hit.Rule) {
					a.show(f, hit, path.Base(seen), via)
					shown = append(shown, hit.Rule)
				}
			}
		}
	}
	for _, hit := range hits {
		shown = append(shown, hit.Rule)
	}
	if len(passed) > 1 || !complete {
		shown = append(shown, a.above(as)...)
	}
	for _, rule := range shown {
		if !complete {
			a.giveUp(linkCause(rule), via, "starts too long a chain of symbolic links")
		}
		for _, f := range passed {
			if f != link || up != nil || !hasRule(hits, rule) {
				a.reach(target{file: f, lang: code.Opaque}, linkCause(rule), via)
			}
		}
	}
}

func linkCause(rule *rules.Rule) *cause {
	return &cause{rule, judge.Origin{Tier: min(rule.Tier, rules.Critical), Trigger: rule.Trigger}}
}

// show makes a file count under a rule that matches the path of a link to it.
func (a *analysis) show(f *file, hit rules.Hit, name string, via *hop) {
	// The tool picks the syntax by the name that it opens.
	if format := hit.Rule.FormatOf(name); format != hit.Rule.FormatOf(f.name()) {
		renamed := *hit.Rule
		renamed.Format, renamed.Whole = format, hit.Rule.Whole || format == syntax.None
		hit.Rule = &renamed
	}
	if f.change != nil {
		a.reached[f] = append(a.reached[f], visit{target: target{file: f, rule: hit.Rule, dir: hit.Project}, via: via})
	}
	a.start(f, hit, via)
}

// leads reports whether files below a directory could match a rule because of the directory's name.
func (a *analysis) leads(dir string) bool {
	inside := dir + "/\x00"
	return rules.Builtin().Leads(dir) || a.extra.Leads(dir) || a.match(inside, inside) != nil
}

func (a *analysis) above(key string) []*rules.Rule {
	return append(rules.Builtin().Above(key), a.extra.Above(key)...)
}
