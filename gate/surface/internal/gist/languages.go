package gist

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// language is one whose comments can be found.
type language struct {
	lang code.Lang
	// read adds the tokens and comments of a program in their order. It returns false if it isn't sure of them.
	read func(*program) bool
	// names are those of its files, and interpreters the programs that a #! line may give.
	names, interpreters pattern.Values
}

var languages = []language{
	{
		lang: code.Shell, read: readShell,
		names:        pattern.Values{"*.sh", "*.bash", ".envrc", ".envrc.local", ".bashrc", ".bash_profile", ".bash_login", ".profile"},
		interpreters: pattern.Values{"sh", "bash", "dash", "ash"},
	},
	{lang: code.Make, read: readMake, names: pattern.Values{"makefile", "gnumakefile", "makefile.inc", "makefile.common", "*.mk"}},
	{lang: code.Nix, read: readNix, names: pattern.Values{"*.nix"}},
	{
		lang: code.Docker, read: readDockerfile,
		names: pattern.Values{"dockerfile", "dockerfile.*", "*.dockerfile", "containerfile", "containerfile.*", "*.containerfile"},
	},
	{lang: code.Other, read: readProperties, names: pattern.Values{"gradle-wrapper.properties"}},
}

// languageOf returns the one language that a file's name, its first line and the way it is run agree on, or nil.
func languageOf(name string, runAs code.Lang, src string) *language {
	byName := slices.IndexFunc(languages, func(l language) bool { return l.names.Match(name) })
	hasExtension := path.Ext(strings.TrimPrefix(name, ".")) != ""
	if byName < 0 && hasExtension || code.WithoutTemplateSuffix(name) != name {
		return nil
	}
	found := byName
	if line, hasInterpreter := strings.CutPrefix(src[:lineEnd(src, 0)], "#!"); hasInterpreter {
		found = slices.IndexFunc(languages, func(l language) bool { return l.interpreters.Match(interpreterOf(line)) })
	} else if byName < 0 && runAs != code.Other {
		found = slices.IndexFunc(languages, func(l language) bool { return l.lang == runAs })
	}
	if found < 0 || byName >= 0 && byName != found {
		return nil
	}
	if l := &languages[found]; l.lang == cmp.Or(runAs, l.lang) {
		return l
	}
	return nil
}

// interpreterOf returns the name of the program that a #! line starts.
func interpreterOf(line string) string {
	if strings.Contains(line, "\r") { // to the kernel it is part of the name
		return ""
	}
	for word := range strings.FieldsSeq(line) {
		if name := path.Base(word); !slices.Contains([]string{"env", "-S"}, name) {
			return name
		}
	}
	return ""
}
