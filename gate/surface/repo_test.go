package surface_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// tree maps paths to content. These prefixes and values stand for what content alone can't say.
type tree map[string]string

const (
	link       = "-> "
	executable = "+x "
	submodule  = "commit "
	deleted    = "(deleted)"
	tooLarge   = "(too large)"
)

// edited returns a tree with edits applied.
func (base tree) edited(edits tree) tree {
	head := tree{}
	maps.Copy(head, base)
	maps.Copy(head, edits)
	maps.DeleteFunc(head, func(_, content string) bool { return content == deleted })
	return head
}

// store is an in-memory surface.Store that counts what it is asked for.
type store struct {
	blobs        map[surface.BlobID]string
	calls, reads int
}

func newStore() *store { return &store{blobs: map[surface.BlobID]string{}} }

func (s *store) Read(_ context.Context, ids []surface.BlobID, visit func(surface.BlobID, surface.Blob)) error {
	s.calls++
	for _, id := range ids {
		s.reads++
		if data, ok := s.blobs[id]; !ok || strings.HasPrefix(data, tooLarge) || len(data) > surface.MaxBlobSize {
			visit(id, surface.Blob{Unreadable: "too large"})
		} else {
			visit(id, surface.Blob{Data: []byte(data)})
		}
	}
	return nil
}

func (s *store) version(t tree, path string) surface.Version {
	content, ok := t[path]
	if !ok || content == deleted {
		return surface.Version{}
	}
	mode := surface.Regular
	for prefix, m := range map[string]surface.Mode{link: surface.Symlink, executable: surface.Executable, submodule: surface.Submodule} {
		if rest, ok := strings.CutPrefix(t[path], prefix); ok {
			mode, content = m, rest
		}
	}
	if mode == surface.Symlink {
		content = strings.TrimSuffix(content, "\n")
	}
	id := surface.BlobID(fmt.Sprintf("%x", sha256.Sum256([]byte(content))))
	if mode != surface.Submodule {
		s.blobs[id] = content
	}
	return surface.Version{Mode: mode, ID: id}
}

func (s *store) entries(t tree) (entries []surface.Entry) {
	for _, path := range slices.Sorted(maps.Keys(t)) {
		if v := s.version(t, path); v.Mode != surface.Absent {
			entries = append(entries, surface.Entry{Path: path, Version: v})
		}
	}
	return entries
}

func (s *store) changes(base, edits tree) (changes []surface.Change) {
	for _, path := range slices.Sorted(maps.Keys(edits)) {
		if c := (surface.Change{Path: path, Before: s.version(base, path), After: s.version(edits, path)}); c.Before != c.After {
			changes = append(changes, c)
		}
	}
	return changes
}

// comparison applies edits to base. Each of others is a set of edits to base as well.
func (s *store) comparison(base, edits tree, others ...tree) surface.Comparison {
	c := surface.Comparison{Head: s.entries(base.edited(edits)), Changes: s.changes(base, edits)}
	for _, other := range others {
		c.Others = append(c.Others, s.changes(base, other))
	}
	return c
}

func compare(t testing.TB, base, edits tree, others ...tree) map[string][]surface.Finding {
	t.Helper()
	s := newStore()
	return compareBothWays(t, s, s.comparison(base, edits, others...))
}

// sharedMemo serves all the examples, as one serves all the commits of an audit.
var sharedMemo surface.Memo

// compareBothWays also checks that a memo changes no result.
func compareBothWays(t testing.TB, s *store, c surface.Comparison) map[string][]surface.Finding {
	t.Helper()
	found, err := surface.Compare(t.Context(), s, c)
	if err != nil {
		t.Fatal(err)
	}
	c.Memo = &sharedMemo
	again, err := surface.Compare(t.Context(), s, c)
	if err != nil || !reflect.DeepEqual(found, again) {
		t.Fatalf("with a memo: %+v, %v\nwithout: %+v", again, err, found)
	}
	return found
}

const quiet surface.Tier = "quiet"

func topTier(findings []surface.Finding) surface.Tier {
	if len(findings) == 0 {
		return quiet
	}
	return findings[0].Tier
}
