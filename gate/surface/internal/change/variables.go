package change

import (
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// variablePrefix starts the variables in which package managers give scripts the values of package.json.
const variablePrefix = "npm_package"

// compareVariables reports each script that reads a changed value, as if the script itself had changed.
func (e edit) compareVariables(g *group, root *syntax.Node) (found []model.Finding) {
	if e.isInventory {
		return nil
	}
	edited := map[string]*syntax.Node{}
	for _, d := range g.differences(rule.AnyChange) {
		for v := range d.Scalars() {
			edited[variableOf(v)] = v
		}
	}
	tasks := e.Tasks(root)
	for _, script := range e.Units(root) {
		task, isScript := tasks[script.Node]
		if !isScript {
			continue
		}
		// A dash may end a name or, on Windows, be a part of it.
		text := strings.ToLower(script.Text + " " + strings.ReplaceAll(script.Text, "-", "_"))
		for word := range strings.FieldsFuncSeq(text, isOutsideName) {
			// An item of a list has its index after the name.
			value := edited[word]
			if value == nil {
				value = edited[strings.TrimRight(word, "_0123456789")]
			}
			if value != nil {
				f := view.About(e.findingAt(script.Row), script.Node, view.NameDepth)
				f.Task, f.Line = task, script.Line
				f.Detail = view.KeyName(value, view.NameDepth) + " changed, which " + f.Key + " uses"
				found = append(found, f)
				break
			}
		}
	}
	return found
}

func isOutsideName(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// variableOf returns the name of a value's variable, in lower case.
func variableOf(n *syntax.Node) string {
	name := variablePrefix
	for _, step := range n.Path() {
		name += "_" + step.Key
	}
	return strings.Map(func(r rune) rune {
		if isOutsideName(r) {
			return '_'
		}
		return unicode.ToLower(r)
	}, name)
}
