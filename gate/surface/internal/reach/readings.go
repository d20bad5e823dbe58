package reach

import (
	"sync"
	"sync/atomic"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/ahead"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// readings parses each blob once for each name that it has, however many folders and trees have it.
type readings struct {
	blobs    *tree.Blobs
	ahead    *ahead.Queue
	listed   map[*rule.Rule]classify.PathRule
	budget   *limit.Budget
	byKey    map[readingKey]*pendingReading
	passages *knownPassages
	// hits are the rules of each file. Without them, a script is read apart from its own rule.
	hits map[*tree.File]rule.Hits
	// awaited holds the files that readAhead has been given, without their task and directory.
	awaited map[Target]bool
	// spentAhead is the work of the readings that other cores have made.
	spentAhead *atomic.Int64
}

// readingKey is all that decides what a blob runs.
type readingKey struct {
	id   tree.BlobID
	name string
	rule *rule.Rule
	lang code.Lang
}

func (r readings) keyOf(t Target, version tree.Version) readingKey {
	return readingKey{r.blobs.Original(version.ID), t.File.Name(), t.Rule, t.Lang}
}

type pendingReading struct {
	size                 int
	result               func() *reading
	isStarted, isCharged bool
}

// of returns the pending or finished reading of one version of a file, or nil if its content isn't at hand.
func (r readings) of(t Target, version tree.Version) *pendingReading {
	content := r.blobs.Of(version)
	if content == nil {
		return nil
	}
	key := r.keyOf(t, version)
	if known := r.byKey[key]; known != nil {
		return known
	}
	if t.Rule == nil {
		t.Lang = scriptLanguage(t.File.Name(), t.Lang, content)
		t = r.underOwnRule(t, content)
	}
	// One reading serves the commands that name a script's language and those that don't.
	shared := r.keyOf(t, version)
	if r.byKey[shared] == nil {
		r.byKey[shared] = r.prepare(t, content, shared)
	}
	r.byKey[key] = r.byKey[shared]
	return r.byKey[key]
}

// underOwnRule returns the target for a script's own rule, if that reads it as shell too, so that it is read only once.
func (r readings) underOwnRule(script Target, content *tree.Content) Target {
	if script.Lang != code.Shell || content.IsUnreadable() {
		return script
	}
	for _, hit := range r.hits[script.File] {
		_, isCallers := r.listed[hit.Rule]
		v := view.Of(script.File, hit)
		isPlainText := v.Mode() == rule.ByText && v.RunsText() && !v.RunsKeys() && !hit.Rule.ImportsApp
		if isPlainText && !isCallers && textLanguage(v, content) == code.Shell {
			return Target{File: script.File, Rule: hit.Rule}
		}
	}
	return script
}

// prepare returns a reading that is made when it is first asked for.
func (r readings) prepare(t Target, content *tree.Content, key readingKey) *pendingReading {
	read := func() *reading { return new(r.parse(t, content, nil)) }
	if _, isCallers := r.listed[t.Rule]; !isCallers { // such a rule lasts for one comparison
		parse := read
		read = func() *reading { return tree.Derive(content, key, parse) }
	}
	return &pendingReading{size: len(content.Text()), result: sync.OnceValue(read)}
}

// parse reads a file precisely, or frugally if that takes too much work.
func (r readings) parse(t Target, content *tree.Content, outer code.Variables) reading {
	precise := r.fill(reading{outer: outer}, t, content)
	if !precise.ranOut {
		return precise
	}
	frugal := r.fill(reading{outer: outer, isFrugal: true}, t, content)
	frugal.steps += precise.steps
	frugal.surcharge += precise.surcharge
	return frugal
}

func (r readings) fill(found reading, t Target, content *tree.Content) reading {
	found.wanted, found.passages = map[string]bool{}, r.passages
	switch given := r.listed[t.Rule]; {
	case t.Rule == nil:
		found.addScript(t.File.Name(), t.Lang, content)
	case given.Command != "":
		found.addCommand(t.Rule, given)
	default:
		found.addUnderRule(view.View{Rule: t.Rule, Name: t.File.Name()}, content)
	}
	found.addShortcuts()
	if found.reader != nil {
		spareReaders.Put(found.reader)
	}
	found.passages, found.reader = nil, nil // a memo keeps the reading for longer
	return found
}

// readWith reads a file again, with variables that other files set.
func (r readings) readWith(t Target, version tree.Version, outer code.Variables) reading {
	found := r.parse(t, r.blobs.Of(version), outer)
	r.budget.Spend(found.cost())
	return found
}

// read returns what one version of a file runs. Its cost counts here, in the order of the search, so that reading ahead
// changes no result. The reading is shared, and must not be changed.
func (r readings) read(t Target, version tree.Version) *reading {
	pending := r.of(t, version)
	if pending == nil {
		return &reading{}
	}
	if !pending.isCharged {
		pending.isCharged = true
		r.budget.Spend(pending.result().cost())
	}
	return pending.result()
}

// readAhead has each version of a file parsed on another core, as soon as its content is at hand.
func (r readings) readAhead(t Target) {
	const largest = 1 << 20 // bytes in one file, to bound the memory in use at once
	t.Task, t.Dir = "", ""
	if r.awaited[t] {
		return
	}
	r.awaited[t] = true
	for _, version := range t.File.Versions(tree.Regular, tree.Executable) {
		r.blobs.OnArrival(version.ID, func() {
			pending := r.of(t, version)
			if !pending.isStarted && pending.size <= largest {
				pending.isStarted = true
				r.ahead.Add(func() { r.readWithinLimit(pending) })
			}
		})
	}
}

// readWithinLimit reads nothing once other cores have done as much work as the whole search may.
func (r readings) readWithinLimit(pending *pendingReading) {
	if r.spentAhead.Load() <= limit.Work {
		r.spentAhead.Add(int64(pending.result().cost()))
	}
}
