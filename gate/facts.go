// Package gate decides whether a change may merge. Decide is a pure function: Facts in, Report out.
package gate

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

// Facts are everything that a decision uses. A Report records all of them.
type Facts struct {
	ToolVersion, RulesDigest string
	// Base is the merge base.
	Base, Head SHA
	// Uncommitted is set when the files come from a working copy. Head is then the commit under it, if there is one.
	Uncommitted Uncommitted
	Today       Date
	Policy      Policy
	// Repair is set when the policy in force is invalid and the change only repairs it. An admin must approve.
	Repair bool
	// KeepsExtends is set when the change is known to edit the policy and leave its "extends" as it is.
	KeepsExtends bool
	Commits      []CommitFacts
	// Earlier are agent commits that a force-push removed.
	Earlier []CommitFacts
	// Inferred is the evidence on the pull request or the branch.
	Inferred []provenance.Evidence
	Files    []FileFacts
	// PullRequest is nil outside one.
	PullRequest *PullRequest
	Warnings    []string
}

// Uncommitted names the part of a working copy that was judged.
type Uncommitted string

// The parts of a working copy.
const (
	Staged   Uncommitted = "staged"
	Worktree Uncommitted = "worktree"
)

// SHA is a commit's full id.
type SHA string

// Short returns the id as people read it.
func (s SHA) Short() string { return string(s[:min(len(s), 7)]) }

// CommitFacts are what is known about one commit.
type CommitFacts struct {
	SHA      SHA                   `json:"sha"`
	Evidence []provenance.Evidence `json:"evidence"`
	// Bot is set when the author claims to be automation. VerifiedBot is its login when GitHub confirms that.
	Bot         bool   `json:"bot,omitempty"`
	VerifiedBot string `json:"verified_bot,omitempty"`
	// Author and CoAuthors are the people who could be matched with an account.
	Author    Account   `json:"author,omitzero"`
	CoAuthors []Account `json:"co_authors,omitempty"`
	// Unidentified is set when the accounts of its people couldn't be looked up.
	Unidentified bool `json:"unidentified,omitempty"`
	// Suggestion is set when it only applies suggestions from a review.
	Suggestion bool `json:"suggestion,omitempty"`
}

// Account is a GitHub account. ID is 0 where it isn't known.
type Account struct {
	Login string `json:"login"`
	ID    int64  `json:"id,omitempty"`
}

// Is reports whether both are the same account, by either number or login.
func (a Account) Is(b Account) bool {
	return a.ID != 0 && a.ID == b.ID || a.Login != "" && strings.EqualFold(a.Login, b.Login)
}

// ChangeKind says what happened to a file.
type ChangeKind string

// The kinds of change. A change of mode or type is Modified.
const (
	Added    ChangeKind = "added"
	Modified ChangeKind = "modified"
	Deleted  ChangeKind = "deleted"
	Renamed  ChangeKind = "renamed"
)

// FileFacts are what is known about one changed file.
type FileFacts struct {
	Path    string     `json:"path"`
	OldPath string     `json:"old_path,omitempty"`
	Change  ChangeKind `json:"change"`
	// Commits touched the file. Without any, its origin is unknown.
	Commits []SHA `json:"commits"`
	// Earlier are agent commits that touched it in an earlier head.
	Earlier []SHA `json:"earlier_commits,omitempty"`
	// Noted are the commits whose git-ai note gives this file to an agent.
	Noted    []SHA     `json:"noted_commits,omitempty"`
	Findings []Finding `json:"findings"`
	// OmittedFindings counts those that took part in the decision and that the report leaves out.
	OmittedFindings int `json:"omitted_findings,omitempty"`
	// Lines is known for sensitive files.
	Lines LineCounts `json:"lines,omitzero"`
	// Hunks are the places of those lines. A long diff gives only its first ones.
	Hunks []Hunk `json:"hunks,omitempty"`
	// Owners holds the code owners of each path that a finding is at.
	Owners map[string][]Approver `json:"owners,omitempty"`
	// Routes holds all the ways to each path that a finding is at, if the findings have them. Decide sets it.
	Routes map[string]surface.Routes `json:"routes,omitempty"`
	// CoveredBy lists the reviews that saw the file as it is now, and ChangedSince those that saw another version.
	CoveredBy    []ReviewID `json:"covered_by,omitempty"`
	ChangedSince []ReviewID `json:"changed_since,omitempty"`
}

