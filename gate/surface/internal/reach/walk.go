package reach

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/classify"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// visitCost is the work of looking a reference up or of visiting a file, in words of shell read.
const visitCost = 10

// bytesPerStep is how much of a path costs as much work as one such word. A manifest can give every import a long one.
const bytesPerStep = 4

// walk is the breadth-first search from every sensitive file.
type walk struct {
	Reached
	tree     *tree.Tree
	classes  *classify.Classes
	readings readings
	budget   *limit.Budget
	// interruption is the error of the search's context. One file's references can take longer than any deadline.
	interruption func() error
	queue        []Way
	// best is the highest rank at which each target has been reached.
	best map[wayKey]int
	// checkouts are the directories in which a pipeline puts the repository, by the pipeline's file.
	checkouts map[*tree.File][]string
	// stems tell which references can lead anywhere.
	stems map[string]bool
	// matches holds the files of each glob that has been looked up.
	matches map[string]tree.Files
	// aliasTables holds the aliases of each scope that has been looked up.
	aliasTables map[aliasScope][]aliasTable

	looseEnds
	sharing  sharing
	packages func() *packages
	projects projects
}

func newWalk(t *tree.Tree, classes *classify.Classes) *walk {
	w := &walk{
		Reached: Reached{Runs: map[*tree.File]bool{}, Ways: map[*tree.File][]Way{}, Wired: map[*tree.File][]Wire{}},
		tree:    t, classes: classes, budget: limit.NewBudget(limit.Work),
		best: map[wayKey]int{}, checkouts: map[*tree.File][]string{},
		sharing: newSharing(), matches: map[string]tree.Files{}, aliasTables: map[aliasScope][]aliasTable{},
	}
	w.readings = readings{
		blobs: t.Blobs, listed: classes.Listed, budget: w.budget,
		ahead: &t.Ahead, spentAhead: &atomic.Int64{}, byKey: map[readingKey]*pendingReading{}, awaited: map[Target]bool{},
	}
	if !t.TakesNoShortcuts {
		w.readings.passages, w.readings.hits = &knownPassages{}, classes.Hits
	}
	w.copies = newCopies()
	w.packages = sync.OnceValue(w.findPackages)
	return w
}

// wayKey keeps the chains of each rule apart, so that an exception for one doesn't hide the others.
type wayKey struct {
	Target
	root  *rule.Rule
	isApp bool
	// sourceHops keeps a chain that may go deeper into the source apart from one that may not.
	sourceHops int
}

// start queues a file that runs automatically.
func (w *walk) start(f *tree.File, hit rule.Hit, via *Chain) {
	for _, dir := range workdirs(hit.Rule, hit.Project) {
		w.enqueue(Way{Target: Target{File: f, Rule: hit.Rule, Dir: dir}, Via: via})
	}
}

func (w *walk) enqueue(way Way) {
	w.queue = append(w.queue, way)
	w.readings.readAhead(way.Target)
}

func workdirs(r *rule.Rule, project string) []string {
	if r.AtRoot && project != "" {
		return []string{project, ""}
	}
	return []string{project}
}

// run reads one batch of files for each level of the search.
func (w *walk) run(ctx context.Context) error {
	for isFirst := true; isFirst || len(w.queue) > 0; isFirst = false {
		var waiting []Way
		for len(w.queue) > 0 { // expand adds to the queue
			if err := ctx.Err(); err != nil {
				return err
			}
			way := w.queue[0]
			w.queue = w.queue[1:]
			if w.isAtHand(way) {
				w.expand(way)
			} else {
				waiting = append(waiting, way)
			}
		}
		if err := w.tree.Blobs.Flush(ctx); err != nil {
			return err
		}
		w.queue = waiting
	}
	return nil
}

// isAtHand reports whether a file's content has been read, and asks for it if not.
func (w *walk) isAtHand(way Way) bool {
	if way.Via == nil {
		return true // the first batch held it, unless it has no marked line
	}
	atHand := true
	for _, version := range way.File.Versions(tree.Regular, tree.Executable) {
		atHand = w.tree.Blobs.Want(version.ID, nil) && atHand
	}
	return atHand
}

// reach records that a chain runs a file, and queues the file unless that adds nothing.
func (w *walk) reach(t Target, by *Cause, via *Chain) {
	w.Callers.note(via, t)
	isKnown := t.Rule != nil && t.Rule.Keys == nil && by.Tier <= t.Rule.Tier && w.runsByItself(t)
	if isKnown {
		w.Callers.noteTask(t)
	}
	if isKnown || !w.isFirst(t, by) || !w.spend(visitCost, by, via) {
		return
	}
	way := Way{t, by, via}
	w.Runs[t.File] = true
	if w.tree.IsChanged(t.File) {
		w.Ways[t.File] = append(w.Ways[t.File], way)
	}
	switch {
	case t.Rule == nil && (t.Lang == code.Opaque || w.classes.IsToolMade(t.File)):
	case t.Rule != nil && !view.Of(t.File, rule.Hit{Rule: t.Rule}).Follows():
	case via.length >= limit.Chain:
		w.giveUp(by, via, "is at the end of too long a chain")
	default:
		w.enqueue(way)
	}
}

// isFirst reports whether no chain from the same rule has reached the target at this rank or higher, and notes that one has.
func (w *walk) isFirst(t Target, by *Cause) bool {
	key := wayKey{t, by.Rule, by.startsApp, by.sourceHops}
	if w.best[key] >= by.rank() {
		return false
	}
	w.best[key] = by.rank()
	return true
}

// isDoneForAll is isFirst for a task that runs in every package. Another chain to it adds only callers.
func (w *walk) isDoneForAll(t Target, by *Cause) bool {
	return !w.isFirst(t, by) && !w.Callers.takesMore()
}

const tooManyFiles = "leads to too many files to follow"

// spend counts work, and reports whether more may be done. Past the limit the change is held. After an interruption
// nothing is held, because Follow then fails.
func (w *walk) spend(steps int, by *Cause, via *Chain) bool {
	w.budget.Spend(steps)
	if w.budget.Left() < 0 {
		w.giveUp(by, via, tooManyFiles)
	}
	return w.budget.Left() >= 0 && w.interruption() == nil
}

func (w *walk) giveUp(by *Cause, via *Chain, why string) {
	if w.Broken == nil || by.Tier > w.Broken.Cause.Tier {
		w.Broken = &BrokenChain{by, via, why}
	}
}

// matching returns the files that match a glob. The result is shared, and must not be changed.
func (w *walk) matching(glob string) tree.Files {
	files, isKnown := w.matches[glob]
	if !isKnown {
		var tried int
		files, tried = w.tree.Matching(glob)
		w.budget.Spend(tried)
		w.matches[glob] = files
	}
	return files
}

// oldFiles returns the files of the merge base that match a glob.
func (w *walk) oldFiles(glob string) tree.Files {
	files := slices.Clone(w.matching(glob))
	w.budget.Spend(len(files) / visitCost)
	return slices.DeleteFunc(files, func(f *tree.File) bool { return !w.isOld(f) })
}
