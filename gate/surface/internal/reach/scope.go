package reach

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// scope is what a map says about the commands in it and below it.
type scope struct {
	workdir   string
	variables []*syntax.Node
	arguments []string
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
	for _, key := range []string{"env", "variables", "vars"} {
		if table := n.Get(key); table != nil && table.Kind == syntax.Map {
			s.variables = append(s.variables, table.Kids...)
		}
	}
	d.scopes[n] = s
	return s
}

// enter applies the variables that commands use and the nearest working directory, from n and the maps around it.
func (d *document) enter(r *code.Reader, n *syntax.Node, commands []string) {
	all := strings.Join(commands, "\n")
	expands := strings.ContainsAny(all, "${")
	if !expands && d.view.Rule.Workdir == nil {
		return
	}
	var scopes []*scope
	for ; n != nil; n = n.Parent {
		scopes = append(scopes, d.scopeOf(n))
	}
	workdir := ""
	d.steps += len(scopes)
	for _, s := range slices.Backward(scopes) {
		workdir = cmp.Or(s.workdir, workdir)
		for i := 0; i < len(s.variables) && d.steps <= limit.Steps && (expands || strings.Contains(workdir, "$")); i++ {
			d.steps += 1 + len(all)/1024
			if v := s.variables[i]; v.Scalar() && (strings.Contains(all, v.Key) || strings.Contains(workdir, v.Key)) {
				r.Set(v.Key, v.Text)
			}
		}
	}
	if workdir != "" {
		r.Chdir(workdir)
	}
}
