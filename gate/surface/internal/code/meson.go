package code

import (
	"slices"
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

func (m *mesonFile) list(items []text) text {
	return m.shortened(join(items, mesonSeparator), mesonSeparator)
}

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
		items := m.gather(nil, mesonItems(m.evaluated(rest[colon+1:])...)...)
		for _, variable := range rest[:max(0, colon)] {
			m.vars[mesonKey(variable.source)] = items
		}
	case startsWith(rest, "+", "="):
		name, more := mesonKey(first), m.list(m.evaluated(rest[2:]))
		m.vars[name] = m.each(func() text { return m.list([]text{m.value(name), more}) })
	case startsWith(rest, "=") && !startsWith(rest, "=", "="):
		name, values := mesonKey(first), m.evaluated(rest[1:])
		if m.blocks == 0 {
			delete(m.vars, name)
		}
		m.vars[name] = m.reassigned(m.vars[name], values)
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
			value = m.sum(value, m.operand())
		case m.take("?"):
			value = m.expression()
			m.take(":")
			value = m.pickSide(value, m.expression())
		case m.take("="), m.take("!"), m.take("<"), m.take(">"), m.take("and"), m.take("or"), m.take("in"):
			m.take("=")
			m.operand()
			value = unknown
		default:
			return value
		}
	}
}

// sum adds lists or strings. A list always holds a separator.
func (m *mesonFile) sum(a, b text) text {
	if a.contains(mesonSeparator) || b.contains(mesonSeparator) {
		return m.list([]text{a, b})
	}
	return m.keepOrSearch(a.then(b))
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
	items := m.gather(nil, mesonItems(list)...)
	if len(items) == 0 {
		return unknown
	}
	return m.pick(items...)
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
		return m.list(m.callArguments(")").positional)
	case t.source == "[":
		return m.list(append(m.callArguments("]").positional, text{}, text{}))
	case t.source == "{":
		return m.list(m.callArguments("}").all)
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
	return m.keepOrSearch(fragment(mesonPlaceholder.ReplaceAllStringFunc(template.source(), func(placeholder string) string {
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
	for !m.take(end) && len(m.tokens) > 0 {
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
