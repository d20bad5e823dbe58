package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/glob"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Inventory is everything in a tree that runs by itself.
type Inventory struct {
	Schema int             `json:"schema"`
	Rev    gate.SHA        `json:"rev"`
	Files  []InventoryFile `json:"files"`
}

// InventoryFile is one such file.
type InventoryFile struct {
	Path     string            `json:"path"`
	Findings []surface.Finding `json:"findings"`
}

// NewInventory sorts a scan's findings by path.
func NewInventory(rev gate.SHA, findings map[string][]surface.Finding) Inventory {
	inv := Inventory{Schema: 1, Rev: rev, Files: []InventoryFile{}}
	for _, path := range slices.Sorted(maps.Keys(findings)) {
		inv.Files = append(inv.Files, InventoryFile{path, findings[path]})
	}
	return inv
}

// triggerGroup holds the files that run at one moment.
type triggerGroup struct {
	trigger surface.Trigger
	tier    surface.Tier // the most urgent in the group
	files   []InventoryFile
}

// byTrigger groups findings, the most urgent trigger first.
func (inv Inventory) byTrigger() []*triggerGroup {
	groups := map[surface.Trigger]*triggerGroup{}
	for _, f := range inv.Files {
		for _, finding := range f.Findings {
			g := groups[finding.Trigger]
			if g == nil {
				g = &triggerGroup{trigger: finding.Trigger}
				groups[finding.Trigger] = g
			}
			if finding.Tier.Rank() > g.tier.Rank() {
				g.tier = finding.Tier
			}
			if n := len(g.files); n == 0 || g.files[n-1].Path != f.Path {
				g.files = append(g.files, InventoryFile{Path: f.Path})
			}
			last := &g.files[len(g.files)-1]
			last.Findings = append(last.Findings, finding)
		}
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b *triggerGroup) int {
		return cmp.Or(b.tier.Rank()-a.tier.Rank(), cmp.Compare(a.trigger, b.trigger))
	})
}

func (inv Inventory) headline() string {
	if len(inv.Files) == 0 {
		return "Nothing in " + inv.Rev.Short() + " runs by itself"
	}
	return fmt.Sprintf("What runs by itself in %s: %s", inv.Rev.Short(), plural.Count(len(inv.Files), "file"))
}

// Text lists the files by trigger, with their chains.
func (inv Inventory) Text(t Terminal) string {
	p := &page{Terminal: t}
	p.line(p.paint(bold, inv.headline()))
	for _, g := range inv.byTrigger() {
		p.line("\n", p.paint(bold, string(g.trigger)))
		for i, f := range g.files {
			start, below := branch(i == len(g.files)-1)
			first := f.Findings[0]
			details := some(f.Findings, 3, "; ", func(f surface.Finding) string { return plainVoice.finding(gate.Finding{Finding: f}) })
			tier := p.paint(tierStyles[first.Tier], string(first.Tier))
			p.wrapped(start, below+"  ", escape.Line(f.Path)+"  "+tier+" "+details+" "+p.paint(dim, "["+string(first.Rule)+"]"))
		}
	}
	return p.String()
}

// Summary gives a line for each trigger.
func (inv Inventory) Summary(t Terminal) string {
	p := &page{Terminal: t}
	p.line(p.paint(bold, inv.headline()))
	for _, g := range inv.byTrigger() {
		paths := some(g.files, 3, ", ", func(f InventoryFile) string { return escape.Line(f.Path) })
		p.field("", tierStyles[g.tier], string(g.tier), string(g.trigger)+": "+paths)
	}
	return p.String()
}

// ExplainRule says what a rule means.
func ExplainRule(rule surface.Rule, policy gate.Policy, t Terminal) string {
	p := &page{Terminal: t}
	p.rule(rule, policy)
	return p.String()
}

func (p *page) rule(rule surface.Rule, policy gate.Policy) {
	p.line(p.paint(bold, string(rule.ID)), "  ", p.paint(dim, rule.Category))
	p.field("", tierStyles[rule.Tier], string(rule.Tier), string(rule.Trigger)+": "+rule.Summary)
	if len(rule.Globs) > 0 {
		p.field("", dim, "files", strings.Join(rule.Globs, "  "))
	}
	if rule.Scope != "" {
		p.field("", dim, "counts", rule.Scope)
	}
	var decisions []string
	for _, origin := range origins {
		if row, ok := policy.Decisions[origin]; ok {
			decisions = append(decisions, fmt.Sprintf("%s: %s", origin, row[rule.Tier]))
		}
	}
	p.field("", dim, "policy", strings.Join(decisions, ", "))
}

// ExplainPath says why a path is sensitive or not: what it holds now, and which rules watch it.
func ExplainPath(path string, findings []surface.Finding, rules []surface.Rule, policy gate.Policy, t Terminal) string {
	p := &page{Terminal: t}
	name := p.paint(bold, escape.Line(path))
	switch {
	case len(findings) > 0:
		p.line(name, " is sensitive.")
		for _, f := range findings {
			p.chainedFinding(path, f)
		}
	case len(rules) > 0:
		p.wrapped("", "", name+" has nothing committed that runs by itself. A change to it is sensitive as these rules say.")
	default:
		p.wrapped("", "", name+" is not sensitive: no rule matches it, and no sensitive file runs it. Ordinary source still runs when it is built or tested.")
	}
	for _, rule := range rules {
		p.line()
		p.rule(rule, policy)
	}
	for _, e := range policy.Exceptions {
		if glob.Match(e.Glob, path) {
			p.line()
			text := fmt.Sprintf("%s, for %s, until %s: %s", e.Glob, cmp.Or(e.Rule, "every rule"), cmp.Or(e.Expires, "further notice"), e.Reason)
			p.field("", dim, "exception", escape.Line(text))
		}
	}
	return p.String()
}

// chainedFinding shows a finding, and below it each hop that leads to the file.
func (p *page) chainedFinding(path string, f surface.Finding) {
	hops, lines := f.Via, f.ViaLines
	f.Via = nil
	p.findings("", []gate.Finding{{Finding: f}})
	if len(hops) == 0 {
		return
	}
	for i, hop := range append(slices.Clone(hops), path) {
		label := "leads to"
		if i == 0 {
			label = "from"
		}
		if i < len(lines) && lines[i] > 0 {
			hop += fmt.Sprintf(":%d", lines[i])
		}
		p.field("", dim, label, escape.Line(hop))
	}
}
