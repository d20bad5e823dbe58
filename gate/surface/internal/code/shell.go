package code

import (
	"errors"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// input is what a command reads on its standard input, where that is known.
type input struct {
	files []string
	text  string
}

// Shell reads shell commands. What the parser can't take is read line by line instead.
func (r *Reader) Shell(src string) {
	src = placeholders(src)
	if !strings.ContainsAny(src, "\"'`$\\;&|<>(){}=#!\n") {
		r.command(strings.Fields(src), input{})
		return
	}
	file, err := parseShell(src)
	if err != nil {
		r.Exceeded = r.Exceeded || errors.Is(err, limit.ErrExceeded)
		r.batch(src)
		return
	}
	r.statements(file.Stmts)
}

func parseShell(src string) (file *syntax.File, err error) {
	defer func() {
		if recover() != nil {
			err = errors.ErrUnsupported
		}
	}()
	if len(src) > limit.ShellBytes {
		return nil, errors.ErrUnsupported
	}
	file, err = syntax.NewParser().Parse(strings.NewReader(strings.ReplaceAll(src, "\r\n", "\n")), "")
	// The parser bounds its own recursion, and only its message tells that from a syntax error.
	if err != nil && strings.Contains(err.Error(), "nesting is deeper") {
		return nil, limit.ErrExceeded
	}
	return file, err
}

func (r *Reader) statements(stmts []*syntax.Stmt) {
	for _, stmt := range stmts {
		r.statement(stmt, input{})
	}
}

// branch reads code that may or may not run.
func (r *Reader) branch(read func()) {
	before := r.workdirs()
	r.branches++
	read()
	r.branches--
	r.dirs = union(before, r.workdirs()...)
}

// subshell reads code whose change of directory doesn't outlast it.
func (r *Reader) subshell(read func()) {
	before := r.dirs
	r.branches++
	read()
	r.branches--
	r.dirs = before
}

// statement returns the files that the statement copies to its output.
func (r *Reader) statement(stmt *syntax.Stmt, in input) (out input) {
	if stmt == nil || r.spend(1) {
		return out
	}
	for _, redirect := range stmt.Redirs {
		switch word := r.word(redirect.Word); redirect.Op {
		case syntax.RdrIn:
			in = input{files: []string{word}}
		case syntax.WordHdoc:
			in = input{text: word}
		case syntax.Hdoc, syntax.DashHdoc:
			in = input{text: r.word(redirect.Hdoc)}
		}
	}
	switch c := stmt.Cmd.(type) {
	case nil:
	case *syntax.CallExpr:
		return r.call(c, in)
	case *syntax.BinaryCmd:
		return r.chain(c)
	case *syntax.Block:
		r.statements(c.Stmts)
	case *syntax.Subshell:
		r.subshell(func() { r.statements(c.Stmts) })
	case *syntax.DeclClause:
		r.assignments(c.Args)
	case *syntax.ForClause:
		r.branch(func() {
			if loop, ok := c.Loop.(*syntax.WordIter); ok {
				delete(r.vars, loop.Name.Value)
				r.alternatives(func() { r.assign(loop.Name.Value, r.words(loop.Items)) })
			}
			r.statements(c.Do)
		})
	case *syntax.IfClause:
		for ; c != nil; c = c.Else {
			r.branch(func() { r.statements(c.Cond); r.statements(c.Then) })
		}
	case *syntax.WhileClause:
		r.branch(func() { r.statements(c.Cond); r.statements(c.Do) })
	case *syntax.CaseClause:
		r.word(c.Word)
		for _, item := range c.Items {
			r.branch(func() { r.statements(item.Stmts) })
		}
	case *syntax.FuncDecl:
		if r.branch(func() { r.statement(c.Body, input{}) }); c.Name != nil && c.End().Line()-c.Pos().Line() <= limit.FunctionLines {
			if r.functions == nil {
				r.functions = map[string]*syntax.Stmt{}
			}
			r.functions[c.Name.Value] = c.Body
		}
	default:
		r.branch(func() { r.inner(c) })
	}
	return out
}

// spend counts work, and reports whether there has been too much.
func (r *Reader) spend(steps int) bool {
	r.steps += steps
	r.Exceeded = r.Exceeded || r.steps > limit.Steps
	return r.Exceeded
}

// inner reads the statements inside any other construct.
func (r *Reader) inner(node syntax.Node) {
	depth := 0
	syntax.Walk(node, func(n syntax.Node) bool {
		if stmt, ok := n.(*syntax.Stmt); ok {
			r.statement(stmt, input{})
			return false
		}
		if n == nil {
			depth--
			return true
		}
		if r.Exceeded = r.Exceeded || depth > limit.ShellDepth; r.Exceeded {
			return false
		}
		depth++
		return true
	})
}

// chain reads a && b | c, whose tree is as deep as the chain is long.
func (r *Reader) chain(last *syntax.BinaryCmd) input {
	links := []*syntax.BinaryCmd{last}
	for {
		left, ok := last.X.Cmd.(*syntax.BinaryCmd)
		if !ok {
			break
		}
		links, last = append(links, left), left
	}
	before := r.workdirs()
	_, conditional := last.X.Cmd.(*syntax.TestClause)
	out := r.statement(last.X, input{})
	if call, ok := last.X.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
		conditional = call.Args[0].Lit() != "cd" && call.Args[0].Lit() != "pushd"
	}
	r.branches++
	for _, link := range slices.Backward(links) {
		if link.Op != syntax.Pipe && link.Op != syntax.PipeAll {
			out = input{}
		}
		out = r.statement(link.Y, out)
	}
	r.branches--
	if conditional {
		r.dirs = union(before, r.workdirs()...)
	}
	return out
}

