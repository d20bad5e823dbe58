package setting

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

var (
	// pipelineVariable is $NAME, ${NAME} or $env:NAME, which a shell expands, or $(NAME) or << NAME >>, which the service does.
	pipelineVariable = lazyregexp.New(`\$\{?(?:env:)?(\w+)|\$\(([\w.]+)\)|<< *([\w.]+) *>>`)
	shellAssignment  = lazyregexp.New(`(\w+)=\S*`)
	scriptKeys       = pattern.Values{"script", "inlinescript", "bash", "pwsh", "powershell", "run", "command"}
)

// addPipelineVariables finds the variables that only a CI service's settings can have set, and that are named like secrets.
// It also finds an outsider's text that the service writes into a script.
func (d *document) addPipelineVariables(root *syntax.Node) {
	own := ownVariables(root)
	for value := range root.Scalars() {
		lines := lineCounter{value: value}
		for _, at := range pipelineVariable.FindAllStringIndex(value.Text, -1) {
			start, end := at[0], at[1]
			parts := pipelineVariable.FindStringSubmatch(value.Text[start:end])
			macro := parts[2] + parts[3]
			variable := parts[1] + macro
			switch {
			case catalogue.UntrustedMacros.Match(macro) && scriptKeys.Match(value.Holder().Key):
				d.holdAt(held{kind: model.UntrustedInput, subject: macro}, value, lines.at(start))
			case catalogue.IsSecretName(variable) && !own[variable] && !isInComment(value.Text, start):
				d.holdAt(secretNamed(variable), value, lines.at(start))
			}
		}
	}
}

// ownVariables returns the names that a pipeline sets, other than to a variable of the same name.
func ownVariables(root *syntax.Node) map[string]bool {
	own := map[string]bool{}
	for value := range root.Scalars() {
		if !strings.Contains(value.Text, value.Key) {
			own[value.Key] = true
		}
		for _, parts := range shellAssignment.FindAllStringSubmatch(value.Text, -1) {
			whole, name := parts[0], parts[1]
			if strings.Count(whole, name) == 1 {
				own[name] = true
			}
		}
	}
	return own
}
