package code

import (
	"os"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Reader collects references from commands that share a working directory and variables, as in one shell.
type Reader struct {
	// Refs are the references found so far.
	Refs []Ref
	// Exceeded reports that a limit was reached, so that Refs may be incomplete.
	Exceeded bool

	tools *Tools
	// dirs and vars hold every value that is possible at this point of the script.
	dirs []string
	vars map[string][]string
	// choice picks among a variable's values, and choices is the most that the current command met.
	choice, choices int
	// branches counts the conditionals around the current command, and depth the commands around it.
	branches, depth int
	steps           int
	// functions are those that the script has defined, and invoked is set while one is read for a call.
	functions map[string]*syntax.Stmt
	invoked   bool
	// printed are the files that the last $(cat ...) put in the current command, and outputs what each $(...) gave.
	printed []string
	outputs map[*syntax.Stmt]string
	seen    map[Ref]bool
}

// NewReader returns a Reader that knows the tools.
func NewReader(tools *Tools) *Reader { return &Reader{tools: tools} }

// ChdirToFile changes the working directory to that of the file being read.
func (r *Reader) ChdirToFile() { r.dirs = []string{Here} }

// Set gives a variable its value, in which placeholders are expanded.
func (r *Reader) Set(name, value string) { r.assign(name, []string{r.path(value)}) }

// Chdir changes the working directory to a path in which placeholders are expanded.
func (r *Reader) Chdir(dir string) {
	if dir != "" {
		r.dirs = r.below([]string{r.path(dir)})
	}
}

// Path returns the symbolic form of a path that is written in a configuration file.
func (r *Reader) Path(s string) Path { return Path{r.path(s)} }

func (r *Reader) path(s string) string {
	s = strings.ReplaceAll(placeholders(s), `\`, "/")
	if !strings.Contains(s, "$") {
		return s
	}
	return os.Expand(s, r.value)
}

// Argv reads a command that is already split into words.
func (r *Reader) Argv(argv []string) {
	words := make([]string, len(argv))
	for i, arg := range argv {
		// A word with spaces is most likely a command for an inner shell, which does its own expansion.
		if words[i] = placeholders(arg); !strings.Contains(words[i], " ") {
			words[i] = r.path(arg)
		}
	}
	r.command(words, input{})
}

// Add records a reference from the current working directory.
func (r *Reader) Add(ref Ref) {
	for _, dir := range r.workdirs() {
		at := ref
		if at.Dir.text = Join(dir, ref.Dir.text); ref.Dir.IsZero() {
			at.Dir.text = dir
		}
		if r.Exceeded = r.spend(1) || len(r.Refs) >= limit.References; !r.Exceeded && !r.repeats(at) {
			r.Refs = append(r.Refs, at)
		}
	}
}

// repeats reports whether a reference is already known. Short lists aren't worth the check.
func (r *Reader) repeats(ref Ref) bool {
	if len(r.Refs) < limit.Alternatives {
		return false
	}
	if r.seen == nil {
		r.seen = map[Ref]bool{}
	}
	known := r.seen[ref]
	r.seen[ref] = true
	return known
}

func (r *Reader) workdirs() []string {
	if r.dirs == nil {
		return []string{""}
	}
	return r.dirs
}

func (r *Reader) below(names []string) []string {
	var dirs []string
	for _, dir := range r.workdirs() {
		for _, name := range names {
			next := Join(dir, name)
			if len(next) > limit.Expansion {
				next = Somewhere
			}
			dirs = union(dirs, next)
		}
	}
	return dirs
}

// union adds values that aren't there yet. Past the limit, the last place stands for all the rest.
func union(values []string, more ...string) []string {
	values = slices.Clip(values)
	for _, v := range more {
		if len(values) >= limit.Alternatives {
			v = Somewhere
		}
		if !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	return values
}

func (r *Reader) assign(name string, values []string) {
	if r.vars == nil {
		r.vars = map[string][]string{}
	}
	if r.branches == 0 {
		delete(r.vars, name)
	}
	// A variable that grows in each branch would soon have every combination as a value, so the newest are kept.
	if old := r.vars[name]; len(old) > 0 && len(old)+len(values) > limit.Reassigned {
		r.vars[name] = []string{Somewhere}
	}
	for _, value := range values {
		if len(value) > limit.Expansion {
			value = Somewhere
		}
		r.vars[name] = union(r.vars[name], value)
		r.export(name, value)
	}
}

// export follows the variables that make other programs load code.
func (r *Reader) export(name, value string) {
	v := r.tools.variables[name]
	if v == nil {
		return
	}
	switch v.Holds {
	case HoldsOptions:
		r.command(append([]string{v.Program}, strings.Fields(value)...), input{})
	case HoldsFile:
		r.add(draft{Lang: v.Lang, Path: value})
	case HoldsSearchPath:
		for dir := range strings.SplitSeq(value, ":") {
			if strings.Trim(dir, "./"+Root+Here+Somewhere) != "" && dir[0] != '/' && dir[:1] != Somewhere {
				r.add(draft{Path: dir + "/*"})
			}
		}
	}
}

func (r *Reader) pick(values []string) string {
	r.choices = max(r.choices, len(values))
	return values[min(r.choice, len(values)-1)]
}

// alternatives calls read once for each value of the variables that it expands.
func (r *Reader) alternatives(read func()) {
	choice, choices := r.choice, r.choices
	for r.choice, r.choices = 0, 1; r.choice < r.choices && !r.Exceeded; r.choice++ {
		read()
	}
	r.choice, r.choices = choice, choices
}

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
func (r *Reader) value(name string) string {
	if values := r.vars[name]; len(values) > 0 {
		return r.pick(values)
	}
	switch name {
	case "0", "BASH_SOURCE":
		return Here + "/" + Somewhere
	case "PWD":
		// The directory may change before the value is used.
		return Somewhere
	case "pathSeparator", "/":
		return "/"
	case "SHELL", "BASH":
		return "sh"
	case "PYTHON", "NODE", "MAKE", "NPM", "GO":
		return fold.Lower(name)
	}
	switch {
	case rootVariables.Match(name):
		return Root
	case hereVariables.Match(name):
		return Here
	case outsideVariables.Match(name):
		return "~"
	}
	return Somewhere
}

// placeholders rewrites the templates that tools expand before a shell sees the command, as shell variables.
func placeholders(s string) string {
	if strings.Contains(s, "{{") {
		var out strings.Builder
		for {
			before, rest, _ := strings.Cut(s, "{{")
			expression, rest, ok := strings.Cut(rest, "}}")
			if !ok {
				break
			}
			out.WriteString(strings.TrimSuffix(before, "$") + "${" + templateVariable(strings.TrimSpace(expression)) + "}")
			s = rest
		}
		s = out.String() + s
	}
	if strings.ContainsAny(s, "{<%$") {
		for _, p := range [...][2]string{
			{"<rootDir>", "${_}"}, {"{toxinidir}", "${_}"}, {"{tox_root}", "${_}"}, {"{root}", "${_}"},
			{"{projectRoot}", "${_}"}, {"{workspaceRoot}/", "${_}/"}, {"{envpython}", "python"}, {"{env_python}", "python"},
			{"$PROJECT_DIR$", "${_}"}, {"${path.module}", "${PSScriptRoot}"}, {"${path.root}", "${_}"},
			{"%~dp0", "${PSScriptRoot}/"}, {"$(MSBuildThisFileDirectory)", "${PSScriptRoot}/"},
			{"$(ProjectDir)", "${_}/"}, {"$(SolutionDir)", "${_}/"}, {"${project.basedir}", "${_}"},
		} {
			s = strings.ReplaceAll(strings.ReplaceAll(s, "$"+p[0], p[0]), p[0], p[1])
		}
	}
	return s
}

func templateVariable(expression string) string {
	switch expression {
	case "github.workspace":
		return "GITHUB_WORKSPACE"
	case "github.action_path":
		return "GITHUB_ACTION_PATH"
	}
	if name := strings.TrimPrefix(strings.TrimPrefix(expression, "env"), "."); name != "" && identifierEnd(name, 0) == len(name) {
		return name
	}
	return "_"
}

// parent is path.Dir for a symbolic path.
func parent(p string) string {
	switch dir := path.Dir(p); {
	case p == Somewhere:
		return p
	case anchored(p) && (dir == "." || strings.Contains(p, "..") || p[len(p)-1] == '/'):
		return p + "/.."
	default:
		return dir
	}
}

// Steps returns the work done so far, so that a caller can bound it across readers.
func (r *Reader) Steps() int { return r.steps }
