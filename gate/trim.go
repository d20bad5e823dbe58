package gate

import "slices"

// usedEntries are the entries of a central policy that took part in judging a change.
type usedEntries struct {
	// overrides are by their number in the central policy.
	overrides  map[int]bool
	exceptions map[Exception]bool
}

func newUsedEntries() usedEntries { return usedEntries{map[int]bool{}, map[Exception]bool{}} }

// trimmed returns the report's policy without the central entries that weren't used, since they may be private.
// What is left decides the change in the same way.
func (r *Report) trimmed(used usedEntries) Policy {
	p := r.Policy
	if p.Central == nil {
		return p
	}
	globs := r.usedGlobs()
	p.Paths = filter(p.Paths, func(entry SensitivePath) bool {
		return entry.Source != Central || globs[entry.Glob] || r.namesMachineReviewer(entry)
	})
	p.Overrides = filter(p.Overrides, func(o Override) bool { return o.Source != Central || used.overrides[o.Entry] })
	p.Exceptions = filter(p.Exceptions, func(e Exception) bool { return e.Source != Central || used.exceptions[e] })
	return p
}

// usedGlobs returns the globs of the central paths that govern a finding.
func (r *Report) usedGlobs() map[string]bool {
	globs, central := map[string]bool{}, r.Policy.centralAlone()
	for _, f := range r.Files {
		for _, finding := range f.Findings {
			for _, entry := range central.governing(f.PathOf(finding), finding, r.Policy.Paths) {
				globs[entry.Glob] = true
			}
		}
	}
	return globs
}

// namesMachineReviewer reports whether an entry is what lets a machine user's answer count.
func (r *Report) namesMachineReviewer(entry SensitivePath) bool {
	return r.PullRequest != nil && slices.ContainsFunc(r.PullRequest.Reviews, func(review ReviewFacts) bool {
		return review.MachineUser && slices.Contains(entry.From, approverOf(review.Reviewer))
	})
}

// withoutCentralEntries returns a joined policy as its digest covers it: Central.Digest stands for those entries, so
// that every report under one policy has the same digest.
func (p Policy) withoutCentralEntries() Policy {
	if p.Central == nil {
		return p
	}
	p.Paths = filter(p.Paths, func(entry SensitivePath) bool { return entry.Source != Central })
	p.Overrides = filter(p.Overrides, func(o Override) bool { return o.Source != Central })
	p.Exceptions = filter(p.Exceptions, func(e Exception) bool { return e.Source != Central })
	return p
}
