package render

import (
	"cmp"
	"fmt"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

var stateStyles = map[setup.State]style{
	setup.Unprotected: red, setup.Misconfigured: red, setup.Observing: yellow, setup.NotExtending: yellow,
	setup.Undetermined: yellow, setup.Enforced: green, setup.Empty: dim,
}

// OrgSurvey prints an organisation's repositories by state, and then each state's count and what to do about it.
func OrgSurvey(s setup.Survey, t Terminal) string {
	p := &page{Terminal: t}
	heading := []string{"STATE", "REPOSITORY", "EXTENDS", "WHY"}
	rows := failedRows(s.Failed, len(heading))
	for _, state := range setup.States {
		for _, d := range s.Repositories {
			if d.State == state {
				rows = append(rows, orgRow{stateStyles[state], []string{string(state), d.Repository, cmp.Or(string(d.Extends), "-"), d.Reason}})
			}
		}
	}
	p.orgTable(heading, rows)
	p.line()
	p.repositoryCount(len(s.Failed), "failed", "run again, or check the token's access to them")
	for _, state := range setup.States {
		p.repositoryCount(s.Summary[state], string(state), remedy(state, s))
	}
	p.repositoryCount(len(s.Archived), "archived", "skipped")
	active := len(s.Repositories) + len(s.Failed) - s.Summary[setup.Empty]
	conclusion := fmt.Sprintf("The gate is enforced in %d of the %s of %s that the token can see",
		s.Summary[setup.Enforced], plural.Count(active, "repository"), s.Organisation)
	if s.Central != "" {
		conclusion += ", under the policy of " + string(s.Central)
	}
	p.line()
	p.wrapped("", "", p.paint(outcomeStyles[s.Outcome], escape.Line(conclusion+".")))
	return p.String()
}

func remedy(state setup.State, s setup.Survey) string {
	initCommand, protectCommand := "provenance-gate init", "provenance-gate protect --org "+s.Organisation
	if s.Central != "" {
		initCommand += " --extends " + string(s.Central)
	}
	return map[setup.State]string{
		setup.Unprotected:   fmt.Sprintf(`where no workflow runs the gate, merge the files of "%s"; then run "%s"`, initCommand, protectCommand),
		setup.Misconfigured: `"provenance-gate doctor OWNER/REPO" lists the problems and their fixes`,
		setup.Observing:     fmt.Sprintf(`set "mode: enforce" in the gate's workflow and the sweep; then run "%s"`, protectCommand),
		setup.NotExtending:  fmt.Sprintf(`put "extends: %s" in the policy, or name another central policy with --central`, s.Central),
		setup.Undetermined:  `use an admin's token; "provenance-gate doctor OWNER/REPO" lists what couldn't be checked`,
		setup.Enforced:      "nothing to do",
		setup.Empty:         "nothing to protect yet",
	}[state]
}
