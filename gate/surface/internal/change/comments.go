package change

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/gist"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// keepsGist reports whether the change is only to the comments and layout of a program that is run in a language.
func keepsGist(f *tree.File, e tree.Edit, runAs code.Lang) bool {
	isPlainText := func(c *tree.Content) bool { return c != nil && c.Err == nil && !c.IsWide }
	if !isPlainText(e.Before) || !isPlainText(e.After) || !f.Change.After.IsFile() {
		return false
	}
	isSameKind := f.Change.Before.Mode == f.Change.After.Mode && e.Before.HasMark == e.After.HasMark
	return isSameKind && gist.Same(f.Name(), runAs, e.Before.Text(), e.After.Text())
}

// changesOnlyComments is keepsGist for a file that has a rule. An agent obeys the comments in its instructions too.
func (e edit) changesOnlyComments() bool {
	isReadByAgent := e.Rule.Category == catalogue.AgentInstructions || e.Rule.Text.Lang == code.Markdown
	return !isReadByAgent && keepsGist(e.file, e.Edit, e.runAs())
}

// runAs returns the language that a rule's tool runs the file in, or Unknown if that is up to its name and first line.
func (e edit) runAs() code.Lang {
	given := e.Rule.Text.Lang
	if given.IsBuild() {
		return given
	}
	// A hook manager may give a hook to sh whatever its first line says. Other rules' files may only resemble shell.
	isScript := isGitHook(e.Rule) || strings.HasPrefix(e.After.Text(), "#!")
	if given == code.Shell && isScript && code.LangOf(e.Name) == code.Unknown {
		return code.Shell
	}
	return code.Unknown
}

func isGitHook(r *rule.Rule) bool {
	return r.Trigger == model.GitOperation || r.Trigger == model.Checkout
}
