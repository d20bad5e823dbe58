package pull

import (
	"context"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/provenance"
)

const (
	// The Apps behind Copilot's work. The timeline has the same event for both.
	copilotCoder    = "copilot-swe-agent"
	copilotReviewer = "copilot-pull-request-reviewer"
	// How soon after a pull request is opened an assignment belongs to the opening: one among people, and one to or by
	// the agent, which may first have to start up.
	handOver      = time.Minute
	agentHandOver = 30 * time.Minute
)

// findCommissioners records who set an agent to work on a pull request that an agent opened. None of them can approve.
//
// While the person who asked for the pull request is unknown, one more approval is needed. So only a record of that
// very request makes a commissioner. Everyone else is a requester: taking them for the commissioner would let the
// real one approve alone.
func (q *inquiry) findCommissioners(ctx context.Context, hint Hint) error {
	q.facts.OpeningAgent, q.facts.OpenedByAgent = q.change.Detector.Account(q.Pull.Author.Login)
	if !q.facts.OpenedByAgent {
		return nil
	}
	found, err := q.readDescriptions(ctx, hint)
	if err != nil {
		return err
	}
	var views []*askers
	for _, detector := range q.change.Detector.Views() {
		if opener, isAgent := detector.Account(q.Pull.Author.Login); isAgent {
			view := &askers{detector: detector, opener: opener}
			view.addStarters(q.timeline.Starts)
			view.addAssigned(q.timeline.Assignments, q.Pull.CreatedAt)
			views = append(views, view)
		}
	}
	q.addAskers(views)
	for _, login := range requestersIn(found.texts) {
		q.addRequester(gate.Account{Login: login})
	}
	return nil
}

// addAskers records everyone whom a view names. A commissioner must be one in each, or a repository's own agents could
// do away with the approval that the central policy adds.
func (q *inquiry) addAskers(views []*askers) {
	for _, view := range views {
		for _, who := range view.all {
			disagrees := func(other *askers) bool { return !slices.ContainsFunc(other.commissioners, who.Is) }
			switch {
			case slices.ContainsFunc(views, disagrees):
				q.addRequester(who)
			case !slices.ContainsFunc(q.facts.Commissioners, who.Is):
				q.facts.Commissioners = append(q.facts.Commissioners, who)
			}
		}
	}
}

// addRequester keeps someone from approving, without taking them for the commissioner.
func (q *inquiry) addRequester(who gate.Account) {
	isListed := slices.ContainsFunc(slices.Concat(q.facts.Commissioners, q.facts.Requesters), who.Is)
	if !isListed && couldApprove(q.change.Detector.Detector, who.Login) {
		q.facts.Requesters = append(q.facts.Requesters, who)
	}
}

func couldApprove(detector *provenance.Detector, login string) bool {
	return detector.IsPerson(login) || detector.IsMachineUser(login)
}

// mayBeCommissioner reports whether a co-author may stand for whoever asked for the pull request. The decision checks
// the commit under the joined policy, so this checks it under the central one.
func (q *inquiry) mayBeCommissioner(c *gather.Commit, who provenance.Identity, login string) bool {
	detector := q.change.Detector
	isMachine := func(view *provenance.Detector) bool { return view.IsMachineUser(login) }
	if slices.ContainsFunc(detector.Views(), isMachine) || !slices.Contains(c.Joined.People, who) {
		return false
	}
	if detector.Central == nil {
		return true
	}
	opener, isAgent := detector.Central.Account(q.Pull.Author.Login)
	if !isAgent { // the central policy alone asks for no commissioner
		return true
	}
	isFirst := len(q.change.Commits) > 0 && q.change.Commits[0].ID == c.ID
	isInferred := q.change.Policy.Central.Evidence != provenance.Declared && !provenance.IsDependencyBot(c.VerifiedBot)
	isAgents := isInferred || len(c.Central.Evidence) > 0
	namesOpener := slices.ContainsFunc(c.Central.Evidence, func(e provenance.Evidence) bool { return e.Agent == opener })
	return !c.Central.Suggestion && (isFirst && isAgents || namesOpener)
}

// askers are those who set an agent to work, as one detector reads the timeline.
type askers struct {
	detector *provenance.Detector
	// opener is the agent that opened the pull request.
	opener             provenance.AgentID
	all, commissioners []gate.Account
}

// add records someone. opened says that a record ties them to the pull request's opening.
func (a *askers) add(who gate.Account, opened bool) {
	a.all = append(a.all, who)
	if opened && a.detector.IsPerson(who.Login) {
		a.commissioners = append(a.commissioners, who)
	}
}

func (a *askers) isOpener(login string) bool {
	agent, isAgent := a.detector.Account(login)
	return isAgent && agent == a.opener
}

// addStarters takes the first to start Copilot's coding, on a pull request that Copilot opened, for its commissioner.
func (a *askers) addStarters(starts []github.Start) {
	isOpening := a.isOpener(copilotCoder)
	for _, start := range starts {
		if start.App == copilotReviewer {
			continue
		}
		isCoding := start.App == copilotCoder || start.App == ""
		a.add(start.By, isOpening && isCoding)
		isOpening = isOpening && !isCoding
	}
}

func (a *askers) addAssigned(assignments []github.Assignment, openedAt time.Time) {
	openerIsAssigned := false
	for _, assigned := range assignments {
		_, toAgent := a.detector.Account(assigned.Of.Login)
		_, byAgent := a.detector.Account(assigned.By.Login)
		age := assigned.At.Sub(openedAt)
		switch {
		case toAgent:
			toOpener := a.isOpener(assigned.Of.Login)
			a.add(assigned.By, toOpener && !openerIsAssigned && age <= agentHandOver)
			openerIsAssigned = openerIsAssigned || toOpener
		case byAgent:
			a.add(assigned.Of, a.isOpener(assigned.By.Login) && age <= agentHandOver)
		case age <= handOver && a.detector.IsPerson(assigned.By.Login): // not a bot that shares out work
			a.add(assigned.Of, assigned.By.Is(assigned.Of))
		}
	}
}
