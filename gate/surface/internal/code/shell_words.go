package code

import (
	"cmp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (r *Reader) words(words []*syntax.Word) []text {
	argv := make([]text, 0, len(words))
	for _, w := range words {
		switch word := r.word(w); {
		case splits(w):
			for field := range strings.FieldsSeq(word.source()) {
				argv = append(argv, fragment(field))
			}
		case word.contains("{") && !word.contains(" "):
			argv = append(argv, braces(word)...)
		default:
			argv = append(argv, word)
		}
	}
	return argv
}

// splits reports whether a word becomes several: it starts with an unquoted variable, or is "$@" or an array.
func splits(w *syntax.Word) bool {
	switch first := w.Parts[0].(type) {
	case *syntax.ParamExp:
		return true
	case *syntax.DblQuoted:
		if len(first.Parts) == 1 {
			p, ok := first.Parts[0].(*syntax.ParamExp)
			return ok && (p.Index != nil || p.Param != nil && p.Param.Value == "@")
		}
	}
	return false
}

// variableOf returns the name of the variable that a word consists of, if it does.
func variableOf(w *syntax.Word) string {
	part := w.Parts[0]
	if quoted, ok := part.(*syntax.DblQuoted); ok && len(quoted.Parts) == 1 {
		part = quoted.Parts[0]
	}
	if p, ok := part.(*syntax.ParamExp); ok && p.Param != nil {
		return p.Param.Value
	}
	return ""
}

func (r *Reader) word(w *syntax.Word) text {
	if w == nil {
		return text{}
	}
	earlier := len(r.choices.parts)
	value := r.parts(w.Parts, false)
	r.choices.keepPartsOf(value, earlier)
	return value
}

func (r *Reader) parts(parts []syntax.WordPart, quoted bool) text {
	const usualParts = 8
	values := make([]string, 0, usualParts)
	for i, part := range parts {
		value := unknown
		switch p := part.(type) {
		case *syntax.Lit:
			value = r.unescape(p.Value, quoted)
		case *syntax.SglQuoted:
			value = fragment(p.Value)
		case *syntax.DblQuoted:
			value = r.parts(p.Parts, true)
		case *syntax.ParamExp:
			value = r.rationed(r.parameter(p))
			// A folder that is empty by default is set by the caller, and doesn't make the path after it absolute.
			if r.watch != nil && value.isEmpty() && i == 0 && len(parts) > 1 && startsWithSlash(parts[1]) {
				value = unknown
			}
		case *syntax.CmdSubst:
			value = r.substitute(p.Stmts)
		case *syntax.ProcSubst:
			value = r.pipeFile(p)
		default:
			r.inner(p)
		}
		if r.spend(1 + value.size()/32) {
			return text{}
		}
		values = append(values, value.source())
	}
	return fragment(strings.Join(values, ""))
}

func startsWithSlash(part syntax.WordPart) bool {
	plain, isPlain := part.(*syntax.Lit)
	return isPlain && strings.HasPrefix(plain.Value, "/")
}

