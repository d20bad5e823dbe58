package syntax

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

var (
	// toxSubstitution may hold others, as in {env:A:{toxinidir}}.
	toxSubstitution = lazyregexp.New(`\$?\{((?:[^{}]|\{[^{}]*\})*)\}`)
	// toxPrefix is the environments that a line is for, and the mark that says what its exit status means.
	toxPrefix   = lazyregexp.New(`^(?:[\w!{},.-]+(?:, [\w!{},.-]+)*:\s+)?(?:[-!]\s*)?`)
	toxCommands = []string{"commands_pre", "commands", "commands_post"}
)

// toxFile is the settings of tox, in either of its formats.
type toxFile struct {
	*translation
	// sections are what {[section]key} looks in, and base the environment that the others inherit from.
	sections, base *Node
	lines          []string
}

func (t *translation) tox(root *Node, src string) {
	settings := cmp.Or(root.Get("tool", "tox"), root)
	if legacy := settings.Get("legacy_tox_ini"); legacy != nil {
		// The text starts on the line after its key.
		src = strings.Repeat("\n", legacy.Line) + legacy.Text
		if sections, err := Parse(INI, src); err == nil {
			settings.take(legacy.Key)
			settings = settings.Add(legacy.Key, sections)
		}
	}
	f := &toxFile{translation: t, sections: t.clone(settings), lines: strings.Split(src, "\n")}
	f.base = cmp.Or(f.sections.Get("testenv"), f.sections.Get("env_run_base"))
	for _, section := range settings.Kids {
		switch {
		case strings.HasPrefix(section.Key, "testenv") || section.Key == "env_run_base":
			f.environment(section)
		case section.Key == "env":
			for _, env := range section.Kids {
				f.environment(env)
			}
		}
	}
}

func (f *toxFile) environment(env *Node) {
	if env.Kind != Map {
		return
	}
	written := f.clone(env)
	ownDir := cmp.Or(written.Get("changedir"), written.Get("change_dir"))
	dir := cmp.Or(ownDir, f.get(f.base, "changedir"), f.get(f.base, "change_dir"))
	variables := env.take("setenv", "set_env")
	env.take(slices.Concat(toxCommands, []string{"changedir", "change_dir"})...)
	rewrite(env, func(s string) string { return f.substituted(s, written) })
	for _, key := range toxCommands {
		commands := written.Get(key)
		if commands == nil && ownDir != nil {
			commands = f.get(f.base, key)
		}
		if commands == nil {
			continue
		}
		lines := env.Add(key, &Node{Kind: List, Line: commands.Line})
		if dir != nil {
			lines.Add("", text("cd "+f.substituted(dir.Text, written), dir.Line))
		}
		for _, command := range f.commands(commands) {
			for line := range strings.Lines(f.substituted(command.Text, written)) { // it may stand for another section's lines
				lines.Add("", text(toxPrefix.ReplaceAllString(line, ""), command.Line))
			}
		}
	}
	for _, setenv := range variables {
		table := env.Add(setenv.Key, &Node{Kind: Map, Line: setenv.Line}).Add("env", &Node{Kind: Map, Line: setenv.Line})
		for _, variable := range f.variables(setenv) {
			table.Add(variable.Key, text(f.substituted(variable.Text, written), variable.Line))
		}
	}
}

// commands returns each command as one line. TOML has a list of words for each.
func (f *toxFile) commands(value *Node) (commands []*Node) {
	if value.Scalar() {
		return f.linesOf(value)
	}
	for _, command := range value.Kids {
		var words []string
		for word := range command.Scalars() {
			if word.Key != "replace" && word.Key != "extend" {
				words = append(words, shellWord(word.Text))
			}
		}
		commands = append(commands, text(strings.Join(words, " "), command.Line))
	}
	return commands
}

// linesOf splits a value of an INI file, and finds each line's number.
func (f *toxFile) linesOf(value *Node) (lines []*Node) {
	number, isContinued := value.Line, false
	for line := range strings.SplitSeq(value.Text, "\n") {
		rest := f.lines[min(max(number-1, 0), len(f.lines)):]
		number += max(0, slices.IndexFunc(rest, func(written string) bool {
			return f.spend(len(written)) || strings.HasSuffix(strings.TrimSpace(written), line)
		}))
		start, continues := strings.CutSuffix(line, `\`)
		if !isContinued {
			lines = append(lines, text("", number))
		}
		last := lines[len(lines)-1]
		if f.spend(len(last.Text)) {
			return nil
		}
		last.Text += toxPrefix.ReplaceAllStringFunc(start, withoutFactors(isContinued))
		isContinued = continues
	}
	return lines
}

// withoutFactors drops a line's prefix. In the middle of a command, a dash starts an option.
func withoutFactors(isContinued bool) func(prefix string) string {
	return func(prefix string) string {
		if !isContinued {
			return ""
		}
		return " " + prefix[strings.LastIndexByte(prefix, ':')+1:]
	}
}

func (f *toxFile) variables(setenv *Node) (variables []*Node) {
	if setenv == nil || !setenv.Scalar() {
		return kidsOf(setenv)
	}
	for _, line := range f.linesOf(setenv) {
		line.Key, line.Text = cutAny(line.Text, "=")
		variables = append(variables, line)
	}
	return variables
}

func (f *toxFile) substituted(s string, env *Node) string {
	return f.replace(s, toxSubstitution, func(groups []string) string {
		name, rest, _ := strings.Cut(groups[1], ":")
		switch {
		case groups[0][0] == '$':
			return groups[0]
		case strings.HasPrefix(groups[1], "["):
			section, key := cutAny(groups[1][1:], "]")
			return f.substituted(strings.Join(f.get(f.get(f.sections, section), key).Texts(), " "), env)
		case groups[1] == ":":
			return ":"
		}
		switch strings.ReplaceAll(name, "_", "") {
		case "toxinidir", "toxroot":
			return fileDir
		case "/":
			return "/"
		case "envpython", "basepython":
			return "python"
		case "posargs":
			return f.substituted(rest, env)
		case "envdir", "envtmpdir", "envlogdir", "envbindir", "envsitepackagesdir", "toxworkdir", "workdir", "tempdir", "homedir":
			return "${HOME}"
		case "env":
			return f.environmentVariable(rest, env)
		}
		return unknownValue
	})
}

// environmentVariable returns the value of NAME or NAME:DEFAULT.
func (f *toxFile) environmentVariable(reference string, env *Node) string {
	name, fallback, hasFallback := strings.Cut(reference, ":")
	for _, section := range []*Node{env, f.base} {
		for _, variable := range f.variables(cmp.Or(f.get(section, "setenv"), f.get(section, "set_env"))) {
			if !f.spend(1) && variable.Key == name && !strings.Contains(variable.Text, "env:"+name) {
				return f.substituted(variable.Text, env)
			}
		}
	}
	if hasFallback {
		return f.substituted(fallback, env)
	}
	return shellVariable(name)
}
