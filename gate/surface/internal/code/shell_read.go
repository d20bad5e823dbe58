package code

import (
	"cmp"
	"slices"
	"strings"
)

// readInto reads the command read or mapfile. Each variable gets a field of each line, and the last one the rest.
func (r *Reader) readInto(argv []text, in input) {
	variables := variablesOfRead(argv)
	values := make([][]text, len(variables))
	items := in.items()
	lines := items
	if len(variables) > 1 || in.names == nil {
		lines = slices.Concat(items, r.linesOf(in))
	}
	for _, separators := range union([]text{literal(" \t")}, r.vars["IFS"]...) {
		for _, line := range lines {
			if r.spend(len(variables) + (line.size()+separators.size()*len(variables))/32) {
				return
			}
			for i, field := range fieldsOf(line, separators.source(), len(variables)) {
				values[i] = append(values[i], field)
			}
		}
	}
	// An item is one operand of echo, which may be any field of its line.
	values[len(values)-1] = append(values[len(values)-1], items...)
	for i, variable := range variables {
		r.assign(variable.String(), r.gather(nil, append(values[i], cmp.Or(in.flow, unknown))...)...)
	}
}

// linesOf returns each line of a here-document or of another text that flows.
func (r *Reader) linesOf(in input) (lines []text) {
	for _, src := range in.texts {
		all := src.split("\n")
		if r.spend(len(all) + src.size()/32) {
			break
		}
		lines = append(lines, slices.DeleteFunc(all, text.isEmpty)...)
	}
	return lines
}

// variablesOfRead returns the last argument, and the names before it that are no option's value.
func variablesOfRead(argv []text) []text {
	first := len(argv) - 1
	for first > 1 && isIdentifier(argv[first-1].String()) && !isReadOptionWithValue(argv[first-2].String()) {
		first--
	}
	return argv[first:]
}

func isReadOptionWithValue(arg string) bool {
	return strings.HasPrefix(arg, "-") && strings.ContainsAny(arg[len(arg)-1:], "dinNptu")
}

// fieldsOf splits a line into so many fields at most. Only white space between two fields may repeat.
func fieldsOf(line text, separators string, count int) (fields []text) {
	rest := strings.TrimSpace(line.source())
	for len(fields) < count-1 {
		end := strings.IndexAny(rest, separators)
		if end < 0 {
			break
		}
		fields, rest = append(fields, fragment(rest[:end])), strings.TrimSpace(rest[end+1:])
	}
	return append(fields, fragment(rest))
}
