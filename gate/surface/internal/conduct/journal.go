package conduct

import (
	"slices"
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

// Setting is where a file runs, which its own text doesn't say.
type Setting struct {
	// Dir is the working directory and FileDir the file's own, both from the repository's root.
	Dir, FileDir string
	// IsInImage is set if the file only runs in a container, whose paths are its own.
	IsInImage bool
	// Provides reports whether the project's dependencies have a program.
	Provides func(program string) bool
}

// Part is a piece of a file that runs as a whole, such as a step.
type Part struct {
	// Tier is zero for that of the file.
	Tier model.Tier
	// IsGuess marks a value that isn't known to be a command. Only downloads and decoded code that it runs are recorded.
	IsGuess bool
	// MayBeText marks a command that, if it can't be parsed, is most likely a name or a pattern.
	MayBeText bool
	// IsStep marks one that runs before those that follow it.
	IsStep bool
}

// Journal is a code.Watcher that gathers the acts of one version of a file.
type Journal struct {
	*Knowledge
	setting Setting
	part    Part
	// parts counts the parts and tasks so far, and task is the latest.
	parts int
	task  string

	entries []entry
	seen    map[entry]bool
	// unparsed is the code that couldn't be parsed, and isFull is set once a limit is reached.
	unparsed map[string]bool
	isFull   bool

	marks
	disk
	// built are the images that the file builds.
	built map[string]bool
}

// entry is an act, and how much it says.
type entry struct {
	model.Act
	// isImplied marks one that follows from another and isn't reported. It only keeps a later version's act from seeming new.
	isImplied bool
}

// NewJournal returns an empty Journal.
func NewJournal(k *Knowledge, setting Setting) *Journal {
	return &Journal{
		Knowledge: k, setting: setting, seen: map[entry]bool{}, unparsed: map[string]bool{}, built: map[string]bool{},
		marks: marks{byName: map[string]code.Word{}}, disk: newDisk(),
	}
}

// Enter starts the next part of the file.
func (j *Journal) Enter(part Part) {
	j.part = part
	j.parts++
}

// partAt returns the number of the current part.
func (j *Journal) partAt(at code.Place) int {
	if at.Task != j.task {
		j.parts, j.task = j.parts+1, at.Task
	}
	return j.parts
}

// Unparsed notes code that may do more than is known. A mere piece of code counts only if it names a program that fetches or decodes.
func (j *Journal) Unparsed(src string, isPiece bool) {
	separates := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("-_.", c)
	}
	isSuspect := func(word string) bool { return j.programs[word].has(Fetches, Saves, Connects, Decodes) }
	isSurelyCode := !isPiece && !j.part.MayBeText
	if !j.part.IsGuess && (isSurelyCode || slices.ContainsFunc(strings.FieldsFunc(src, separates), isSuspect)) {
		j.unparsed[src] = true
	}
}

func (j *Journal) record(at code.Place, kind model.EffectKind, subject, identity string) {
	j.add(entry{Act: j.act(at, kind, subject, identity)})
}

func (j *Journal) act(at code.Place, kind model.EffectKind, subject, identity string) model.Act {
	return model.Act{Kind: kind, Subject: subject, Identity: identity, Tier: j.part.Tier, Line: at.Line}
}

func (j *Journal) add(e entry) {
	isUnmistakable := e.Kind == model.RunsDownload || e.Kind == model.Obfuscated
	switch {
	case j.seen[e], j.part.IsGuess && !isUnmistakable:
	case len(j.entries) >= limit.Acts:
		j.isFull = true
	default:
		j.seen[e] = true
		j.entries = append(j.entries, e)
	}
}

// Finish ends the reading. It comes before All and Telling.
func (j *Journal) Finish() { j.runWaiting() }

// All returns every act, for a version that another is compared with.
func (j *Journal) All() (acts []model.Act) {
	for _, e := range j.entries {
		acts = append(acts, e.Act)
	}
	return acts
}

// Telling returns the acts that are worth reporting, by line.
func (j *Journal) Telling() (acts []model.Act) {
	type spot struct {
		kind model.EffectKind
		line int
	}
	named, hasNamed := map[spot]bool{}, map[model.EffectKind]bool{}
	for _, e := range j.entries {
		if e.Subject != "" {
			named[spot{e.Kind, e.Line}], hasNamed[e.Kind] = true, true
		}
	}
	for _, e := range j.entries {
		// An unknown host beside a known one is the same command with its variable unset, or a function without its arguments.
		isUnnamed := e.Subject == "" && e.Kind != model.ReadsSecret
		isVague := isUnnamed && (named[spot{e.Kind, e.Line}] || hasNamed[e.Kind] && isOfParameter(e.Identity))
		isOwnImage := e.Kind == model.NewSource && j.built[e.Subject]
		if !e.isImplied && !isVague && !isOwnImage {
			acts = append(acts, e.Act)
		}
	}
	slices.SortStableFunc(acts, func(a, b model.Act) int { return a.Line - b.Line })
	return acts
}

// MayDoMore reports whether the file may do something that is neither among its acts nor done by an earlier version.
func (j *Journal) MayDoMore(earlier *Journal) bool {
	for src := range j.unparsed {
		if !earlier.unparsed[src] {
			return true
		}
	}
	return j.isFull
}

// CutShort notes that the file couldn't be read to its end.
func (j *Journal) CutShort() { j.isFull = true }