// LineCounts is the size of a file's diff.
type LineCounts struct {
	Added   int `json:"added"`
	Deleted int `json:"deleted"`
}

// Hunk is one run of changed lines: Deleted lines from BaseLine in the old content give way to Added lines from Line in
// the new. A side without lines gives the line before the gap, which is 0 at the top.
type Hunk struct {
	BaseLine int `json:"base_line"`
	Deleted  int `json:"deleted"`
	Line     int `json:"line"`
	Added    int `json:"added"`
}

// Finding is a reason why a changed file is sensitive.
type Finding struct {
	surface.Finding
	// At is set when the finding is about another path: the old name, or the name that the base has given the file.
	At string `json:"at,omitempty"`
	// Decision is what the policy says about this finding alone. Decide sets it.
	Decision Decision `json:"decision"`
	// Override is set when one of the policy's overrides has changed the decision. Decide sets it.
	Override *AppliedOverride `json:"override,omitempty"`
	// Exception is the reason of the exception that sets the finding aside. Decide sets it.
	Exception string `json:"exception,omitempty"`
	// Source says which policy the decision came from, if there is a central one. Decide sets it.
	Source Source `json:"policy,omitempty"`
	// Locked is set when the repository's policy can't loosen the decision, and only a central exception counts. Decide sets it.
	Locked bool `json:"locked,omitempty"`
}

// PullRequest holds the facts that only GitHub knows.
type PullRequest struct {
	Number int     `json:"number"`
	Author Account `json:"author"`
	// OpenedByAgent is set when Author is an agent's account. Commissioners are those whom its timeline names.
	OpenedByAgent bool      `json:"opened_by_agent"`
	Commissioners []Account `json:"commissioners"`
	// OpeningAgent is the agent that Author belongs to, where that is known.
	OpeningAgent provenance.AgentID `json:"opening_agent,omitempty"`
	// Requesters are said to have asked for an agent's work, by editable text or by a later event. They can't approve,
	// but they don't show who commissioned the pull request.
	Requesters []Account `json:"requesters,omitempty"`
	// HistoryLost is set when an earlier head or description can't be read, so evidence may be missing.
	HistoryLost bool `json:"history_lost"`
	// Reviews are oldest first.
	Reviews []ReviewFacts `json:"reviews"`
	// UnreadableTeams are the teams whose members the token can't read. Being in one doesn't make an approval count.
	UnreadableTeams []Approver `json:"unreadable_teams"`
}

// ReviewID is a review's number, or the negative of a comment's.
type ReviewID int64

// ReviewState is a reviewer's answer.
type ReviewState string

// The answers. Comments and pending reviews aren't answers.
const (
	ReviewApproved         ReviewState = "approved"
	ReviewSelfApproved     ReviewState = "self-approved" // a "/provenance approve" comment
	ReviewChangesRequested ReviewState = "changes-requested"
	ReviewDismissed        ReviewState = "dismissed"
)

// Access is what an account may do in the repository now.
type Access string

// The levels of access.
const (
	AccessNone  Access = "none" // or only to read
	AccessWrite Access = "write"
	AccessAdmin Access = "admin"
)

// ReviewFacts are what is known about one answer.
type ReviewFacts struct {
	ID       ReviewID    `json:"id"`
	Reviewer Account     `json:"reviewer"`
	State    ReviewState `json:"state"`
	// Person is false for a bot, an agent or a deleted account.
	Person bool `json:"person"`
	// MachineUser is set when the login only looks like a machine user's. It can approve if the policy names it.
	MachineUser bool       `json:"machine_user,omitempty"`
	Access      Access     `json:"access"`
	Teams       []Approver `json:"teams,omitempty"`
	// Commit is what was reviewed. Where that can't be shown, Flaw says why.
	Commit SHA    `json:"commit,omitempty"`
	Flaw   Reason `json:"flaw,omitempty"`
}
