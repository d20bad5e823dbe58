package reach

import (
	"hash/maphash"
	"path"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// Most references lead nowhere or repeat another. This file spots those without looking them up, and changes no result.

// shortcut is what is known of a reference before any tree is.
type shortcut struct {
	// isRepeat marks one that differs from an earlier one only in its line and key.
	isRepeat bool
	// stem is that of the name which any file or folder that it leads to must have, or "" if there is no such name.
	stem string
	// names are those of its path. They are worked out here only for a file that copies something.
	names []string
}

func neededStem(ref code.Ref) string {
	isPlainPath := ref.Kind == code.File || ref.Kind == code.Named || ref.Kind == code.Import
	if !isPlainPath || !ref.CopiedTo.IsZero() || ref.Workspace != "" {
		return ""
	}
	// Folding drops a name such as "..", and the one before it isn't the last.
	name := path.Base(ref.Path.String())
	if ref.Path.Name() == "" || !fold.Plain(name) {
		return ""
	}
	return tree.WithoutExtensions(fold.Lower(name))
}

// sameness is a reference without its line and key.
type sameness struct {
	code.Ref
	Origin
}

func samenessOf(ref *reference) sameness {
	same := sameness{ref.Ref, *ref.origin}
	same.Line, same.Key = 0, ""
	return same
}

func (r *reading) addShortcuts() {
	// A map would keep each of these large values in memory of its own, so it has their hashes.
	firstWith := make(map[uint64]*reference, len(r.references))
	copies := slices.ContainsFunc(r.references, func(ref reference) bool { return !ref.CopiedTo.IsZero() })
	for i := range r.references {
		ref := &r.references[i]
		if ref.Kind == code.Checkout { // the same path may lead elsewhere after it
			clear(firstWith)
		}
		same := samenessOf(ref)
		hash := maphash.Comparable(hashSeed, same)
		if first := firstWith[hash]; first != nil && samenessOf(first) == same {
			ref.shortcut, ref.isRepeat = first.shortcut, true
			continue
		}
		firstWith[hash] = ref
		ref.stem = neededStem(ref.Ref)
		if copies {
			ref.names = ref.Path.Names()
		}
	}
}

// findStems returns the stems of all files and folders. It is nil if a link has changed or loops, which counts also
// when a reference through it leads nowhere.
func (w *walk) findStems() map[string]bool {
	t := w.tree
	if t.TakesNoShortcuts {
		return nil
	}
	stems := make(map[string]bool, len(t.All)/2)
	lastDir := ""
	for _, f := range t.All {
		if t.Links[f.Key] != nil {
			_, _, isComplete := t.Spellings(f.Key + "/file")
			if t.IsChanged(f) || !isComplete {
				return nil
			}
		}
		stems[tree.WithoutExtensions(f.Name())] = true
		if f.Dir() == lastDir {
			continue
		}
		for dir := f.Dir(); dir != "" && !isWithin(lastDir, dir); dir = tree.Parent(dir) {
			stems[tree.WithoutExtensions(path.Base(dir))] = true
		}
		lastDir = f.Dir()
	}
	return stems
}

// leadsNowhere reports whether no file of the tree can have a reference's name.
func (w *walk) leadsNowhere(ref *reference) bool {
	if ref.stem == "" || w.stems == nil || w.stems[ref.stem] {
		return false
	}
	w.tree.Lookups.Note(tree.StemNamed, ref.stem)
	return true
}
