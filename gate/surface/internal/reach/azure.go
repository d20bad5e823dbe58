package reach

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// This file reads what is peculiar to Azure Pipelines.

var (
	azureMacro      = lazyregexp.New(`\$\([A-Za-z_][\w.]*\)|\$\{\{ *variables\.[\w.]+ *\}\}`)
	azureSourcesDir = lazyregexp.New(`(?i)\$\((Pipeline\.Workspace|Agent\.BuildDirectory)\)[/\\]s\b`)
	// shellOutputs are commands that stand alone in a shell's $(...), and give a path or run something.
	shellOutputs = []string{"pwd", "make", "ls"}
)

// withoutMacros rewrites each $(Name) of a pipeline as an expression that every reader of commands knows.
func (d *document) withoutMacros(text string) string {
	if d.view.Rule.ID != catalogue.Pipeline || !strings.Contains(text, "$") {
		return text
	}
	text = azureSourcesDir.ReplaceAllLiteralString(text, "$(Build.SourcesDirectory)")
	return azureMacro.ReplaceAllStringFunc(text, func(macro string) string {
		name := strings.TrimPrefix(strings.Trim(macro, "$(){} "), "variables.")
		if slices.Contains(shellOutputs, name) || code.LangOf(fold.Lower(name)) != code.Unknown {
			return macro
		}
		return "${{ env." + strings.ReplaceAll(name, ".", "_") + " }}"
	})
}

// listedVariables returns the variables of a list of names and values.
func listedVariables(list *syntax.Node) (variables []*syntax.Node) {
	if list == nil || list.Kind != syntax.List {
		return nil
	}
	for _, item := range list.Kids {
		if name, value := item.Get("name"), item.Get("value"); name != nil && value != nil {
			variable := value.Bare()
			variable.Key = strings.ReplaceAll(name.Text, ".", "_")
			variables = append(variables, variable)
		}
	}
	return variables
}

// templatePath returns the path of a template in this repository. One that starts with a slash starts from the root.
func templatePath(template string) string {
	template = strings.TrimSuffix(template, "@self")
	if strings.HasPrefix(template, "/") {
		return "${{ github.workspace }}" + template
	}
	return template
}
