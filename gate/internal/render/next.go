package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
)

// needs says who can clear a file that awaits approval.
func (v voice) needs(f gate.File, pr *gate.PullRequest) string {
	var parts []string
	for _, n := range f.Needs {
		if n.Have < n.Count {
			parts = append(parts, v.need(n, f.Excluded, pr))
		}
	}
	text := strings.Join(parts, ", and ")
	if len(parts) > 0 && len(f.Excluded) > 0 {
		text += ", other than " + v.logins(f.Excluded)
	}
	if len(f.ChangesRequestedBy) > 0 {
		if text != "" {
			text += "; and "
		}
		text += v.logins(f.ChangesRequestedBy) + " requested changes, so they must approve or their review must be dismissed"
	}
	return text
}

func (v voice) need(n gate.Need, excluded []string, pr *gate.PullRequest) string {
	text := plural.Count(n.Count-n.Have, "approval")
	if n.Have > 0 {
		text = plural.Count(n.Count-n.Have, "more approval")
	}
	switch {
	case n.Circle == gate.Admins:
		return text + " from a repository admin"
	case n.Circle == gate.Writers:
		return text + " from anyone with write access"
	case len(n.From) == 0:
		return text + " from a code owner, but nobody qualifies, as the file has none (add one to CODEOWNERS)"
	}
	text += " from " + v.approvers(n.From)
	able := 0
	for _, a := range n.From {
		switch {
		case pr != nil && slices.Contains(pr.UnreadableTeams, a):
		case a.IsTeam():
			able += n.Count
		case !slices.ContainsFunc(excluded, func(login string) bool { return strings.EqualFold("@"+login, string(a)) }):
			able++
		}
	}
	if able == 0 {
		text += " (none of them qualifies)"
	} else if able < n.Count {
		text += " (too few of them qualify)"
	}
	return text
}

// nextSteps are the sentences that say how the held files get cleared, apart from who approves each.
func (v voice) nextSteps(r gate.Report) (steps []string) {
	if !awaitsApproval(r) {
		return nil
	}
	if step, ok := uncommittedSteps[r.Uncommitted]; ok {
		return []string{step}
	}
	pr := r.PullRequest
	if r.Repair {
		return []string{"The current policy is invalid, and this change repairs it. " +
			"If no other admin can approve, an admin can bypass the rule to merge it."}
	}
	if pr == nil {
		return []string{"Read the held files before you open or run this branch. Approvals are given on the pull request."}
	}
	if slices.ContainsFunc(r.Files, func(f gate.File) bool { return needsExtraApproval(f, r.Policy) }) {
		steps = append(steps, "One extra approval is needed, because the records don't show everyone who asked for or took part in the agent's work.")
	}
	if len(pr.UnreadableTeams) > 0 {
		steps = append(steps, fmt.Sprintf("The token can't read the members of %s, so their approvals don't count. Check the name, "+
			`then give the Action a GitHub App's token with the organization permission "Members: read", or list logins instead.`,
			v.approvers(pr.UnreadableTeams)))
	}
	if !r.Policy.Approval.Independent {
		steps = append(steps, "The author may approve by commenting "+v.code("/provenance approve "+string(r.Head))+". An agent must not post this comment.")
	}
	return steps
}

// needsExtraApproval reports whether a file needs more approvals than the policy's count.
func needsExtraApproval(f gate.File, p gate.Policy) bool {
	if f.Decision != gate.Review {
		return false
	}
	count := p.Approval.Count
	if p.Central != nil && f.Needs[0].Source == gate.Central {
		count = p.Central.Approval.Count
		if slices.Equal(p.Central.Approval.From, p.Approval.From) {
			count = max(count, p.Approval.Count)
		}
	}
	return f.Needs[0].Count > count
}

