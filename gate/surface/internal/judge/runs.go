package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

func (l *linker) document(root *syntax.Node, file *Origin) {
	runs := l.Rule.Runs
	if l.Rule.Commands {
		runs = slices.Concat(runs, rules.CommandKeys)
	}
	var keys map[*syntax.Node]int
	var tasks map[*syntax.Node]string
	origin := func(v *syntax.Node, run rules.Run) *Origin {
		if keys == nil {
			keys, tasks = map[*syntax.Node]int{}, l.tasks(root)
			for _, u := range l.units(root) {
				keys[u.Node] = u.key
			}
		}
		o := *file
		if key, ok := enclosing(v, keys); ok {
			o.Tier, o.Trigger, o.App = l.tier(key), l.trigger(key), l.keys()[key].App
		} else if !l.Rule.Whole && run.Fixed == "" && run.Tier == rules.Quiet {
			return nil
		}
		o.Tier, o.Key = cmp.Or(run.Tier, o.Tier), keyName(v, 2)
		o.Task, _ = enclosing(v, tasks)
		return &o
	}
	find(root, tableCursor(l.Rule.ID, "runs", runs, func(r rules.Run) pattern.List { return r.Path }), func(n *syntax.Node, i int) {
		if l.Err != nil {
			return
		}
		run := runs[i]
		values := satisfying(n, run.When)
		if run.When.Key != "" && run.When.Key != "." && values != nil {
			values = satisfying(n, rules.When{})
		}
		// The items of a list are read together, and any other value alone.
		for len(values) > 0 {
			count := 1
			for count < len(values) && values[count].Parent == values[0].Parent && values[0].Parent.Kind == syntax.List {
				count++
			}
			first := len(l.Links)
			l.read(nil, func(r *code.Reader) { l.follow(r, run, values[:count]) })
			if len(l.Links) > first {
				o := origin(values[0], run)
				for j := first; j < len(l.Links); j++ {
					l.Links[j].Origin = o
				}
				if o == nil {
					l.Links = l.Links[:first]
				}
			}
			values = values[count:]
		}
	})
}

func (l *linker) follow(r *code.Reader, run rules.Run, values []*syntax.Node) {
	holder := values[0]
	if holder.Parent != nil && holder.Parent.Kind == syntax.List {
		holder = holder.Parent
	}
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = cmp.Or(run.Fixed, v.Text)
	}
	if run.Beside {
		r.ChdirToFile()
	}
	if run.Base != "" {
		l.Steps += len(holder.Parent.Kids)
		r.Chdir(strings.Join(holder.Parent.Get(run.Base).Texts(), ""))
	}
	if run.Form == rules.Lines || run.Form == rules.Argv {
		l.enter(r, holder.Parent, texts)
	}
	// Some tools take a list under "command" for lines, and no program's name has a space.
	if run.Form == rules.Argv && len(texts) > 1 && run.Prefix == "" && strings.Contains(texts[0], " ") {
		run.Form = rules.Lines
	}
	switch run.Form {
	case rules.Argv:
		argv := texts
		if holder.Scalar() || run.Prefix != "" {
			r.Shell(run.Prefix + strings.Join(texts, " "))
			argv = strings.Fields(strings.Join(texts, " "))
		}
		args := slices.Concat(l.scope(holder.Parent).arguments...)
		if !holder.Scalar() && run.Prefix == "" || args != nil {
			l.Steps += len(args)
			r.Argv(slices.Concat(argv, args))
		}
	default:
		for _, text := range texts {
			l.followText(r, run, text)
		}
	}
}

func (l *linker) followText(r *code.Reader, run rules.Run, text string) {
	switch ref := run.Ref; run.Form {
	case rules.Lines:
		if run.Prefix != "" {
			text = strings.ReplaceAll(text, "\n", " ")
		}
		r.Shell(run.Prefix + strings.TrimPrefix(text, "@"))
	case rules.Code:
		r.Inline(ref.Lang, text)
	case rules.Module:
		r.Modules(text)
	default:
		if ref.Kind == code.OwnTask {
			ref.Task = strings.TrimPrefix(text, "@")
		} else if ref.Path = r.Path(text); l.Rule.AtRoot && ref.Kind == code.Config {
			ref.Path = ref.Path.Relative()
		}
		if ref.Kind == code.Config && ref.As == "" {
			ref.As = l.Rule.ID
		}
		ref.Kind = cmp.Or(ref.Kind, code.File)
		r.Add(ref)
	}
}

// scope is what a map says about the commands in it and below it.
type scope struct {
	workdir   string
	variables []*syntax.Node
	arguments [][]string
}

func (l *linker) scope(n *syntax.Node) *scope {
	if s := l.scopes[n]; s != nil {
		return s
	}
	s := &scope{arguments: [][]string{n.Get("runtimeArgs").Texts(), n.Get("args").Texts()}}
	for _, key := range l.Rule.Workdir.Fields() {
		if dir := n.Get(strings.Split(key, ".")...); dir != nil && s.workdir == "" {
			s.workdir = dir.Text
		}
	}
	for _, key := range []string{"env", "variables", "vars"} {
		if table := n.Get(key); table != nil && table.Kind == syntax.Map {
			s.variables = append(s.variables, table.Kids...)
		}
	}
	if l.scopes == nil {
		l.scopes = map[*syntax.Node]*scope{}
	}
	l.scopes[n] = s
	return s
}

// enter applies the variables that commands use and the nearest working directory, from n and the maps around it.
func (l *linker) enter(r *code.Reader, n *syntax.Node, commands []string) {
	all := strings.Join(commands, "\n")
	expands := strings.ContainsAny(all, "${")
	if !expands && l.Rule.Workdir == "" {
		return
	}
	var scopes []*scope
	for ; n != nil; n = n.Parent {
		scopes = append(scopes, l.scope(n))
	}
	workdir := ""
	l.Steps += len(scopes)
	for _, s := range slices.Backward(scopes) {
		workdir = cmp.Or(s.workdir, workdir)
		for i := 0; i < len(s.variables) && l.Steps <= limit.Steps && (expands || strings.Contains(workdir, "$")); i++ {
			l.Steps += 1 + len(all)/1024
			if v := s.variables[i]; v.Scalar() && (strings.Contains(all, v.Key) || strings.Contains(workdir, v.Key)) {
				r.Set(v.Key, v.Text)
			}
		}
	}
	if workdir != "" {
		r.Chdir(workdir)
	}
}
