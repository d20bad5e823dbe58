package code

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file carries a Watcher's marks through a shell's variables, substitutions and functions.

// homeFolders are the variables that name a place in the home directory, by their usual values.
var homeFolders = map[string]string{
	"HOME": "~", "USERPROFILE": "~", "USERHOME": "~", "ZDOTDIR": "~", "CARGO_HOME": "~/.cargo",
	"XDG_CONFIG_HOME": "~/.config", "XDG_DATA_HOME": "~/.local/share",
	"APPDATA": "~/AppData/Roaming", "LOCALAPPDATA": "~/AppData/Local", "$PROFILE": "~/Documents/PowerShell/profile.ps1",
}

// watchedValue returns a variable's value, with a mark in place of one that isn't known.
func (r *Reader) watchedValue(name string, value text) text {
	isUnset := len(r.vars[name]) == 0 && len(r.Outer[name]) == 0
	isSomewhereOutside := isUnset && value.is("~")
	if value != unknown && !isSomewhereOutside || name == "_" {
		return value
	}
	if folder, isHome := homeFolders[strings.ToUpper(name)]; isHome && isUnset {
		return literal(folder)
	}
	if _, err := strconv.Atoi(name); err == nil || name == "@" || name == "*" {
		name = r.watch.function + " " + name
	}
	return r.watch.Variable(name).text()
}

// watchedOutput returns the value of a $(...).
func (r *Reader) watchedOutput(printed input) text {
	if !printed.flow.isEmpty() {
		return printed.flow
	}
	return r.watch.Variable("").text()
}

// sink is a >(...): commands that read what is written to a file.
type sink struct {
	file  text
	stmts []*syntax.Stmt
}

// pipeFile reads a <(...) or a >(...), and returns the name of the file that it stands for.
func (r *Reader) pipeFile(p *syntax.ProcSubst) text {
	if r.watch == nil {
		r.substitute(p.Stmts)
		return unknown
	}
	file := r.watch.Variable("").text()
	if p.Op == syntax.CmdOut {
		r.watch.sinks = append(r.watch.sinks, sink{file, p.Stmts})
	} else {
		r.tellWrite(file, input{flow: r.substitute(p.Stmts)})
	}
	return file
}

// readSinks reads the sinks from an index on, once their statement has written to them.
func (r *Reader) readSinks(first int) {
	sinks := slices.Clone(r.watch.sinks[first:])
	r.watch.sinks = r.watch.sinks[:first]
	for _, s := range sinks {
		r.subshell(func() { r.statements(s.stmts, input{flow: r.tellRead(s.file)}) })
	}
}

// listsVariables reports whether a declaration only prints the environment, as export -p does.
func listsVariables(c *syntax.DeclClause) bool {
	declares := func(a *syntax.Assign) bool {
		return a.Name != nil || a.Value == nil || !slices.Contains([]string{"-p", "-x", "-px", "-xp"}, a.Value.Lit())
	}
	return (c.Variant.Value == "export" || c.Variant.Value == "declare") && !slices.ContainsFunc(c.Args, declares)
}

// noteScript keeps the text that is written to a file, in case it is run.
func (r *Reader) noteScript(file text, out input) {
	if out.texts == nil || file == unknown {
		return
	}
	if r.watch.scripts == nil {
		r.watch.scripts = map[text][]text{}
	}
	file = file.apply(path.Clean)
	r.watch.scripts[file] = union(r.watch.scripts[file], out.texts...)
}

// readScript reads a file that the code has written itself, once.
func (r *Reader) readScript(lang Lang, file text) {
	if len(r.watch.scripts) == 0 {
		return
	}
	file = file.apply(path.Clean)
	lines := r.watch.scripts[file]
	delete(r.watch.scripts, file)
	src := join(lines, "\n")
	if lang == Unknown {
		lang = r.tools.Detect(file.base().String(), src.String(), Shell)
	}
	r.inline(lang, src)
}

// watchedDefinition reads a shell function without arguments, and keeps it for its calls.
func (r *Reader) watchedDefinition(name string, body *syntax.Stmt) {
	outer := r.watch.function
	r.watch.function = name
	r.branch(func() { r.outputs[body] = []text{r.statement(body, input{}).flow} })
	r.watch.function, r.functions[name] = outer, body
}

// watchedCall reads a shell function with the arguments and the input of a call, and returns its output.
func (r *Reader) watchedCall(body *syntax.Stmt, argv []text, in input) (out input) {
	const deepestCall = 4
	w := r.watch
	isAffordable := len(w.active) < deepestCall && !r.IsFrugal && r.steps < limit.Steps/4
	if !isAffordable || slices.Contains(w.active, body) {
		return r.together(r.command(argv, in), input{flow: r.carry(r.outputs[body]...)})
	}
	// What the function's definition has left in its variables would blur this call's values.
	outer := Variables{}
	for _, name := range localsOf(body) {
		if _, isSaved := outer[name]; !isSaved {
			outer[name] = r.vars[name]
			delete(r.vars, name)
		}
	}
	w.active = append(w.active, body)
	// If no argument is a path or a URL, what the function does is reported on its own lines, not on the line of the call.
	line, lineDepth := r.line, r.lineDepth
	if r.depth == r.lineDepth && !slices.ContainsFunc(argv[1:], mayBeFile) {
		r.lineDepth++
	}
	r.nested(func() { r.withArguments(argv[1:], func() { out = r.statement(body, in) }) })
	r.line, r.lineDepth = line, lineDepth
	w.active = w.active[:len(w.active)-1]
	maps.Copy(r.vars, outer)
	return out
}

// localsOf returns the variables that a function declares as its own, outside any condition.
func localsOf(body *syntax.Stmt) (names []string) {
	block, isBlock := body.Cmd.(*syntax.Block)
	if !isBlock {
		return nil
	}
	for _, stmt := range block.Stmts {
		declaration, isDeclaration := stmt.Cmd.(*syntax.DeclClause)
		if !isDeclaration || declaration.Variant.Value != "local" {
			continue
		}
		for _, assignment := range declaration.Args {
			if assignment.Name != nil {
				names = append(names, assignment.Name.Value)
			}
		}
	}
	return names
}
