package code

import "strings"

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
	number := 0
	for line := range strings.Lines(placeholders(src.source())) {
		number++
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
