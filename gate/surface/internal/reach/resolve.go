package reach

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// resolver finds the files that one reference names.
type resolver struct {
	*walk
	from Target
	ref  code.Ref
	by   *Cause
	via  *Chain
}

func (r resolver) resolve() {
	if !r.spend(visitCost, r.by, r.via) {
		return
	}
	switch r.ref.Kind {
	case code.OwnTask:
		task := r.from
		task.Task = r.ref.Task
		r.reach(task, r.by, r.via)
	case code.AllTask:
		as := catalogue.Lookup(r.ref.As)
		if !r.isFirst(Target{Rule: as, Task: r.ref.Task}, r.by) {
			return
		}
		for _, f := range r.classes.Runners[as] {
			r.reach(Target{File: f, Rule: as, Task: r.ref.Task, Dir: f.Dir()}, r.by, r.via)
		}
	default:
		dirs := r.locate(r.from.Dir, r.ref.Dir)
		if dirs == nil {
			dirs = []string{"../"} // outside the tree, where only an anchored path leads back in
		}
		for _, dir := range dirs {
			for _, key := range r.locate(dir, r.ref.Path) {
				r.open(key, r.workdir(dir))
			}
		}
	}
}

func (r resolver) locate(dir string, p code.Path) []string {
	return p.Locate(code.Origin{Dir: dir, StartDir: r.from.Dir, FileDir: r.from.File.Dir()})
}

// workdir returns dir if the tree has it, and otherwise the root, so that directories can't grow without end.
func (r resolver) workdir(dir string) string {
	if len(r.tree.All.Under(dir)) == 0 && r.tree.Links[dir] == nil {
		return ""
	}
	return dir
}

// open reaches what the reference names at one key, with dir as the working directory.
func (r resolver) open(key, dir string) {
	run := func(f *tree.File) { r.reach(Target{File: f, Lang: r.ref.Lang, Dir: dir}, r.by, r.via) }
	runIf := func(accept func(*tree.File) bool) func(*tree.File) {
		return func(f *tree.File) {
			if accept(f) {
				run(f)
			}
		}
	}
	switch r.ref.Kind {
	case code.Config, code.Task:
		r.openConfig(key, dir)
	case code.Package:
		r.ref.Lang = code.Opaque
		r.each(path.Join(key, "*.go"), runIf(func(f *tree.File) bool { return !strings.HasSuffix(f.Key, "_test.go") }))
	case code.Tree:
		if key != "" {
			r.each(key+"/**", run)
		}
	case code.Import:
		r.eachModule(key, runIf(r.isTooling))
	case code.File:
		r.eachModule(key, runIf(func(f *tree.File) bool { return r.isRunnable(key, f) }))
	}
}

// eachModule calls found for each file that the reference's language could take a key for.
func (r resolver) eachModule(key string, found func(*tree.File)) {
	isImport := r.ref.Kind == code.Import
	isModuleName := isImport && r.ref.Lang == code.Python && !strings.HasSuffix(key, ".py")
	if key != "" && !isModuleName {
		r.each(key, found)
	}
	if len(r.tree.Links) == 0 && len(r.tree.All.Prefixed(strings.TrimSuffix(key, path.Ext(key)))) == 0 {
		return
	}
	imports := catalogue.ImportsOf(r.ref.Lang)
	suffixes := imports.Suffixes
	if !isImport {
		suffixes = slices.Concat(suffixes, imports.RunSuffixes)
	}
	for _, suffix := range suffixes {
		r.each(strings.TrimPrefix(key+suffix, "/"), found)
	}
	// TypeScript names a module by the file that it compiles to.
	if stem, ok := strings.CutSuffix(key, "js"); ok && isImport {
		r.each(stem+"ts", found)
	}
}

// openConfig reaches the file at key, or the one that the tool would find from that directory.
func (r resolver) openConfig(key, dir string) {
	as := catalogue.Lookup(r.ref.As)
	isFound := false
	read := func(f *tree.File) {
		// A new file here doesn't hide the one that a tool finds further up today.
		isFound = isFound || f.InBase() && f.InHead()
		project := f.Dir()
		for _, hit := range r.classes.Hits[f] {
			if hit.Rule == as {
				project = hit.Project
			}
		}
		dirs := workdirs(as, project)
		keepsWorkdir := !r.ref.Path.IsZero() && (as == r.from.Rule || as.Kind.CountsAnyChange())
		if keepsWorkdir && dir != project {
			dirs = append(dirs, dir)
		}
		for _, dir := range dirs {
			r.reach(Target{File: f, Rule: as, Task: r.ref.Task, Dir: dir}, r.by, r.via)
		}
	}
	r.each(key, read)
	for ; ; key = tree.Parent(key) {
		for _, name := range as.Homes {
			r.each(path.Join(key, name), read)
		}
		if isFound || key == "" || r.ref.Kind == code.Config || as.Tasks.OnlyHere {
			return
		}
	}
}

// each calls found for the files at a key or glob. It follows symbolic links, and reaches those on the way.
func (r resolver) each(key string, found func(*tree.File)) {
	keys, passed, isComplete := r.spellings(key)
	for _, link := range passed {
		r.reach(Target{File: link, Lang: code.Opaque}, r.by, r.via)
	}
	if !isComplete {
		r.giveUp(r.by, r.via, "names a path with too many symbolic links")
	}
	for _, key := range keys {
		if strings.Contains(key, "*") {
			r.eachMatch(key, found)
			continue
		}
		for _, f := range r.tree.All.At(key) {
			found(f)
		}
	}
}

func (r resolver) eachMatch(glob string, found func(*tree.File)) {
	prefix, _, _ := strings.Cut(glob, "*")
	candidates, depth := r.tree.All.Prefixed(prefix), strings.Count(glob, "/")
	if !r.spend(len(candidates), r.by, r.via) {
		return
	}
	for _, f := range candidates {
		hasDepth := strings.Count(f.Key, "/") == depth || strings.Contains(glob, "**")
		if !hasDepth || !pattern.Wild(glob, f.Key) {
			continue
		}
		found(f)
		if r.tree.Links[f.Key] != nil && !strings.Contains(f.Key, "*") {
			r.each(f.Key, found)
		}
	}
}
