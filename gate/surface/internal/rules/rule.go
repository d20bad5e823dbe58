// Package rules holds the tables of files that run by themselves, one file per category, and finds a path's rules.
package rules

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Tier is ordered by urgency.
type Tier uint8

// The tiers. Quiet is no finding.
const (
	Quiet Tier = iota
	Medium
	High
	Critical
	Alarm
)

func (t Tier) String() string { return [...]string{"quiet", "medium", "high", "critical", "alarm"}[t] }

// ID names a rule.
type ID = model.RuleID

// Trigger names the moment at which a file runs.
type Trigger string

// The triggers.
const (
	AgentStart     Trigger = "agent start"
	AgentSession   Trigger = "agent session"
	OpenFolder     Trigger = "open folder"
	EnterDirectory Trigger = "enter directory"
	WorkspaceStart Trigger = "workspace start"
	ShellStart     Trigger = "shell start"
	ToolStart      Trigger = "tool start"
	Checkout       Trigger = "checkout"
	GitOperation   Trigger = "git operation"
	Install        Trigger = "install"
	Build          Trigger = "build"
	Test           Trigger = "test"
	Lint           Trigger = "lint"
	OnRequest      Trigger = "on request"
	CI             Trigger = "CI"
	Release        Trigger = "release"
	Deploy         Trigger = "deploy"
	Review         Trigger = "review"
)

// Category is a group of rules.
type Category struct {
	Name  string
	Rules []Rule
}

// Rule describes one kind of sensitive file: which files, which changes to them count, and what they run.
type Rule struct {
	ID      ID
	Tier    Tier
	Trigger Trigger
	Summary string
	// Scope replaces the description of what counts, for a rule that the fields below don't describe.
	Scope string

	// Globs match at any depth unless they start with "/". The directory above the match is the file's project.
	Globs, Except pattern.List
	// Manifest marks a name that source modules also have: inside a source tree it counts only beside one of these.
	Manifest pattern.List
	// Yes and No are paths that the rule does and doesn't match.
	Yes, No pattern.List

	// Format is the syntax of every file of the rule. Without it the extension decides, and then Fallback.
	Format, Fallback syntax.Format
	// Dotted reads the key "a.b" as b inside a.
	Dotted bool
	// Whole makes every change to the text count. A file with no format is always compared that way.
	Whole bool
	// Bumps are the lines of such a file in which a version number may change quietly.
	Bumps pattern.List
	// Displaces are the files that a tool stops reading once this one exists, whatever it holds.
	Displaces pattern.List
	// Ignore are keys that never count.
	Ignore pattern.List
	// Keys are the keys that count; the first that matches decides. With none, every key counts unless Whole is set,
	// and so does adding or deleting the file.
	Keys []Key
	// Marks are lines that count wherever they stand. A file with Marks and no format has nothing else that counts.
	Marks []Mark
	// Switches are the settings that raise an alarm.
	Switches []Switch
	// Generated files are written by tools, so their text is neither searched for disguises nor followed.
	Generated bool

	// InCI marks a pipeline whose trigger isn't CI.
	InCI bool
	// AtRoot says that commands may run in the repository's root, wherever the file is.
	AtRoot bool
	// App marks code that imports the application, which is ordinary source.
	App bool
	// Lang is the language of a file whose name and first line don't tell. Opaque files are not followed at all.
	Lang code.Lang
	// Commands follows the keys that usually hold commands, and Runs follows others.
	Commands bool
	Runs     []Run
	// Workdir are the keys, beside a command or above it, that set its working directory.
	Workdir pattern.List
	// Tasks are the keys that other files can run by name, which is the key itself or the value of its Label.
	Tasks pattern.List
	Label string
	// Homes are the names under which a tool looks for the file in a directory.
	Homes pattern.List
}

// FormatOf returns the syntax in which the rule reads a file with the given folded name.
func (r *Rule) FormatOf(name string) syntax.Format {
	if r.Format == syntax.FrontMatter && code.LangOf(name) != code.Markdown {
		return syntax.None
	}
	if r.Format != syntax.None {
		return r.Format
	}
	if format := syntax.FormatOf(name); format != syntax.None || code.LangOf(name) != code.Unknown {
		return format
	}
	return r.Fallback
}

// MarksOnly reports whether nothing but marked lines counts in a file with the given folded name.
func (r *Rule) MarksOnly(name string) bool {
	return len(r.Marks) > 0 && !r.Whole && r.FormatOf(name) == syntax.None && code.LangOf(name) == code.Unknown
}

// Key is a set of key paths that count. A zero Tier or Trigger is the rule's.
type Key struct {
	Path    pattern.List
	When    When
	Compare Comparison
	Tier    Tier
	Trigger Trigger
	// App marks a command that starts the application, whose imports are ordinary source.
	App bool
}

// Comparison says which differences in a key's values count.
type Comparison uint8

// The comparisons.
const (
	Value        Comparison = iota // any
	Set                            // any but the order
	Gain                           // a new value
	Loss                           // a value that is gone
	Unversioned                    // a new value, beyond its version number
	Dependencies                   // a new name, or a new source for one
	Sources                        // a new host or repository to download from
	Never                          // none
)

// When is a condition on the values at or below Key, or of the matched key itself.
// It holds if one value has a line that matches Is, where that is set, and doesn't match Not.
// The Key "." is the matched key's own value or list of values, with nothing nested.
type When struct {
	Key     pattern.List
	Is, Not pattern.List
	// Words applies Not to each word of a value, so that one word outside the list is enough.
	Words bool
}

// Mark is a kind of line that counts when it is new.
type Mark struct {
	// Name is what a finding calls the line.
	Name string
	// Text is in each such line, at its start if Leading is set.
	Text    string
	Leading bool
	// Until, if set, takes in the lines that follow, up to the first that matches.
	Until pattern.List
	// Block marks the start of code that goes on over more lines, so that any change to the file counts.
	Block bool
	// Runs says that the rest of the line is a command, run in the file's directory.
	// Such files are too many to read, so only those named in Homes or beside a changed script are followed.
	Runs bool
	Tier Tier
}

// Switch is a setting that turns one of an agent's safeguards off.
type Switch struct {
	Path pattern.List
	When When
	// Alarm is the rule to raise. Under OutsideWorkspace the value must also be a path outside the repository.
	Alarm ID
}

// Run says how the values of some keys lead to other files.
type Run struct {
	Path pattern.List
	When When
	Form Form
	// Prefix is put before a command, and Fixed stands in for the value.
	Prefix, Fixed string
	// Ref is the kind of reference that a Named value is.
	Ref code.Ref
	// Base is a key beside this one that holds the directory that the value is relative to.
	Base string
	// Beside resolves the value from the file's directory rather than its project's.
	Beside bool
	// Tier replaces the key's own.
	Tier Tier
}

// Form is how a value is written.
type Form uint8

// The forms.
const (
	Named  Form = iota // a path or a task's name, or a list of them
	Lines              // a line of shell, or a list of lines that share a shell
	Argv               // a line of shell or a list of words, followed by the words of "args" beside it
	Module             // Python modules or files, separated by commas or spaces
	Code               // a program in Ref.Lang
)
