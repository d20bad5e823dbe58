package render

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Inventory is everything in a tree that runs automatically.
type Inventory struct {
	Schema int      `json:"schema"`
	Rev    gate.SHA `json:"rev"`
	// Tiers is set when the files are only those with findings of these tiers.
	Tiers []surface.Tier  `json:"tiers,omitempty"`
	Files []InventoryFile `json:"files"`
}

// InventoryFile is one such file.
type InventoryFile struct {
	Path     string            `json:"path"`
	Findings []surface.Finding `json:"findings"`
	// OmittedFindings counts those that Shortened has left out.
	OmittedFindings int `json:"omitted_findings,omitempty"`
}

// NewInventory sorts a scan's findings by path.
func NewInventory(rev gate.SHA, findings map[string][]surface.Finding) Inventory {
	inv := Inventory{Schema: 1, Rev: rev, Files: []InventoryFile{}}
	for _, path := range slices.Sorted(maps.Keys(findings)) {
		inv.Files = append(inv.Files, InventoryFile{Path: path, Findings: findings[path]})
	}
	return inv
}

// Only returns the findings of some tiers, and the files that have one. No tiers stand for all.
func (inv Inventory) Only(tiers []surface.Tier) Inventory {
	if len(tiers) == 0 {
		return inv
	}
	kept := Inventory{Schema: inv.Schema, Rev: inv.Rev, Tiers: tiers, Files: []InventoryFile{}}
	for _, f := range inv.Files {
		findings := slices.DeleteFunc(slices.Clone(f.Findings), func(f surface.Finding) bool { return !slices.Contains(tiers, f.Tier) })
		if len(findings) > 0 {
			kept.Files = append(kept.Files, InventoryFile{Path: f.Path, Findings: findings})
		}
	}
	return kept
}

// section holds the files that run at one tier and one moment, those nearest the root first.
type section struct {
	tier    surface.Tier
	trigger surface.Trigger
	files   []gate.FileFacts
}

// sections groups the findings, the most urgent tier first.
func (inv Inventory) sections() (sections []section) {
	for _, f := range inv.Files {
		for _, finding := range f.Findings {
			i := slices.IndexFunc(sections, func(s section) bool { return s.tier == finding.Tier && s.trigger == finding.Trigger })
			if i < 0 {
				i = len(sections)
				sections = append(sections, section{tier: finding.Tier, trigger: finding.Trigger})
			}
			s := &sections[i]
			isNewFile := len(s.files) == 0 || s.files[len(s.files)-1].Path != f.Path
			if isNewFile {
				s.files = append(s.files, gate.FileFacts{Path: f.Path})
			}
			last := &s.files[len(s.files)-1]
			last.Findings = append(last.Findings, gate.Finding{Finding: finding})
		}
	}
	for _, s := range sections {
		slices.SortStableFunc(s.files, func(a, b gate.FileFacts) int { return strings.Count(a.Path, "/") - strings.Count(b.Path, "/") })
	}
	slices.SortFunc(sections, func(a, b section) int { return cmp.Or(b.tier.Rank()-a.tier.Rank(), cmp.Compare(a.trigger, b.trigger)) })
	return sections
}

// filesAt counts the files that have a finding at a tier.
func (inv Inventory) filesAt(tier surface.Tier) int { return len(inv.Only([]surface.Tier{tier}).Files) }

// maxScanned is how many of a file's findings a scan's JSON and an explanation list.
const maxScanned = 1000

// Shortened returns the inventory with only the most urgent findings of a file that has very many.
func (inv Inventory) Shortened() Inventory {
	inv.Files = slices.Clone(inv.Files)
	for i, f := range inv.Files {
		if more := len(f.Findings) - maxScanned; more > 0 {
			inv.Files[i].Findings, inv.Files[i].OmittedFindings = f.Findings[:maxScanned], more
		}
	}
	return inv
}
