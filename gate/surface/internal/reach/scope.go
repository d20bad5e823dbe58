package reach

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// scope is what a map says about the commands in it and below it.
type scope struct {
	workdir   string
	variables []*syntax.Node
	arguments []string
	matrix    matrix
	shells
}

// variableTables are the keys under which most formats list variables.
var variableTables = []string{"env", "environment", "variables", "vars", "containerEnv", "remoteEnv"}

func isVariable(value *syntax.Node) bool {
	table := value.Parent
	return table != nil && table.Kind == syntax.Map && slices.Contains(variableTables, table.Key)
}

// setOwnVariables reads the variables that hold in the whole document. Conditions aren't read, so each keeps all its values.
func (d *document) setOwnVariables() {
	if d.view.Rule.Variables == nil {
		return
	}
	d.scan(func(r *code.Reader) {
		d.view.EachVariable(d.root, func(variable *syntax.Node) {
			for _, value := range variable.Texts() {
				r.SetAlso(variable.Key, value)
			}
		})
		d.variables = r.Variables()
	})
	d.own = code.Variables{}
	maps.Copy(d.own, d.outer)
	maps.Copy(d.own, d.variables)
}

// shareVariables keeps the variables of the document's tables for the scripts that it runs.
func (d *document) shareVariables(passed []*syntax.Node) {
	if len(passed) == 0 {
		return
	}
	d.scan(func(r *code.Reader) {
		maps.Copy(r.Variables(), d.variables)
		for _, variable := range passed {
			r.SetAlso(variable.Key, variable.Text)
		}
		d.variables = r.Variables()
	})
}

func (d *document) scopeOf(n *syntax.Node) *scope {
	if s := d.scopes[n]; s != nil {
		return s
	}
	s := &scope{arguments: slices.Concat(n.Get("runtimeArgs").Texts(), n.Get("args").Texts())}
	for _, key := range d.view.Rule.Workdir {
		if dir := n.Get(strings.Split(string(key), ".")...); dir != nil && s.workdir == "" {
			s.workdir = dir.Text
		}
	}
	for _, key := range variableTables {
		if table := n.Get(key); table != nil && table.Kind == syntax.Map {
			s.variables = append(s.variables, table.Kids...)
		}
	}
	s.shells, s.workdir = shellsOf(n), d.withoutMacros(s.workdir)
	s.variables = append(s.variables, listedVariables(n.Get("variables"))...)
	s.matrix = matrixOf(n)
	d.steps += len(s.matrix)
	d.scopes[n] = s
	return s
}

// enter applies the variables that commands use and the nearest working directory, from n and the maps around it.
func (d *document) enter(r *code.Reader, n *syntax.Node, commands []string) {
	all := strings.Join(commands, "\n")
	expands := strings.ContainsAny(all, "${%")
	if !expands && d.view.Rule.Workdir == nil {
		return
	}
	all = fold.Lower(all) // on Windows, a variable's name may be in any case
	var scopes []*scope
	for ; n != nil; n = n.Parent {
		scopes = append(scopes, d.scopeOf(n))
	}
	workdir := ""
	d.steps += len(scopes)
	for _, s := range slices.Backward(scopes) {
		workdir = cmp.Or(s.workdir, workdir)
	}
	for _, s := range slices.Backward(scopes) {
		if len(s.matrix) > 0 && d.steps <= limit.Steps {
			d.steps += len(s.matrix) * (1 + len(all)/1024)
			s.matrix.enter(r, workdir+strings.Join(commands, "\n"))
		}
		for i := 0; i < len(s.variables) && d.steps <= limit.Steps && (expands || strings.Contains(workdir, "$")); i++ {
			d.steps += 1 + len(all)/1024
			if v := s.variables[i]; v.Scalar() && (strings.Contains(all, fold.Lower(v.Key)) || strings.Contains(workdir, v.Key)) {
				r.Set(v.Key, d.withoutMacros(v.Text))
			}
		}
	}
	r.Refs = nil // What the variables load is recorded where they stand.
	if workdir != "" {
		r.Chdir(workdir)
	}
}

// takeExported gives the rest of the document the variables that a step has set.
func (d *document) takeExported(exported code.Variables) {
	if len(exported) == 0 {
		return
	}
	if d.own == nil {
		d.own = code.Variables{}
		maps.Copy(d.own, d.outer)
	}
	if d.variables == nil {
		d.variables = code.Variables{}
	}
	maps.Copy(d.own, exported)
	maps.Copy(d.variables, exported)
}
