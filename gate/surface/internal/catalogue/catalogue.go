// Package catalogue is all that the gate knows of tools, one file for each ecosystem. It is data: the stages read it.
package catalogue

import (
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	. "github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// Ecosystem is what the gate knows of one language or family of tools.
type Ecosystem struct {
	Rules []Rule
	// Programs say what a command runs, and Variables which of the environment's variables load code.
	Programs  []code.Program
	Variables []code.Variable
	Flags     []Flag
	Settings  []Setting
	// SourceFolders hold an application and its tests, so an import that leads there is not followed. ToolFolders hold scripts.
	SourceFolders, ToolFolders Values
	Imports                    Imports
}

// Short names for what the rows of programs repeat.
type (
	words   = []string
	roles   = []code.Role
	ruleIDs = []RuleID
	options = code.Options
)

// Imports says how a language finds the file for a name.
type Imports struct {
	Lang code.Lang
	// Suffixes are what it adds to an imported name, and RunSuffixes what it also adds to a name that it is told to run.
	Suffixes, RunSuffixes []string
	// PackageFile makes its folder a package of the application.
	PackageFile string
}

// Ecosystems returns the whole catalogue. It is built on first use, since variables would delay the start of every command.
var Ecosystems = sync.OnceValue(func() []*Ecosystem {
	return []*Ecosystem{
		alarms(), readers(), agents(), instructions(), editors(), workspaces(), shell(), windows(), git(),
		javascript(), python(), ruby(), golang(), rust(), jvm(), php(), dotnet(), nativeCode(), tasks(), packages(), notebooks(),
		pipelines(), containers(), deployment(), governance(), taskScripts(), unknownTools(), settings(),
	}
})

// The categories.
const (
	Alarms             Category = "Alarms and limits"
	AgentSettings      Category = "Agent settings, hooks and MCP servers"
	AgentInstructions  Category = "Agent instructions and skills"
	Editors            Category = "Editors"
	Workspaces         Category = "Workspaces and shells"
	GitHooks           Category = "Git and hook managers"
	JavaScriptPackages Category = "JavaScript packages"
	PythonPackages     Category = "Python packages"
	OtherPackages      Category = "Other packages"
	BuildTools         Category = "Build tools"
	Checkers           Category = "Test runners and linters"
	Notebooks          Category = "Notebooks and REPLs"
	Pipelines          Category = "CI and releases"
	Deployment         Category = "Containers and deployment"
	Governance         Category = "Governance"
	UnknownTools       Category = "Tools that no rule knows"
)

// Categories are in the order of the reference.
var Categories = []Category{
	Alarms, AgentSettings, AgentInstructions, Editors, Workspaces, GitHooks, JavaScriptPackages, PythonPackages,
	OtherPackages, BuildTools, Checkers, Notebooks, Pipelines, Deployment, Governance, UnknownTools,
}

// merged is all ecosystems as one.
var merged = sync.OnceValue(func() (all Ecosystem) {
	for _, e := range Ecosystems() {
		all.Programs = append(all.Programs, e.Programs...)
		all.Variables = append(all.Variables, e.Variables...)
		all.Flags = append(all.Flags, e.Flags...)
		all.Settings = append(all.Settings, e.Settings...)
		all.SourceFolders = append(all.SourceFolders, e.SourceFolders...)
		all.ToolFolders = append(all.ToolFolders, e.ToolFolders...)
	}
	return all
})

// Rules returns every rule, by category.
var Rules = sync.OnceValue(func() (rules []*Rule) {
	for _, e := range Ecosystems() {
		for i := range e.Rules {
			rules = append(rules, &e.Rules[i])
		}
	}
	slices.SortStableFunc(rules, func(a, b *Rule) int {
		return slices.Index(Categories, a.Category) - slices.Index(Categories, b.Category)
	})
	return rules
})

var byID = sync.OnceValue(func() map[RuleID]*Rule {
	rules := make(map[RuleID]*Rule, len(Rules()))
	for _, r := range Rules() {
		rules[r.ID] = r
	}
	return rules
})

// Lookup returns the rule with an id, or nil.
func Lookup(id RuleID) *Rule { return byID()[id] }

// Raise returns a finding of a rule that the gate raises itself.
func Raise(id RuleID, line int, detail string) Finding {
	r := Lookup(id)
	return Finding{Rule: id, Tier: r.Tier, Trigger: r.Trigger, Line: line, Detail: detail}
}

// Paths returns the index that finds a path's rules.
var Paths = sync.OnceValue(func() *Index { return NewIndex(Rules()) })

// Tools returns the programs and variables that commands are read with.
var Tools = sync.OnceValue(func() *code.Tools { return code.NewTools(merged().Programs, merged().Variables, vocabulary) })

// AgentFlags returns the options that turn an agent's safeguards off.
func AgentFlags() []Flag { return merged().Flags }

// IsSourceFolder reports whether a folder's name says that it holds an application or its tests.
func IsSourceFolder(name string) bool { return merged().SourceFolders.Match(name) }

// IsToolFolder reports whether a folder's name says that it holds scripts.
func IsToolFolder(name string) bool { return merged().ToolFolders.Match(name) }

// ImportsOf returns how a language finds files. It is zero for one that takes a name as it is.
func ImportsOf(lang code.Lang) Imports {
	for _, e := range Ecosystems() {
		if e.Imports.Lang == lang {
			return e.Imports
		}
	}
	return Imports{}
}

// under returns each key below each parent.
func under(parents KeyPaths, keys ...pattern.KeyPath) (paths KeyPaths) {
	for _, parent := range parents {
		for _, key := range keys {
			paths = append(paths, parent+"."+key)
		}
	}
	return paths
}

// inside returns each name inside each folder.
func inside(folders Globs, names ...pattern.Glob) (globs Globs) {
	for _, folder := range folders {
		for _, name := range names {
			globs = append(globs, folder+"/"+name)
		}
	}
	return globs
}
