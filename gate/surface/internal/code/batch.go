package code

import "strings"

// unquoted drops quotes, after it has rewritten the usual way in which a script finds its own directory.
var unquoted = strings.NewReplacer(`$(dirname "$0")`, "$PSScriptRoot", `"`, "", "'", "")

// batch reads a command language without a parser: each stretch between separators is a command.
func (r *Reader) batch(src text) {
	if r.watch != nil {
		if !r.watchLines(src) {
			r.tellUnparsed(src)
		}
		return
	}
	separates := func(c rune) bool { return strings.ContainsRune(";|&()`", c) }
	for number, line := range numberedLines(placeholders(src.source())) {
		r.at(number)
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "#") || strings.HasPrefix(line, "::") || strings.HasPrefix(strings.ToLower(line), "rem ") {
			continue
		}
		for command := range strings.FieldsFuncSeq(unquoted.Replace(line), separates) {
			if r.spend(1) {
				return
			}
			r.argv(fragment(strings.TrimLeft(command, "@{ \t")).fields())
		}
	}
}
