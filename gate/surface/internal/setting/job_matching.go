package setting

import (
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// matchJobs gives each job its counterpart: the one with its id in the same file, or else the most alike of those left.
func matchJobs(edits []pipelineEdit, budget *limit.Budget) {
	var old, current []*job
	for _, e := range edits {
		byID := map[string][]*job{}
		for _, j := range e.before.jobs {
			byID[j.id] = append(byID[j.id], j)
		}
		for _, j := range e.after.jobs {
			if namesakes := byID[j.id]; len(namesakes) > 0 {
				j.match(namesakes[0])
				byID[j.id] = namesakes[1:]
			}
		}
		old, current = append(old, e.before.jobs...), append(current, e.after.jobs...)
	}
	// A job that is unchanged takes its counterpart before one that is only alike can.
	const same = 0.99
	for _, least := range []float64{same, alike} {
		candidates := unmatched(current)
		for _, j := range unmatched(old) {
			j.matchMostAlike(candidates, least, budget)
		}
	}
	taken := newWork(current)
	for _, j := range unmatched(old) {
		j.isAbsorbed = j.isMostlyIn(taken)
	}
	onPulls := workOnPulls(current)
	for _, j := range old {
		j.staysOnPulls = j.counterpart != nil && j.counterpart.pipeline.checksPulls || j.isMostlyIn(onPulls)
	}
}

func (j *job) match(other *job) { j.counterpart, other.counterpart = other, j }

func unmatched(jobs []*job) []*job {
	return slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.counterpart != nil })
}

func (j *job) matchMostAlike(candidates []*job, least float64, budget *limit.Budget) {
	var best *job
	for _, other := range candidates {
		if budget.Left() < 0 {
			return
		}
		score := likeness(j.work, other.work, budget)
		// Jobs with similar names need far less work in common.
		if j.isNamedLike(other) {
			if share := likeness(j.words, other.words, budget); share > alike/2 {
				score = max(score, alike+share/2)
			}
		}
		if score > least && other.counterpart == nil {
			best, least = other, score
		}
	}
	if best != nil {
		j.match(best)
	}
}

// isNamedLike reports whether two jobs have one title, or one's id is a part of the other's.
func (j *job) isNamedLike(other *job) bool {
	if j.id == "" || other.id == "" {
		return false
	}
	return strings.Contains(j.id, other.id) || strings.Contains(other.id, j.id) || j.title != "" && j.title == other.title
}

// newWork returns what some jobs do that their counterparts don't.
func newWork(jobs []*job) traits {
	work := traits{}
	for _, j := range jobs {
		for line := range j.work {
			if j.counterpart == nil || !j.counterpart.work[line] {
				work[line] = true
			}
		}
	}
	return work
}

// workOnPulls returns what some jobs do for each pull request. An action's steps may be part of that.
func workOnPulls(jobs []*job) traits {
	work := traits{}
	for _, j := range jobs {
		if j.pipeline.checksPulls || j.id == "" {
			maps.Copy(work, j.work)
		}
	}
	return work
}

func (j *job) isMostlyIn(work traits) bool {
	shared := 0
	for line := range j.work {
		if work[line] {
			shared++
		}
	}
	return 2*shared > len(j.work)
}
