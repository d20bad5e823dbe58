package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// maxUnfolded is the number of files past which a listing folds those that are alike.
const maxUnfolded = 50

// filesOfEachRule is how many files of one rule a folded section shows, at each tier.
var filesOfEachRule = map[surface.Tier]int{surface.Alarm: 5, surface.Critical: 5, surface.High: 3, surface.Medium: 3}

func (inv Inventory) headline() string {
	scope := inv.Rev.Short()
	if len(inv.Tiers) > 0 {
		scope += " at the tier " + some(inv.Tiers, len(inv.Tiers), " or ", func(t surface.Tier) string { return string(t) })
	}
	if len(inv.Files) == 0 {
		return "Nothing in " + scope + " runs automatically"
	}
	return fmt.Sprintf("What runs automatically in %s: %s", scope, plural.Count(len(inv.Files), "file"))
}

// Summary counts the files of each tier and trigger, and names the first few.
func (inv Inventory) Summary(t Terminal) string {
	p := &page{Terminal: t}
	p.summary(inv, inv.sections())
	return p.String()
}

func (p *page) summary(inv Inventory, sections []section) {
	p.line(p.paint(bold, inv.headline()))
	listed := 0
	for i, s := range sections {
		if i == 0 || sections[i-1].tier != s.tier {
			p.line("  ", p.paint(tierStyles[s.tier], string(s.tier)), ": ", plural.Count(inv.filesAt(s.tier), "file"))
		}
		count := fmt.Sprintf("  %5d  %-26s", len(s.files), plainVoice.moment(s.trigger))
		p.wrapped(count, strings.Repeat(" ", len(count)), some(s.files, 2, ", ", func(f gate.FileFacts) string { return escape.Line(f.Path) }))
		listed += len(s.files)
	}
	if listed > len(inv.Files) {
		p.line("  ", p.paint(dim, "A file that runs at several tiers or moments is counted in each."))
	}
}

// Text gives the summary, and then the files by tier and trigger, with their chains. Unless all are asked for, a long
// listing folds the files that are alike.
func (inv Inventory) Text(all bool, t Terminal) string {
	p := &page{Terminal: t}
	sections := inv.sections()
	p.summary(inv, sections)
	hasFolded := false
	for _, s := range sections {
		shown, folds := s.files, []fold(nil)
		if !all && len(inv.Files) > maxUnfolded {
			shown, folds = foldByRule(s.files, filesOfEachRule[s.tier])
		}
		p.section(s, shown, folds)
		hasFolded = hasFolded || len(folds) > 0
	}
	if hasFolded {
		p.wrapped("\n", "", "--all lists every file, and --tier only those of a tier.")
	}
	return p.String()
}

// fold counts the files of one rule that a section leaves out.
type fold struct {
	rule  surface.RuleID
	count int
}

func foldByRule(files []gate.FileFacts, most int) (shown []gate.FileFacts, folds []fold) {
	seen := map[surface.RuleID]int{}
	for _, f := range files {
		rule := f.Findings[0].Rule
		seen[rule]++
		if seen[rule] <= most {
			shown = append(shown, f)
			continue
		}
		i := slices.IndexFunc(folds, func(old fold) bool { return old.rule == rule })
		if i < 0 {
			i = len(folds)
			folds = append(folds, fold{rule: rule})
		}
		folds[i].count++
	}
	return shown, folds
}

func (p *page) section(s section, shown []gate.FileFacts, folds []fold) {
	p.line("\n", p.paint(tierStyles[s.tier], string(s.tier)), ", ", p.paint(bold, plainVoice.moment(s.trigger)))
	for i, f := range shown {
		reasons, more := firstReasons(f, 2)
		details := some(reasons, len(reasons), "; ", func(r reason) string { return plainVoice.detail(f.Path, r) })
		if more > 0 {
			details += "; " + moreFindings(more)
		}
		start, below := branch(i == len(shown)-1 && len(folds) == 0)
		p.wrapped(start, below+"  ", escape.Line(f.Path)+"  "+details+" "+p.paint(dim, "["+string(f.Findings[0].Rule)+"]"))
	}
	if len(folds) > 0 {
		start, below := branch(true)
		counts := some(folds, len(folds), ", ", func(f fold) string { return plural.Count(f.count, "more file") + " [" + string(f.rule) + "]" })
		p.wrapped(start, below+"  ", p.paint(dim, "… "+counts))
	}
}
