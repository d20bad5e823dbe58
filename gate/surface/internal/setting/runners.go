package setting

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

const selfHosted = "self-hosted"

func (a *Acts) compareRunners(e pipelineEdit) {
	for _, j := range e.after.jobs {
		label := j.selfHostedLabel()
		if label != nil && (j.counterpart == nil || j.counterpart.selfHostedLabel() == nil) {
			a.gain(model.MorePermission, selfHosted, "", label.Line)
		}
	}
}

// selfHostedLabel returns the value that asks for a self-hosted runner, also in an expression or the matrix, or nil.
func (j *job) selfHostedLabel() *syntax.Node {
	isSelfHosted := pattern.Values{selfHosted, `*"` + selfHosted + `"*`}.Match
	matrixKeys := map[string]bool{}
	for label := range j.node.Get("runs-on").Scalars() {
		texts := []string{label.Text}
		for e := range expression.In(label.Text) {
			texts = append(texts, e.Texts...)
			for _, path := range e.Paths {
				matrixKeys[string(path)] = true
			}
		}
		if slices.ContainsFunc(texts, isSelfHosted) {
			return label
		}
	}
	for value := range j.node.Get("strategy", "matrix").Scalars() {
		if isSelfHosted(value.Text) && matrixKeys[matrixPath(value)] {
			return value
		}
	}
	return nil
}

// matrixPath returns the property that holds a value of a job's matrix.
func matrixPath(value *syntax.Node) string {
	const keysAbove = 3 // jobs.ID.strategy
	var keys []string
	for i, n := range value.Path() {
		if i >= keysAbove && n.Key != "include" {
			keys = append(keys, strings.ToLower(n.Key))
		}
	}
	return strings.Join(keys, ".")
}
