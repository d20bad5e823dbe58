// Package view shows a file as one rule sees it: its format, the parts that count, and their names.
package view

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// View is a file under one rule.
type View struct {
	Rule *rule.Rule
	// Name is the file's folded name, and Project the folded directory that its relative paths start from.
	Name, Project string
	// isHandWritten marks a file that the project wrote, although a tool writes the others of its rule.
	isHandWritten bool
}

// Of returns the view of a file under a rule that matches it.
func Of(f *tree.File, hit rule.Hit) View {
	return View{hit.Rule, f.Name(), hit.Project, slices.Contains(hit.Rule.HandWrittenIn, path.Base(f.Dir()))}
}

// Format returns the syntax that the file is read in.
func (v View) Format() syntax.Format { return v.Rule.Syntax.Of(v.Name) }

// Mode returns what is compared in the file.
func (v View) Mode() rule.Mode { return v.Rule.ModeOf(v.Name) }

// IsSplitLock reports whether the file is a lock file of pnpm or Yarn. For most edits, only a few of its entries are parsed.
func (v View) IsSplitLock() bool {
	isYarns := v.Format() == syntax.Lock && v.Name == "yarn.lock"
	return v.Rule.Kind == rule.Generated && (v.Format() == syntax.YAML || isYarns)
}

// Parse reads the file's keys, and charges the budget for them. It returns nil for no file.
func (v View) Parse(c *tree.Content, budget *limit.Budget) (*syntax.Node, error) {
	if c == nil {
		return nil, nil
	}
	if c.Err != nil {
		return nil, c.Err
	}
	root, err := c.Parse(v.Format())
	if err == nil && v.Rule.Syntax.SplitsDots {
		root, err = syntax.SplitDots(root)
	}
	budget.Spend(c.Cost())
	if err == nil {
		budget.Spend(root.Count())
	} else if errors.Is(err, limit.ErrExceeded) {
		budget.Spend(limit.Values)
	}
	return root, err
}

// Follows reports whether the file can refer to others, and so has to be read even when it hasn't changed.
func (v View) Follows() bool {
	switch {
	case v.Rule.Kind.IsToolMade():
		return v.isHandWritten
	case v.Mode() == rule.ByMarks:
		return v.Rule.Marks[0].Runs
	}
	return v.RunsKeys() || v.RunsText()
}

// RunsKeys reports whether the file has keys that lead to other files.
func (v View) RunsKeys() bool { return v.Rule.Runs != nil && v.Format() != syntax.None }

// RunsText reports whether the file's text is read as a program or as instructions.
func (v View) RunsText() bool {
	given, implied := v.Rule.Text.Lang, code.LangOf(v.Name)
	switch {
	case given == code.Opaque:
		return false
	case given.IsBuild():
		return true
	case given == code.Markdown:
		return implied == code.Markdown || v.Name[0] == '.' || strings.HasSuffix(v.Name, ".txt")
	case v.Format() != syntax.None:
		return v.Format() == syntax.Dockerfile
	}
	hasLanguage := implied != code.Unknown || given != code.Unknown || path.Ext(v.Name) == ".java"
	return implied != code.Markdown && (hasLanguage || !strings.Contains(v.Name, "."))
}
