package pull

import (
	"context"
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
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
	detector := q.change.Detector
	q.facts.OpeningAgent, q.facts.OpenedByAgent = detector.Account(q.Pull.Author.Login)
	if !q.facts.OpenedByAgent {
		return nil
	}
	q.addStarters()
	q.addAssigned()
	found, err := q.readDescriptions(ctx, hint)
	if err != nil {
		return err
	}
	for _, login := range requestersIn(found.texts) {
		q.addAsker(gate.Account{Login: login}, false)
	}
	return nil
}

// addAsker records someone who set an agent to work. opened says that a record ties them to the pull request's opening.
func (q *inquiry) addAsker(who gate.Account, opened bool) {
	detector := q.change.Detector
	isPerson := detector.IsPerson(who.Login)
	couldApprove := isPerson || detector.IsMachineUser(who.Login)
	switch {
	case slices.ContainsFunc(q.facts.Commissioners, who.Is):
	case opened && isPerson:
		q.facts.Commissioners = append(q.facts.Commissioners, who)
	case couldApprove && !slices.ContainsFunc(q.facts.Requesters, who.Is):
		q.facts.Requesters = append(q.facts.Requesters, who)
	}
}

func (q *inquiry) isOpener(login string) bool {
	agent, isAgent := q.change.Detector.Account(login)
	return isAgent && agent == q.facts.OpeningAgent
}

// addStarters takes the first to start Copilot's coding, on a pull request that Copilot opened, for its commissioner.
func (q *inquiry) addStarters() {
	isOpening := q.isOpener(copilotCoder)
	for _, start := range q.timeline.Starts {
		if start.App == copilotReviewer {
			continue
		}
		isCoding := start.App == copilotCoder || start.App == ""
		q.addAsker(start.By, isOpening && isCoding)
		isOpening = isOpening && !isCoding
	}
}

func (q *inquiry) addAssigned() {
	detector := q.change.Detector
	openerIsAssigned := false
	for _, a := range q.timeline.Assignments {
		_, toAgent := detector.Account(a.Of.Login)
		_, byAgent := detector.Account(a.By.Login)
		age := a.At.Sub(q.Pull.CreatedAt)
		switch {
		case toAgent:
			toOpener := q.isOpener(a.Of.Login)
			q.addAsker(a.By, toOpener && !openerIsAssigned && age <= agentHandOver)
			openerIsAssigned = openerIsAssigned || toOpener
		case byAgent:
			q.addAsker(a.Of, q.isOpener(a.By.Login) && age <= agentHandOver)
		case age <= handOver && detector.IsPerson(a.By.Login): // not a bot that shares out work
			q.addAsker(a.Of, a.By.Is(a.Of))
		}
	}
}
