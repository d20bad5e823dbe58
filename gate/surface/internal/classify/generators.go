package classify

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Any Go file may have a line that runs a generator. They are too many to read for each pull request, so all are searched only
// when it changes something that such a line could run.

// markOrProgram keeps a changed file that has a marked line or is a Go program.
type markOrProgram struct{ rule *rule.Rule }

// fewGoFiles are cheap enough to search for any change to Go code, which may be a generator's helper.
const fewGoFiles = 100

// MayMatter implements tree.Filter.
func (m markOrProgram) MayMatter(data []byte) bool {
	return m.rule.MayMatter(data) || bytes.Contains(data, []byte("main")) && code.ReadGoHeader(string(data)).IsMain
}

// searchForGenerators starts from each file that has a marked line, if a generator may have changed.
func (c *Classes) searchForGenerators(ctx context.Context) error {
	if len(c.unsearched) == 0 || !slices.ContainsFunc(c.tree.Changed, c.mayBeGenerator) {
		return nil
	}
	files := slices.DeleteFunc(c.unsearched, func(s Start) bool { return catalogue.IsInForeignFolder(s.File.Key) })
	for _, s := range files {
		for _, version := range s.File.Versions(tree.Regular, tree.Executable) {
			isSearched := s.File.Change != nil && version == s.File.Head // the first batch held it
			if !isSearched {
				c.tree.Blobs.Want(version.ID, s.Hit.Rule)
			}
		}
	}
	if err := c.tree.Blobs.Flush(ctx); err != nil {
		return err
	}
	for _, s := range files {
		isKept := func(version tree.Version) bool { return c.tree.Blobs.Of(version) != nil }
		if slices.ContainsFunc(s.File.Versions(tree.Regular, tree.Executable), isKept) {
			c.Starts = append(c.Starts, s)
		}
	}
	return nil
}

// mayBeGenerator reports whether a changed file is a script, a small Go program, or code where tools are kept.
func (c *Classes) mayBeGenerator(f *tree.File) bool {
	name, lang := f.Name(), code.LangOf(f.Name())
	isGo := path.Ext(name) == ".go"
	isScript := lang != code.Unknown && lang != code.Markdown
	switch {
	case strings.HasSuffix(name, "_test.go") || catalogue.IsInForeignFolder(f.Key):
		return false
	case lang.IsShell(), f.HasMode(tree.Executable), isGo && len(c.unsearched) <= fewGoFiles:
		return true
	case !isGo && !isScript:
		return false
	}
	folders := strings.Split(f.Dir(), "/")
	isAmongTools := catalogue.IsToolFolder(folders[0]) || slices.Contains(folders, "tools") || slices.ContainsFunc(folders, catalogue.IsHelperName)
	if isAmongTools || isGenerator(name) || isGenerator(path.Base(f.Dir())) {
		return true
	}
	if !isGo {
		return c.countGoFiles(f.Dir()) > 0
	}
	head := c.tree.Blobs.Of(f.Head).Text()
	return code.ReadGoHeader(head).IsMain && (strings.Contains(head, "//go:build ") || c.countGoFiles(f.Dir()) <= limit.ToolFiles)
}

// countGoFiles counts the Go files that a directory has in the merge base, without tests.
func (c *Classes) countGoFiles(dir string) int {
	count, isKnown := c.goFiles[dir]
	if isKnown {
		return count
	}
	for _, f := range c.tree.All.Under(dir) {
		if f.Dir() == dir && f.InBase() && path.Ext(f.Key) == ".go" && !strings.HasSuffix(f.Key, "_test.go") {
			count++
		}
	}
	c.goFiles[dir] = count
	return count
}
