package code

import (
	"slices"
	"strings"
)

// This file tells a Watcher of what PowerShell does itself. There, marks travel among the values of each expression.

// watchedCmdlet tells of a cmdlet that the reader has carried out, and marks its output.
func (s *psScript) watchedCmdlet(name string, arguments []psArgument, in, out input) input {
	if s.watch == nil {
		return out
	}
	var printed text
	for _, row := range s.rows(asWords(arguments)) {
		printed = s.carry(printed, s.tell(prepend(literal(name), wordsOf(row)), in))
	}
	return withFlow(out, printed)
}

// withFlow puts a mark, if there is one, in place of the values that aren't known.
func withFlow(value input, flow text) input {
	if !flow.isEmpty() {
		value.texts = union(slices.DeleteFunc(slices.Clone(value.texts), text.isUnknown), flow)
	}
	return value
}

// watchedMethod tells of a .NET method, and returns its value.
func (s *psScript) watchedMethod(name string, owner input, arguments []input) (out input) {
	function := s.watch.Function(PowerShell, name)
	for _, row := range s.rows(append([]input{owner}, arguments...)) {
		result := s.carry(row...)
		if function != nil {
			values := convert(row, func(value text) datum { return datum{text: value} })
			result = s.apply(function, functionCall{lang: PowerShell, receiver: values[0], arguments: values[1:]}).text
		}
		out = s.together(out, withFlow(valueOf(unknown), result))
	}
	return out
}

// watchedStatic is watchedMethod for a member of a type. It reports whether the member has a row.
func (s *psScript) watchedStatic(n *psNode, arguments []input) (out input, isKnown bool) {
	name := strings.TrimPrefix(n.kids[0].text, "system.") + "." + n.text
	if s.watch == nil || s.watch.Function(PowerShell, name) == nil {
		return out, false
	}
	return s.watchedMethod(name, valueOf(unknown), arguments), true
}
