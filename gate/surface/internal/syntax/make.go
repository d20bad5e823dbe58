package syntax

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

func parseMake(src string) (*Node, error) {
	r := newRecipes()
	r.vars["MAKE"], r.vars["SHELL"], r.vars["CURDIR"], r.vars["MAKEFILE_LIST"] = "make", "sh", "$${PWD}", "$${0}"
	// Variables come first, since a recipe sees those defined after it.
	var rest []*Node
	var defining string
	oneShell := strings.Contains(src, ".ONESHELL")
	for number, line := range continued(src, " ", asWritten) {
		trimmed := strings.TrimSpace(line)
		words := strings.Fields(strings.TrimPrefix(trimmed, "export "))
		switch {
		case defining == "" && len(words) > 1 && words[0] == "define":
			defining = words[1]
		case trimmed == "endef":
			defining = ""
		case defining != "":
			r.assign(defining, "\n"+strings.TrimLeft(trimmed, "@-+"), true)
		case trimmed == "" || trimmed[0] == '#':
		case line[0] == '\t' && len(rest) > 0 || !r.assignment(trimmed, number):
			rest = append(rest, text(line, number))
		}
	}
	var targets, recipe []string
	flush := func(line int) {
		if oneShell && len(recipe) > 0 {
			recipe = []string{strings.Join(recipe, "\n")}
		}
		r.add(targets, "run", recipe, line)
		recipe = nil
	}
	for _, s := range rest {
		if s.Text[0] == '\t' {
			recipe = append(recipe, strings.TrimLeft(r.expand(s.Text, 0), "@-+ \t"))
			continue
		}
		line, _, _ := strings.Cut(s.Text, "#")
		head, inline, _ := strings.Cut(line, ";")
		head = r.expand(head, 0)
		names, needs, isRule := strings.Cut(head, ":")
		if verb, files := cutAny(strings.TrimSpace(head), " \t"); verb == "include" || verb == "-include" || verb == "sinclude" {
			r.root.Add("include", list(strings.Fields(files), s.Line))
		} else if isRule {
			flush(s.Line)
			targets = strings.Fields(names)
			prerequisites := strings.Fields(strings.TrimLeft(needs, ":"))
			r.add(targets, "needs", prerequisites, s.Line)
			r.vars["^"] = strings.Join(prerequisites, " ")
			r.vars["<"], _ = cutAny(r.vars["^"], " ")
			r.vars["@"], _ = cutAny(strings.TrimSpace(names), " ")
			if inline != "" {
				recipe = []string{strings.TrimLeft(r.expand(inline, 0), "@-+ \t")}
			}
		} else if strings.Contains(head, "$(") {
			r.root.Add("shell", text(head, s.Line))
		}
	}
	flush(0)
	return r.finish(r.vars[".DEFAULT_GOAL"])
}

// assignment records line if it sets a variable.
func (r *recipes) assignment(line string, number int) bool {
	left, value, ok := strings.Cut(line, "=")
	name := strings.TrimRight(left, ":+?! \t")
	operator := strings.TrimSpace(left[len(name):])
	words := strings.Fields(name)
	if !ok || len(words) == 0 || strings.ContainsAny(name, ":(") {
		return false
	}
	name = words[len(words)-1]
	value, _ = cutAny(value, "#")
	if operator == "!" {
		value = "$(shell " + value + ")"
	}
	if strings.Contains(value, "shell") || name == "SHELL" {
		command := r.expand(value, 0)
		if name != "SHELL" {
			command = ": " + command
		}
		r.root.Add("shell", text(command, number))
	}
	if _, set := r.vars[name]; !set || operator != "?" {
		r.assign(name, value, operator == "+")
	}
	return true
}

func (r *recipes) assign(name, value string, appending bool) {
	if !appending {
		r.vars[name] = value
	} else if len(r.vars[name]) < limit.Expansion {
		r.vars[name] += " " + value
	}
}

// expand rewrites make's references as shell, leaving what it can't know as an unset shell variable.
func (r *recipes) expand(s string, depth int) string {
	const unknown = "${_}"
	r.values++
	if depth > limit.ShellNesting || r.values > limit.Values {
		return unknown
	}
	var out strings.Builder
	for {
		before, rest, ok := strings.Cut(s, "$")
		out.WriteString(before)
		if !ok || rest == "" {
			return out.String()
		}
		name, end := rest[:1], 1
		if name == "(" || name == "{" {
			end = closing(rest)
			name = rest[1:max(1, end-1)]
		}
		s = rest[end:]
		function, argument := cutAny(name, " \t")
		value := unknown
		switch defined, known := r.vars[name]; {
		case name == "$":
			value = "$"
		case known:
			// A variable that names itself means its earlier value, which is gone.
			delete(r.vars, name)
			value = r.expand(defined, depth+1)
			r.vars[name] = defined
		case function == "shell":
			value = "$( " + r.expand(argument, depth+1) + ")"
		case function == "dir":
			value = "$(dirname " + r.expand(argument, depth+1) + ")/"
		case function == "call":
			callee, _ := cutAny(argument, ",")
			value = r.expand("$("+callee+")", depth+1)
		case slices.Contains([]string{"abspath", "realpath", "wildcard", "strip", "firstword", "lastword"}, function):
			value = r.expand(argument, depth+1)
		case strings.Contains(argument, "shell"):
			value = `$(: ` + r.expand(argument, depth+1) + ")"
		case strings.EqualFold(name, "python") || strings.EqualFold(name, "node") || strings.EqualFold(name, "go"):
			value = strings.ToLower(name)
		}
		if len(value) > limit.Expansion {
			value = unknown
		}
		r.values += len(value) * limit.Values / limit.Text
		out.WriteString(value)
	}
}

// closing returns the offset after the bracket that closes the ( or { that s starts with, or the end of s.
func closing(s string) int {
	open, depth := s[0], 0
	shut := ")}"[strings.IndexByte("({", open)]
	for i := range len(s) {
		switch s[i] {
		case open:
			depth++
		case shut:
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(s)
}
