package code

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (r *Reader) words(words []*syntax.Word) []string {
	var argv []string
	for _, w := range words {
		text := r.word(w)
		if p, ok := w.Parts[0].(*syntax.DblQuoted); ok && len(p.Parts) == 1 {
			if array, ok := p.Parts[0].(*syntax.ParamExp); ok && (array.Index != nil || array.Param != nil && array.Param.Value == "@") {
				argv = append(argv, strings.Fields(text)...)
				continue
			}
		}
		if _, unquoted := w.Parts[0].(*syntax.ParamExp); unquoted {
			argv = append(argv, strings.Fields(text)...)
		} else {
			argv = append(argv, text)
		}
	}
	return argv
}

func (r *Reader) word(w *syntax.Word) string {
	if w == nil {
		return ""
	}
	return r.parts(w.Parts, false)
}

func (r *Reader) parts(parts []syntax.WordPart, quoted bool) string {
	var out strings.Builder
	for _, part := range parts {
		var text string
		switch p := part.(type) {
		case *syntax.Lit:
			text = r.unescape(p.Value, quoted)
		case *syntax.SglQuoted:
			text = p.Value
		case *syntax.DblQuoted:
			text = r.parts(p.Parts, true)
		case *syntax.ParamExp:
			text = r.parameter(p)
		case *syntax.CmdSubst:
			text = r.substitute(p.Stmts)
		case *syntax.ProcSubst:
			text = r.substitute(p.Stmts)
		default:
			r.inner(p)
			text = Somewhere
		}
		if r.spend(1 + len(text)/32) {
			return ""
		}
		out.WriteString(text)
	}
	return out.String()
}

// unescape offers both readings of a backslash, as the same command may be meant for a Windows shell.
func (r *Reader) unescape(s string, quoted bool) string {
	if !strings.Contains(s, `\`) {
		return s
	}
	var posix strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '\\' && i+1 < len(s) && (!quoted || strings.Contains("\"$`\\", s[i+1:i+2])) {
			i++
		}
		posix.WriteByte(s[i])
	}
	return r.pick([]string{posix.String(), strings.ReplaceAll(s, `\`, "/")})
}

func (r *Reader) parameter(p *syntax.ParamExp) string {
	if p.Param == nil || p.Length || p.Excl || p.Repl != nil {
		return Somewhere
	}
	value := r.value(p.Param.Value)
	if p.Exp == nil {
		return value
	}
	switch operand := r.word(p.Exp.Word); p.Exp.Op {
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull:
		return r.pick([]string{operand, value})
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		return value
	case syntax.RemSmallSuffix:
		if operand == "/*" {
			return parent(value)
		}
	}
	return Somewhere
}

// substitute reads the commands in $(...), and returns their output where they only compute a path.
func (r *Reader) substitute(stmts []*syntax.Stmt) string {
	output := Somewhere
	if len(stmts) == 0 {
		return output
	}
	if call, ok := stmts[0].Cmd.(*syntax.CallExpr); ok && len(stmts) == 1 && len(call.Args) > 1 {
		switch call.Args[0].Lit() {
		case "dirname":
			return parent(r.word(call.Args[len(call.Args)-1]))
		case "realpath", "readlink", "which":
			return r.word(call.Args[len(call.Args)-1])
		case "git":
			if call.Args[len(call.Args)-1].Lit() == "--show-toplevel" {
				return Root
			}
		}
	}
	// The commands inside go through their own alternatives, so once is enough for all of the outer command's.
	if known, ok := r.outputs[stmts[0]]; ok && r.choice > 0 {
		return known
	}
	before := r.workdirs()
	r.subshell(func() {
		r.statements(stmts[:len(stmts)-1])
		r.printed = r.statement(stmts[len(stmts)-1], input{}).files
		// $(cd DIR && pwd)
		if dirs := r.workdirs(); !slices.Equal(dirs, before) && anchored(dirs[len(dirs)-1]) {
			output = dirs[len(dirs)-1]
		}
	})
	if r.outputs == nil {
		r.outputs = map[*syntax.Stmt]string{}
	}
	r.outputs[stmts[0]] = output
	return output
}
