package reach

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// document follows the keys of one parsed file.
type document struct {
	*reading
	view  view.View
	root  *syntax.Node
	whole Origin
	// rows and tasks say what each part of the document is. They are nil until a key leads somewhere.
	rows   map[*syntax.Node]int
	tasks  map[*syntax.Node]string
	scopes map[*syntax.Node]*scope
}

// follow reads the values of a key that a Run matches: the items of a list together, and any other value alone.
func (d *document) follow(key *syntax.Node, run rule.Run) {
	values := view.Satisfying(key, run.When)
	testsOtherKey := run.When.Key != "" && run.When.Key != rule.Itself
	if testsOtherKey && values != nil {
		values = view.Satisfying(key, rule.Condition{})
	}
	for len(values) > 0 && d.err == nil {
		count := 1
		for count < len(values) && values[count].Parent == values[0].Parent && values[0].Parent.Kind == syntax.List {
			count++
		}
		if refs := d.scan(func(r *code.Reader) { d.read(r, run, values[:count]) }); len(refs) > 0 {
			d.addFrom(values[0], run, refs)
		}
		values = values[count:]
	}
}

// addFrom records what a value runs. A key whose change wouldn't count runs nothing, unless its Run says otherwise.
func (d *document) addFrom(value *syntax.Node, run rule.Run, refs []code.Ref) {
	if d.rows == nil {
		d.rows, d.tasks = map[*syntax.Node]int{}, d.view.Tasks(d.root)
		for _, unit := range d.view.Units(d.root) {
			d.rows[unit.Node] = unit.Row
		}
	}
	origin := d.whole
	row, counts := view.Enclosing(value, d.rows)
	if counts {
		key := d.view.Key(row)
		origin.Tier, origin.Trigger, origin.startsApp = key.Tier, key.Trigger, key.StartsApp
	}
	origin.Tier, origin.Key = cmp.Or(run.Tier, origin.Tier), view.KeyName(value, 2)
	origin.task, _ = view.Enclosing(value, d.tasks)
	if counts || d.view.Rule.Kind.CountsAnyChange() || run.Fixed != "" || run.Tier != 0 {
		d.add(&origin, refs...)
	}
}

func (d *document) read(r *code.Reader, run rule.Run, values []*syntax.Node) {
	holder := values[0]
	if holder.Parent != nil && holder.Parent.Kind == syntax.List {
		holder = holder.Parent
	}
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = cmp.Or(run.Fixed, v.Text)
	}
	if run.From == rule.BesideFile {
		r.ChdirToFile()
	}
	if run.BaseKey != "" {
		d.steps += len(holder.Parent.Kids)
		r.Chdir(strings.Join(holder.Parent.Get(run.BaseKey).Texts(), ""))
	}
	if run.Form == rule.ShellForm || run.Form == rule.ArgvForm {
		d.enter(r, holder.Parent, texts)
	}
	// Some tools take a list under "command" for lines, and no program's name has a space.
	areLines := len(texts) > 1 && run.Prefix == "" && strings.Contains(texts[0], " ")
	if run.Form == rule.ArgvForm && !areLines {
		d.readArgv(r, run, holder, texts)
		return
	}
	for _, text := range texts {
		d.readText(r, run, text)
	}
}

func (d *document) readArgv(r *code.Reader, run rule.Run, holder *syntax.Node, words []string) {
	isLine := holder.Scalar() || run.Prefix != ""
	if isLine {
		line := strings.Join(words, " ")
		r.Shell(run.Prefix + line)
		words = strings.Fields(line)
	}
	args := d.scopeOf(holder.Parent).arguments
	if !isLine || args != nil {
		d.steps += len(args)
		r.Argv(slices.Concat(words, args))
	}
}

func (d *document) readText(r *code.Reader, run rule.Run, text string) {
	ref := code.Ref{Kind: code.File, Lang: run.Lang, Path: r.Path(text)}
	if run.From == rule.InRoot {
		ref.Dir = code.RootPath
	}
	switch run.Form {
	case rule.ShellForm, rule.ArgvForm:
		if run.Prefix != "" {
			text = strings.ReplaceAll(text, "\n", " ")
		}
		r.Shell(run.Prefix + strings.TrimPrefix(text, "@"))
	case rule.CodeForm:
		r.Inline(run.Lang, text)
	case rule.ModulesForm:
		r.Modules(text)
	case rule.TaskForm:
		r.Add(code.Ref{Kind: code.OwnTask, Task: strings.TrimPrefix(text, "@")})
	case rule.FileForm:
		r.Add(ref)
	case rule.FolderForm:
		ref.Kind = code.Tree
		r.Add(ref)
	case rule.IncludeForm:
		ref.Kind, ref.As = code.Config, cmp.Or(run.Rule, d.view.Rule.ID)
		if d.view.Rule.AtRoot {
			ref.Path = ref.Path.Relative()
		}
		r.Add(ref)
	}
}
