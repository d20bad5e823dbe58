package code

import "strings"

var unquoted = strings.NewReplacer(`$(dirname "$0")`, "$PSScriptRoot", `"`, "", "'", "")

// batch reads a command language without a parser: each stretch between separators is a command.
func (r *Reader) batch(src string) {
	for line := range strings.Lines(placeholders(src)) {
		line = strings.TrimSpace(line)
		if lower := strings.ToLower(line); strings.HasPrefix(line, "#") || strings.HasPrefix(line, "::") || strings.HasPrefix(lower, "rem ") {
			continue
		}
		line = unquoted.Replace(line)
		for command := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(";|&()`", c) }) {
			if r.spend(1) {
				return
			}
			r.Argv(strings.Fields(strings.TrimLeft(command, "@{ \t")))
		}
	}
}

// Mentions records every word that is shaped like a path, for a file that no parser could read.
func (r *Reader) Mentions(src string) {
	seen := map[string]bool{}
	for word := range strings.FieldsFuncSeq(src, func(c rune) bool { return c <= ' ' || strings.ContainsRune("\"'`,;:=|&()<>[]{}*\\", c) }) {
		if strings.ContainsAny(word, "./") && !seen[word] && !r.Exceeded {
			seen[word] = true
			r.add(draft{Path: r.path(word)})
		}
	}
}
