package shell

import (
	"path/filepath"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

func (r *reader) statements(list []*syntax.Stmt, input string) string {
	r.depth++
	defer func() { r.depth-- }()
	var output strings.Builder
	for _, statement := range list {
		output.WriteString(r.statement(statement, input))
	}
	return bounded(output.String())
}

func bounded(text string) string {
	if len(text) > maxText {
		return unknown
	}
	return text
}

// sink is a file that a statement's output goes to.
type sink struct {
	path              string
	appends, isOutput bool
}

func (r *reader) statement(s *syntax.Stmt, input string) string {
	if r.spend() {
		return unknown
	}
	var sinks []sink
	for _, redirection := range s.Redirs {
		switch redirection.Op {
		case syntax.Hdoc, syntax.DashHdoc:
			input = r.document(redirection)
		case syntax.WordHdoc:
			input = r.word(redirection.Word) + "\n"
		case syntax.RdrIn:
			input = r.content(r.abs(r.word(redirection.Word)))
		case syntax.DplIn:
		default:
			sinks = append(sinks, r.sinksOf(redirection)...)
		}
	}
	output := r.command(s.Cmd, input)
	// In ">a >b" the output goes to b. Shells differ on whether a gets it too.
	receiver := -1
	for i, to := range sinks {
		if to.isOutput {
			receiver = i
		}
	}
	for i, to := range sinks {
		if i == receiver {
			r.write(to.path, output, to.appends)
			output = ""
		} else {
			r.write(to.path, unknown, to.appends)
		}
	}
	return output
}

func (r *reader) sinksOf(redirection *syntax.Redirect) (sinks []sink) {
	op := redirection.Op.String()
	for _, target := range r.fields(redirection.Word) {
		_, err := strconv.Atoi(strings.TrimSuffix(target, "-"))
		isDescriptor := err == nil || target == "-"
		if redirection.Op == syntax.DplOut && isDescriptor { // as in 2>&1
			continue
		}
		isOutput := redirection.Op != syntax.RdrInOut && (redirection.N == nil || redirection.N.Value == "1")
		sinks = append(sinks, sink{r.abs(target), strings.Contains(op, ">>"), isOutput})
	}
	return sinks
}

func (r *reader) command(command syntax.Command, input string) string {
	switch c := command.(type) {
	case nil:
		return ""
	case *syntax.CallExpr:
		return r.call(c, input)
	case *syntax.BinaryCmd:
		return r.binary(c, input)
	case *syntax.Block:
		return r.statements(c.Stmts, input)
	case *syntax.Subshell:
		return r.inSubshell(func() string { return r.statements(c.Stmts, input) })
	case *syntax.DeclClause:
		r.assign(c.Args)
		return ""
	case *syntax.ForClause:
		r.loop(c)
	case *syntax.FuncDecl:
		if c.Name != nil {
			r.functions[c.Name.Value] = c.Body
		}
		return ""
	default:
		r.parts(command)
	}
	return unknown
}

// parts reads the statements inside any other construct, such as "if" or "while".
func (r *reader) parts(node syntax.Node) {
	syntax.Walk(node, func(part syntax.Node) bool {
		statement, isStatement := part.(*syntax.Stmt)
		if isStatement {
			r.statements([]*syntax.Stmt{statement}, unknown)
		}
		return !isStatement
	})
}

func (r *reader) binary(c *syntax.BinaryCmd, input string) string {
	switch c.Op {
	case syntax.AndStmt:
		return bounded(r.statement(c.X, input) + r.statement(c.Y, input))
	case syntax.OrStmt:
		r.statement(c.X, input)
		r.inSubshell(func() string { return r.statement(c.Y, input) }) // later commands assume that the left side succeeded
		return unknown
	}
	piped := r.inSubshell(func() string { return r.statement(c.X, input) })
	return r.inSubshell(func() string { return r.statement(c.Y, piped) })
}

func (r *reader) loop(c *syntax.ForClause) {
	const mostRounds = 200
	each, isList := c.Loop.(*syntax.WordIter)
	if !isList || each.Name == nil {
		r.parts(c)
		return
	}
	items := r.fields(each.Items...)
	if len(items) == 0 {
		items = []string{unknown}
	}
	for _, item := range items[:min(len(items), mostRounds)] {
		r.variables[each.Name.Value] = item
		r.statements(c.Do, unknown)
	}
}

func (r *reader) assign(assignments []*syntax.Assign) {
	for _, a := range assignments {
		switch {
		case a.Name == nil || a.Naked:
		case a.Array != nil || a.Index != nil || a.Append:
			r.parts(a)
			r.variables[a.Name.Value] = unknown
		default:
			r.variables[a.Name.Value] = r.word(a.Value)
		}
	}
}

func (r *reader) call(c *syntax.CallExpr, input string) string {
	words := r.fields(c.Args...)
	switch {
	case len(words) == 0:
		r.assign(c.Assigns)
		return ""
	case len(c.Assigns) == 0:
		return r.run(words, input)
	}
	return r.inSubshell(func() string {
		r.assign(c.Assigns)
		return r.run(words, input)
	})
}

// invocation is a program with its arguments and its input.
type invocation struct {
	name  string
	args  []string
	input string
}

func (r *reader) run(words []string, input string) string {
	if len(words) == 0 || r.spend() {
		return unknown
	}
	r.depth++
	defer func() { r.depth-- }()
	if body := r.functions[words[0]]; body != nil {
		r.setArguments(words[1:])
		return r.statement(body, input)
	}
	in := invocation{strings.TrimSuffix(filepath.Base(words[0]), ".exe"), words[1:], input}
	if inner, isWrapper := r.unwrap(in); isWrapper {
		return inner
	}
	r.MayWrite = r.MayWrite || !onlyReads(in)
	r.notePrivilege(in)
	if output, isBuiltin := r.builtin(in); isBuiltin {
		return output
	}
	if writer := writers[in.name]; writer != nil {
		writer(r, in)
	} else {
		r.unlisted(in)
	}
	return unknown
}

func (r *reader) setArguments(args []string) {
	for i, arg := range args {
		r.variables[strconv.Itoa(i+1)] = arg
	}
}
