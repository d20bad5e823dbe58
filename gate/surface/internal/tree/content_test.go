package tree

import (
	"context"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// changedContent reads a text as the new side of a changed file.
func changedContent(t *testing.T, memo *Memo, text string) *Content {
	t.Helper()
	blobs := newBlobs(func(_ context.Context, ids []BlobID, visit func(BlobID, []byte)) error {
		visit(ids[0], []byte(text))
		return nil
	}, memo)
	after := Version{Mode: Regular, ID: BlobID(text)}
	blobs.WantChange(&File{Change: &Change{After: after}})
	if err := blobs.Flush(t.Context()); err != nil {
		t.Fatal(err)
	}
	return blobs.Of(after)
}

func TestAParseIsKeptUnlessAliasesMakeItLarge(t *testing.T) {
	for name, c := range map[string]struct {
		text   string
		isKept bool
	}{
		"few aliases":  {"steps: &steps [{run: echo hi}]\nagain: *steps\n", true},
		"many values":  {"a: &a [1, 1, 1, 1, 1]\nb: &b [*a, *a, *a, *a, *a]\nc: [*b, *b, *b, *b, *b]\n", false},
		"one long key": {"a: &a " + strings.Repeat("x", 500) + "\n[" + strings.Repeat("*a, ", 100) + "]: b\n", false},
	} {
		content := changedContent(t, nil, c.text)
		first, err := content.Parse(syntax.YAML)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		second, err := content.Parse(syntax.YAML)
		if err != nil || second.Sum() != first.Sum() || (second == first) != c.isKept {
			t.Errorf("%s: kept is %v, with the error %v", name, second == first, err)
		}
	}
}

type size int

func (s size) Size() int { return int(s) }

func TestAMemoCountsWhatIsDerived(t *testing.T) {
	for derived, wantWork := range map[size]int{1000: 1, memoContents: 2} {
		memo, work := NewMemo(), 0
		for range 2 {
			Derive(changedContent(t, memo, "echo hi"), "key", func() size {
				work++
				return derived
			})
		}
		if work != wantWork {
			t.Errorf("a result of %d bytes was worked out %d times, want %d", derived, work, wantWork)
		}
	}
}
