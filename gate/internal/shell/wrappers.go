package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// wrapper is a program that runs the command in its arguments.
type wrapper struct {
	// valued are its options that take a value. skips is the number of its own operands.
	valued string
	skips  int
}

var wrappers = map[string]wrapper{
	"command": {}, "builtin": {}, "exec": {valued: "-a"}, "nohup": {}, "setsid": {}, "busybox": {}, "time": {valued: "-f -o"},
	"sudo":    {valued: "-u -g -h -p -C -D -U --user --group"},
	"doas":    {valued: "-u"},
	"env":     {valued: "-u -C --unset --chdir"},
	"nice":    {valued: "-n"},
	"ionice":  {valued: "-c -n"},
	"stdbuf":  {valued: "-i -o -e"},
	"timeout": {valued: "-k -s --kill-after --signal", skips: 1},
	"flock":   {valued: "-w -E", skips: 1},
	"npx":     {valued: "-p --package"},
}

// runners are programs with a subcommand that runs another, and how many operands come before that one.
var runners = map[string]int{
	"uv run": 1, "poetry run": 1, "pipenv run": 1, "pdm run": 1, "pixi run": 1, "bundle exec": 1, "npm exec": 1, "pnpm exec": 1, "yarn exec": 1,
	"direnv exec": 2,
}

// unwrap follows a program that runs another command or a script.
func (r *reader) unwrap(in invocation) (output string, isWrapper bool) {
	w, isPlain := wrappers[in.name]
	switch {
	case in.name == "which", in.name == "command" && leadingOptions(in.args, "").has("-v", "-V"):
		return r.which(optionsOf(in.args, "").operands), true
	case isPlain:
		return r.runWrapped(in, w), true
	case in.name == "eval":
		return r.innerScript(strings.Join(in.args, " "), in.input), true
	case isOneOf(in.name, "sh bash zsh dash ksh ash"):
		return r.inSubshell(func() string { return r.shell(in) }), true
	case in.name == "find":
		return r.find(in), true
	case in.name == "trap" && len(in.args) > 1:
		return r.inSubshell(func() string { return r.innerScript(in.args[0], unknown) }), true
	case in.name == "xargs":
		return r.xargs(in), true
	case len(in.args) > 0 && runners[in.name+" "+in.args[0]] > 0:
		r.MayWrite = true
		rest := in.args[min(runners[in.name+" "+in.args[0]], len(in.args)):]
		return r.run(leadingOptions(rest, "").operands, in.input), true
	}
	return "", false
}

func (r *reader) runWrapped(in invocation, w wrapper) string {
	o := leadingOptions(in.args, w.valued)
	words := o.operands[min(w.skips, len(o.operands)):]
	if in.name != "env" && in.name != "sudo" {
		return r.run(words, in.input)
	}
	return r.inSubshell(func() string {
		if in.name == "env" && o.has("-C", "--chdir") {
			r.enter(r.abs(o.last("-C", "--chdir")))
		}
		for len(words) > 0 && strings.Contains(words[0], "=") {
			name, value, _ := strings.Cut(words[0], "=")
			r.variables[name], words = value, words[1:]
		}
		return r.run(words, in.input)
	})
}

// innerScript reads a script that may have unknown parts. If it has, a syntax error isn't reported: they may be the cause.
func (r *reader) innerScript(script, input string) string {
	if _, err := parse(script); err != nil && !isKnown(script) {
		r.MayWrite = true
		return unknown
	}
	return r.script(script, input)
}

func (r *reader) shell(in invocation) string {
	o := leadingOptions(in.args, "-o")
	switch {
	case o.has("-c") && len(o.operands) > 0:
		r.setArguments(o.operands[min(2, len(o.operands)):]) // after the script and its $0
		return r.innerScript(o.operands[0], in.input)
	case len(o.operands) == 0 && !o.has("-n"):
		return r.innerScript(in.input, unknown)
	case len(o.operands) > 0 && r.contents[filepath.Clean(r.abs(o.operands[0]))] != "": // a script that this command wrote
		r.setArguments(o.operands[1:])
		return r.innerScript(r.content(r.abs(o.operands[0])), in.input)
	}
	r.MayWrite = true
	return unknown
}

func (r *reader) xargs(in invocation) string {
	o := leadingOptions(in.args, "-I -n -P -L -d -s -a -E")
	items := strings.Fields(in.input)
	if len(items) == 0 {
		items = []string{unknown}
	}
	placeholder := o.last("-I")
	if placeholder == "" {
		return r.run(slices.Concat(o.operands, items), unknown)
	}
	for _, item := range items {
		r.runFor(o.operands, placeholder, item)
	}
	return unknown
}

// runFor runs a command with an item in place of a placeholder.
func (r *reader) runFor(words []string, placeholder, item string) {
	filled := make([]string, len(words))
	for i, word := range words {
		filled[i] = strings.ReplaceAll(word, placeholder, item)
	}
	r.run(filled, unknown)
}

// which returns where a program is. One that isn't found keeps its name.
func (r *reader) which(names []string) string {
	if len(names) != 1 {
		return unknown
	}
	for _, dir := range filepath.SplitList(r.Get("PATH").Str) {
		if _, err := os.Stat(filepath.Join(dir, names[0])); err == nil {
			return filepath.Join(dir, names[0])
		}
	}
	return unknown + "/" + names[0]
}
