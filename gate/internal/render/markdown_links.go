package render

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
)

// The limits on permalinks: in a comment, and for one file. Each explained file may have minFileLinks.
const (
	maxLinks     = 50
	maxFileLinks = 6
	minFileLinks = 2
	maxURL       = 1000
)

// link links a text to a place in the pull request's diff.
func (m *markdown) link(f gate.File, text string, at place) string {
	if m.PullURL == "" {
		return text
	}
	anchor := diffAnchor(f.Path)
	switch {
	case at.line > 0 && at.inBase:
		anchor += fmt.Sprintf("L%d", at.line)
	case at.line > 0 && f.Change != gate.Deleted:
		anchor += fmt.Sprintf("R%d", at.line)
	}
	return fmt.Sprintf("[%s](%s/files#%s)", text, m.PullURL, anchor)
}

func diffAnchor(file string) string { return fmt.Sprintf("diff-%x", sha256.Sum256([]byte(file))) }

// sinceReview links to what has changed since a lapsed approval, or is "".
func (m *markdown) sinceReview(a gate.IgnoredApproval) string {
	reviewed := lapsedAt(m.report, a)
	if reviewed == "" || m.RepoURL == "" {
		return ""
	}
	// The pull request's own view knows only its current commits, so one that a force-push removed is compared outside it.
	page := m.RepoURL + "/compare"
	if slices.ContainsFunc(m.report.Commits, func(c gate.Commit) bool { return c.SHA == reviewed }) {
		page = m.PullURL + "/files"
	}
	address := fmt.Sprintf("%s/%s..%s#%s", page, reviewed, m.report.Head, diffAnchor(a.Paths[0]))
	return fmt.Sprintf(". [See what changed since %s](%s)", m.code(reviewed.Short()), address)
}

// linesOf returns at most so many permalinks to the lines that matter in a file, and their number. GitHub shows one as
// code when it leads into the comment's own repository, which also holds a fork's commits. Each is a bare address in a
// paragraph of its own, outside lists and <details>, since that is the form that is known to work.
func (m *markdown) linesOf(a assessment, most int) (text string, links int) {
	if m.RepoURL == "" {
		return "", 0
	}
	var shown []span
	for _, s := range a.spans(most) {
		if address := m.permalink(a.FileFacts, s); address != "" {
			words := caption(a.FileFacts, s)
			if slices.ContainsFunc(shown, func(earlier span) bool { return isWithin(earlier, []span{s}) }) {
				words += ", in full"
			}
			text += fmt.Sprintf("<sub>%s:</sub>\n\n%s\n\n", words, address)
			shown = append(shown, s)
		}
	}
	diff := m.link(a.File, "the file's diff", place{})
	switch {
	case len(shown) == 0:
		text += fmt.Sprintf("<sub>There are no lines to show here: see %s.</sub>\n\n", diff)
	case !a.showsAll(shown):
		text += fmt.Sprintf("<sub>More lines changed: see %s.</sub>\n\n", diff)
	}
	return text, len(shown)
}

// caption says which of a span's lines changed, since GitHub shows them all alike.
func caption(f gate.FileFacts, s span) string {
	parts := changedIn(s, f.Hunks)
	isChanged := len(parts) > 0
	if !isChanged {
		parts = []span{s}
	}
	lines := "line "
	if len(parts) > 1 || parts[0].length() > 1 {
		lines = "lines "
	}
	lines += some(parts, 8, ", ", func(part span) string {
		if part.length() == 1 {
			return fmt.Sprint(part.first)
		}
		return fmt.Sprintf("%d–%d", part.first, part.last)
	})
	replaces := slices.ContainsFunc(f.Hunks, func(h gate.Hunk) bool {
		return h.Added > 0 && h.Deleted > 0 && sideOf(h, s.inBase).overlaps(s)
	})
	switch {
	case s.inBase && !isChanged:
		return "Before the change, " + lines
	case s.inBase && replaces:
		return "Replaced, " + lines + " of the base"
	case s.inBase:
		return "Removed, " + lines + " of the base"
	case !isChanged:
		return capitalised(lines)
	case replaces:
		return "New or changed, " + lines
	}
	return "Added, " + lines
}

// renderedExtensions are those of the files that GitHub shows as a page, a table or a picture, where lines have no anchors.
var renderedExtensions = strings.Fields(`.md .markdown .mdown .mkd .mkdn .mdwn .mdx .mdc .litcoffee .rmd .qmd .rst .rest .adoc .asciidoc .asc
	.org .textile .rdoc .pod .creole .mediawiki .wiki .ipynb .csv .tsv .svg .geojson .topojson .stl .mmd .mermaid`)

// permalink returns the address of some lines, or "" if the path can't stand in one.
func (m *markdown) permalink(f gate.FileFacts, s span) string {
	commit, file := m.report.Head, f.Path
	if s.inBase {
		commit, file = m.report.Base, cmp.Or(f.OldPath, f.Path)
	}
	address := fmt.Sprintf("%s/blob/%s", m.RepoURL, commit)
	for name := range strings.SplitSeq(file, "/") {
		if name == "" || name == "." || name == ".." { // a browser would resolve it to another page
			return ""
		}
		address += "/" + strings.ReplaceAll(url.QueryEscape(name), "+", "%20")
	}
	if slices.Contains(renderedExtensions, strings.ToLower(path.Ext(file))) {
		address += "?plain=1"
	}
	address += fmt.Sprintf("#L%d", s.first)
	if s.length() > 1 {
		address += fmt.Sprintf("-L%d", s.last)
	}
	if len(address) > maxURL {
		return ""
	}
	return address
}
