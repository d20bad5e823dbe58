package code

import (
	"slices"
	"strings"
)

// perl reads the modules that a Perl program uses, and the directories in which it looks for them.
func (r *Reader) perl(src text) {
	for number, line := range numberedLines(src.source()) {
		line = strings.TrimLeftFunc(line, separatesPerlWords)
		if !slices.Contains([]string{"use", "require", "do"}, line[:identifierLength(line)]) {
			continue
		}
		words := strings.FieldsFunc(line, separatesPerlWords)
		if len(words) < 2 || !isIdentifier(words[0]) {
			continue
		}
		r.at(number)
		inScriptDir := func(word string) text { return r.expand(fragment(scriptDirs.Replace(word))) }
		switch {
		case words[1] == "lib":
			for _, dir := range words[2:] {
				r.add(ModulePath, Perl, inScriptDir(dir))
			}
		case LangOf(words[1]) == Perl:
			r.add(Import, Perl, inScriptDir(words[1]).from(unknown))
		case words[0] != "do":
			r.perlModule(fragment(words[1]))
		}
	}
}

func separatesPerlWords(c rune) bool { return c <= ' ' || strings.ContainsRune(`;()"',`, c) }

func (r *Reader) perlModule(name text) {
	r.add(Import, Perl, name.replace(literal("::"), literal("/")).plus(".pm").from(unknown))
}

// scriptDirs rewrites Perl's names for the directory of the script.
var scriptDirs = strings.NewReplacer(
	"$FindBin::Bin", here.source(), "$FindBin::RealBin", here.source(), "$Bin", here.source(), "$RealBin", here.source(),
)
