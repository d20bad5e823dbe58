// Package setup takes a repository from nothing to an enforced gate: it writes the files, requires the status,
// and checks the result.
package setup

import (
	"cmp"
	"embed"
	"regexp"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

//go:embed templates
var templates embed.FS

// Wiring is a way to run the Action. Its value is the folder of its templates.
type Wiring string

// The wirings.
const (
	OneFile      Wiring = "quick-start"
	TwoWorkflows Wiring = "two-workflows"
	App          Wiring = "app"
)

// Preset is a policy to start from.
type Preset string

// The presets.
const (
	Default Preset = "default"
	Strict  Preset = "strict"
	Solo    Preset = "solo"
)

const (
	// upstream is the Action's reference in the templates.
	upstream workflowfile.Reference = "provenancegate/provenance-gate@main"
	// DenyRule keeps Claude Code from typing the approving comment.
	DenyRule = `{"permissions": {"deny": ["Bash(*provenance approve*)"]}}`

	workflowFolder = ".github/workflows"
	gateFile       = "provenance-gate.yml"
	signalFile     = "provenance-signal.yml"
	sweepFile      = "provenance-sweep.yml"
	// gateName names the policy, the gate's workflow and its step, and the ruleset.
	gateName = workflowfile.GateName
)

// Options choose what init writes.
type Options struct {
	Wiring  Wiring
	Preset  Preset
	Observe bool
	// Uses names a copy of the Action, when it is set.
	Uses string
	// Native chooses the form of the Action that needs no Docker.
	Native bool
	// Extends names a central policy, which then takes the preset's place.
	Extends gate.Extends
	// Repository is the OWNER/REPO that the files are for, or "".
	Repository string
}

// File is a file to write. Its path is from the repository's root.
type File struct {
	Path    string
	Content string
}

// Files returns the workflows, and then the policy.
func Files(o Options) ([]File, error) {
	uses, err := o.action()
	if err != nil {
		return nil, err
	}
	names := []string{gateFile, signalFile, sweepFile}
	if o.Wiring == OneFile {
		names = []string{gateFile, sweepFile}
	}
	var files []File
	for _, name := range names {
		text, err := o.Wiring.template(name)
		if err != nil {
			return nil, err
		}
		files = append(files, File{workflowFolder + "/" + name, o.fill(text, uses)})
	}
	text, err := o.policy()
	if err != nil {
		return nil, err
	}
	if !uses.IsImage() { // the schema's address follows the copy
		text = strings.Replace(text, upstream.RawPath(), uses.RawPath(), 1)
	}
	return append(files, File{".github/provenance-gate.yml", text}), nil
}

func (o Options) policy() (string, error) {
	if o.Extends == "" {
		text, err := templates.ReadFile("templates/policies/" + string(o.Preset) + ".yml")
		return string(text), err
	}
	text, err := templates.ReadFile("templates/policies/extends.yml")
	return strings.Replace(string(text), "extends: acme/.github", "extends: "+escape.YAML(string(o.Extends)), 1), err
}

// centralName returns the name of the central policy's repository, if the App's token can be made to cover it.
// Such a token is for the repositories of one owner.
func (o Options) centralName() string {
	repository, _ := o.Extends.Split()
	owner, name, _ := strings.Cut(repository, "/")
	ownOwner, _, _ := strings.Cut(o.Repository, "/")
	if o.Wiring != App || ownOwner != "" && !strings.EqualFold(owner, ownOwner) {
		return ""
	}
	return name
}

// withOwnRepository lists the repositories of an App's token: the workflow's own, and one more.
func withOwnRepository(name string) string { return "${{ github.event.repository.name }}," + name }

func (w Wiring) template(name string) (string, error) {
	text, err := templates.ReadFile("templates/" + string(w) + "/" + name)
	return string(text), err
}

// action returns what the gate's step is to use.
func (o Options) action() (workflowfile.Reference, error) {
	uses, err := workflowfile.ParseUses(cmp.Or(o.Uses, string(upstream)))
	if err != nil || !o.Native {
		return uses, err
	}
	return uses.Native()
}

func (o Options) fill(workflow string, uses workflowfile.Reference) string {
	if o.Observe {
		const observe = `mode: observe # reports what would be held, and stays green until this is "enforce"`
		workflow = regexp.MustCompile(`mode: enforce.*`).ReplaceAllLiteralString(workflow, observe)
	}
	if name := o.centralName(); name != "" {
		const next = "          permission-contents:"
		repositories := "          repositories: " + withOwnRepository(name) + " # the second holds the central policy\n"
		workflow = strings.Replace(workflow, next, repositories+next, 1)
	}
	old := "uses: " + string(upstream)
	if o.Uses != "" {
		old += ".*" // its comment is about the missing pin
	}
	return regexp.MustCompile(old).ReplaceAllLiteralString(workflow, "uses: "+string(uses))
}
