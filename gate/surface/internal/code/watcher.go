package code

import "strings"

// Watcher is told what code does, step by step. It gives marks for values that aren't known, and the Reader carries them
// through variables, pipes and calls, so that the Watcher meets them again where the values are used.
type Watcher interface {
	// Variable returns the mark of a name whose value isn't known, or a new one for "".
	Variable(name string) Word
	// Carry returns a mark for what is computed from a word, or "" if none of its lines starts with a value that is worth
	// following. Further on in a line, a value is only an argument.
	Carry(from Word) Word
	// Function returns the row of a function's dotted name, or nil.
	Function(lang Lang, name string) *Function

	// Command is told of each command, and again of the one that a wrapper runs.
	Command(at Place, argv []Word, input Word) Outcome
	// Export is told of a variable that other programs get.
	Export(at Place, name string, value Word)
	// Read returns a mark for a file's content, or "".
	Read(at Place, file Word) Word
	Write(at Place, file, content Word)
	// Run is told of code that is run, and RunFile of a file that is handed to an interpreter.
	Run(at Place, code Word)
	RunFile(at Place, run FileRun)
	// Unparsed is told of code that may do more than the Watcher has heard. A piece, such as a string that a program hands
	// to a shell, may have been put together wrongly.
	Unparsed(code string, isPiece bool)
}

// Place is where something happens.
type Place struct {
	Line int
	// Dirs are the working directories that are possible. "" is the one that the file was started in.
	Dirs []Word
	// Task is the target of a makefile or a justfile, if any.
	Task string
	// IsElsewhere is set in a container or on another machine.
	IsElsewhere bool
}

// Outcome is what a Watcher makes of a command.
type Outcome struct {
	// Output is a mark for what the command prints, or "".
	Output Word
	// Wrapped is a command that it runs, beyond those that its Program row shows. A single word is a line of shell.
	Wrapped []Word
	// IsElsewhere is set if it runs commands in a container or on another machine.
	IsElsewhere bool
}

// FileRun is a file that is handed to an interpreter.
type FileRun struct {
	File Word
	// IsSourced marks a file that a shell reads into itself, and IsImported a module.
	IsSourced, IsImported bool
	// MayBeValue marks one that follows an option which isn't listed.
	MayBeValue bool
}

// IsInterpreter reports whether a word is the bare name of a program that runs a file or its input.
func (t *Tools) IsInterpreter(word Word) bool {
	p := t.programs[ProgramName(word)]
	return p != nil && p.has(RunsFile) && !p.SameShell && !strings.ContainsAny(string(word), " /@")
}

// Knows reports whether a program has a row.
func (t *Tools) Knows(word Word) bool { return t.programs[ProgramName(word)] != nil }

// ProgramName returns the name under which a command's first word is looked up.
func ProgramName(word Word) string { return programName(string(word)) }
