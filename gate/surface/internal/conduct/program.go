// Package conduct works out what commands do: what they fetch, decode, run, write and read. It watches a code.Reader,
// and knows no tree.
package conduct

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Role says what a program does with its operands.
type Role uint8

// The roles.
const (
	Fetches    Role = iota + 1 // prints what the addresses give, or saves it to Output
	Queries                    // prints what the service at the host Subject answers
	Saves                      // saves what the addresses give, to Output or under their own names
	SavesAs                    // saves what the first gives to the second
	Clones                     // copies an address to the folder that follows it
	Contacts                   // contacts those that are addresses
	Connects                   // connects to the first, a host, and prints what it sends
	LogsIn                     // runs the others as a command on the first, a host
	Decodes                    // prints them or its input in another form, or saves that to Output
	Inflates                   // is Decodes for compression, which hides nothing in a download
	Unpacks                    // unpacks the first, Source or its input into Folder
	Prints                     // prints the operands themselves
	Copies                     // copies or links them to the last, to Output or into Folder
	Moves                      // is Copies, and deletes them
	Writes                     // writes its input to them or to Output
	WritesOne                  // does so to the first alone
	Removes                    // deletes them
	Disables                   // keeps them from running
	Touches                    // neither reads nor writes what is in them
	Runs                       // runs the first, which may be an address, or Source
	Interprets                 // runs the first, or else its input
	Evaluates                  // runs them as a line of shell
	Isolates                   // runs its command in a container
	Installs                   // installs them as packages
	Starts                     // fetches the first, or Source, as a package and runs it
	Borrows                    // is Starts, unless the project has the package already
	Pulls                      // fetches the first as an image
	Builds                     // builds the image Output
	Acts                       // does only what Kind and Subject say
)

// Program is one thing that a command does. A command may have several rows, and all that fit it apply.
type Program struct {
	// Names are in lower case and have no version. "git clone" is a subcommand of git.
	Names []string
	Role  Role
	// With and AlsoWith, if set, must each match an argument, and Without none. An option is also tried as NAME=VALUE.
	With, AlsoWith, Without pattern.Values
	// Skip is the number of operands before those that matter, unless Source is given. There must be at Least so many of those.
	Skip, Least int
	// TakesNoArgument is set if the row fits only a command without any, and IgnoresOperands if only its options matter.
	TakesNoArgument, IgnoresOperands bool

	// Kind and Subject are the act of a row whose role is Acts.
	Kind    model.EffectKind
	Subject string

	// Source, Output and Folder are the options that name what is read, what is written and the folder for that.
	// They may also be written like /i or of=FILE.
	Source, Output, Folder []string
	// Values are the other options that take a value. They hold for all rows of a name and for its subcommands.
	Values []string
	// Flags, if set, are the only options that take none.
	Flags []string
}

// Variable is an environment variable whose value is an act.
type Variable struct {
	Names, Values pattern.Values
	Kind          model.EffectKind
	// Subject is the value's host if it is empty.
	Subject string
}

// Words are the names by which paths, options and programs without a row are judged.
type Words struct {
	// Wrappers are programs that run their arguments, and Pointers the options that give a tool a host.
	Wrappers, Pointers pattern.Values
	// Scratch are the absolute paths that are temporary or, as a rule, the workspace.
	Scratch pattern.Values
	// SharedFolders hold the files of many programs, and ProgramFolders are on the search path.
	SharedFolders, ProgramFolders pattern.Values
	// Credentials are files that hold secrets, except for those that are Public.
	Credentials, Public pattern.Values
	// Hooks are the files of git's hooks.
	Hooks pattern.Values
	// Media are files that are never code, and Documents those that a shell may source for their variables.
	Media, Documents pattern.Values
	// Loopback are the hosts that are the machine itself.
	Loopback pattern.Values
}

// Knowledge is what the catalogue says of programs and functions.
type Knowledge struct {
	tools     *code.Tools
	programs  map[string]*command
	functions map[functionName]*code.Function
	variables []Variable
	words     Words
}

// command is the rows of one name, and the options that they know.
type command struct {
	rows          []*Program
	values, flags []string
}

// has reports whether one of the rows has one of the roles. A program without rows is nil.
func (c *command) has(roles ...Role) bool {
	return c != nil && slices.ContainsFunc(c.rows, func(row *Program) bool { return slices.Contains(roles, row.Role) })
}

type functionName struct {
	lang code.Lang
	name string
}

// NewKnowledge indexes the rows by name.
func NewKnowledge(tools *code.Tools, programs []Program, functions []code.Function, variables []Variable, words Words) *Knowledge {
	k := &Knowledge{tools: tools, programs: map[string]*command{}, functions: map[functionName]*code.Function{}, variables: variables, words: words}
	for i, row := range programs {
		for _, name := range row.Names {
			c := k.add(name)
			c.rows = append(c.rows, &programs[i])
			c.values = slices.Concat(c.values, row.Values, row.Source, row.Output, row.Folder)
			c.flags = append(c.flags, row.Flags...)
		}
	}
	for i, row := range functions {
		for _, name := range row.Names {
			k.functions[functionName{row.Lang, name}] = &functions[i]
		}
	}
	return k
}

// add makes room for a name, and for the commands that it is a subcommand of.
func (k *Knowledge) add(name string) *command {
	if end := strings.LastIndexByte(name, ' '); end > 0 {
		k.add(name[:end])
	}
	if k.programs[name] == nil {
		k.programs[name] = &command{}
	}
	return k.programs[name]
}

// Function returns the row of a function's whole name, or else of its last part.
func (k *Knowledge) Function(lang code.Lang, name string) *code.Function {
	if row := k.functions[functionName{lang, name}]; row != nil || name == "" {
		return row
	}
	return k.functions[functionName{lang, "." + name[strings.LastIndexByte(name, '.')+1:]}]
}
