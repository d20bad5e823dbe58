// Package shell tells what a shell command visibly writes or deletes, without running it. It looks at the disk for
// globs and folders. It can't see what a program decides while it runs.
package shell

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
)

// Op is what happens to a path.
type Op int

// The operations.
const (
	Replace      Op = iota + 1 // new content, whatever was there
	Modify                     // new content that follows from the old
	Copy                       // the content of Source
	Delete                     // of a file
	DeleteFolder               // with all that is in it
	Touch                      // another change, such as a new mode, or files whose names aren't known
)

// Change is one thing that a command does to the disk.
type Change struct {
	Op Op
	// Path and Source are absolute.
	Path, Source string
	// Apply returns the content after Replace or Modify, and false if that can't be predicted.
	Apply func(old string) (string, bool)
}

// AnyName stands for the part of a Change's path that only a run would show.
const AnyName = "…"

// Patch is a call of an agent's apply_patch program.
type Patch struct{ Dir, Text string }

// Reading is what a command shows.
type Reading struct {
	Changes []Change
	Patches []Patch
	// Privileges say what it does that only a person should: approve, trust, or switch hooks off.
	Privileges []string
	// SkippedHooks are the git hooks that it tells git to skip.
	SkippedHooks []string
	// Dirs are the folders that it enters.
	Dirs []string
	// MayWrite is false if it writes no file, and every program in it is known to only read.
	MayWrite bool
}

// Limits on the work for one command.
const (
	maxSteps = 10_000
	maxDepth = 20
	maxText  = 16 << 20
)

var errTooLong = errors.New("it has too many steps to follow")

// Read follows a command that starts in dir. With an error, the reading has what came before it.
func Read(command, dir string, env environ.List) (Reading, error) {
	r := &reader{
		scope:      scope{dir: dir, variables: map[string]string{}},
		disk:       newDisk(),
		env:        env,
		functions:  map[string]*syntax.Stmt{},
		hasDefault: map[string]bool{},
	}
	r.script(command, unknown)
	return r.Reading, r.err
}

// unknown stands for text that only a run would show. It may be part of a longer text.
const unknown = "\ue000"

func isKnown(text string) bool { return !strings.Contains(text, unknown) }

// reader walks a script in order. It takes every branch, as it can't know which would run.
type reader struct {
	Reading
	scope
	disk
	env       environ.List
	functions map[string]*syntax.Stmt
	// hasDefault has the variables for which the word being expanded gives a default.
	hasDefault   map[string]bool
	steps, depth int
	err          error
}

// scope is what a subshell has a copy of.
type scope struct {
	dir, previousDir string
	variables        map[string]string
}

func (r *reader) inSubshell(run func() string) string {
	outer := r.scope
	r.variables = maps.Clone(r.variables)
	defer func() { r.scope = outer }()
	return run()
}

// spend counts a step, and reports whether there have been too many.
func (r *reader) spend() bool {
	r.steps++
	if r.steps > maxSteps || r.depth > maxDepth {
		r.err = errTooLong
	}
	return errors.Is(r.err, errTooLong)
}

// parse also tries zsh, which is the agents' shell on macOS.
func parse(script string) (*syntax.File, error) {
	if nesting(script) > maxNesting {
		return nil, errTooLong
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err == nil {
		return file, nil
	}
	if file, zshErr := syntax.NewParser(syntax.Variant(syntax.LangZsh)).Parse(strings.NewReader(script), ""); zshErr == nil {
		return file, nil
	}
	var at syntax.ParseError
	if errors.As(err, &at) {
		return nil, fmt.Errorf("its syntax is wrong on line %d", at.Pos.Line())
	}
	return nil, errors.New("its syntax is wrong")
}

// maxNesting keeps the parser, which recurses, from running out of stack.
const maxNesting = 100_000

// nesting is a bound on how deep a script can be.
func nesting(script string) (total int) {
	for _, opener := range []string{"(", "{", "[", "`", "!", "&&", "|", "if ", "while ", "until ", "for ", "case "} {
		total += strings.Count(script, opener)
	}
	return total
}

// script reads a script with its input, and returns what it prints. So do the methods for its parts.
func (r *reader) script(text, input string) string {
	file, err := parse(text)
	if err != nil {
		r.err, r.MayWrite = errors.Join(r.err, err), true
		return unknown
	}
	return r.statements(file.Stmts, input)
}
