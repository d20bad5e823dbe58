// Package rule is the language that the catalogue is written in: which files a rule is for, which changes to them count,
// and what they run. The catalogue's tests refuse a row that would do less than it seems to.
package rule

import (
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Rule describes one kind of sensitive file.
type Rule struct {
	ID       model.RuleID
	Category Category
	Tier     model.Tier
	Trigger  model.Trigger
	// Summary says what runs the file. Scope says what counts, for a rule without Globs.
	Summary, Scope string

	// Which files. The directory above the part of a path that a glob matched is the file's project.
	Globs, Except Globs
	// Manifests are for a name that source modules also have: inside a source tree it counts only beside one of them.
	Manifests Names
	// Homes are the names under which a tool looks for the file in a directory.
	Homes Names
	// Displaces are the files that a tool stops reading once this one exists, whatever it holds.
	Displaces Names
	// IsFallback makes the rule apply only to paths that no other rule knows. Several fallbacks can apply to one path.
	IsFallback bool
	// Projects, if set, are the only directories that the globs start from.
	Projects Projects
	// Signs are for a name that other files also have: the rule applies only if some version of the file has one of these texts.
	Signs []string

	// What counts.
	Kind   Kind
	Syntax Syntax
	// Keys are those that count, and the first that matches decides. A key in Ignore never counts.
	Keys   []Key
	Ignore KeyPaths
	// Cosmetics don't count while their values are plain.
	Cosmetics []Cosmetic
	// HasSteps marks GitHub's workflows and actions, in whose steps a shell's comments and layout don't count.
	HasSteps bool
	// ReadAnyway are the files of a Vendored rule in which comments don't count.
	ReadAnyway Names
	Marks      []Mark
	// Hooks are the lines of a program that declare a command which runs unasked, so that a new one is a new-auto-run.
	Hooks []Mark
	// Bumps are the lines of a program in which a version number may change quietly.
	Bumps    Values
	Switches []Switch
	// Grants list the tools that an agent may use without asking. Granting every shell command is an alarm.
	Grants KeyPaths
	// Trailers hold the text that an agent ends its commits with. A text that doesn't show an agent is an alarm.
	Trailers KeyPaths

	// What runs.
	Text Text
	// HandWrittenIn are the folders in which a Vendored rule's files are the project's own, so that their text is followed.
	HandWrittenIn Names
	Runs          []Run
	// Reads are keys that don't run the scripts that they name. Any other key is assumed to run them.
	Reads KeyPaths
	// Inert are keys that hold data or run only on request, in a file that runs unasked. A change to them counts, but isn't
	// a new-auto-run. The path "." stands for the whole file.
	Inert KeyPaths
	// Dialect is how the file writes its variables and commands, if not as a shell does.
	Dialect syntax.Dialect
	// Variables are keys that each set the variable of their name for the whole file.
	Variables KeyPaths
	// Inherits are the files, in the file's directory and those above, whose variables it has.
	Inherits Names
	// Workdir are the keys, beside a command or above it, that set its working directory.
	Workdir KeyPaths
	Tasks   Tasks
	// AtRoot says that commands may run in the repository's root, wherever the file is.
	AtRoot bool
	// ImportsApp marks code that imports the application, which is ordinary source.
	ImportsApp bool
	// InCI marks a pipeline whose trigger isn't CI.
	InCI bool
}

// The kinds of list in a rule.
type (
	Globs    = []pattern.Glob
	KeyPaths = []pattern.KeyPath
	Values   = pattern.Values
	// Names are exact file names, in lower case.
	Names []string
)

// Cosmetic is some keys of a pipeline that only label a step or limit its time.
type Cosmetic struct {
	// Files, if set, are the only paths that have such keys, since services give one key different meanings.
	Files Values
	// Nothing at or below Except is cosmetic.
	Paths, Except KeyPaths
}

// IsReadAnyway reports whether a file with a folded name is compared, although its rule's other files aren't.
func (r *Rule) IsReadAnyway(name string) bool { return slices.Contains(r.ReadAnyway, name) }

// Projects are the directories that hold a certain file in any of the trees.
type Projects struct {
	// Holding are lower-case paths from the directory, in which * is any text within a name.
	Holding []string
	// Lacking leaves out the directories that held one of these before the change, so that a change can't add one to hide.
	Lacking []string
	Root    Root
}

// Root says whether the repository's root is one of the Projects.
type Root uint8

// The answers.
const (
	LikeOthers Root = iota
	Included        // whatever it holds
	Excluded
)

// Category is the heading under which a rule is documented.
type Category string

// Kind says which changes to a rule's files count. Under the kinds with keys, any change counts in a file that has none,
// such as a configuration that is a program.
type Kind uint8

// The kinds.
const (
	Raised      Kind = iota + 1 // none: the gate raises the rule itself
	WholeFile                   // any change
	EveryKey                    // a change to any key, and adding or deleting the file
	ListedKeys                  // a change to one of Keys
	GuessedKeys                 // as ListedKeys, among files that are mostly data: one with no such key or switch has no rule
	MarkedLines                 // a new line with one of Marks
	Generated                   // as ListedKeys, in a file that a tool writes: it is neither followed nor searched for disguises
	Vendored                    // any change, in a file that is never compared
)

// CountsAnyChange reports whether every change counts, also in a file that has keys.
func (k Kind) CountsAnyChange() bool { return k == WholeFile || k == Vendored }

// IsToolMade reports whether the files are written by tools.
func (k Kind) IsToolMade() bool { return k == Generated || k == Vendored }

// DependsOnContent reports whether a file that the globs match may still turn out not to be the rule's.
func (r *Rule) DependsOnContent() bool { return r.Kind == GuessedKeys || r.Signs != nil }

// knowsItsPaths reports whether a match says what a file is, so that no fallback is needed.
// A glob such as *.go, which only picks the files to search for marks, doesn't.
func (r *Rule) knowsItsPaths() bool {
	return !r.IsFallback && r.Kind != MarkedLines && !r.DependsOnContent()
}

// Syntax says how a rule's files are read into keys.
type Syntax struct {
	IsSet bool
	// Format is that of every file. Without it the extension decides, and then Fallback.
	Format, Fallback syntax.Format
	// SplitsDots reads the key "a.b" as b inside a.
	SplitsDots bool
}

// ByExtension reads each file in the format that its name implies, if any.
var ByExtension = Syntax{IsSet: true}

// ByExtensionOr also gives a format to the files whose names imply neither a format nor a language.
func ByExtensionOr(fallback syntax.Format) Syntax { return Syntax{IsSet: true, Fallback: fallback} }

// Always reads every file in one format.
func Always(format syntax.Format) Syntax { return Syntax{IsSet: true, Format: format} }

// Dotted reads the key "a.b" as b inside a.
func (s Syntax) Dotted() Syntax {
	s.SplitsDots = true
	return s
}

// Of returns the format of a file with a folded name. It is None for a file without keys.
func (s Syntax) Of(name string) syntax.Format {
	lang, implied := code.LangOf(name), syntax.FormatOf(name)
	switch {
	case s.Format == syntax.FrontMatter && lang != code.Markdown:
		return syntax.None
	case s.Format != syntax.None:
		return s.Format
	case implied != syntax.None || lang != code.Unknown:
		return implied
	}
	return s.Fallback
}

// Text says how a file without keys is read for what it runs.
type Text struct {
	IsSet bool
	Lang  code.Lang
}

var (
	// Detected reads a file in the language that its name or first line shows. A file without an extension is read too.
	Detected = Text{IsSet: true}
	// NotFollowed doesn't read it.
	NotFollowed = ReadAs(code.Opaque)
)

// ReadAs gives the language of the files whose name and first line don't show one.
func ReadAs(lang code.Lang) Text { return Text{IsSet: true, Lang: lang} }

// Tasks are the parts of a file that other files can run by name.
type Tasks struct {
	Keys KeyPaths
	// Label is the key that holds a task's name. Without it, the task's own key is its name.
	Label string
	// OnlyHere says that the tool doesn't look for its file in the directories above.
	OnlyHere bool
}

// Mode is what is compared in one file.
type Mode uint8

// The modes.
const (
	ByText  Mode = iota + 1 // the whole text, and any keys too
	ByKeys                  // keys and marked lines
	ByMarks                 // marked lines alone
)

// ModeOf returns what is compared in a file with a folded name.
func (r *Rule) ModeOf(name string) Mode {
	switch {
	case r.Kind.CountsAnyChange():
		return ByText
	case r.Kind == MarkedLines:
		return ByMarks
	case r.Syntax.Of(name) != syntax.None:
		return ByKeys
	case r.Marks != nil && code.LangOf(name) == code.Unknown:
		return ByMarks
	}
	return ByText
}

// CountedKeys returns the keys that count, written out for the kind EveryKey.
func (r *Rule) CountedKeys() []Key {
	if r.Kind == EveryKey {
		return everyKey
	}
	return r.Keys
}

var everyKey = []Key{Changed("*"), Changed(".")}

// InFormat returns the rule as it applies to a file that a tool opens under another name, and so in another format.
func (r *Rule) InFormat(format syntax.Format) *Rule {
	other := *r
	other.Syntax.Format = format
	switch {
	case format != syntax.None:
	case r.Kind.IsToolMade():
		other.Kind = Vendored
	default:
		other.Kind = WholeFile
	}
	return &other
}
