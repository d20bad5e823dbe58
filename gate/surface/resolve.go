package surface

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
)

// resolver finds the files that one reference names.
type resolver struct {
	*analysis
	from target
	ref  code.Ref
	by   *cause
	via  *hop
}

func (a *analysis) resolve(from target, ref code.Ref, by *cause, via *hop) {
	if !a.spend(visitCost, by, via) {
		return
	}
	r := resolver{a, from, ref, by, via}
	switch rule := rules.Lookup(ref.As); ref.Kind {
	case code.OwnTask:
		from.task = r.ref.Task
		a.reach(from, by, via)
	case code.AllTask:
		if a.first(target{rule: rule, task: r.ref.Task}, by) {
			for _, f := range a.runners[rule] {
				a.reach(target{file: f, rule: rule, task: r.ref.Task, dir: f.dir()}, by, via)
			}
		}
	default:
		dirs := ref.Dir.Locate(code.Origin{Dir: from.dir, StartDir: from.dir, FileDir: from.file.dir()})
		if dirs == nil {
			dirs = []string{"../"} // Outside the tree, where only an anchored path leads back in.
		}
		for _, dir := range dirs {
			for _, key := range ref.Path.Locate(code.Origin{Dir: dir, StartDir: from.dir, FileDir: from.file.dir()}) {
				r.open(key, a.workdir(dir))
			}
		}
	}
}

// workdir returns dir if the tree has it, and otherwise the root, so that directories can't grow without end.
func (a *analysis) workdir(dir string) string {
	if len(a.files.under(dir)) == 0 && a.links[dir] == nil {
		return ""
	}
	return dir
}

// suffixes are what a runtime adds to a name that it is given.
var suffixes = [...][]string{
	code.JavaScript: {".js", ".cjs", ".mjs", ".ts", ".cts", ".mts", ".tsx", "/index.js", "/index.cjs", "/index.mjs", "/index.ts"},
	code.Python:     {".py", "/__init__.py", "/__main__.py"},
	code.Ruby:       {".rb"},
	code.Other:      nil,
}

// open reaches what the reference names at one key.
func (r *resolver) open(key, dir string) {
	run := func(f *file) { r.reach(target{file: f, lang: r.ref.Lang, dir: dir}, r.by, r.via) }
	switch r.ref.Kind {
	case code.Config, code.Task:
		r.openConfig(key, dir)
	case code.Package:
		r.ref.Lang = code.Opaque
		r.each(path.Join(key, "*.go"), func(f *file) {
			if !strings.HasSuffix(f.key, "_test.go") {
				run(f)
			}
		})
	case code.Tree:
		if key != "" {
			r.each(key+"/**", run)
		}
	default:
		if r.ref.Kind == code.Import {
			run = r.unlessSource(run)
		} else {
			run = r.ifRunnable(key, run)
		}
		if key != "" && (r.ref.Kind != code.Import || r.ref.Lang != code.Python || strings.HasSuffix(key, ".py")) {
			r.each(key, run)
		}
		if len(r.links) == 0 && len(r.files.prefixed(strings.TrimSuffix(key, path.Ext(key)))) == 0 {
			return
		}
		for _, suffix := range suffixes[r.ref.Lang] {
			if r.ref.Kind != code.Import || suffix != "/__main__.py" {
				r.each(strings.TrimPrefix(key+suffix, "/"), run)
			}
		}
		// TypeScript names a module by the file that it compiles to.
		if stem, ok := strings.CutSuffix(key, "js"); ok && r.ref.Kind == code.Import {
			r.each(stem+"ts", run)
		}
	}
}

