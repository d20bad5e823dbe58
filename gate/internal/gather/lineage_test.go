package gather

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// step is a commit. files are all that it holds, by path; a file's content is many lines of the given word.
type step struct {
	name, parents string
	files         map[string]string
}

// lineageOf builds the commits, which follow a commit "base", and traces the range up to the last of them.
func lineageOf(t *testing.T, base map[string]string, steps ...step) (traced *lineage, names []string) {
	t.Helper()
	var stream strings.Builder
	marks := map[string]int{}
	for i, s := range append([]step{{name: "base", files: base}}, steps...) {
		marks[s.name] = i + 1
		fmt.Fprintf(&stream, "commit refs/heads/%s\nmark :%d\n", s.name, i+1)
		fmt.Fprintf(&stream, "committer Dev <dev@example.com> %d +0000\ndata %d\n%s\n", i, len(s.name), s.name)
		for n, parent := range strings.Fields(s.parents) {
			fmt.Fprintf(&stream, "%s :%d\n", []string{"from", "merge"}[n], marks[parent])
		}
		stream.WriteString("deleteall\n")
		for path, words := range s.files {
			word, edit, _ := strings.Cut(words, "+")
			content := strings.Repeat("echo "+word+"\n", 20) + edit
			fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", path, len(content), content)
		}
	}
	dir, env := t.TempDir(), []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	for _, args := range [][]string{{"init", "--bare", "--template="}, {"fast-import", "--quiet"}} {
		cmd := exec.Command("git", args...)
		cmd.Dir, cmd.Env, cmd.Stdin = dir, env, strings.NewReader(stream.String())
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("git %s: %v: %s", args[0], err, out)
		}
	}
	tip := "base"
	if marks["main"] > 0 {
		tip = "main"
	}
	repo, err := git.At(dir, env).Open(t.Context(), tip, steps[len(steps)-1].name)
	if err != nil {
		t.Fatal(err)
	}
	defer repo.Close()
	fork, err := NewFork(t.Context(), repo.Repo, repo.Revs[0], repo.Revs[1])
	if err != nil {
		t.Fatal(err)
	}
	who, err := readAuthorship(t.Context(), repo.Repo, NewDetector(gate.Policy{}), fork)
	if err != nil {
		t.Fatal(err)
	}
	return who.lineage, convert(fork.Commits, func(c git.Commit) string { return c.Message })
}

type files = map[string]string

func TestLineage(t *testing.T) {
	for name, c := range map[string]struct {
		base  files
		steps []step
		file  gate.FileFacts
		// want has each touch as "commit:path".
		want string
	}{
		"only the commits that changed the file": {
			steps: []step{
				{"add", "base", files{"a": "one"}},
				{"other", "add", files{"a": "one", "b": "two"}},
				{"edit", "other", files{"a": "one+x", "b": "two"}},
			},
			file: gate.FileFacts{Path: "a"}, want: "add:a edit:a",
		},
		"a rename with an edit keeps the first writer": {
			steps: []step{{"add", "base", files{"a": "one"}}, {"move", "add", files{"b": "one+x"}}},
			file:  gate.FileFacts{Path: "b"}, want: "add:a move:a move:b",
		},
		"a later file with the old name is another file": {
			steps: []step{
				{"add", "base", files{"a": "one"}},
				{"move", "add", files{"b": "one"}},
				{"reuse", "move", files{"a": "two", "b": "one"}},
			},
			file: gate.FileFacts{Path: "b"}, want: "add:a move:a move:b",
		},
		"an edit on a parallel branch counts": {
			base: files{"a": "one"},
			steps: []step{
				{"move", "base", files{"b": "one"}},
				{"edit", "base", files{"a": "one+x"}},
				{"merge", "move edit", files{"b": "one+x"}},
			},
			file: gate.FileFacts{Path: "b"}, want: "edit:a move:a move:b",
		},
		"a copy whose source is deleted later is a move": {
			steps: []step{
				{"add", "base", files{"a": "one"}},
				{"copy", "add", files{"a": "one", "b": "one"}},
				{"delete", "copy", files{"b": "one"}},
			},
			file: gate.FileFacts{Path: "b"}, want: "add:a copy:b",
		},
		"a copy whose source stays is no move": {
			steps: []step{{"add", "base", files{"a": "one"}}, {"copy", "add", files{"a": "one", "b": "one"}}},
			file:  gate.FileFacts{Path: "b"}, want: "copy:b",
		},
		"a deleted file is followed to its later names": {
			base:  files{"a": "one"},
			steps: []step{{"move", "base", files{"b": "one"}}, {"delete", "move", nil}},
			file:  gate.FileFacts{Path: "a", Change: gate.Deleted}, want: "delete:b move:a move:b",
		},
		"a merge carries an edit to the name that the base gave the file": {
			base: files{"a": "one"},
			steps: []step{
				{"main", "base", files{"b": "one"}},
				{"edit", "base", files{"a": "one+x"}},
				{"merge", "edit main", files{"b": "one+x"}},
			},
			file: gate.FileFacts{Path: "b"}, want: "edit:a",
		},
		"a merge carries an edit to a folder that the range never touched": {
			base: files{"old/deep/a": "one", "old/b": "two"},
			steps: []step{
				{"main", "base", files{"new/c": "one", "old/b": "two+y"}},
				{"edit", "base", files{"old/deep/a": "one+x", "old/b": "two"}},
				{"merge", "edit main", files{"new/c": "one+x", "old/b": "two+y"}},
			},
			file: gate.FileFacts{Path: "new/c"}, want: "edit:old/deep/a",
		},
		"a merge that settles a conflict touches the file": {
			base: files{"a": "one"},
			steps: []step{
				{"main", "base", files{"a": "one+x"}},
				{"edit", "base", files{"a": "one+y"}},
				{"merge", "edit main", files{"a": "one+y"}},
			},
			file: gate.FileFacts{Path: "a"}, want: "edit:a merge:a",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			traced, commits := lineageOf(t, c.base, c.steps...)
			touches, sure := traced.touches(c.file)
			got := convert(touches, func(t touch) string { return commits[t.commit] + ":" + t.path })
			slices.Sort(got)
			if !sure || strings.Join(got, " ") != c.want {
				t.Errorf("got %v (sure: %v), want %s", got, sure, c.want)
			}
		})
	}
}

func TestLineageIsUnsurePastItsLimits(t *testing.T) {
	for name, exceed := range map[string]func(*lineage){
		"too many steps":                   func(l *lineage) { l.steps = maxSteps },
		"too many renames at its own name": func(l *lineage) { l.unsure["b"] = true },
		"too many at an earlier name":      func(l *lineage) { l.unsure["a"] = true },
	} {
		traced, _ := lineageOf(t, nil, step{"add", "base", files{"a": "one"}}, step{"move", "add", files{"b": "one"}})
		exceed(traced)
		if _, sure := traced.touches(gate.FileFacts{Path: "b"}); sure {
			t.Errorf("%s: it is sure", name)
		}
	}
}
