package setting

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// gitHooks are the names of the files that git runs.
var gitHooks = pattern.Values{"pre-*", "post-*", "*-msg", "update", "reference-transaction"}

// readHookFile reads a file that is a hook because of its name and folder.
func (r *Reader) readHookFile(f *tree.File, under *rule.Rule) (acts Acts) {
	name := f.Name()
	isHook := gitHooks.Match(name) && path.Ext(name) == ""
	if under.Category != catalogue.GitHooks {
		// An agent's hook may have any name, so one that takes its place can't be told from a new one.
		isHook = path.Base(f.Dir()) == "hooks" && !strings.Contains(name, "test") && (f.InHead() || !r.gainsFile(f.Dir()))
	}
	if !isHook {
		return acts
	}
	check := []model.Act{{Kind: model.RemovesCheck, Subject: view.SafeName(path.Base(f.Path)), Line: 1, IsCheck: true}}
	before, after, edit := f.Change.Before, f.Change.After, r.Tree.EditOf(f)
	if before.Exists() && !isBlank(edit.Before) {
		acts.Before = check
	}
	// Git skips a hook that isn't executable, but Husky runs it through a shell.
	isSkipped := before.Mode == tree.Executable && after.IsFile() && after.Mode != tree.Executable && path.Base(f.Dir()) != ".husky"
	if after.Exists() && !isBlank(edit.After) && (!isSkipped || under.Category != catalogue.GitHooks) {
		acts.After = check
	}
	return acts
}

// isBlank reports whether a script has only comments, or if its first command is "exit 0".
func isBlank(script *tree.Content) bool {
	if script == nil || script.Err != nil {
		return false
	}
	for line := range strings.Lines(script.Text()) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			return line == "exit 0"
		}
	}
	return true
}

// gainsFile reports whether the change adds a file to a directory.
func (r *Reader) gainsFile(dir string) bool {
	files := r.Tree.Changed.Under(dir)
	r.Budget.Spend(len(files))
	return slices.ContainsFunc(files, func(f *tree.File) bool { return !f.InBase() })
}
