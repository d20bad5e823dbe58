package render

import (
	"fmt"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
)

var actionStyles = map[setup.Action]style{setup.ActionSkip: yellow, setup.ActionAdd: green, setup.ActionCreate: green, setup.ActionUpdate: green}

// OrgRollout prints what protect does for each of an organisation's repositories, and whether it has done so.
func OrgRollout(r *setup.Rollout, t Terminal) string {
	p := &page{Terminal: t}
	heading := []string{"ACTION", "REPOSITORY", "NOTE"}
	rows := failedRows(r.Failed, len(heading))
	count := map[setup.Action]int{}
	for _, action := range setup.Actions {
		for _, m := range r.Moves {
			if m.Action == action {
				rows = append(rows, orgRow{actionStyles[action], []string{string(action), m.Repository, m.Detail}})
				count[action]++
			}
		}
	}
	p.orgTable(heading, rows)
	p.line()
	meanings := map[setup.Action]string{
		setup.ActionSkip:   `the gate isn't ready there; fix what "provenance-gate doctor OWNER/REPO" lists, and run again`,
		setup.ActionAdd:    "to the organisation's ruleset",
		setup.ActionCreate: fmt.Sprintf("a ruleset that requires %q on the default branch", r.Check.Context),
		setup.ActionUpdate: "the repository's ruleset",
		setup.ActionKeep:   "already in a ruleset",
	}
	p.repositoryCount(len(r.Failed), "failed", "deal with the error, and run again")
	for _, action := range setup.Actions {
		p.repositoryCount(count[action], string(action), meanings[action])
	}
	p.repositoryCount(len(r.Archived), "archived", "skipped")
	p.line()
	for _, note := range r.Notes {
		p.wrapped("", "", escape.Line(note))
	}
	p.wrapped("", "", escape.Line(rolloutConclusion(r, count)))
	return p.String()
}

func rolloutConclusion(r *setup.Rollout, count map[setup.Action]int) string {
	var would, did string
	switch {
	case r.Shared != nil && len(r.Shared.Changes) > 0:
		would, did = "update", "Updated"
		if r.Shared.ID == 0 {
			would, did = "create", "Created"
		}
		what := fmt.Sprintf(" the ruleset of %s: %s.", r.Organisation, strings.Join(r.Shared.Changes, ", "))
		would, did = would+what, did+what
	case count[setup.ActionCreate]+count[setup.ActionUpdate] > 0:
		what := " " + plural.Count(count[setup.ActionCreate]+count[setup.ActionUpdate], "ruleset") + "."
		would, did = "save"+what, "Saved"+what
	default:
		return "Nothing was changed, and there is nothing to apply."
	}
	if !r.Apply {
		return "Nothing was changed; --apply would " + would
	}
	return did + " Changes now reach those default branches only with a green status, so direct pushes are rejected."
}
