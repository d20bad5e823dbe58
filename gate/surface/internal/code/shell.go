package code

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// input is what a command reads on its standard input, where that is known.
type input struct {
	files []text
	text  text
}

// Shell reads shell commands. What the parser can't take is read line by line instead.
func (r *Reader) Shell(src string) { r.shell(literal(src)) }

func (r *Reader) shell(src text) {
	src = src.apply(placeholders)
	if !strings.ContainsAny(src.source(), "\"'`$\\;&|<>(){}=#!\n") {
		r.command(src.fields(), input{})
		return
	}
	file, err := parseShell(src.source())
	if err != nil {
		r.exceeds(errors.Is(err, limit.ErrExceeded))
		r.batch(src)
		return
	}
	r.statements(file.Stmts)
}

// parsers are reused, as most scripts are a line or two and a parser is large.
var parsers = sync.Pool{New: func() any { return syntax.NewParser() }}

func parseShell(src string) (file *syntax.File, err error) {
	defer func() {
		if recover() != nil {
			err = errors.ErrUnsupported
		}
	}()
	if len(src) > limit.ShellBytes {
		return nil, errors.ErrUnsupported
	}
	parser := parsers.Get().(*syntax.Parser)
	file, err = parser.Parse(strings.NewReader(strings.ReplaceAll(src, "\r\n", "\n")), "")
	parsers.Put(parser)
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
	ended := r.subshell(read)
	r.dirs = union(r.dirs, ended...)
}

// subshell reads code whose change of directory doesn't outlast it, and returns the directories that it ended in.
func (r *Reader) subshell(read func()) (ended []text) {
	before := r.dirs
	r.branches++
	read()
	r.branches--
	ended, r.dirs = r.dirs, before
	return ended
}

// statement returns the files that the statement copies to its output.
func (r *Reader) statement(stmt *syntax.Stmt, in input) (out input) {
	if stmt == nil || r.spend(1) {
		return out
	}
	for _, redirect := range stmt.Redirs {
		word := r.word(redirect.Word)
		switch redirect.Op {
		case syntax.RdrIn:
			in = input{files: []text{word}}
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
				r.alternatives(func() { r.assign(loop.Name.Value, r.words(loop.Items)...) })
			}
			r.statements(c.Do)
		})
	case *syntax.IfClause:
		for ; c != nil; c = c.Else {
			r.branch(func() { r.statements(slices.Concat(c.Cond, c.Then)) })
		}
	case *syntax.WhileClause:
		r.branch(func() { r.statements(slices.Concat(c.Cond, c.Do)) })
	case *syntax.CaseClause:
		r.word(c.Word)
		for _, item := range c.Items {
			r.branch(func() { r.statements(item.Stmts) })
		}
	case *syntax.FuncDecl:
		r.define(c)
	default:
		r.branch(func() { r.inner(c) })
	}
	return out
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
		if r.exceeds(depth > limit.ShellDepth) {
			return false
		}
		depth++
		return true
	})
}

// chain reads a && b | c, whose tree is as deep as the chain is long.
func (r *Reader) chain(last *syntax.BinaryCmd) input {
	links := []*syntax.BinaryCmd{last}
	for left, ok := last.X.Cmd.(*syntax.BinaryCmd); ok; left, ok = left.X.Cmd.(*syntax.BinaryCmd) {
		links = append(links, left)
	}
	first := links[len(links)-1].X
	before := r.dirs
	out := r.statement(first, input{})
	_, conditional := first.Cmd.(*syntax.TestClause)
	if call, ok := first.Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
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
		r.dirs = union(before, r.dirs...)
	}
	return out
}

func (r *Reader) assignments(assigns []*syntax.Assign) {
	for _, a := range assigns {
		if a.Name == nil || a.Naked {
			r.word(a.Value)
			continue
		}
		var values []text
		r.alternatives(func() {
			if a.Array == nil {
				values = append(values, r.word(a.Value))
				return
			}
			var items []text
			for _, item := range a.Array.Elems {
				items = append(items, r.word(item.Value))
			}
			values = append(values, join(items, " "))
			values = append(values, items...)
		})
		r.assign(a.Name.Value, values...)
	}
}

func (r *Reader) call(c *syntax.CallExpr, in input) (out input) {
	r.assignments(c.Assigns)
	var moves []text
	r.alternatives(func() {
		r.printed = nil
		argv := r.words(c.Args)
		if len(argv) == 0 {
			return
		}
		name := argv[0].String()
		switch {
		case r.functions[name] != nil:
			r.invoke(r.functions[name], argv[1:])
			r.command(argv, in)
		case r.printed != nil && runsOutput(argv):
			for _, file := range r.printed {
				r.add(File, Unknown, file)
			}
		case name == "cd" || name == "pushd":
			moves = append(moves, destination(argv))
		case name == "cat":
			out = input{slices.Concat(out.files, in.files, argv[1:]), in.text}
		case name == "echo":
			out.text, r.choices = join(argv[1:], " "), 1
		default:
			r.command(argv, in)
			if fragment(c.Args[0].Lit()) == argv[0] && r.tools.programs[programName(name)] == nil {
				r.choices = 1 // Its arguments don't matter, whatever their values.
			}
		}
	})
	if moves != nil {
		r.chdir(moves...)
	}
	return out
}

// runsOutput reports whether a command runs what another printed, as in eval "$(cat FILE)".
func runsOutput(argv []text) bool {
	last := len(argv) - 1
	return last > 0 && argv[last] == unknown && slices.ContainsFunc([]string{"eval", "source", ".", "-c"}, argv[last-1].is)
}

// define reads a function, and keeps a short one for its calls.
func (r *Reader) define(function *syntax.FuncDecl) {
	r.branch(func() { r.statement(function.Body, input{}) })
	if function.Name != nil && function.End().Line()-function.Pos().Line() <= limit.FunctionLines {
		r.functions[function.Name.Value] = function.Body
	}
}

// invoke reads a function again with its arguments, if one of them could be a file for it to run.
func (r *Reader) invoke(body *syntax.Stmt, args []text) {
	mayBeFile := func(arg text) bool { return (arg.contains(".") || arg.contains("/")) && !arg.contains(" ") }
	if r.invoked || !slices.ContainsFunc(args, mayBeFile) {
		return
	}
	r.invoked = true
	r.subshell(func() {
		r.setArguments(args)
		r.statement(body, input{})
		r.setArguments(nil)
	})
	r.invoked = false
}

// setArguments sets the positional parameters.
func (r *Reader) setArguments(args []text) {
	delete(r.vars, "@")
	if args != nil {
		r.assign("@", join(args, " "))
	}
	for i, name := range [...]string{"1", "2", "3"} {
		delete(r.vars, name)
		if i < len(args) {
			r.assign(name, args[i])
		}
	}
}
