package code

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// Argv reads a command that is already split into words.
func (r *Reader) Argv(argv []string) { r.argv(convert(argv, literal)) }

func (r *Reader) argv(argv []text) {
	if len(argv) == 1 && hasSeveralWords(argv[0]) { // an entry point such as sh -c may come before it
		r.inline(Shell, argv[0])
	}
	r.alternatives(func() {
		words := make([]text, len(argv))
		for i, arg := range argv {
			words[i] = arg.apply(placeholders)
			// A word with spaces is most likely a command for an inner shell, which does its own expansion.
			if !words[i].contains(" ") {
				words[i] = r.expandRewritten(words[i])
			}
		}
		r.command(words, input{})
	})
}

// command reads one command, whose words are already expanded, and returns its output.
func (r *Reader) command(argv []text, in input) (out input) {
	for len(argv) > 0 && isAssignment(argv[0]) {
		name, value, _ := argv[0].cut("=")
		argv = argv[1:]
		r.nested(func() { r.pass(name.String(), value) })
	}
	if len(argv) == 0 || r.spend(len(argv)) {
		return out
	}
	if r.watch != nil {
		return r.watchedCommand(argv, in)
	}
	return r.readCommand(argv, in)
}

func (r *Reader) readCommand(argv []text, in input) (out input) {
	word := argv[0].String()
	name := programName(word)
	program := r.tools.programs[name]
	switch {
	case word == "cd" || word == "pushd" || word == "popd":
		r.chdir(destination(argv))
		return out
	case argv[0] == unknown && len(argv) > 1 && isScript(argv[1].String()):
		// An unknown program that is handed a script is most likely its interpreter.
		r.add(File, Unknown, argv[1])
	case strings.HasSuffix(word, "/"): // a directory, or text that only looked like a command
	case strings.Contains(word, "/") || LangOf(word) != Unknown:
		r.add(File, Unknown, argv[0])
	case program == nil && !strings.Contains(word, "*") && !strings.Contains(word, " "):
		r.add(Command, Unknown, argv[0])
	}
	if program == nil {
		r.unlisted(name, argv[1:])
		r.handedInput(argv[1:], in)
		return out
	}
	if program.Lang == PowerShell {
		argv = prepend(argv[0], r.pwshArguments(name, argv[1:]))
	}
	dirs, workspace := r.dirs, r.workspace
	c := &invocation{Program: program, name: name, in: in}
	r.nested(func() { r.arguments(c, argv[1:]) })
	r.workspace = workspace
	if !program.SameShell {
		r.dirs = dirs
	}
	return c.out
}

func isScript(name string) bool {
	lang := LangOf(name)
	return lang != Unknown && lang != Markdown
}

func isAssignment(word text) bool {
	name, _, found := word.cut("=")
	return found && isIdentifier(name.String())
}

// destination returns where cd goes. Going back is not tracked, which leaves the directory unknown.
func destination(argv []text) text {
	last := argv[len(argv)-1]
	if len(argv) == 1 || last.isEmpty() || strings.HasPrefix(last.String(), "-") {
		return unknown
	}
	return last
}

var versionCharacters = setOf("0123456789.")

// programName drops the directory, the Windows suffix and the version, as in /usr/bin/python3.12 or tsx@4.
func programName(word string) string {
	if word == "" { // its base name would be ".", which sources a file
		return ""
	}
	name := fold.Lower(path.Base(word))
	name, _, _ = strings.Cut(strings.TrimSuffix(strings.TrimSuffix(name, ".exe"), ".cmd"), "@")
	bare := strings.TrimRightFunc(name, versionCharacters.has)
	if len(bare) <= 1 {
		return name // The digit in a name like c8 is no version.
	}
	return bare
}

// programIn returns the program that a variable such as PYTHON or Perl_EXECUTABLE is named for, or else an unknown one.
func (r *Reader) programIn(variable string) text {
	name := fold.Lower(variable)
	for _, suffix := range []string{"_executable", "_command", "_binary", "_program", "_bin", "_cmd", "_exe", "_path"} {
		name = strings.TrimSuffix(name, suffix)
	}
	// These hold any command.
	isVague := slices.Contains([]string{"cmd", "command", "exec", "task", "test", "file", "start", "call"}, name)
	if isVague || r.tools.programs[programName(name)] == nil {
		return unknown
	}
	return literal(name)
}

func prepend(first text, rest []text) []text { return append([]text{first}, rest...) }