// lastResort says how a pull request gets merged when nobody is left to approve it, or "" if none awaits approval.
func (v voice) lastResort(r gate.Report) string {
	if r.PullRequest == nil || r.Repair || !awaitsApproval(r) {
		return ""
	}
	const lead = "If nobody qualifies, an admin can bypass the rule, or "
	if slices.ContainsFunc(r.Files, awaitsCentralApprovers) {
		return lead + "have " + v.code("approval") + " changed in " + v.centralPolicy(r.Policy) + "."
	}
	way := lead + "change " + v.code("approval") + " in the policy"
	if r.Policy.Approval.Independent && r.Policy.Central == nil {
		way += " (" + v.code("independent: false") + " suits a sole maintainer)"
	}
	return way + "."
}

func awaitsApproval(r gate.Report) bool {
	return slices.ContainsFunc(r.Files, func(f gate.File) bool { return f.Decision == gate.Review })
}

var reasonPhrases = map[gate.Reason]string{
	gate.ReasonSuperseded: "they gave a later review or approval",
	gate.ReasonDismissed:  "the review was dismissed",
	gate.ReasonNotPerson: "a bot, an agent or a deleted account can't approve, nor can a login that looks like a machine user's, " +
		"unless the policy names it",
	gate.ReasonNoAccess:      "they have no write access",
	gate.ReasonNotApprover:   "they are not among the approvers",
	gate.ReasonOpened:        "they opened the pull request",
	gate.ReasonCommissioned:  "they asked the agent for this work",
	gate.ReasonAuthored:      "they authored or co-authored an agent commit to the file",
	gate.ReasonSelfApproval:  "the policy requires an independent review, so a comment can't approve",
	gate.ReasonNotAuthor:     "only the author approves by comment; others submit a review",
	gate.ReasonEdited:        "the comment was edited; post a new one",
	gate.ReasonNoCommit:      "the comment must give the full id of the head commit",
	gate.ReasonUnknownCommit: "the records don't show which commit was reviewed, as can happen after a force-push; approve again",
	gate.ReasonRetargeted:    "the base branch was changed afterwards; approve again",
	gate.ReasonNotReviewed:   "the file was not in the diff that they reviewed",
	gate.ReasonChanged:       "the file has changed since",
}

func (v voice) ignored(a gate.IgnoredApproval) string {
	return fmt.Sprintf("%s: %s (%s)", v.code("@"+a.Reviewer), reasonPhrases[a.Reason], some(a.Paths, 3, ", ", v.code))
}

// lapsedAt returns the commit that was approved, if the approval lapsed because the pull request moved on from it.
func lapsedAt(r gate.Report, a gate.IgnoredApproval) gate.SHA {
	if r.PullRequest == nil || a.Reason != gate.ReasonChanged && a.Reason != gate.ReasonNotReviewed {
		return ""
	}
	for _, review := range r.PullRequest.Reviews {
		if review.ID == a.Review && review.Commit != r.Head {
			return review.Commit
		}
	}
	return ""
}

// outcome says why a sensitive file isn't held.
func (v voice) outcome(f gate.File) string {
	switch {
	case f.SelfApproved:
		return "self-approved by " + v.logins(f.ApprovedBy)
	case f.Decision == gate.Approved:
		return "approved by " + v.logins(f.ApprovedBy)
	case f.Decision == gate.Notify:
		return "reviewers are notified, but it isn't held"
	}
	return "allowed by the policy"
}

// notices are the report's warnings, and the exceptions that no longer apply.
func (v voice) notices(r gate.Report) (notices []string) {
	for _, w := range r.Warnings {
		notices = append(notices, v.prose(w))
	}
	for _, e := range r.Policy.Exceptions {
		if e.Expired {
			whose := "the exception for "
			if e.Source == gate.Central {
				whose = "the central policy's exception for "
			}
			notices = append(notices, whose+v.code(e.Glob)+" expired after "+v.code(string(e.Expires))+"; renew or remove it")
		}
	}
	return notices
}