// unescape offers both readings of a backslash, as the same command may be meant for a Windows shell.
func (r *Reader) unescape(s string, quoted bool) text {
	if !strings.Contains(s, `\`) {
		return fragment(s)
	}
	var posix strings.Builder
	posix.Grow(len(s))
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) && (!quoted || strings.Contains("\"$`\\", s[i+1:i+2])) {
			i++
		}
		posix.WriteByte(s[i])
	}
	onlyEscapesQuotes := strings.Count(s, `\`) == strings.Count(s, `\"`)
	if r.IsFrugal || r.watch != nil || onlyEscapesQuotes {
		return fragment(posix.String())
	}
	return r.pick(fragment(posix.String()), fragment(strings.ReplaceAll(s, `\`, "/")))
}

func (r *Reader) parameter(p *syntax.ParamExp) text {
	if p.Param == nil || p.Length || p.Excl {
		return unknown
	}
	value := r.value(p.Param.Value)
	if p.Repl != nil {
		return replaced(value, r.word(p.Repl.Orig), r.word(p.Repl.With))
	}
	if p.Exp == nil {
		return value
	}
	operand := r.word(p.Exp.Word)
	switch p.Exp.Op {
	case syntax.AssignUnset, syntax.AssignUnsetOrNull:
		r.vars[p.Param.Value] = r.gather(r.vars[p.Param.Value], r.keepOrSearch(operand), value)
		return r.pickSide(operand, value)
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull:
		if r.watch != nil && value.isUnknown() && operand.contains("://") { // nothing in the file gives another address
			return operand
		}
		return r.pickSide(operand, value)
	case syntax.AlternateUnset, syntax.AlternateUnsetOrNull:
		if isFolder := strings.HasSuffix(operand.source(), "/"); isFolder && r.watch == nil {
			return r.pickSide(operand, text{})
		}
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		return value
	case syntax.RemLargePrefix:
		if value == ownPath && operand.is("*/") {
			return self
		}
		if r.watch != nil && operand.is("*/") {
			return value.base()
		}
	case syntax.RemSmallSuffix, syntax.RemLargeSuffix:
		if operand.is("/*") {
			return value.parent()
		}
		if value == ownPath && strings.HasPrefix(operand.String(), ".") {
			return stemOf(value)
		}
		if stem, ok := strings.CutSuffix(value.source(), operand.source()); ok {
			return fragment(stem)
		}
	}
	if rest, isKnown := afterSeparator(value, p.Exp.Op, operand); isKnown && r.watch == nil {
		return r.pickSide(rest, unknown) // the value may be a glob, and X a pattern
	}
	return cmp.Or(r.carry(value), unknown)
}

// afterSeparator returns the result of ${value#*X} or ${value##*X}, where X is one character.
func afterSeparator(value text, operator syntax.ParExpOperator, pattern text) (rest text, isKnown bool) {
	separator, startsWithStar := strings.CutPrefix(pattern.source(), "*")
	if !startsWithStar || len(separator) != 1 || hasReserved(value.source()) {
		return rest, false
	}
	at := -1
	switch operator {
	case syntax.RemSmallPrefix:
		at = strings.Index(value.source(), separator)
	case syntax.RemLargePrefix:
		at = strings.LastIndex(value.source(), separator)
	}
	return fragment(value.source()[at+1:]), at >= 0
}

// replaced returns the result of ${value/old/with}, where old is plain text that occurs once.
func replaced(value, old, with text) text {
	old = old.apply(func(s string) string { return strings.TrimLeft(s, "%#") })
	if old.isEmpty() || strings.Count(value.source(), old.source()) != 1 {
		return unknown
	}
	return value.replace(old, with)
}

// braces returns the words that a{b,c} stands for.
func braces(word text) []text {
	before, rest, _ := word.cut("{")
	list, after, isClosed := rest.cut("}")
	if !isClosed || !list.contains(",") || list.contains("{") {
		return []text{word}
	}
	return convert(list.split(","), func(item text) text { return bounded(before.then(item).then(after)) })
}

// substitute reads the commands in $(...), and returns their output where they only compute a path.
func (r *Reader) substitute(stmts []*syntax.Stmt) text {
	if len(stmts) == 0 {
		return unknown
	}
	call, ok := stmts[0].Cmd.(*syntax.CallExpr)
	if ok && len(stmts) == 1 && len(call.Args) > 0 {
		last := call.Args[len(call.Args)-1]
		switch call.Args[0].Lit() {
		case "pwd":
			return r.workingDirectory()
		case "basename":
			file := r.word(last)
			if file == ownPath {
				return self
			}
			// Only a script's name is sure. The path may also be a symbol, such as that for the root.
			if len(call.Args) == 2 && (r.watch != nil || hasScriptExtension(file)) {
				return file.base()
			}
		case "dirname":
			return r.word(last).parent()
		case "realpath", "readlink", "which", "expand_path", "cygpath":
			return r.word(last)
		case "git":
			switch last.Lit() {
			case "--show-toplevel":
				return root
			case "--git-dir", "--git-common-dir":
				return root.plus("/.git")
			case "hooks":
				return root.plus("/.git/hooks")
			}
		}
	}
	// The commands inside go through their own alternatives, so once is enough for all of the outer command's.
	if known, ok := r.outputs[stmts[0]]; ok && r.choices.round > 0 {
		return r.pick(known...)
	}
	var printed input
	ended := r.subshell(func() { printed = r.statements(stmts, r.stdin()) })
	r.printed = printed
	outputs := []text{unknown}
	switch dir := ended[len(ended)-1]; {
	case !slices.Equal(ended, r.dirs): // $(cd DIR && pwd)
		outputs = []text{dir.from(started)}
	case printed.names != nil && printed.texts == nil:
		outputs = r.gather(printed.names, unknown) // ls prints no folder, and a filter may cut a name
	case r.watch != nil:
		outputs = []text{r.watchedOutput(printed)}
	case printed.names == nil:
		outputs = append(outputs, printed.items()...)
	}
	outputs = r.gather(outputs, printed.results...)
	r.outputs[stmts[0]] = outputs
	return r.pick(outputs...)
}
