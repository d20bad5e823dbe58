package code

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// This file reads a makefile's rules: which targets need which others, and what their recipes run.

// exportToTarget follows a target's own variables that make programs load code.
func (m *makefile) exportToTarget(variables Variables) {
	for name, values := range variables { // a rule sets one at most
		for _, value := range values {
			m.alternatives(func() { m.export(name, m.expand(value)) })
		}
	}
}

// makeTargets is what all the rules of a file say about its targets.
type makeTargets struct {
	needs     map[text][]text
	variables map[text]Variables
	patterns  []string
}

func (m *makefile) targets() makeTargets {
	all := makeTargets{needs: map[text][]text{}, variables: map[text]Variables{}}
	for _, rule := range m.rules {
		for _, target := range rule.targets {
			if m.spend(1 + len(rule.needs)/8) {
				return all
			}
			all.needs[target] = append(all.needs[target], rule.needs...)
			if all.variables[target] == nil {
				all.variables[target] = Variables{}
			}
			maps.Copy(all.variables[target], rule.variables)
			if glob := strings.ReplaceAll(target.String(), "%", "*"); target.contains("%") && !slices.Contains(all.patterns, glob) {
				all.patterns = append(all.patterns, glob)
			}
		}
	}
	return all
}

func (m *makefile) readRules() {
	all := m.targets()
	_, isOneShell := all.needs[literal(".ONESHELL")]
	var goal text
	for _, rule := range m.rules {
		m.StartAt(rule.line)
		needs := slices.DeleteFunc(slices.Clone(rule.needs), func(need text) bool { return !m.makes(all, need) })
		if isOneShell && len(rule.recipe) > 0 {
			rule.recipe = []passage{mergePassages(rule.recipe)}
		}
		for _, target := range rule.targets {
			if goal.isEmpty() && rule.variables == nil && target.source()[0] != '.' && !target.contains("%") {
				goal = target
			}
			m.inTask(target.String(), func() {
				m.StartAt(rule.line)
				m.runTasks(needs)
				m.exportToTarget(rule.variables)
				m.readRecipe(rule, target, all)
			})
		}
	}
	m.StartAt(cmp.Or(m.definedAt[".DEFAULT_GOAL"], 1))
	goals := []text{goal}
	if m.definitions[".DEFAULT_GOAL"] != nil {
		goals = m.wordsOf("$(.DEFAULT_GOAL)")
	}
	m.inTask(DefaultTask, func() { m.runTasks(goals) })
}

// makes reports whether a rule of the file may be the one for a prerequisite.
func (m *makefile) makes(all makeTargets, need text) bool {
	if _, isTarget := all.needs[need]; isTarget || m.spend(len(all.patterns)/4) {
		return isTarget
	}
	return slices.ContainsFunc(all.patterns, func(glob string) bool { return pattern.Wild(glob, need.String()) })
}

// unquoteVariables takes variables out of single quotes, which mean nothing to make.
func unquoteVariables(command string) string {
	var out strings.Builder
	for {
		start := strings.IndexAny(command, `'"\`)
		if start < 0 || start == len(command)-1 {
			return out.String() + command
		}
		mark, end := command[start:start+1], start+2
		if mark != `\` {
			length, _ := stringLength(Shell, command[start:])
			end = start + length
		}
		quoted := command[start:end]
		if mark == "'" {
			quoted = bracedVariable.ReplaceAllString(quoted, `'"$0"'`)
		}
		out.WriteString(command[:start] + quoted)
		command = command[end:]
	}
}

// withoutPrefixes drops what tells make how to run each line of a command.
func withoutPrefixes(command text) text {
	lines := convert(passages(command), func(line passage) text { return fragment(strings.TrimLeft(line.text.source(), " \t@+-")) })
	return join(lines, "\n")
}

func (m *makefile) readRecipe(rule *makeRule, target text, all makeTargets) {
	if len(rule.recipe) == 0 || m.spend(len(all.needs[target])/8) {
		return
	}
	stem := func(name text) text { return name.replace(literal("%"), unknown) }
	first := unknown
	if needs := slices.Concat(rule.needs, all.needs[target]); len(needs) > 0 {
		first = stem(needs[0])
	}
	needs := m.keepOrSearch(stem(join(all.needs[target], " ")))
	m.bound = Variables{"@": {stem(target)}, "<": {first}, "^": {needs}, "+": {needs}, "?": {needs}, "*": {unknown}}
	if target.contains("*") { // a command's output, of which only the kind is known
		m.bound["@"] = []text{unknown}
	}
	maps.Copy(m.bound, all.variables[target])
	for _, line := range rule.recipe {
		m.StartAt(line.first)
		for _, command := range m.expanded(line.text.source()) {
			m.readPassage(Shell, passage{withoutPrefixes(command).apply(unquoteVariables), line.first, line.last})
		}
	}
	m.bound = Variables{}
}
