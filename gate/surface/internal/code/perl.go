package code

import "strings"

// perl reads the modules that a Perl program uses, and the directories in which it looks for them.
func (r *Reader) perl(src text) {
	number := 0
	for line := range strings.Lines(src.source()) {
		number++
		words := strings.FieldsFunc(line, func(c rune) bool { return c <= ' ' || strings.ContainsRune(`;()"',`, c) })
		if len(words) < 2 || words[0] != "use" && words[0] != "require" {
			continue
		}
		r.at(number)
		if words[1] != "lib" {
			module := fragment(strings.ReplaceAll(words[1], "::", "/")).plus(".pm")
			r.add(Import, Perl, module.from(unknown))
			continue
		}
		for _, dir := range words[2:] {
			r.add(ModulePath, Perl, r.expand(fragment(scriptDirs.Replace(dir))))
		}
	}
}

// scriptDirs rewrites Perl's names for the directory of the script.
var scriptDirs = strings.NewReplacer(
	"$FindBin::Bin", here.source(), "$FindBin::RealBin", here.source(), "$Bin", here.source(), "$RealBin", here.source(),
)
