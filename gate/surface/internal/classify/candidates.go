package classify

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// Past these sizes, what a change leaves alone is taken for data and isn't followed. A changed file is always judged.
const (
	largestConfig  = 256 << 10 // bytes in a file
	mostNeighbours = 100       // candidates in one directory of the merge base
)

// candidate is a file that is its rule's only if its content says so.
type candidate struct {
	*tree.File
	hit rule.Hit
}

func (k candidate) view() view.View { return view.Of(k.File, k.hit) }

// isEdited reports whether a pull request changes the file. In a scan, none is.
func (c *Classes) isEdited(f *tree.File) bool { return f.Change != nil && !c.tree.IsInventory }

// wantCandidates asks for the content of the candidates that could matter, and returns those.
func (c *Classes) wantCandidates(all []candidate) (wanted []candidate) {
	neighbours := map[string]int{}
	for _, k := range all {
		if k.hit.Rule.Kind == rule.GuessedKeys && (k.InBase() || c.tree.IsInventory) {
			neighbours[k.Dir()]++
		}
	}
	for _, k := range all {
		isAmongData := k.Dir() != "" && neighbours[k.Dir()] > mostNeighbours
		isOfInterest := k.Change != nil || k.view().Follows()
		if !c.isEdited(k.File) && (isAmongData || !isOfInterest) {
			continue
		}
		wanted = append(wanted, k)
		for _, version := range k.Versions(tree.Regular, tree.Executable) {
			c.tree.Blobs.Want(version.ID, c.searchOf(k))
		}
	}
	return wanted
}

// confirmCandidates gives each candidate its rule if any version shows that it is the rule's, so that an edit can't hide the signs.
func (c *Classes) confirmCandidates(ctx context.Context) error {
	budget := limit.NewBudget(limit.Compared)
	for _, k := range c.candidates {
		if err := ctx.Err(); err != nil {
			return err
		}
		shows := func(v tree.Version) bool { return c.shows(k, c.tree.Blobs.Of(v), budget) }
		if !c.becomesOpaque(k.File) && !slices.ContainsFunc(k.Versions(tree.Regular, tree.Executable), shows) {
			continue
		}
		c.Hits[k.File] = append(c.Hits[k.File], k.hit)
		if k.view().Follows() && !c.isData(k) {
			c.Starts = append(c.Starts, Start{k.File, k.hit})
		}
	}
	return nil
}

// becomesOpaque reports whether a change puts something in a file's place that can't be searched.
func (c *Classes) becomesOpaque(f *tree.File) bool {
	if !c.isEdited(f) {
		return false
	}
	edit := c.tree.EditOf(f)
	return f.Head.Mode == tree.Symlink || edit.After.IsUnreadable() && !edit.Before.IsUnreadable()
}

// isData reports whether a document was too large for configuration before the change, or is so when it is new.
func (c *Classes) isData(k candidate) bool {
	version := k.Head
	if k.Change != nil && k.InBase() {
		version = k.Change.Before
	}
	content := c.tree.Blobs.Of(version)
	return k.hit.Rule.Kind == rule.GuessedKeys && (content.IsUnreadable() || len(content.Text()) > largestConfig)
}

// shows reports whether one version of a file has a sign or a key of its rule.
func (c *Classes) shows(k candidate, content *tree.Content, budget *limit.Budget) bool {
	if content == nil || !c.searchOf(k).finds(content.Text()) {
		return false
	}
	// Only a changed file is reported, so only there is it worth a parse to be sure.
	if k.hit.Rule.Kind != rule.GuessedKeys || k.Change == nil || budget.Left() < 0 {
		return true
	}
	v := k.view()
	root, err := v.Parse(content, budget)
	if err != nil {
		return v.Format() != syntax.RC // such a name promises no format
	}
	return v.Units(v.WithoutIgnored(root)) != nil || hasAlarmKey(v, root)
}

func hasAlarmKey(v view.View, root *syntax.Node) bool {
	found := slices.ContainsFunc(v.Rule.Grants, func(keys pattern.KeyPath) bool {
		return view.Satisfying(root, rule.Condition{Key: keys}) != nil
	})
	v.EachSwitch(root, func(key *syntax.Node, s rule.Switch) { found = found || view.Satisfying(key, s.When) != nil })
	return found
}

// search looks through a file's text, which costs far less than to parse it or keep it.
type search struct {
	rule     *rule.Rule
	format   syntax.Format
	isEdited bool
}

func (c *Classes) searchOf(k candidate) search {
	return search{k.hit.Rule, k.view().Format(), c.isEdited(k.File)}
}

// MayMatter implements tree.Filter.
func (s search) MayMatter(data []byte) bool {
	isWide := bytes.IndexByte(data[:min(len(data), 4)], 0) >= 0
	return isWide || s.finds(string(data))
}

func (s search) finds(text string) bool {
	if s.rule.Kind != rule.GuessedKeys {
		return slices.ContainsFunc(s.rule.Signs, func(sign string) bool { return strings.Contains(text, sign) })
	}
	return (s.isEdited || len(text) <= largestConfig) && mayHaveKey(s.rule, s.format, text)
}
