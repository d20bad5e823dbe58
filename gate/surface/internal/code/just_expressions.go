package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file computes just's expressions and built-in functions.

// justTerms computes an expression.
type justTerms struct {
	*justfile
	tokens []string
}

func (t *justTerms) next() (token string) {
	if len(t.tokens) == 0 || t.spend(1) {
		t.tokens = nil
		return ""
	}
	token, t.tokens = t.tokens[0], t.tokens[1:]
	return token
}

func (t *justTerms) take(token string) bool {
	return len(t.tokens) > 0 && t.tokens[0] == token && t.next() != ""
}

func (t *justTerms) expression() text {
	value := t.term()
	for {
		switch {
		case t.take("/"):
			value = bounded(value.plus("/").then(t.term()))
		case t.take("+"):
			value = t.keepOrSearch(value.then(t.term()))
		case t.take("||"), t.take("&&"), t.take("=="), t.take("!="), t.take("=~"):
			value = t.pickSide(value, t.term())
		default:
			return value
		}
	}
}

func (t *justTerms) term() text {
	t.nesting++
	defer func() { t.nesting-- }()
	t.exceeds(t.nesting > limit.Nesting)
	switch token := t.next(); {
	case token == "":
		return unknown
	case token[0] == '`':
		return t.pick(t.output(justString(token))...)
	case strings.ContainsAny(token, `"'`):
		return justString(token)
	case token == "/":
		return literal("/").then(t.term())
	case token == "(" || token == "{":
		value := t.expression()
		t.next()
		return value
	case token == "if":
		t.expression()
		value := t.term()
		t.take("else")
		return t.pickSide(value, t.term())
	case t.take("("):
		var args []text
		for len(t.tokens) > 0 && !t.take(")") {
			args = append(args, t.expression())
			t.take(",")
		}
		return t.function(token, args)
	default:
		return t.variable(token)
	}
}

func (t *justTerms) function(name string, args []text) text {
	switch strings.Replace(strings.TrimSuffix(name, "_native"), "_directory", "_dir", 1) {
	case "justfile_dir", "invocation_dir":
		return t.pick(started, root)
	case "source_dir", "module_dir":
		return here
	case "justfile", "source_file":
		return ownPath
	case "just_executable":
		return literal("just")
	case "home_dir", "cache_dir", "config_dir", "data_dir":
		return literal("~")
	}
	if len(args) == 0 {
		return unknown
	}
	switch name {
	case "env", "env_var", "env_var_or_default":
		return t.pick(append(args[1:], t.value(args[0].String()))...)
	case "shell":
		return t.pick(t.output(args[0])...)
	case "join":
		return bounded(join(args, "/"))
	case "absolute_path", "canonicalize":
		return absolute(args[0], started)
	case "parent_directory", "parent_dir":
		return args[0].parent()
	case "file_name":
		return args[0].base()
	case "without_extension":
		return withoutExtension(args[0])
	case "quote", "clean", "trim", "require", "which", "replace":
		return args[0]
	}
	return unknown
}
