package catalogue

import (
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

var (
	// Workflows are GitHub's workflows and actions, and OtherPipelines those of other CI services.
	Workflows      = Files{Rules: ruleIDs{"github-workflow", "github-action", "copilot-setup"}}
	OtherPipelines = Files{Rules: ruleIDs{Pipeline}}
)

// settings say what keys mean, in the files of any ecosystem.
var settings = Ecosystem{
	Settings: []Setting{
		Workflows.Hold(Actions, "{jobs.*,runs}.steps.uses", "jobs.*.uses"),
		Workflows.Hold(Images, "jobs.*.{container,services.*}{,.image}").If(Condition{Key: Itself}),
		Workflows.Hold(Actions, "runs.image"),
	},
}

// SettingsOf returns the settings of a rule's files.
func SettingsOf(r *Rule) (rows []Setting) {
	for _, s := range settings.Settings {
		if s.In.Include(r) {
			rows = append(rows, s)
		}
	}
	return rows
}
