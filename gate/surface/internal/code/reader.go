package code

import (
	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// Reader collects references from commands that share a working directory and variables, as in one shell.
type Reader struct {
	// Refs are the references found so far.
	Refs []Ref
	// Exceeded reports that Refs may be incomplete, as when a limit was reached.
	Exceeded bool

	tools *Tools
	seen  map[Ref]bool
	steps int
	// dirs and vars hold every value that is possible at this point of the script.
	dirs []text
	vars map[string][]text
	// choice picks among a variable's values, and choices is the most that the current command met.
	choice, choices int
	// branches counts the conditionals around the current command, and depth the commands around it.
	branches, depth int
	// functions are those that the script has defined, and invoked is set while one is read for a call.
	functions map[string]*syntax.Stmt
	invoked   bool
	// printed are the files that the last $(cat ...) put in the current command, and outputs what each $(...) gave.
	printed []text
	outputs map[*syntax.Stmt]text
}

// NewReader returns a Reader that knows the tools.
func NewReader(tools *Tools) *Reader {
	return &Reader{
		tools: tools, dirs: []text{{}},
		seen: map[Ref]bool{}, functions: map[string]*syntax.Stmt{}, outputs: map[*syntax.Stmt]text{},
	}
}

// Steps returns the work done so far, so that a caller can bound it across readers.
func (r *Reader) Steps() int { return r.steps }

// spend counts work, and reports whether there has been too much.
func (r *Reader) spend(steps int) bool {
	r.steps += steps
	return r.exceeds(r.steps > limit.Steps)
}

// exceeds records whether a limit is passed, and reports whether any has been.
func (r *Reader) exceeds(passed bool) bool {
	r.Exceeded = r.Exceeded || passed
	return r.Exceeded
}

// nested reads a command that is inside another.
func (r *Reader) nested(read func()) {
	if r.exceeds(r.depth >= limit.ShellNesting) {
		return
	}
	r.depth++
	read()
	r.depth--
}

// Add records a reference from the current working directory. One without a kind can't be followed, and sets Exceeded.
func (r *Reader) Add(ref Ref) {
	for _, dir := range r.dirs {
		if r.spend(1) || r.exceeds(len(r.Refs) >= limit.References || ref.Kind == 0) {
			return
		}
		placed := ref
		placed.Dir = Path{dir}
		if !ref.Dir.IsZero() {
			placed.Dir = Path{ref.Dir.text.from(dir)}
		}
		if !r.repeats(placed) {
			r.Refs = append(r.Refs, placed)
		}
	}
}

func (r *Reader) add(kind Kind, lang Lang, name text) {
	r.Add(Ref{Kind: kind, Lang: lang, Path: Path{name}})
}

// repeats reports whether a reference is already known. Short lists aren't worth the check.
func (r *Reader) repeats(ref Ref) bool {
	if len(r.Refs) < limit.Alternatives {
		return false
	}
	known := r.seen[ref]
	r.seen[ref] = true
	return known
}

// Chdir changes the working directory to a path in which placeholders are expanded.
func (r *Reader) Chdir(dir string) {
	if dir != "" {
		r.chdir(r.Path(dir).text)
	}
}

// ChdirToFile changes the working directory to that of the file being read.
func (r *Reader) ChdirToFile() { r.chdir(here) }

// chdir changes the working directory to any one of the names.
func (r *Reader) chdir(names ...text) {
	var dirs []text
	for _, dir := range r.dirs {
		for _, name := range names {
			dirs = union(dirs, bounded(name.from(dir)))
		}
	}
	r.dirs = dirs
}
