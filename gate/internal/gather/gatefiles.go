package gather

import (
	"context"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/owners"
	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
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
func addGateFindings(ctx context.Context, store surface.Store, p Policy, in Installation, changes []surface.Change, findings map[string][]surface.Finding) error {
	add := func(path string, id surface.RuleID, detail string) {
		if !slices.ContainsFunc(findings[path], func(f surface.Finding) bool { return f.Rule == id }) {
			rule, _ := surface.Lookup(id)
			findings[path] = slices.Insert(findings[path], 0, surface.Finding{Rule: id, Tier: surface.Critical, Trigger: rule.Trigger, Detail: detail})
		}
	}
	usesOwners := slices.Contains(p.Approvers(), gate.Codeowners)
	workflows := map[surface.BlobID][]string{}
	var ids []surface.BlobID
	for _, c := range changes {
		switch {
		case slices.Contains(p.Paths, c.Path):
			add(c.Path, surface.RuleGatePolicy, "the gate's policy")
		case usesOwners && slices.Contains(owners.Paths, c.Path):
			add(c.Path, surface.RuleGateCodeowners, "names the gate's approvers")
		case c.Path == in.Workflow:
			add(c.Path, surface.RuleGateWorkflow, "runs the gate")
		case IsWorkflow(c.Path):
			for _, v := range []surface.Version{c.Before, c.After} {
				if git.IsFile(v) {
					workflows[v.ID], ids = append(workflows[v.ID], c.Path), append(ids, v.ID)
				}
			}
		}
	}
	if len(ids) == 0 {
		return nil
	}
	return store.Read(ctx, ids, func(id surface.BlobID, blob surface.Blob) {
		if blob.Unreadable != "" || RunsGate(blob.Data, in.Names...) {
			for _, path := range workflows[id] {
				add(path, surface.RuleGateWorkflow, "runs the gate")
			}
		}
	})
}

// IsWorkflow reports whether GitHub loads the file at name as a workflow.
func IsWorkflow(name string) bool {
	rest, ok := strings.CutPrefix(name, ".github/workflows/")
	return ok && !strings.Contains(rest, "/") && (path.Ext(rest) == ".yml" || path.Ext(rest) == ".yaml")
}

// RunsGate reports whether a workflow runs the gate, signals it, or has a job that could pass for its status.
func RunsGate(workflow []byte, names ...string) bool {
	names = append([]string{"provenance-gate", "provenance-signal", "provenance-sweep"}, names...)
	text, err := textenc.Decode(workflow)
	var root yaml.Node
	if err != nil || len(text) > maxWorkflowSize || yaml.Unmarshal(text, &root) != nil {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(strings.ToLower(string(text)), strings.ToLower(name)) })
	}
	return mentionsGate(&root, names)
}

// maxWorkflowSize bounds the YAML that is parsed; a larger workflow is searched as text.
const maxWorkflowSize = 1 << 20

func mentionsGate(n *yaml.Node, names []string) bool {
	text := func(n *yaml.Node) string {
		if n.Alias != nil {
			n = n.Alias
		}
		return strings.ToLower(n.Value)
	}
	for i := 0; n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
		key, value := text(n.Content[i]), text(n.Content[i+1])
		if slices.ContainsFunc(names, func(name string) bool { return namesGate(key, value, strings.ToLower(name)) }) {
			return true
		}
	}
	return slices.ContainsFunc(n.Content, func(child *yaml.Node) bool { return mentionsGate(child, names) })
}

func namesGate(key, value, name string) bool {
	switch key {
	case "uses":
		return slices.Contains(strings.FieldsFunc(value, func(r rune) bool { return r == '/' || r == '@' || r == ':' }), name) ||
			strings.HasPrefix(value, name+"@") || strings.HasPrefix(value, name+"/native@") || strings.Contains(value, "provenance-gate")
	case "run":
		words := strings.Fields(value)
		for i := 1; i < len(words); i++ {
			if program, _, _ := strings.Cut(path.Base(words[i-1]), "@"); program == name && (words[i] == "check" || words[i] == "action") {
				return true
			}
		}
		return false
	case "name":
		return value == name
	}
	return key == name
}
