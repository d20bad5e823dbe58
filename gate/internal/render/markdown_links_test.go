package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

func withHunks(f gate.FileFacts, hunks ...gate.Hunk) gate.FileFacts {
	f.Hunks = hunks
	for _, h := range hunks {
		f.Lines.Added += h.Added
		f.Lines.Deleted += h.Deleted
	}
	return f
}

// permalinks returns the comment's paragraphs that are a permalink, with "head" and "base" for the commits.
func permalinks(comment string) (found []string) {
	for paragraph := range strings.SplitSeq(comment, "\n\n") {
		if rest, ok := strings.CutPrefix(paragraph, repoURL+"/blob/"); ok {
			found = append(found, strings.NewReplacer(headSHA, "head", baseSHA, "base").Replace(rest))
		}
	}
	return found
}

func TestPermalinks(t *testing.T) {
	added := func(line, count int) gate.Hunk { return gate.Hunk{BaseLine: line - 1, Line: line, Added: count} }
	script := func(line int, effects ...surface.Effect) surface.Finding {
		finding := onOpening("run by tasks", effects...)
		finding.Line = line
		return finding
	}
	removal := inCI("jobs.lint", 0)
	removal.BaseLine = 20
	renamed := withHunks(modified("new.yml", removal), gate.Hunk{BaseLine: 20, Deleted: 4, Line: 19})
	renamed.OldPath, renamed.Change = "old.yml", gate.Renamed
	lateDownload := download
	lateDownload.Line = 80

	for name, c := range map[string]struct {
		file gate.FileFacts
		want []string
		says string
	}{
		"a key, and not the bump beside it": {
			withHunks(modified("a.json", inCI("scripts.a", 30)), added(3, 1), added(30, 1)), []string{"head/a.json#L28-L30"}, "More lines changed",
		},
		"a value that changed below its first line": {
			withHunks(modified("a.yml", inCI("run", 10)), added(3, 1), added(14, 1), added(40, 2)), []string{"head/a.yml#L12-L14", "head/a.yml#L38-L41"}, "",
		},
		"every change to a script, close ones together": {
			withHunks(modified("a.sh", script(1)), added(1, 1), added(4, 2), added(50, 1)), []string{"head/a.sh#L1-L5", "head/a.sh#L48-L50"}, "Added, lines 1, 4–5:",
		},
		"an effect deep in a long change comes first": {
			withHunks(modified("a.sh", script(1, lateDownload)), added(1, 100)), []string{"head/a.sh#L78-L82", "head/a.sh#L1-L100"}, "",
		},
		"a removal, at the base and the old path": {renamed, []string{"base/old.yml#L18-L23"}, "Removed, lines 20–23 of the base:"},
		"a replaced line, before its replacement": {
			withHunks(modified("a.sh", script(9)), gate.Hunk{BaseLine: 5, Deleted: 1, Line: 9, Added: 1}), []string{"base/a.sh#L3-L5", "head/a.sh#L7-L9"}, "Replaced, line 5",
		},
		"more changes than links, in one": {
			withHunks(modified("a.sh", script(1)), added(1, 1), added(11, 1), added(21, 1), added(31, 1), added(41, 1), added(51, 1), added(61, 1)),
			[]string{"head/a.sh#L1-L61"}, "",
		},
		"a rendered file with an odd name": {
			withHunks(modified("a b/#(@é)?.MD", script(1)), added(1, 1)), []string{"head/a%20b/%23%28%40%C3%A9%29%3F.MD?plain=1#L1"}, "",
		},
		"a path that leaves the repository": {withHunks(modified("../../a.sh", script(1)), added(1, 1)), nil, "no lines to show"},
		"a binary file":                     {modified("a.bin", script(0)), nil, "no lines to show"},
	} {
		comment := Markdown(heldReport(c.file), linked)
		if got := permalinks(comment); !slices.Equal(got, c.want) || !strings.Contains(comment, c.says) {
			t.Errorf("%s: got %q, want %q and %q in:\n%s", name, got, c.want, c.says, comment)
		}
	}
}

func TestPermalinksAreBoundedAndShared(t *testing.T) {
	var files []gate.FileFacts
	for i := range maxDetailed {
		f := modified(fmt.Sprintf("%d.sh", i), onOpening("run by tasks"))
		for n := range 40 {
			f = withHunks(f, append(f.Hunks, gate.Hunk{Line: 1 + 100*n, Added: 1})...)
		}
		files = append(files, f)
	}
	links := permalinks(Markdown(heldReport(files...), linked))
	if len(links) != maxLinks || !slices.Contains(links, "head/9.sh#L1") {
		t.Errorf("got %d links: %q", len(links), links)
	}
}

func TestARemovalIsAnnotatedWhereItWas(t *testing.T) {
	removal := inCI("jobs.lint", 0)
	removal.BaseLine = 21
	f := withHunks(modified("a.yml", removal), gate.Hunk{BaseLine: 2, Line: 3, Added: 5}, gate.Hunk{BaseLine: 20, Deleted: 4, Line: 24})
	if got := Annotate(heldReport(f).Files[0]).Line; got != 24 {
		t.Errorf("got line %d, want 24", got)
	}
}
