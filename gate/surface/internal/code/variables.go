package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Set gives a variable its value, in which placeholders are expanded.
func (r *Reader) Set(name, value string) { r.assign(name, r.Path(value).text) }

// assign gives a variable any one of the values. Inside a branch it may also keep its old ones.
func (r *Reader) assign(name string, values ...text) {
	if r.vars == nil {
		r.vars = map[string][]text{}
	}
	if r.branches == 0 {
		delete(r.vars, name)
	}
	// A variable that grows in each branch would soon have every combination as a value, so the newest are kept.
	old := len(r.vars[name])
	if old > 0 && old+len(values) > limit.Reassigned {
		r.vars[name] = []text{unknown}
	}
	for _, value := range values {
		r.vars[name] = union(r.vars[name], bounded(value))
		r.export(name, bounded(value))
	}
}

// bounded returns unknown for a value that has grown too long.
func bounded(value text) text {
	if value.size() > limit.Expansion {
		return unknown
	}
	return value
}

// union adds values that aren't there yet. Past the limit, the last place stands for all the rest.
func union(values []text, more ...text) []text {
	values = slices.Clip(values)
	for _, v := range more {
		if len(values) >= limit.Alternatives {
			v = unknown
		}
		if !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

// export follows the variables that make other programs load code.
func (r *Reader) export(name string, value text) {
	v := r.tools.variables[name]
	if v == nil {
		return
	}
	switch v.Holds {
	case HoldsFile:
		r.add(File, v.Lang, value)
	case HoldsOptions:
		r.command(prepend(literal(v.Program), value.fields()), input{})
	case HoldsSearchPath:
		for _, dir := range value.split(":") {
			first, _ := dir.first()
			named := strings.Trim(dir.String(), "./*") != ""
			if named && first != unknown && !first.is("/") {
				r.add(File, Unknown, dir.plus("/*"))
			}
		}
	}
}

// alternatives calls read once for each value of the variables that it expands.
func (r *Reader) alternatives(read func()) {
	choice, choices := r.choice, r.choices
	for r.choice, r.choices = 0, 1; r.choice < r.choices && !r.Exceeded; r.choice++ {
		read()
	}
	r.choice, r.choices = choice, choices
}

// pick returns the value for the current alternative.
func (r *Reader) pick(values ...text) text {
	r.choices = max(r.choices, len(values))
	return values[min(r.choice, len(values)-1)]
}

// The variables that name the repository's root, the directory of the file being read, and places outside the repository.
var (
	rootVariables = pattern.Values{
		"github_workspace", "ci_project_dir", "bitbucket_clone_dir", "circle_working_directory", "travis_build_dir",
		"buildkite_build_checkout_path", "gitpod_repo_root",
	}
	hereVariables = pattern.Values{
		"github_action_path", "psscriptroot", "claude_skill_dir", "cmake_current_source_dir", "cmake_current_list_dir",
	}
	outsideVariables = pattern.Values{
		"home", "userprofile", "tmpdir", "tmp", "temp", "runner_temp", "runner_tool_cache", "gopath", "gobin", "goroot",
		"java_home", "cargo_home", "nvm_dir", "android_home", "xdg_*_home", "userhome",
	}
)

// value returns what a variable stands for.
func (r *Reader) value(name string) text {
	values := r.vars[name]
	if len(values) > 0 {
		return r.pick(values...)
	}
	switch name {
	case "0", "BASH_SOURCE":
		return here.plus("/").then(unknown)
	case "pathSeparator", "/":
		return literal("/")
	case "SHELL", "BASH":
		return literal("sh")
	case "PYTHON", "NODE", "MAKE", "NPM", "GO":
		return literal(fold.Lower(name))
	}
	switch {
	case rootVariables.Match(name):
		return root
	case hereVariables.Match(name):
		return here
	case outsideVariables.Match(name):
		return literal("~")
	}
	// PWD is among these, as the directory may change before the value is used.
	return unknown
}
