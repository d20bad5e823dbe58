package setting

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// document is what one side of a file holds.
type document struct {
	view.View
	exists bool
	budget *limit.Budget
	// acts are the same wherever in the file they stand.
	acts     []model.Act
	holdings []holding
	sources  []reference
	// isSource holds the values that are among the sources, so that their hosts say nothing more.
	isSource map[string]bool
	modes    []mode
	tools    []toolRule
	hooks    []hook
}

func readDocument(v view.View, root *syntax.Node, budget *limit.Budget) *document {
	d := &document{View: v, exists: root != nil, budget: budget, isSource: map[string]bool{}}
	if d.exists {
		v.EachMeaning(root, d.addSetting)
		v.EachSwitch(root, d.addSwitch)
		d.addCountedKeys(root)
	}
	return d
}

// nameReaders take the meanings that are a list of names.
var nameReaders = map[rule.Meaning]func(*document, name){
	rule.Actions:           (*document).addAction,
	rule.Images:            (*document).addImage,
	rule.Packages:          (*document).addPackage,
	rule.Repositories:      (*document).addRepository,
	rule.Servers:           (*document).addServer,
	rule.Privileges:        (*document).addPrivilege,
	rule.BuildScripts:      (*document).addBuildScript,
	rule.DisabledHooks:     (*document).addDisabledHook,
	rule.Secrets:           (*document).addSecret,
	rule.HostVariableNames: (*document).addSecretVariable,
	rule.HostFiles:         (*document).addCredentialFile,
}

func (d *document) addSetting(key *syntax.Node, s rule.Setting) {
	if d.budget.Left() < 0 {
		return
	}
	switch s.Means {
	case rule.BuildSteps:
		d.addBuildSteps(key)
	case rule.Container:
		d.addContainers(key)
	case rule.Modes:
		d.addMode(key, s.Modes)
	case rule.AllowedTools:
		d.addTools(key, allow)
	case rule.AgentOptions:
		d.addAgentOptions(key)
	case rule.AskedTools:
		d.addTools(key, ask)
	case rule.DeniedTools:
		d.addTools(key, deny)
	case rule.AllowedCommands:
		d.addCommands(key, allow)
	case rule.DeniedCommands:
		d.addCommands(key, deny)
	case rule.ToolDecisions:
		d.addDecisions(key)
	case rule.Hooks:
		d.addHooks(key, s.When)
	case rule.PipelineVariables:
		d.addPipelineVariables(key)
	case rule.HostVariables:
		d.addHostVariables(key)
	default:
		for _, n := range namesIn(key, s.When) {
			nameReaders[s.Means](d, n)
		}
	}
}

// addCountedKeys reads what any rule's keys may hold: dependencies and addresses.
func (d *document) addCountedKeys(root *syntax.Node) {
	own := ownPackages(root)
	for _, unit := range d.Units(d.WithoutIgnored(root)) {
		switch d.Key(unit.Row).Compare {
		case rule.NoChange:
		case rule.NewDependency:
			d.addDependencies(unit.Node, own)
		default:
			d.addAddresses(unit.Node)
		}
	}
}

func (a *Acts) compare(before, after *document, budget *limit.Budget) {
	a.Before, a.After = append(a.Before, before.acts...), append(a.After, after.acts...)
	a.compareHoldings(before.holdings, after.holdings)
	a.compareSources(before.sources, after.sources)
	a.compareModes(before, after)
	a.compareTools(before, after, budget)
	if after.keepsRestrictions() {
		a.compareHooks(before.hooks, after.hooks, budget)
	}
}

// keepsRestrictions reports whether what the file restricted is still there. A skill's or a subagent's restrictions end with it.
func (d *document) keepsRestrictions() bool { return d.exists || d.Format() != syntax.FrontMatter }
