package reach

import (
	"errors"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
)

// This file follows the references of one file, as one way runs it.

// visit is one version of a file, as one way runs it.
type visit struct {
	Way
	version tree.Version
	*reading
	// isOutdated is set once the file has been read again with more variables.
	isOutdated bool
}

// expand follows the references in each version of a file.
func (w *walk) expand(way Way) {
	var followed []tree.BlobID
	for _, version := range way.File.Versions(tree.Regular, tree.Executable) {
		original := w.tree.Blobs.Original(version.ID)
		if slices.Contains(followed, original) && !w.tree.TakesNoShortcuts {
			continue
		}
		followed = append(followed, original)
		w.budget.Spend(1)
		if w.budget.Left() < 0 {
			w.giveUp(way.top(), way.Via.then(way.File, 0), tooManyFiles)
			return
		}
		w.follow(&visit{Way: way, version: version, reading: w.readings.read(way.Target, version)})
	}
}

// top returns the cause of the way, which for a file that runs automatically is the file.
func (way Way) top() *Cause {
	if way.Cause == nil {
		return causeOf(way.Rule)
	}
	return way.Cause
}

// topFile returns the sensitive file that the way starts at.
func (way Way) topFile() *tree.File {
	if way.Via == nil {
		return way.File
	}
	return way.Via.Top()
}

func (w *walk) follow(v *visit) {
	if errors.Is(v.err, tree.ErrUnreadable) {
		w.giveUp(v.top(), v.Via.then(v.File, 0), "can't be read")
	} else if v.err != nil {
		w.giveUp(v.top(), v.Via.then(v.File, 0), "is too large or too deeply nested to follow")
	}
	w.budget.Spend(len(v.references) / 4)
	w.sharing.note(v)
	// In a changed file, each key that names a script counts.
	skipsRepeats := !w.tree.IsChanged(v.File) && !w.tree.TakesNoShortcuts
	var origin *Origin
	var cause *Cause
	for i := range v.references {
		ref := &v.references[i]
		if ref.isRepeat && skipsRepeats {
			continue
		}
		if ref.origin != origin {
			origin, cause = ref.origin, w.causeFor(v.Way, ref.origin)
		}
		switch {
		case cause == nil:
		case !w.leadsNowhere(ref):
			w.resolverOf(v, ref, cause).resolve()
		case !ref.isImport(): // it may yet be a copy
			w.copies.noteRun(v.topFile(), outsideRun{ref: ref})
		}
	}
}

func (w *walk) resolverOf(v *visit, ref *reference, by *Cause) *resolver {
	via := v.Via.then(v.File, v.lineOf(ref))
	via.task = v.Task
	if (ref.origin.startsApp || ref.App) && !by.startsApp {
		by = by.with(func(c *Cause) { c.startsApp = true })
	}
	if ref.IsGuess {
		by = by.guessedAt(via)
	}
	return &resolver{walk: w, from: v, ref: ref, by: by, via: via}
}

// lineOf returns where a reference stands in the head's version, or 0 if the visit is to another version.
func (v *visit) lineOf(ref *reference) int {
	if v.version != v.File.Head {
		return 0
	}
	return ref.Line
}

// causeFor returns what makes a part of a file run, or nil if this way of running the file doesn't.
func (w *walk) causeFor(way Way, part *Origin) *Cause {
	switch {
	case way.Cause == nil:
		by := &Cause{Rule: way.Rule, Origin: *part}
		by.Tier = min(by.Tier, model.Critical)
		return by
	case !way.RunsTask(part.task):
		return nil
	case part.Tier >= way.Cause.Tier && w.runsByItself(way.Target): // it is followed from the file itself
		w.Callers.noteTask(way.Target)
		return nil
	}
	return way.Cause
}

func (w *walk) runsByItself(t Target) bool {
	return slices.Contains(w.classes.Hits[t.File], rule.Hit{Rule: t.Rule, Project: t.Dir})
}
