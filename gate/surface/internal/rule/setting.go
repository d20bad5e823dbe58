package rule

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Setting says what some keys mean, so that a change to them has an effect. It doesn't decide whether the change counts.
type Setting struct {
	In    Files
	Paths KeyPaths
	Means Meaning
	When  Condition
	// Modes are the values of a permission, the widest last. "|" separates equal ones, and "" is the default.
	Modes Values
}

// Files are those of some rules, and of every rule in some categories.
type Files struct {
	Rules      []model.RuleID
	Categories []Category
}

// Include reports whether a rule's files are among them.
func (f Files) Include(r *Rule) bool {
	return slices.Contains(f.Rules, r.ID) || slices.Contains(f.Categories, r.Category)
}

// Meaning is what a key holds. Where that is names, they are its value, the items of its list, or the keys of its table that
// aren't switched off.
type Meaning uint8

// The meanings.
const (
	Actions           Meaning = iota + 1 // references such as owner/name@v1
	Images                               // container images
	BuildSteps                           // the instructions of a Dockerfile
	Packages                             // packages, plugins or extensions, which may have a version
	Repositories                         // addresses or owner/name, which a key beside them may pin
	Servers                              // addresses of servers that an agent takes tools from
	Container                            // the table that configures a container
	Privileges                           // names that are each given more permission
	BuildScripts                         // packages whose build scripts may run
	Modes                                // one of the Setting's Modes
	AllowedTools                         // tools that an agent uses unasked, as in Bash(npm test)
	AgentOptions                         // an agent's command line, which may list such tools
	AskedTools                           // tools that it must ask for
	DeniedTools                          // tools that it can't use
	AllowedCommands                      // commands that it runs unasked
	DeniedCommands                       // commands that it can't run
	ToolDecisions                        // tables that give "allow", "ask" or "deny" for a tool
	Hooks                                // a hook, or a list of them
	DisabledHooks                        // the names of hooks that don't run
	Secrets                              // the names of secrets
	PipelineVariables                    // a pipeline, in which a CI service's variables are expanded
	HostVariables                        // text in which variables of the user's machine are expanded
	HostVariableNames                    // the names of such variables
	HostFiles                            // files of that machine which a program is handed
)

// Hold says what some keys of the files hold.
func (f Files) Hold(meaning Meaning, paths ...pattern.KeyPath) Setting {
	return Setting{In: f, Paths: paths, Means: meaning}
}

// If applies the meaning only to the values for which a condition holds.
func (s Setting) If(when Condition) Setting {
	s.When = when
	return s
}

// Rank says that some keys of the files hold one of some modes, the widest last.
func (f Files) Rank(modes Values, paths ...pattern.KeyPath) Setting {
	return Setting{In: f, Paths: paths, Means: Modes, Modes: modes}
}
