package setting

import (
	"cmp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// This file follows an outsider's text and code through a workflow's variables.

// variables are the "env" tables around a step, the innermost last. Each holds the first untrusted property of each variable.
type variables []map[string]taint

// taint is the outsider's text and code that a value may hold. Each is "" if there is none.
type taint struct{ text, code string }

func (v variables) with(n *syntax.Node) variables {
	table := map[string]taint{}
	for _, variable := range entriesOf(n.Get("env")) {
		table[strings.ToLower(variable.Key)] = v.taintOfText(variable.Text)
	}
	return append(slices.Clip(v), table)
}

func (v variables) named(name string) taint {
	for _, table := range slices.Backward(v) {
		if found, isSet := table[strings.ToLower(name)]; isSet {
			return found
		}
	}
	return taint{}
}

func (v variables) taintOf(path expression.Path) (found taint) {
	property := string(path)
	if name, isVariable := strings.CutPrefix(property, "env."); isVariable {
		return v.named(name)
	}
	if catalogue.UntrustedText.Match(property) && !catalogue.TrustedText.Match(property) {
		found.text = property
	}
	if catalogue.UntrustedCode.Match(property) {
		found.code = property
	}
	return found
}

// pullRef is the subject for a pull request's code that is fetched by its number.
const pullRef = "refs/pull/*"

func (v variables) taintOfText(text string) (found taint) {
	for e := range expression.In(text) {
		for _, path := range e.Paths {
			found = found.or(v.taintOf(path))
		}
	}
	if catalogue.PullRefs.Match(text) {
		found = found.or(taint{code: pullRef})
	}
	return found
}

func (t taint) or(other taint) taint {
	return taint{cmp.Or(t.text, other.text), cmp.Or(t.code, other.code)}
}

// findUntrustedText looks in a step's script and in the inputs that it runs or obeys. A comment counts, as the text may have a line break.
func (p *pipeline) findUntrustedText(at handover, env variables) {
	obeyed := slices.Clone(view.Items(at.step.node.Get("run")))
	for _, input := range entriesOf(at.step.node.Get("with")) {
		if catalogue.ObeyedInputs.Match(input.Key) {
			obeyed = append(obeyed, input)
		}
	}
	for _, value := range obeyed {
		lines := lineCounter{value: value}
		for e := range expression.In(value.Text) {
			for _, path := range e.Paths {
				if text := env.taintOf(path).text; text != "" {
					p.hand(handed{model.UntrustedInput, text}, at, lines.at(e.Start))
				}
			}
		}
	}
}