// openConfig reaches the file at key, or the one that the tool would find from that directory.
func (r *resolver) openConfig(key, dir string) {
	rule := rules.Lookup(r.ref.As)
	if rule == nil {
		return
	}
	found := false
	read := func(f *file) {
		// A new file here doesn't hide the one that a tool finds further up today.
		found = found || f.inBase() && inHead(f)
		project := f.dir()
		if i := slices.IndexFunc(f.hits, func(h rules.Hit) bool { return h.Rule == rule }); i >= 0 {
			project = f.hits[i].Project
		}
		dirs := workdirs(rule, project)
		if !r.ref.Path.IsZero() && dir != project && (rule == r.from.rule || rule.Whole) {
			dirs = append(dirs, dir)
		}
		for _, dir := range dirs {
			r.reach(target{file: f, rule: rule, task: r.ref.Task, dir: dir}, r.by, r.via)
		}
	}
	r.each(key, read)
	for homes := rule.Homes.Expand(); ; key = parent(key) {
		for _, name := range homes {
			r.each(path.Join(key, name), read)
		}
		if found || key == "" || r.ref.Kind == code.Config || rule.ID == "make" {
			return
		}
	}
}

// each calls found for the files at a key or glob. It follows symbolic links, and reaches those on the way.
func (r *resolver) each(key string, found func(*file)) {
	passed := func(link *file) { r.reach(target{file: link, lang: code.Opaque}, r.by, r.via) }
	keys, complete := r.spellings(key, passed)
	if !complete {
		r.giveUp(r.by, r.via, "names a path with too many symbolic links")
	}
	for _, key := range keys {
		prefix, _, isGlob := strings.Cut(key, "*")
		if !isGlob {
			for _, f := range r.files.at(key) {
				found(f)
			}
			continue
		}
		candidates, depth := r.files.prefixed(prefix), strings.Count(key, "/")
		if !r.spend(len(candidates), r.by, r.via) {
			return
		}
		for _, f := range candidates {
			if (strings.Count(f.key, "/") == depth || strings.Contains(key, "**")) && pattern.Wild(key, f.key) {
				if found(f); r.links[f.key] != nil && !strings.Contains(f.key, "*") {
					r.each(f.key, found)
				}
			}
		}
	}
}

const documents pattern.List = "readme license copying notice changelog version"

// ifRunnable leaves out what a broad glob catches by accident, and the source file at which the application starts.
func (r *resolver) ifRunnable(key string, run func(*file)) func(*file) {
	broad := strings.HasSuffix(key, "*")
	return func(f *file) {
		lang := code.LangOf(f.name())
		isScript := lang != code.Unknown && lang != code.Markdown || !strings.Contains(f.name(), ".") && !documents.Matches(f.name()) || f.versions(Regular) == nil
		switch {
		case broad && (!isScript || strings.Trim(key, "*/") == ""):
		case r.by.App && (lang == code.JavaScript || lang == code.Python) && strings.Contains("/"+f.key, "/src/"):
		default:
			run(f)
		}
	}
}

const (
	toolingDirs pattern.List = ".* scripts script tools tooling hack ci bin build build-* config configs tasks hooks"
	sourceDirs  pattern.List = "src source lib app pkg internal components pages test tests spec __tests__"
)

// unlessSource leaves out the imports that lead into the application or its tests, which would make all of it sensitive.
func (r *resolver) unlessSource(run func(*file)) func(*file) {
	return func(f *file) {
		dir, importer := f.dir(), r.from.file.dir()
		nearby := !r.by.App && (importer == "" || dir == importer || strings.HasPrefix(dir, importer+"/"))
		at := ""
		for name := range strings.SplitSeq(dir, "/") {
			switch at = path.Join(at, name); {
			case toolingDirs.Matches(name) && (!r.by.App || at == name && name != "config" && name != "hooks" && !strings.HasPrefix(importer+"/", at+"/")):
				run(f)
				return
			case sourceDirs.Matches(name) && (at == name || r.by.Tier < rules.Critical), at != "" && r.isPythonPackage(at) && r.by.Tier < rules.Critical:
				return
			}
		}
		if nearby {
			run(f)
		}
	}
}
