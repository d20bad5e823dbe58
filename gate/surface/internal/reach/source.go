package reach

import (
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file keeps the application's own source ordinary. Following it would make all of it sensitive.

var documents = pattern.Values{"readme", "license", "copying", "notice", "changelog", "version"}

// isRunnable leaves out what a broad glob catches by accident, and the source file at which the application starts.
func (r resolver) isRunnable(key string, f *tree.File) bool {
	lang := code.LangOf(f.Name())
	isCode := lang != code.Unknown && lang != code.Markdown
	isBareName := !strings.Contains(f.Name(), ".") && !documents.Match(f.Name())
	isScript := isCode || isBareName || f.Versions(tree.Regular) == nil
	if strings.HasSuffix(key, "*") && (!isScript || strings.Trim(key, "*/") == "") {
		return false
	}
	isSource := (lang == code.JavaScript || lang == code.Python) && strings.Contains("/"+f.Key, "/src/")
	return !r.by.startsApp || !isSource
}

// isTooling reports whether an imported file is part of the tooling, and not of the application or its tests.
func (r resolver) isTooling(f *tree.File) bool {
	dir, importer := f.Dir(), r.from.File.Dir()
	isUrgent := r.by.Tier >= model.Critical
	at := ""
	for name := range strings.SplitSeq(dir, "/") {
		at = path.Join(at, name)
		isTop := at == name
		// An application has folders with these names too, and one that lives in a tool folder is still an application.
		mayBeApp := !isTop || name == "config" || name == "hooks" || strings.HasPrefix(importer+"/", at+"/")
		switch {
		case catalogue.IsToolFolder(name) && (!r.by.startsApp || !mayBeApp):
			return true
		case catalogue.IsSourceFolder(name) && (isTop || !isUrgent), !isUrgent && r.classes.IsPackage(at):
			return false
		}
	}
	isNearby := importer == "" || dir == importer || strings.HasPrefix(dir, importer+"/")
	return isNearby && !r.by.startsApp
}
