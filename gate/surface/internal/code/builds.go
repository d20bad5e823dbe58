package code

import (
	"maps"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// This file holds what the readers of build languages share.

// IsBuild reports whether the language is that of a build tool, which reads a file the same way whatever its first line says.
func (l Lang) IsBuild() bool {
	return l == Make || l == Just || l == CMake || l == Meson || l == Autoconf
}

// buildLangOf returns the build language that a lower-case file name implies, or else the fallback.
func buildLangOf(name string, fallback Lang) Lang {
	switch {
	case fallback.IsBuild():
		return fallback
	case name == "meson.build":
		return Meson
	case name == "configure.ac" || path.Ext(name) == ".m4":
		return Autoconf
	case path.Ext(WithoutTemplateSuffix(name)) == ".cmake":
		return CMake
	}
	return fallback
}

func (r *Reader) build(lang Lang, src text) {
	src = src.replace(literal("\r\n"), literal("\n"))
	if r.watch != nil {
		r.watch.isPieced = true
	}
	switch lang {
	case Make:
		r.makefile(src)
	case Just:
		r.justfile(src)
	case CMake:
		r.cmake(src)
	case Meson:
		r.meson(src)
	case Autoconf:
		r.autoconf(src)
	}
}

// buildDir is where a build puts its files. Like a home directory, it is outside the repository.
var buildDir = literal("~builder/build")

// The rules under which a build tool reads the files that one includes.
const (
	underMake  model.RuleID = "make"
	underJust  model.RuleID = "just"
	underCMake model.RuleID = "cmake"
	underMeson model.RuleID = "task-program"
)

// include records a file that is read as part of the one being read.
func (r *Reader) include(as model.RuleID, file text) {
	if !file.isSymbolic() {
		r.Add(Ref{Kind: Config, As: as, Path: Path{file}})
	}
}

// projectRoot returns the directory that a file further up has put in a variable, or else the repository's root.
func (r *Reader) projectRoot(variable string) text {
	if value := r.value(variable); value != unknown {
		return value
	}
	return root
}

// each returns what a computation gives for each value of the variables that it uses.
func (r *Reader) each(compute func() text) (values []text) {
	r.alternatives(func() { values = r.gather(values, compute()) })
	return values
}

// within reads commands that run in one of the directories.
func (r *Reader) within(dirs []text, read func()) {
	before := r.dirs
	if len(dirs) > 0 {
		r.chdir(dirs...)
	}
	read()
	r.dirs = before
}

// readPassage reads code that a passage has expanded to, in a process of its own. An expansion may have added lines.
func (r *Reader) readPassage(lang Lang, p passage) {
	first, vars, unread := len(r.Refs), r.vars, r.unread
	r.vars, r.unread = maps.Clone(vars), map[string]assignment{}
	r.spend(len(vars) / 8)
	r.StartAt(p.first)
	r.EndAt(p.last)
	r.within(nil, func() { r.source(lang, p.text) })
	r.EndAt(0)
	r.nameUnread()
	r.vars, r.unread = vars, unread
	r.StartAt(p.first)
	for i := first; i < len(r.Refs); i++ {
		r.Refs[i].Line = min(r.Refs[i].Line, p.last)
	}
}

// inTask marks the references that read finds as those of a task.
func (r *Reader) inTask(name string, read func()) {
	r.currentTask = name
	read()
	r.currentTask = ""
}

// runTasks records that the current task runs others of its file.
func (r *Reader) runTasks(names []text) {
	for _, name := range names {
		if !name.isSymbolic() {
			r.Add(Ref{Kind: OwnTask, Task: name.String()})
		}
	}
}

// output reads a command, and returns what it may print, as far as that is a path.
func (r *Reader) output(command text) (values []text) {
	file, err := parseShell(command.source())
	r.nested(func() {
		if err != nil {
			r.inline(Shell, command)
			return
		}
		values = r.each(func() text { return r.substitute(file.Stmts) })
	})
	if values == nil {
		return []text{unknown}
	}
	return values
}

// absolute returns a path in a form that stays right when the directory changes.
func absolute(name, dir text) text {
	if strings.HasPrefix(name.source(), "$") {
		return name
	}
	return name.from(dir)
}
