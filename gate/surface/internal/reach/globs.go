package reach

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file keeps a broad glob, or a path with unknown parts, from making ordinary files sensitive.

// isCaughtByAccident reports whether a broad glob has matched a file that is no script.
func isCaughtByAccident(key string, f *tree.File) bool {
	lang := code.LangOf(f.Name())
	isCode := lang != code.Unknown && lang != code.Markdown
	isBareName := !strings.Contains(f.Name(), ".") && !documents.Match(f.Name())
	isScript := isCode || isBareName || !f.HasMode(tree.Regular)
	return strings.HasSuffix(key, "*") && (!isScript || strings.Trim(key, "*/") == "")
}

// saysTooLittle reports whether a path such as ./$folder/$name, in which no name is written, would take in a whole project.
func (r *resolver) saysTooLittle(glob string) bool {
	folder, _, _ := strings.Cut(glob, "*")
	isInAnyFolder := hasWildFolder(glob) || strings.Contains(glob, "**")
	// A bare */* is more often a pattern that was misread.
	isWrittenOut := r.ref.Path.IsKnown() && (r.ref.Lang != code.Unknown || strings.HasPrefix(r.ref.Path.String(), "./"))
	return isInAnyFolder && r.ref.IsNameless() && !isWrittenOut && !r.by.isUnasked() && !hasToolFolder(folder, nil)
}

// needsFirstLine reports whether a glob's match counts only if it starts with #!, since nothing else suggests a script.
func (r *resolver) needsFirstLine(key string, f *tree.File) bool {
	isPlainFile := f.HasMode(tree.Regular) && !f.HasMode(tree.Executable)
	if !strings.Contains(key, "*") || !isPlainFile || r.by.isUnasked() {
		return false
	}
	if hasExtension := strings.Contains(f.Name(), "."); hasExtension {
		lang := code.LangOf(code.WithoutTemplateSuffix(f.Name()))
		return r.isCommand() && (lang == code.Unknown || lang == code.Markdown)
	}
	isComputed := r.ref.IsNameless() && !r.ref.Path.IsKnown() && !isInToolFolder(f)
	return strings.HasSuffix(key, "*") && (isComputed || r.isCommand() && hasWildFolder(key))
}

// isSweeping reports whether a glob takes in the source, or a glob or a loop a whole test suite. Both stay ordinary, and such
// a glob is more often a filter that was misread.
func (r *resolver) isSweeping(key string, f *tree.File) bool {
	const mostTests = 50
	prefix, _, isGlob := strings.Cut(key, "*")
	first, _, _ := strings.Cut(key, "/")
	switch {
	case !isGlob:
		return r.ref.IsInLongLoop && testFolders.Match(first) && !r.by.isUnasked()
	case strings.HasSuffix(key, "**") && r.isInSource(f):
		return true
	case !testFolders.Match(first) || r.by.isUnasked():
		return false
	}
	return r.by.Guess != nil || len(r.matching(prefix+"**")) > mostTests
}

// isWildGuess reports whether a guess is a glob that says too little: one in a setting, or one over any folder.
func (r *resolver) isWildGuess(key string) bool {
	origin := r.ref.origin
	first, _, _ := strings.Cut(key, "/")
	if !r.ref.IsGuess || !strings.Contains(key, "*") {
		return false
	}
	if origin.isShell {
		return strings.Contains(key, "**") && !catalogue.IsToolFolder(first) && !code.LangOf(key).IsShell()
	}
	return !origin.startsPrograms || !catalogue.IsToolFolder(first) && hasWildFolder(key)
}

func hasWildFolder(glob string) bool { return strings.Contains(path.Dir(glob), "*") }