func (r *Reader) assignments(assigns []*syntax.Assign) {
	for _, a := range assigns {
		if a.Name == nil || a.Naked {
			r.word(a.Value)
			continue
		}
		var values []string
		r.alternatives(func() {
			if a.Array == nil {
				values = append(values, r.word(a.Value))
				return
			}
			var items []string
			for _, item := range a.Array.Elems {
				items = append(items, r.word(item.Value))
			}
			values = append(append(values, strings.Join(items, " ")), items...)
		})
		r.assign(a.Name.Value, values)
	}
}

func (r *Reader) call(c *syntax.CallExpr, in input) (out input) {
	r.assignments(c.Assigns)
	var moves []string
	r.alternatives(func() {
		r.printed = nil
		switch argv := r.words(c.Args); {
		case len(argv) == 0:
		case r.functions[argv[0]] != nil:
			r.invoke(argv)
			r.command(argv, in)
		case r.printed != nil && argv[len(argv)-1] == Somewhere && len(argv) > 1 && slices.Contains([]string{"eval", "source", ".", "-c"}, argv[len(argv)-2]):
			for _, file := range r.printed {
				r.add(draft{Path: file})
			}
		case argv[0] == "cd" || argv[0] == "pushd":
			moves = append(moves, destination(argv))
		case argv[0] == "cat":
			out.files = append(append(out.files, in.files...), argv[1:]...)
			out.text = in.text
		case argv[0] == "echo":
			out.text, r.choices = strings.Join(argv[1:], " "), 1
		default:
			r.command(argv, in)
			if name := c.Args[0].Lit(); name == argv[0] && r.tools.programs[programName(name)] == nil {
				r.choices = 1 // Its arguments don't matter, whatever their values.
			}
		}
	})
	if moves != nil {
		r.dirs = r.below(moves)
	}
	return out
}

// invoke reads a function again with its arguments, if one of them could be a file for it to run.
func (r *Reader) invoke(argv []string) {
	if r.invoked || !slices.ContainsFunc(argv[1:], func(arg string) bool { return strings.ContainsAny(arg, "./") && !strings.Contains(arg, " ") }) {
		return
	}
	r.invoked = true
	r.subshell(func() {
		r.setArguments(argv[1:])
		r.statement(r.functions[argv[0]], input{})
		r.setArguments(nil)
	})
	r.invoked = false
}

// setArguments sets the positional parameters.
func (r *Reader) setArguments(args []string) {
	delete(r.vars, "@")
	if args != nil {
		r.assign("@", []string{strings.Join(args, " ")})
	}
	for i, name := range [...]string{"1", "2", "3"} {
		if delete(r.vars, name); i < len(args) {
			r.assign(name, args[i:i+1])
		}
	}
}

// destination returns where cd goes. Going back is not tracked, which leaves the directory unknown.
func destination(argv []string) string {
	if last := argv[len(argv)-1]; len(argv) > 1 && last != "" && last[0] != '-' {
		return last
	}
	return Somewhere
}
