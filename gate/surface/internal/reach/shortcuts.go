package reach

import (
	"path"
	"strings"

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
	// names are those of its path.
	names []string
}

// bareName returns a folded name without its extensions, since a tool may add or swap one.
func bareName(name string) string {
	if dot := strings.IndexByte(name[min(1, len(name)):], '.'); dot >= 0 {
		return name[:1+dot]
	}
	return name
}

func shortcutOf(ref code.Ref) shortcut {
	s := shortcut{names: ref.Path.Names()}
	isPlainPath := ref.Kind == code.File || ref.Kind == code.Named || ref.Kind == code.Import
	name := path.Base(fold.Path(ref.Path.String()))
	// Folding drops a name such as "..", and the one before it isn't the last.
	isLastName := ref.Path.Name() != "" && fold.Plain(path.Base(ref.Path.String()))
	if isPlainPath && isLastName && ref.CopiedTo.IsZero() && ref.Workspace == "" {
		s.stem = bareName(name)
	}
	return s
}

func (r *reading) addShortcuts() {
	type sameness struct {
		code.Ref
		Origin
	}
	seen := map[sameness]shortcut{}
	for i, ref := range r.references {
		if ref.Kind == code.Checkout { // the same path may lead elsewhere after it
			clear(seen)
		}
		key := sameness{ref.Ref, *ref.origin}
		key.Line, key.Key = 0, ""
		s, isRepeat := seen[key]
		if !isRepeat {
			s = shortcutOf(ref.Ref)
			seen[key] = s
		}
		s.isRepeat = isRepeat
		r.references[i].shortcut = s
	}
}

// stemsIn returns the stems of all files and folders. It is nil if a link has changed or loops, which counts also
// when a reference through it leads nowhere.
func stemsIn(t *tree.Tree) map[string]bool {
	stems := make(map[string]bool, len(t.All))
	lastDir := ""
	for _, f := range t.All {
		if t.Links[f.Key] != nil {
			if _, _, isComplete := t.Spellings(f.Key + "/file"); f.Change != nil || !isComplete {
				return nil
			}
		}
		stems[bareName(f.Name())] = true
		if f.Dir() == lastDir {
			continue
		}
		lastDir = f.Dir()
		for name := range strings.SplitSeq(lastDir, "/") {
			stems[bareName(name)] = true
		}
	}
	return stems
}

// leadsNowhere reports whether no file of the tree can have a reference's name.
func (w *walk) leadsNowhere(ref reference) bool {
	return ref.stem != "" && w.stems != nil && !w.stems[ref.stem]
}
