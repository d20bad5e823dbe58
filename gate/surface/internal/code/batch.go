package code

import "strings"

// unquoted drops quotes, after it has rewritten the usual way in which a script finds its own directory.
func unquoted(line string) string {
	line = strings.ReplaceAll(line, `$(dirname "$0")`, "$PSScriptRoot")
	return strings.ReplaceAll(strings.ReplaceAll(line, `"`, ""), "'", "")
}

var commandSeparators = setOf(";|&()`")

// batch reads a command language without a parser: each stretch between separators is a command.
func (r *Reader) batch(src text) {
	if r.watch != nil {
		if !r.watchLines(src) {
			r.tellUnparsed(src)
		}
		return
	}
	for number, line := range numberedLines(placeholders(src.source())) {
		r.at(number)
		line = strings.TrimSpace(line)
		isRemark := strings.EqualFold(line[:min(len(line), len("rem "))], "rem ")
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "::") || isRemark {
			continue
		}
		for command := range strings.FieldsFuncSeq(unquoted(line), commandSeparators.has) {
			if r.spend(1) {
				return
			}
			r.argv(fragment(strings.TrimLeft(command, "@{ \t")).fields())
		}
	}
}
