package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// This file reads one command of a batch file.

var (
	cmdSet  = lazyregexp.New(`^(?i:set)\s+(/[aApP]\s+)?("?)([^="]+)=(.*)`)
	cmdEcho = lazyregexp.New(`^(?i:echo)[.:(]`)
	// cmdTitle matches a start whose first word in quotes is the window's title.
	cmdTitle = lazyregexp.New(`^((?i:start)(?:\s+/[^dD\s]\w*)*)\s+"[^"]*"(\s+\S)`)
	// cmdRedirection also matches quoted text, so that a > in it is left alone.
	cmdRedirection = lazyregexp.New(`"[^"]*"|(?:\b\d)?(?:>>?|<)\s*(?:&\d|"[^"]*"|[^\s<>"]+)`)
	cmdSwitch      = lazyregexp.New(`^/-?\w+(:.*)?$`)
	startsPwsh     = lazyregexp.New(`(?i)\b(pwsh|powershell)\b`)
)

func (s *cmdScript) simple(line string, in input) (out input) {
	if set := cmdSet.FindStringSubmatch(line); set != nil {
		option, quote, name, value := set[1], set[2], set[3], set[4]
		s.set(name, value, quote != "", option != "")
		return out
	}
	line = cmdEcho.ReplaceAllString(line, "echo ")
	line = cmdTitle.ReplaceAllString(line, "$1$2")
	if strings.Contains(line, `\"`) && startsPwsh.MatchString(line) {
		line = strings.ReplaceAll(line, `\"`, `"""`)
	}
	line, source, target := cutRedirections(line)
	before := s.dirs
	var after []text
	s.alternatives(func() {
		s.dirs = before
		printed := s.run(s.expandWords(line), s.together(in, input{files: s.expandWords(source)}))
		for _, file := range s.expandWords(target) {
			s.write(printed, file)
		}
		out, after = s.together(out, printed), union(after, s.dirs...)
	})
	if after != nil {
		s.dirs = after
	}
	return out
}

// cutRedirections returns the rest of a command, and the files that it reads and writes.
func cutRedirections(line string) (command, source, target string) {
	if !strings.ContainsAny(line, "<>") {
		return line, "", ""
	}
	command = cmdRedirection.ReplaceAllStringFunc(line, func(found string) string {
		switch found[0] {
		case '"':
			return found
		case '<':
			source = found[1:]
		case '>', '1':
			target = strings.TrimLeft(found[1:], ">")
		}
		return " "
	})
	return command, source, target
}

func (s *cmdScript) set(name, value string, isQuoted, isComputed bool) {
	if end := strings.LastIndex(value, `"`); isQuoted && end >= 0 {
		value = value[:end]
	}
	var values []text
	s.alternatives(func() { values = append(values, withSlashes(fragment(s.expandVariables(strings.TrimSpace(value))))) })
	if isComputed {
		values = []text{unknown}
	}
	// A path in quotes is the same path.
	values = convert(values, func(v text) text { return v.replace(literal(`"`), text{}) })
	s.setEnvironment(name, values)
	name = s.tools.spelling(name)
	s.unread[name] = assignment{union(s.unread[name].values, values...), s.dirs, s.line}
}

func withoutSwitches(args []text) []text {
	return slices.DeleteFunc(slices.Clone(args), func(arg text) bool { return cmdSwitch.MatchString(arg.String()) })
}

func (s *cmdScript) run(argv []text, in input) (out input) {
	for len(argv) > 0 && strings.EqualFold(argv[0].String(), "call") {
		argv = argv[1:]
	}
	if len(argv) == 0 || s.spend(len(argv)) {
		return out
	}
	name, operands := fold.Lower(argv[0].String()), withoutSwitches(argv[1:])
	if slices.Contains([]string{"copy", "xcopy", "move", "type"}, name) {
		out.flow = s.tell(prepend(argv[0], operands), in)
	}
	switch strings.TrimSuffix(name, ".exe") {
	case "echo":
		out.texts = []text{join(argv[1:], " ")}
		s.logged(out.texts)
	case "type", "more":
		out.files = operands
	case "cd..":
		s.chdir(literal(".."))
	case "cd", "chdir", "pushd":
		if name == "pushd" && s.choices.round == 0 {
			s.pushed.push(s.Reader)
		}
		if len(operands) > 0 {
			s.chdir(join(operands, " "))
		}
	case "popd":
		s.pushed.pop(s.Reader)
	case "copy", "xcopy", "move", "ren", "rename":
		if len(operands) > 1 {
			s.copy(operands[:1], operands[1])
		}
	case "mklink":
		if len(operands) > 1 {
			s.copy(operands[1:2], operands[0])
		}
	case "start":
		s.nested(func() { s.subshell(func() { s.start(argv[1:]) }) })
	case "set", "setlocal", "endlocal", "goto", "exit", "shift", "title", "pause":
	default:
		if strings.HasPrefix(name, ":") { // a subroutine, which may run its arguments
			s.handed(argv[1:])
			break
		}
		s.tryExtensions(argv[0], Cmd)
		if LangOf(name) == Cmd {
			s.Add(Ref{Kind: File, Path: Path{argv[0]}, SharesVariables: true})
		}
		return s.command(argv, in)
	}
	return out
}

// start reads the switches and the command that follow the title.
func (s *cmdScript) start(args []text) {
	for ; len(args) > 1; args = args[1:] {
		word := fold.Lower(args[0].String())
		if word == "/d" {
			args = args[1:]
			s.chdir(args[0])
			continue
		}
		if word != "" && !cmdSwitch.MatchString(word) {
			break
		}
	}
	s.run(args, input{})
}
