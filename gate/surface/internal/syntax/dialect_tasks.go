package syntax

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file translates the templates of Task and mise.

var (
	templateAction = lazyregexp.New(`\{\{-?\s*(.*?)\s*-?\}\}`)
	templateWord   = lazyregexp.New(`"[^"]*"|'[^']*'|[\w.$]+`)
)

func (t *translation) taskfile(root *Node) {
	global := []*Node{root.Get("vars"), root.Get("env")}
	for _, task := range kidsOf(root.Get("tasks")) {
		name := &Node{Kind: Map}
		name.Add("TASK", text(task.Key, task.Line))
		scopes := slices.Concat([]*Node{name, task.Get("vars"), task.Get("env")}, global)
		for _, command := range kidsOf(task.Get("cmds")) {
			t.taskLoop(command, scopes)
		}
		rewrite(task, func(s string) string { return t.taskTemplate(s, scopes) })
	}
	rewrite(root, func(s string) string { return t.taskTemplate(s, global) })
	for _, include := range kidsOf(root.Get("includes")) {
		// The path starts from this file, whichever directory the tasks get.
		if file := include.Get("taskfile"); file != nil && !strings.HasPrefix(file.Text, "$") {
			file.Text = fileDir + "/" + file.Text
		}
	}
}

// taskLoop writes a command out once for each item of its list.
func (t *translation) taskLoop(command *Node, scopes []*Node) {
	loop, line := command.Get("for"), command.Get("cmd")
	if loop == nil || line == nil {
		return
	}
	items, name := loop.Texts(), "ITEM"
	if variable := loop.Get("var"); variable != nil {
		items = strings.Fields(t.taskVariable(variable.Text, scopes))
	} else if loop.Kind != List {
		return
	}
	if as := loop.Get("as"); as != nil {
		name = as.Text
	}
	if len(items) == 0 || len(items) > limit.Alternatives {
		return
	}
	command.take("for", "cmd")
	for _, item := range items {
		scope := &Node{Kind: Map}
		scope.Add(name, text(item, loop.Line))
		each := command.Add("cmd", t.clone(line))
		each.Text = t.taskTemplate(line.Text, slices.Concat([]*Node{scope}, scopes))
	}
}

func (t *translation) taskTemplate(s string, scopes []*Node) string {
	return t.replace(s, templateAction, func(groups []string) string {
		words := templateWord.FindAllString(groups[1], -1)
		var operands []string
		for _, word := range words {
			if name, isVariable := strings.CutPrefix(word, "."); isVariable {
				operands = append(operands, t.taskVariable(name, scopes))
			} else if word != unquote(word) {
				operands = append(operands, unquote(word))
			}
		}
		switch {
		case len(words) == 0 || slices.Contains([]string{"if", "end", "range", "with", "exeExt"}, words[0]):
			return ""
		case words[0] == "else": // both branches may run
			return " "
		case len(operands) == 0:
			return unknownValue
		case words[0] == "joinPath":
			return strings.Join(operands, "/")
		case slices.Contains(words, "default") && strings.HasPrefix(operands[0], "${"):
			return operands[len(operands)-1]
		case len(operands) == 1 || slices.Contains(words, "default"):
			return operands[0]
		}
		return unknownValue
	})
}

func (t *translation) taskVariable(name string, scopes []*Node) string {
	for i, scope := range scopes {
		value := t.get(scope, name)
		switch {
		case value == nil:
		case value.Kind == Map: // a command's output
			return unknownValue
		case strings.Contains(value.Text, "."+name): // it names its earlier value
			return t.taskTemplate(value.Text, scopes[i+1:])
		default:
			return t.taskTemplate(strings.Join(value.Texts(), " "), scopes)
		}
	}
	switch name {
	case "TASKFILE_DIR":
		return fileDir
	case "TASK_DIR":
		return "${PWD}"
	case "ROOT_DIR", "USER_WORKING_DIR":
		return unknownValue
	case "TASK_EXE":
		return "task"
	}
	return shellVariable(name)
}

func (t *translation) mise(root *Node) {
	variables := root.Get("vars")
	rewrite(root, func(s string) string { return t.miseTemplate(s, variables) })
	if env := root.Get("env"); env != nil {
		for dir := range env.Get("_", "path").Scalars() {
			env.Add("PATH", text(dir.Text+":${PATH}", dir.Line))
		}
	}
}

var miseExec = lazyregexp.New(`exec\(\s*command\s*=\s*("[^"]*"|'[^']*')`)

func (t *translation) miseTemplate(s string, variables *Node) string {
	return t.replace(s, templateAction, func(groups []string) string {
		if call := miseExec.FindStringSubmatch(groups[1]); call != nil {
			return "$(" + unquote(call[1]) + ")"
		}
		table, name := cutAny(templateWord.FindString(groups[1]), ".")
		switch value := t.get(variables, name); {
		case table == "config_root" || table == "cwd":
			return projectDir
		case table == "vars" && value != nil && value.Scalar():
			return t.miseTemplate(value.Text, variables)
		case table == "vars" || table == "env":
			return shellVariable(name)
		}
		return unknownValue
	})
}
