// Package audit finds the changes to sensitive files that have already landed, and says whether each was approved.
package audit

import (
	"context"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/version"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Request names the history to audit. Without Base, Since and Until it is all that Head reaches.
type Request struct {
	// Repository is "owner/name", or "" where that isn't known.
	Repository   string
	Base, Head   git.SHA
	Since, Until time.Time
	// Policy says which commits to look at, and judges those that no pull request brought.
	Policy gather.Policy
	Today  gate.Date
	// GitHub is nil offline.
	GitHub   *GitHub
	Progress func(doing string, done, total int)
}

// GitHub is where the records of pull requests come from.
type GitHub struct {
	API *github.Client
	// Repo has the audited history, and fetches the pull requests' commits.
	Repo *git.Repo
	// Branch is the audited one, or "" where that isn't known.
	Branch string
	// PolicyAt returns the policy that was in force while a commit was the default branch's tip.
	PolicyAt func(ctx context.Context, repo *git.Repo, commit git.SHA) (gather.Policy, error)
}

// auditor is one run of a Request.
type auditor struct {
	Request
	repo         *git.Repo
	detector     gather.Detector
	mainline     git.Mainline
	places       map[git.SHA]int
	agentCommits agentCommits
	former       map[git.SHA]former
	pullWarnings pullWarnings
	memo         surface.Memo
	// pushesUnread is why the branch's pushes can't be read. The period's start then goes by commit dates alone.
	pushesUnread error
	// unread holds the failed look-ups, and outages counts those in a row that an outage caused.
	unread  []error
	outages int
}

// Run audits a history.
func Run(ctx context.Context, repo *git.Repo, req Request) (Result, error) {
	mainline, err := repo.Mainline(ctx, req.Head)
	if err != nil {
		return Result{}, err
	}
	a := &auditor{
		Request: req, repo: repo, detector: gather.NewDetector(req.Policy.Policy),
		mainline: mainline, places: placesOf(mainline), agentCommits: agentCommits{},
		former: map[git.SHA]former{}, pullWarnings: pullWarnings{},
	}
	commits, err := a.commits(ctx)
	if err != nil {
		return Result{}, err
	}
	landed, warnings, err := a.sensitive(ctx, commits)
	if err != nil {
		return Result{}, err
	}
	entries, err := a.entries(ctx, landed)
	if err != nil {
		return Result{}, err
	}
	result := newResult(req)
	result.Commits, result.Unread, result.agentCommits = len(commits), a.unread, a.agentCommits
	result.Warnings = append(result.Warnings, slices.Concat(req.Policy.Warnings(), warnings)...)
	result.Warnings = append(result.Warnings, a.pullWarnings.beyond(result.Warnings)...)
	if a.pushesUnread != nil {
		result.lacksPushes = true
		result.Warnings = append(result.Warnings,
			"the start of the period is based on commit dates, as the branch's pushes can't be read: "+a.pushesUnread.Error())
	}
	for _, e := range slices.Backward(entries) {
		if len(e.Files) > 0 {
			e.Repository = req.Repository
			e.conclude()
			result.Entries = append(result.Entries, e)
		}
	}
	result.summarise()
	return result, nil
}

func newResult(req Request) Result {
	return Result{
		Schema: 1, Repository: req.Repository, Base: req.Base, Head: req.Head, Since: req.Since, Until: req.Until,
		Date: req.Today, AskedGitHub: req.GitHub != nil, Entries: []Entry{}, Warnings: []string{},
		RulesDigest: surface.Digest(), ToolVersion: version.String(), agentCommits: agentCommits{},
	}
}

// commits returns those of the period, oldest first.
func (a *auditor) commits(ctx context.Context) (commits []git.Commit, err error) {
	newest := a.Head
	if !a.Until.IsZero() {
		newest = a.mainline.LastUntil(a.Until)
	}
	if newest == "" {
		return nil, nil
	}
	before, err := a.lastBeforePeriod(ctx)
	if err != nil {
		return nil, err
	}
	ends := []git.SHA{a.Base, before}
	ends = slices.DeleteFunc(ends, func(end git.SHA) bool { return end == "" })
	if len(ends) == 0 {
		return a.repo.History(ctx, newest)
	}
	inAll := map[git.SHA]int{}
	for _, end := range ends {
		span, err := a.repo.Span(ctx, end, newest)
		if err != nil {
			return nil, err
		}
		for _, c := range span.Commits {
			inAll[c.SHA]++
		}
		commits = span.Commits
	}
	return slices.DeleteFunc(commits, func(c git.Commit) bool { return inAll[c.SHA] < len(ends) }), nil
}

// sensitive returns the commits that changed a sensitive file and that the policy could hold.
func (a *auditor) sensitive(ctx context.Context, commits []git.Commit) (landed []*gather.Landed, warnings []string, err error) {
	if err := a.repo.PrefetchFiles(ctx, commits); err != nil {
		return nil, nil, err
	}
	if landed, warnings, err = gather.Attribute(ctx, a.repo, a.detector, commits); err != nil {
		return nil, nil, err
	}
	agentsOf := func(l *gather.Landed) []provenance.AgentID {
		return provenance.Agents(slices.Concat(l.Evidence, a.inferred(l)))
	}
	for _, l := range landed {
		a.agentCommits.add(a.Repository, l.SHA, agentsOf(l))
	}
	if a.GitHub == nil && !a.gatesOthers() { // with a token, any commit may turn out to be an agent's
		landed = slices.DeleteFunc(landed, func(l *gather.Landed) bool { return len(agentsOf(l)) == 0 })
	}
	done := 0
	err = gather.FindSensitive(ctx, a.repo, &a.memo, a.Policy, a.Head, landed, func() {
		done++
		a.Progress("reading commits", done, len(landed))
	})
	if err != nil {
		return nil, nil, err
	}
	if err := a.readFormer(ctx, landed); err != nil {
		return nil, nil, err
	}
	isHarmless := func(l *gather.Landed) bool {
		_, wasSensitive := a.former[l.ID]
		return len(l.Files) == 0 && !wasSensitive
	}
	return slices.DeleteFunc(landed, isHarmless), warnings, nil
}

// entries returns one for each commit, oldest first. One without files isn't to be listed.
func (a *auditor) entries(ctx context.Context, landed []*gather.Landed) ([]Entry, error) {
	if a.GitHub == nil {
		return a.offlineEntries(landed), nil
	}
	arrivals, err := a.findArrivals(ctx, landed)
	if err != nil {
		return nil, err
	}
	return a.judgeArrivals(ctx, arrivals)
}

// factsOf returns what git knows of one commit. Its date is its own claim, so exceptions count as of today.
func (a *auditor) factsOf(l *gather.Landed) gate.Facts {
	return gate.Facts{
		Today: a.Today, Policy: a.Policy.Policy, Commits: []gate.CommitFacts{l.CommitFacts}, Inferred: a.inferred(l), Files: l.Files,
	}
}

// entryOf lists the files that a commit's report doesn't allow. ifHeld is the outcome of those that it holds.
func entryOf(l *gather.Landed, report gate.Report, ifHeld Outcome) Entry {
	entry := Entry{Commit: report.Commits[0], Date: l.Landing.Time, LandedIn: l.Landing.SHA}
	for _, f := range report.Files {
		f.Needs = nil
		file := File{File: f, StillAtHead: l.Current[f.Path], Outcome: Notify}
		if f.Decision.Holds() {
			file.Outcome = ifHeld
		}
		if f.Decision != gate.Allow {
			entry.Files = append(entry.Files, file)
		}
	}
	return entry
}
