package gather

import (
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/owners"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

// Installation says how the running gate is wired in, where that is known.
type Installation struct {
	// Workflow is the path of the running workflow.
	Workflow string
	// Names are more names that mark a workflow as the gate's: the Action's repository and the status.
	Names []string
}

// addGateFindings marks the changes to the gate's own files: its policy, its workflows and the CODEOWNERS it uses.
func addGateFindings(ctx context.Context, store store, p Policy, in Installation, changes []git.Change, findings map[string][]surface.Finding) error {
	add := func(path string, id surface.RuleID, detail string) {
		if !slices.ContainsFunc(findings[path], func(f surface.Finding) bool { return f.Rule == id }) {
			rule, _ := surface.Lookup(id)
			findings[path] = slices.Insert(findings[path], 0, surface.Finding{Rule: id, Tier: surface.Critical, Trigger: rule.Trigger, Detail: detail})
		}
	}
	usesOwners := slices.Contains(p.Approvers(), gate.Codeowners)
	workflows := map[git.BlobID][]string{}
	var ids []git.BlobID
	for _, c := range changes {
		switch {
		case slices.Contains(p.Paths, c.Path):
			add(c.Path, surface.RuleGatePolicy, "the gate's policy")
		case usesOwners && slices.Contains(owners.Paths, c.Path):
			add(c.Path, surface.RuleGateCodeowners, "names the gate's approvers")
		case c.Path == in.Workflow:
			add(c.Path, surface.RuleGateWorkflow, "runs the gate")
		case workflowfile.IsPath(c.Path):
			for _, v := range []git.Version{c.Before, c.After} {
				if git.IsFile(v) {
					workflows[v.ID] = append(workflows[v.ID], c.Path)
					ids = append(ids, v.ID)
				}
			}
		}
	}
	if len(ids) == 0 {
		return nil
	}
	return store.Read(ctx, ids, func(id git.BlobID, blob git.Blob) {
		if blob.Unreadable != "" || workflowfile.Read(blob.Data).MayAffectGate(in.Names...) {
			for _, path := range workflows[id] {
				add(path, surface.RuleGateWorkflow, "runs the gate")
			}
		}
	})
}
