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
	for _, line := range slices.Concat(in.items(), r.linesOf(in)) {
		if r.spend(len(variables) + line.size()/32) {
			return
		}
		for i, field := range r.fieldsOf(line, len(variables)) {
			values[i] = append(values[i], field)
		}
	}
	// An item is one operand of echo, which may be any field of its line.
	values[len(values)-1] = append(values[len(values)-1], in.items()...)
	for i, variable := range variables {
		r.assign(variable.String(), r.gather(nil, append(values[i], cmp.Or(in.flow, unknown))...)...)
	}
}

// linesOf returns each line of a here-document or of another text that flows. What echo prints is among the items instead.
func (r *Reader) linesOf(in input) (lines []text) {
	if in.names != nil {
		return nil
	}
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

// fieldsOf splits a line into so many fields at most, at spaces and at the characters of IFS.
func (r *Reader) fieldsOf(line text, count int) (fields []text) {
	separators := " \t"
	if own := r.vars["IFS"]; len(own) > 0 && own[len(own)-1].size() == 1 {
		separators += own[len(own)-1].source()
	}
	rest := strings.TrimLeft(line.source(), separators)
	for end := strings.IndexAny(rest, separators); end >= 0 && len(fields) < count-1; end = strings.IndexAny(rest, separators) {
		fields, rest = append(fields, fragment(rest[:end])), strings.TrimLeft(rest[end:], separators)
	}
	return append(fields, fragment(rest))
}
