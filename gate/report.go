package gate

import (
	"cmp"
	"slices"

	"github.com/provenancegate/provenance-gate/provenance"
)

// schema is the version of the report's JSON.
const schema = 1

// Verdict is the outcome for a whole change.
type Verdict string

// The verdicts.
const (
	VerdictPass   Verdict = "pass"
	VerdictReview Verdict = "review"
	VerdictBlock  Verdict = "block"
)

// Worse returns the stricter of two verdicts.
func (v Verdict) Worse(other Verdict) Verdict {
	if v == VerdictBlock || other == VerdictPass {
		return v
	}
	return other
}

// Report is a verdict with its reasons and the facts behind it. Its JSON form is stable.
type Report struct {
	Schema  int     `json:"schema"`
	Verdict Verdict `json:"verdict"`
	// Repository is the "owner/repo", and Date the day in UTC, for a report that the Action saved. No decision uses them.
	Repository string `json:"repository,omitempty"`
	Date       Date   `json:"date,omitempty"`
	Base       SHA    `json:"base"`
	Head       SHA    `json:"head"`
	// Uncommitted is empty for a range of commits.
	Uncommitted Uncommitted `json:"uncommitted,omitempty"`
	// Commits are oldest first.
	Commits []Commit `json:"commits"`
	Earlier []Commit `json:"earlier_commits"`
	// Files are sorted by path.
	Files            []File                `json:"files"`
	IgnoredApprovals []IgnoredApproval     `json:"ignored_approvals"`
	Warnings         []string              `json:"warnings"`
	Inferred         []provenance.Evidence `json:"inferred_evidence"`
	PullRequest      *PullRequest          `json:"pull_request,omitempty"`
	Repair           bool                  `json:"policy_repair,omitempty"`
	KeepsExtends     bool                  `json:"keeps_extends,omitempty"`
	Policy           Policy                `json:"policy"`
	PolicyDigest     string                `json:"policy_digest"`
	RulesDigest      string                `json:"rules_digest"`
	ToolVersion      string                `json:"tool_version"`
}

// Commit is an attributed commit. Its evidence includes the inferred evidence that applies to it.
type Commit struct {
	CommitFacts
	Origin provenance.Origin    `json:"origin"`
	Agents []provenance.AgentID `json:"agents"`
}

// File is a judged file.
type File struct {
	FileFacts
	Origin   provenance.Origin    `json:"origin"`
	Agents   []provenance.AgentID `json:"agents"`
	Decision Decision             `json:"decision"`
	// ApprovedBy holds the logins whose approvals count.
	ApprovedBy   []string `json:"approved_by"`
	SelfApproved bool     `json:"self_approved,omitempty"`
	// Needs says whose approvals the file needs; for Notify, whom to tell.
	Needs []Need `json:"needs,omitempty"`
	// Excluded holds the logins that aren't independent of this file.
	Excluded           []string `json:"excluded,omitempty"`
	ChangesRequestedBy []string `json:"changes_requested_by,omitempty"`
}

// Circle says among whom approvers are found.
type Circle string

// The circles.
const (
	Writers Circle = "writers" // anyone with write access
	Listed  Circle = "listed"  // those in Need.From who have write access
	Admins  Circle = "admins"
)

// Need is one set of approvers that a file must satisfy.
type Need struct {
	Circle Circle `json:"circle"`
	// From has code owners spelled out. For Writers it only says whom to ask.
	From  []Approver `json:"from"`
	Count int        `json:"count"`
	Have  int        `json:"have"`
	// Source is Central when the central policy asks for it, whatever the repository's says.
	Source Source `json:"policy,omitempty"`
}

// Reason says why an approval doesn't count.
type Reason string

// The reasons.
const (
	ReasonSuperseded    Reason = "superseded"   // the same person answered again
	ReasonDismissed     Reason = "dismissed"    // the review was dismissed
	ReasonNotPerson     Reason = "not-a-person" // a bot, an agent or a deleted account
	ReasonNoAccess      Reason = "no-write-access"
	ReasonNotApprover   Reason = "not-an-approver" // outside the file's circle
	ReasonOpened        Reason = "opened-pull-request"
	ReasonCommissioned  Reason = "commissioned-agent"
	ReasonAuthored      Reason = "authored-agent-commit"
	ReasonSelfApproval  Reason = "self-approval-off" // the policy wants independent approval
	ReasonNotAuthor     Reason = "comment-not-by-author"
	ReasonEdited        Reason = "comment-edited"
	ReasonNoCommit      Reason = "comment-names-no-commit"
	ReasonUnknownCommit Reason = "reviewed-commit-unknown"
	ReasonRetargeted    Reason = "base-changed"
	ReasonNotReviewed   Reason = "file-not-in-reviewed-diff"
	ReasonChanged       Reason = "file-changed"
)

// IgnoredApproval is an approval that doesn't count for some files.
type IgnoredApproval struct {
	Review   ReviewID `json:"review"`
	Reviewer string   `json:"reviewer"`
	Reason   Reason   `json:"reason"`
	Paths    []string `json:"paths"`
}

// Held returns the files that keep the change from merging: blocked ones first, then by tier.
func (r Report) Held() []File {
	var held []File
	for _, f := range r.Files {
		if f.Decision.Holds() {
			held = append(held, f)
		}
	}
	slices.SortStableFunc(held, func(a, b File) int {
		return cmp.Or(b.Decision.rank()-a.Decision.rank(), b.Findings[0].Tier.Rank()-a.Findings[0].Tier.Rank())
	})
	return held
}

// Count returns the number of files of one origin.
func (r Report) Count(origin provenance.Origin) (n int) {
	for i := range r.Files {
		if r.Files[i].Origin == origin {
			n++
		}
	}
	return n
}

// PathOf returns the path that one of the file's findings is about.
func (f FileFacts) PathOf(finding Finding) string { return cmp.Or(finding.At, f.Path) }
