package code

import (
	"slices"
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// mesonFile computes the values of a meson.build. A value is one text, in which a mark separates the items of a list.
// Conditions aren't decided: every branch counts.
type mesonFile struct {
	*Reader
	tokens          []token
	blocks, nesting int
}

const mesonSeparator = "\x1f"

func mesonList(items []text) text { return shortened(join(items, mesonSeparator)) }

func mesonItems(values ...text) []text {
	return slices.DeleteFunc(join(values, mesonSeparator).split(mesonSeparator), text.isEmpty)
}

// mesonKey is the name under which other build files find a variable. No script sees it.
func mesonKey(name string) string { return "meson " + name }

func (r *Reader) meson(src text) {
	tokens, isComplete := tokenize(Python, src.source())
	if !isComplete {
		r.Mentions(src.String())
	}
	m := &mesonFile{Reader: r}
	var statement []token
	depth := 0
	for _, t := range append(tokens, lineEnd) {
		switch t.source {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		switch {
		case !t.endsLine():
			statement = append(statement, t)
		case depth <= 0 && len(statement) > 0:
			m.statement(statement)
			statement, depth = nil, 0
		}
	}
	if len(statement) > 0 {
		m.statement(statement)
	}
}

func (m *mesonFile) statement(tokens []token) {
	first, rest := tokens[0].source, tokens[1:]
	switch {
	case first == "if":
		m.blocks++
		m.evaluated(rest)
	case first == "endif" || first == "endforeach":
		m.blocks = max(0, m.blocks-1)
	case first == "foreach":
		m.blocks++
		colon := slices.IndexFunc(rest, func(t token) bool { return t.source == ":" })
		items := union(nil, mesonItems(m.evaluated(rest[colon+1:])...)...)
		for _, variable := range rest[:max(0, colon)] {
			m.vars[mesonKey(variable.source)] = items
		}
	case startsWith(rest, "+", "="):
		name, more := mesonKey(first), mesonList(m.evaluated(rest[2:]))
		m.vars[name] = m.each(func() text { return mesonList([]text{m.value(name), more}) })
	case startsWith(rest, "=") && !startsWith(rest, "=", "="):
		name, values := mesonKey(first), m.evaluated(rest[1:])
		if m.blocks > 0 {
			values = union(m.vars[name], values...)
		}
		m.vars[name] = values[max(0, len(values)-limit.Reassigned):]
	default:
		m.evaluated(tokens)
	}
}

// evaluated reads all the expressions in the tokens, and returns the values of the first.
func (m *mesonFile) evaluated(tokens []token) []text {
	return m.each(func() text {
		m.tokens = tokens
		value := m.expression()
		for len(m.tokens) > 0 {
			m.expression()
		}
		return value
	})
}

func (m *mesonFile) next() (t token) {
	if len(m.tokens) == 0 || m.spend(1) {
		m.tokens = nil
		return token{}
	}
	t, m.tokens = m.tokens[0], m.tokens[1:]
	return t
}

func (m *mesonFile) take(mark string) bool {
	return startsWith(m.tokens, mark) && m.next().source == mark
}

func (m *mesonFile) expression() text {
	m.nesting++
	defer func() { m.nesting-- }()
	m.exceeds(m.nesting > limit.Nesting)
	value := m.operand()
	for {
		switch {
		case m.take("/"):
			value = bounded(m.operand().from(value))
		case m.take("+"):
			value = mesonSum(value, m.operand())
		case m.take("?"):
			value = m.expression()
			m.take(":")
			value = m.pick(value, m.expression())
		case m.take("="), m.take("!"), m.take("<"), m.take(">"), m.take("and"), m.take("or"), m.take("in"):
			m.take("=")
			m.operand()
			value = unknown
		default:
			return value
		}
	}
}

// mesonSum adds lists or strings. A list always holds a separator.
func mesonSum(a, b text) text {
	if a.contains(mesonSeparator) || b.contains(mesonSeparator) {
		return mesonList([]text{a, b})
	}
	return bounded(a.then(b))
}

// operand reads a value with its methods and indexes.
func (m *mesonFile) operand() text {
	value := m.primary()
	for {
		switch {
		case m.take("."):
			method := m.next()
			if m.take("(") {
				value = m.method(value, method, m.callArguments(")"))
			}
		case m.take("["):
			m.callArguments("]")
			value = m.anyItem(value)
		default:
			return value
		}
	}
}

func (m *mesonFile) anyItem(list text) text {
	items := union(nil, mesonItems(list)...)
	if len(items) == 0 {
		return unknown
	}
	return m.pick(items[:min(len(items), limit.Reassigned)]...)
}

var mesonPlaceholder = lazyregexp.New(`@\w+@`)

func (m *mesonFile) primary() text {
	m.take("not")
	switch t := m.next(); {
	case t.kind == stringToken:
		prefix, body := t.parts()
		if prefix == "f" {
			return m.filled(fragment(body), func(name string) text { return m.value(mesonKey(name)) })
		}
		return fragment(body)
	case t.source == "(":
		return mesonList(m.callArguments(")").positional)
	case t.source == "[":
		return mesonList(append(m.callArguments("]").positional, text{}, text{}))
	case t.source == "{":
		return mesonList(m.callArguments("}").all)
	case t.kind != nameToken || t.source == "meson" || t.source == "true" || t.source == "false":
		return unknown
	case m.take("("):
		return m.function(t, m.callArguments(")"))
	default:
		return m.value(mesonKey(t.source))
	}
}

// filled replaces each @NAME@ in a text.
func (m *mesonFile) filled(template text, valueOf func(name string) text) text {
	return bounded(fragment(mesonPlaceholder.ReplaceAllStringFunc(template.source(), func(placeholder string) string {
		value := valueOf(strings.Trim(placeholder, "@"))
		if m.spend(1 + value.size()/64) {
			return ""
		}
		return value.source()
	})))
}

type mesonArguments struct {
	positional, all []text
	keywords        map[string]text
	// lines are those of the keywords.
	lines map[string]int
}

func (m *mesonFile) callArguments(end string) mesonArguments {
	args := mesonArguments{keywords: map[string]text{}, lines: map[string]int{}}
	for len(m.tokens) > 0 && !m.take(end) {
		key := m.tokens[0]
		isKeyword := startsWith(m.tokens[1:], ":")
		if isKeyword {
			m.tokens = m.tokens[2:]
		}
		value := m.expression()
		if isKeyword {
			args.keywords[key.name()], args.lines[key.name()] = value, key.line
			m.setEnvironment(key, key.name(), value)
		} else {
			args.positional = append(args.positional, value)
		}
		args.all = append(args.all, value)
		m.take(",")
	}
	return args
}

// setEnvironment follows a variable that makes programs load code.
func (m *mesonFile) setEnvironment(at token, name string, values ...text) {
	if m.tools.IsLoader(name) {
		m.at(at.line)
		m.export(name, join(mesonItems(values...), ":"))
	}
}

// mesonFiles returns the files that a value names, which start from the build file's directory.
func mesonFiles(values ...text) []text {
	return convert(mesonItems(values...), func(name text) text { return name.from(here) })
}

func (m *mesonFile) function(name token, args mesonArguments) text {
	m.at(name.line)
	first := argumentAt(args.positional, 0)
	switch name.source {
	case "project":
		m.vars[mesonKey("source root")] = []text{here}
	case "files":
		return mesonList(append(mesonFiles(args.positional...), text{}))
	case "join_paths":
		var joined text
		for _, part := range mesonItems(args.positional...) {
			joined = bounded(part.from(joined))
		}
		return joined
	case "find_program":
		return m.foundProgram(mesonItems(args.positional...), mesonFiles(args.keywords["dirs"]))
	case "subdir":
		m.within([]text{first.from(here)}, func() { m.include(underMeson, literal("meson.build")) })
	case "run_command":
		m.start(mesonItems(args.positional...))
	case "test", "benchmark":
		m.test(mesonItems(argumentAt(args.positional, 1), args.keywords["args"]))
	case "generator":
		m.start(mesonItems(first, args.keywords["arguments"]))
	case "executable":
		return m.executable(first, mesonFiles(append(args.positional, args.keywords["sources"])...))
	case "configure_file", "custom_target", "run_target", "vcs_tag":
		return m.target(args)
	}
	return unknown
}

// foundProgram returns what find_program may find. It looks beside the build file as well as on the path.
func (m *mesonFile) foundProgram(names, dirs []text) text {
	var found []text
	for _, name := range names[:min(len(names), limit.Reassigned)] {
		for _, dir := range dirs {
			found = union(found, name.from(dir))
		}
		if m.tools.programs[programName(name.String())] == nil || name.contains("/") {
			name = name.from(here)
			m.name(name) // a file that isn't read with this one may run it
		}
		found = union(found, name)
	}
	return m.anyItem(mesonList(found))
}

// executable returns a program that is built. Its sources count once a step of the build runs it.
func (m *mesonFile) executable(name text, sources []text) text {
	program := name.from(buildDir)
	m.compile(sources, program)
	return program
}

// target reads the command that makes a file, and returns the file.
func (m *mesonFile) target(args mesonArguments) text {
	inputs, output := mesonFiles(args.keywords["input"]), argumentAt(mesonItems(args.keywords["output"]), 0).from(buildDir)
	command, hasCommand := args.keywords["command"]
	if !hasCommand {
		m.copy(inputs, output)
		return output
	}
	m.at(args.lines["command"])
	var argv []text
	for _, word := range mesonItems(command) {
		if word.is("@INPUT@") {
			argv = append(argv, inputs...)
			continue
		}
		argv = append(argv, m.filled(word, func(name string) text { return m.placeholder(name, inputs) }))
	}
	m.start(argv)
	return output
}

func (m *mesonFile) placeholder(name string, inputs []text) text {
	if index, err := strconv.Atoi(strings.TrimPrefix(name, "INPUT")); err == nil {
		return argumentAt(inputs, index)
	}
	switch name {
	case "SOURCE_ROOT":
		return m.projectRoot(mesonKey("source root"))
	case "CURRENT_SOURCE_DIR":
		return here
	}
	return buildDir
}

// test reads a test's command. A program that is built for it is ordinary source.
func (m *mesonFile) test(argv []text) {
	m.start(slices.DeleteFunc(argv, func(word text) bool { return word.has(buildDir) }))
}

// start reads a command. Meson looks for a program's bare name beside the build file too.
func (m *mesonFile) start(argv []text) {
	if len(argv) == 0 {
		return
	}
	if m.tools.programs[programName(argv[0].String())] == nil {
		argv[0] = argv[0].from(here)
	}
	m.within([]text{here}, func() { m.command(argv, input{}) })
}

func (m *mesonFile) method(receiver text, name token, args mesonArguments) text {
	m.at(name.line)
	switch name.source {
	case "source_root", "project_source_root", "global_source_root":
		return m.projectRoot(mesonKey("source root"))
	case "current_source_dir":
		return here
	case "build_root", "project_build_root", "global_build_root", "current_build_dir":
		return buildDir
	case "find_installation", "find_python":
		return literal("python")
	case "full_path", "path", "strip", "as_posix":
		return receiver
	case "get":
		return m.anyItem(receiver)
	case "format":
		return m.filled(receiver, func(position string) text {
			index, err := strconv.Atoi(position)
			if err != nil {
				return fragment("@" + position + "@")
			}
			return m.anyItem(argumentAt(args.positional, index))
		})
	case "set", "prepend", "append":
		m.setEnvironment(name, argumentAt(args.positional, 0).String(), args.positional[min(1, len(args.positional)):]...)
	case "copyfile":
		source := argumentAt(mesonFiles(args.positional...), 0)
		m.copy([]text{source}, buildDir)
		return source.base().from(buildDir)
	case "add_install_script", "add_dist_script", "add_postconf_script":
		m.start(mesonItems(args.positional...))
	case "override_find_program": // other files then find it by name
		m.name(argumentAt(args.positional, 1))
	}
	return unknown
}
