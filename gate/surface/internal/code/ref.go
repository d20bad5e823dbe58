// Package code reads commands and programs for the files that they run. It knows no tree: paths stay symbolic.
package code

import (
	"unique"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// Kind says how a reference is looked up.
type Kind uint8

// The kinds of reference. Zero is invalid.
const (
	File       Kind = iota + 1 // a file that is run; Path may be a glob
	Import                     // a file that a program imports, which counts unless it is ordinary source
	Package                    // a Go program: its directory, or one of its files
	Tree                       // every file below a directory
	Config                     // a file, or a directory holding one, that is read under the rule As
	Task                       // the task of a file that is read under the rule As; with no Path, the nearest such file
	AllTask                    // the task of every file below Dir that the rule As matches
	OwnTask                    // the task of the file being read
	Named                      // a word that counts as run if it is the path of a script
	Command                    // a program that no row knows, by its bare name
	Module                     // a module that is imported by its bare name, and found in a package or on a search path
	ModulePath                 // a directory in which Lang looks for modules
	Checkout                   // a directory that holds another copy of the repository

	PackageByName // a Go program, by its import path
	Project       // a project of Cargo or .NET that is run: its manifest or its directory
	Library       // a Go package, a crate or a .NET project that a program uses, which counts unless it is the product's
	Part          // a source file that is compiled with the one being read, from that one's directory
	Submodule     // a Rust module that is declared without a path
	Alias         // a name that go.mod or Cargo's settings may define; Task has it, and the arguments after it
	IncludedBuild // a Gradle build that another includes
)

// DefaultTask is the task that a runner picks when it is given none.
const DefaultTask = "default"

// Ref is a reference to something that runs.
type Ref struct {
	Kind Kind
	Lang Lang
	// isQuoted marks a name that was only seen in a string.
	isQuoted bool
	// Dir is the working directory, from the one that the file being read was started in.
	Dir Path
	// Path is relative to Dir, unless it is absolute or starts from a symbol.
	Path Path
	// Task has * for an unknown part.
	Task string
	As   model.RuleID
	// App marks the start of the application, whose imports are ordinary source.
	App bool
	// IsGuess marks a reference from a place that isn't known to run anything.
	IsGuess bool
	// IsInCommand marks a name among the words of a text that was read as a command.
	IsInCommand bool
	// IsModule marks a file that is run by its module name, and so is also looked for on the search path.
	IsModule bool
	// IsCandidate marks one of several names that a tool tries, so it is no sign of a mistake if the file isn't there.
	IsCandidate bool
	// IsInLongLoop marks a file that a command runs for one of very many values. What it runs for the first isn't marked,
	// as that includes what it runs for every one.
	IsInLongLoop bool
	// SharesVariables marks a file that is sourced or included.
	SharesVariables bool
	// CopiedTo, if set, is a copy of the file or a program built from it. The reference counts only if that is run.
	CopiedTo Path
	// Workspace, if set, names the packages in whose directories the command runs. It may be a glob.
	Workspace string
	// selection is a handle, as few references have one and there are many.
	selection unique.Handle[Selection]
	// InTask is the task of a makefile or a justfile that the reference stands in, if any.
	InTask string
	// Line is where the reference stands, or 0.
	Line int
}

// TextSize returns the bytes in the reference's paths and names.
func (ref Ref) TextSize() int {
	paths := ref.Dir.text.size() + ref.Path.text.size() + ref.CopiedTo.text.size()
	return paths + len(ref.Task) + len(ref.Workspace) + len(ref.InTask)
}

// Selection returns the part of a Project that runs.
func (ref Ref) Selection() Selection {
	if ref.selection == (unique.Handle[Selection]{}) {
		return Selection{}
	}
	return ref.selection.Value()
}

// IsNameless reports whether neither the path nor its directory has a name that is written out or a place to start from.
func (ref Ref) IsNameless() bool { return isNameless(ref.Dir.text) && isNameless(ref.Path.text) }
