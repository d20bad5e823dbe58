package code

import (
	"slices"
	"strconv"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// define reads a shell function, and keeps a short one for its calls.
func (r *Reader) define(function *syntax.FuncDecl) {
	if r.watch != nil && function.Name != nil {
		r.watchedDefinition(function.Name.Value, function.Body)
		return
	}
	isMessage := function.Name != nil && r.tools.words.onlyChecks(function.Name.Value)
	r.branch(func() {
		printed := r.statement(function.Body, input{})
		if isMessage {
			return
		}
		for _, script := range printed.results { // a caller may run it
			r.name(script)
		}
	})
	if function.Name != nil && function.End().Line()-function.Pos().Line() <= limit.FunctionLines {
		r.functions[function.Name.Value] = function.Body
	}
}

// invoke reads a function again with its arguments, if one of them could be a file for it to run.
func (r *Reader) invoke(body *syntax.Stmt, argv []text) {
	isWrapper := r.tools.programs[programName(argv[0].String())] != nil
	isAffordable := !r.invoked && !r.IsFrugal && r.steps < limit.Steps/4
	if !isAffordable || isWrapper {
		r.command(argv, input{})
	}
	if !isAffordable || !slices.ContainsFunc(argv[1:], mayBeFile) {
		return
	}
	r.invoked = true
	// As nested code, it leaves its references on the line of the call.
	r.nested(func() { r.withArguments(argv[1:], func() { r.statement(body, input{}) }) })
	r.invoked = false
}

// asResult returns what echo prints, if that is only the path of a script. A Watcher needs none.
func (r *Reader) asResult(printed []text) []text {
	if r.watch != nil || len(printed) != 1 || hasSeveralWords(printed[0]) || !isScript(Path{printed[0]}.Name()) {
		return nil
	}
	return printed
}

func mayBeFile(arg text) bool { return arg.contains(".") || arg.contains("/") }

// withArguments reads code with other positional parameters.
func (r *Reader) withArguments(args []text, read func()) {
	outer := r.positional
	r.setArguments(args)
	r.subshell(read)
	r.setArguments(outer)
}

func (r *Reader) setArguments(args []text) {
	const numbered = 9
	r.positional = args
	delete(r.vars, "@")
	delete(r.vars, "*")
	if len(args) > 0 {
		r.assign("@", join(args, " "))
		r.assign("*", join(args, " "))
	}
	for i := range numbered {
		name := strconv.Itoa(i + 1)
		delete(r.vars, name)
		if i < len(args) {
			r.assign(name, args[i])
		}
	}
}

// shift drops the first parameter. It may stand in a loop or drop several, so any of the others may come first.
func (r *Reader) shift() {
	if len(r.positional) == 0 {
		return
	}
	rest := r.positional[1:]
	r.setArguments(rest)
	for i := 1; i < len(rest); i++ {
		r.vars["1"] = r.gather(r.vars["1"], r.keepOrSearch(rest[i]))
	}
}
