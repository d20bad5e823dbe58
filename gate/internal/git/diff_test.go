package git

import (
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"
)

// randomTree writes a tree whose names sort differently as files and as folders.
func randomTree(t *testing.T, r *Repo, random *rand.Rand, depth int) string {
	t.Helper()
	entries := map[string]string{}
	for _, name := range []string{"a", "a-", "a.b", "a0", "b\n"} {
		mode := []string{"", "40000", "40000", "100644", "100664", "100755", "120000", "160000"}[random.IntN(8)]
		id, key := string(r.BlobID([]byte{byte(random.IntN(2))})), name
		if mode == "" || mode == "40000" && depth == 0 {
			continue
		} else if mode == "40000" {
			id, key = randomTree(t, r, random, depth-1), name+"/"
		}
		raw, _ := hex.DecodeString(id)
		entries[key] = fmt.Sprintf("%s %s\x00%s", mode, name, raw)
	}
	var tree []byte
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		tree = append(tree, entries[key]...)
	}
	return string(storedObject(t, r, "tree", string(tree)))
}

func TestDiffAgreesWithGit(t *testing.T) {
	r := emptyRepo(t)
	random, pairs := rand.New(rand.NewPCG(1, 2)), []Pair{{r.EmptyTree(), r.EmptyTree()}}
	for range longRange {
		pairs = append(pairs, Pair{pairs[random.IntN(len(pairs))].To, TreeID(randomTree(t, r, random, 3))})
	}
	diffs, err := r.Diff(t.Context(), pairs...)
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range pairs {
		want, err := r.git(t.Context(), call{args: []string{"diff-tree", "-r", "-z", "--no-renames", string(p.From), string(p.To)}})
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range diffs[i] {
			line := fmt.Sprintf(":%06o %06o %040s %040s ", c.Before.Mode, c.After.Mode, c.Before.ID, c.After.ID)
			record := strings.SplitN(want, "\x00", 3)
			if len(record) < 3 || !strings.HasPrefix(record[0], line) || record[1] != c.Path {
				t.Fatalf("pair %d: got %s%q, want %.120q", i, line, c.Path, want)
			}
			want = record[2]
		}
		if want != "" {
			t.Fatalf("pair %d: missed %.120q", i, want)
		}
	}
}

func TestDiffNearHasTheFoldersAboveItsPaths(t *testing.T) {
	r := emptyRepo(t)
	paths, folders := []string{"a-/b\n", "a/a0/a", "a0"}, []string{"", "a-/", "a/", "a/a0/"}
	isFar := func(c Change) bool {
		folder, _ := path.Split(c.Path)
		return !slices.Contains(folders, folder)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		pair := Pair{TreeID(randomTree(t, r, random, 3)), TreeID(randomTree(t, r, random, 3))}
		whole, wholeErr := r.Diff(t.Context(), pair)
		near, nearErr := r.DiffNear(t.Context(), paths, pair)
		if err := errors.Join(wholeErr, nearErr); err != nil {
			t.Fatal(err)
		}
		if want := slices.DeleteFunc(whole[0], isFar); !slices.Equal(near[0], want) {
			t.Fatalf("got %v, want %v", near[0], want)
		}
	}
}

// FuzzRawObjects feeds the object parsers anything: they must end, and never pass on an id that isn't one.
func FuzzRawObjects(f *testing.F) {
	id := strings.Repeat("a", 40)
	f.Add("tree "+id+"\nparent "+id+"\nauthor A <a@example.com> 1 +0000\nauthor B <b>\n\nhi", "100644 a\x00"+id[:20])
	f.Add("40000 a\x00"+id[:20], "100644 a\x00"+id[:19])
	f.Fuzz(func(t *testing.T, a, b string) {
		if c, ok := parseCommit("", a); ok && (!IsID(c.Tree) || slices.ContainsFunc(c.Parents, func(p SHA) bool { return !IsID(p) })) {
			t.Errorf("accepted %+v", c)
		}
		d := differ{diffs: make([][]Change, 1), idSize: 20}
		if err := d.compare(folderPair{}, []byte(a), []byte(b)); err == nil && a == b && len(d.diffs[0])+len(d.next) > 0 {
			t.Errorf("a tree differs from itself: %+v", d)
		}
		if v := entryIn([]byte(b), "a", 20); v.Mode != Absent && !IsID(v.ID) {
			t.Errorf("found %+v", v)
		}
	})
}
