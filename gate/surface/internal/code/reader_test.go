package code

import (
	"slices"
	"testing"
)

func TestAResetReaderReadsLikeANewOne(t *testing.T) {
	used := NewReader(tiny)
	for _, s := range slices.Concat(samples, samples) {
		fresh := NewReader(tiny)
		used.Reset()
		for _, r := range []*Reader{fresh, used} {
			r.Source(s.lang, s.src)
		}
		if !slices.Equal(used.Refs, fresh.Refs) || used.Steps() != fresh.Steps() {
			t.Errorf("%s:\n got %+v\nwant %+v", s.src, used.Refs, fresh.Refs)
		}
	}
}

func TestResetLeavesTheVariablesToWhoeverHasThem(t *testing.T) {
	r := NewReader(tiny)
	kept := r.Variables()
	r.Reset()
	r.Set("A", "b")
	if len(kept) > 0 {
		t.Errorf("got %v", kept)
	}
}
