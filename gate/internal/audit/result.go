package audit

import (
	"slices"
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Result lists the sensitive changes that have landed, in one repository or in an organisation.
type Result struct {
	Schema int `json:"schema"`
	// Repository is "owner/name", where that is known. An organisation's audit has Organisation and no Head.
	Repository   string        `json:"repository,omitempty"`
	Organisation *Organisation `json:"organisation,omitempty"`
	Base         git.SHA       `json:"base,omitempty"`
	Head         git.SHA       `json:"head,omitempty"`
	Since        time.Time     `json:"since,omitzero"`
	Until        time.Time     `json:"until,omitzero"`
	// Date is the day of the audit, and so of the access rights that it used.
	Date gate.Date `json:"date"`
	// AskedGitHub is false without a token. No change is then known to be approved.
	AskedGitHub bool `json:"asked_github"`
	// Commits is how many were looked at.
	Commits int     `json:"commits_read"`
	Summary Summary `json:"summary"`
	// Entries are newest first.
	Entries     []Entry  `json:"entries"`
	Warnings    []string `json:"warnings"`
	RulesDigest string   `json:"rules_digest"`
	ToolVersion string   `json:"tool_version"`

	// Unread holds the failures that left an outcome unknown.
	Unread       []error `json:"-"`
	agentCommits agentCommits
	// lacksPushes is set when the records that say what landed since the period began can't be read.
	lacksPushes bool
}

// Outcome says how a change got onto the branch.
type Outcome string

// The outcomes.
const (
	Unapproved Outcome = "unapproved"  // merged while the gate's rules held it
	DirectPush Outcome = "direct-push" // needed an approval, and no pull request brought it
	Unknown    Outcome = "unknown"     // its records weren't or can't be read
	Approved   Outcome = "approved"
	Notify     Outcome = "notify" // listed, and not held
)

// Outcomes lists them all, the gravest first.
var Outcomes = []Outcome{Unapproved, DirectPush, Unknown, Approved, Notify}

// Compare orders outcomes with the gravest first.
func (o Outcome) Compare(other Outcome) int {
	return slices.Index(Outcomes, o) - slices.Index(Outcomes, other)
}

// Entry is one commit with its sensitive files.
type Entry struct {
	Repository string `json:"repository,omitempty"`
	gate.Commit
	// LandedIn is the commit that brought it to the branch, and Date is that commit's own claim.
	LandedIn git.SHA   `json:"landed_in"`
	Date     time.Time `json:"date"`
	// Outcome is the gravest of its files'.
	Outcome Outcome `json:"outcome"`
	Files   []File  `json:"files"`
	// The rest is known only with a token.
	PullRequest int       `json:"pull_request,omitempty"`
	MergedAt    time.Time `json:"merged_at,omitzero"`
	DirectPush  *bool     `json:"direct_push,omitempty"`
	// ApprovedBy is empty unless the outcome is Approved. ApprovedEarlierBy holds those whose approval had lapsed.
	ApprovedBy        []string `json:"approved_by"`
	ApprovedEarlierBy []string `json:"approved_earlier_by,omitempty"`
	// IgnoredApprovals are those that the rules refuse for its files.
	IgnoredApprovals []gate.IgnoredApproval `json:"ignored_approvals,omitempty"`
}

// File is a judged file. StillAtHead is false when it has been changed or reverted since.
type File struct {
	gate.File
	StillAtHead bool    `json:"still_at_head"`
	Outcome     Outcome `json:"outcome"`
	// Note explains an outcome that the decision and the approvals don't.
	Note string `json:"note,omitempty"`
}

// conclude sets what follows from the entry's files.
func (e *Entry) conclude() {
	e.Outcome, e.ApprovedBy = Notify, []string{}
	for _, f := range e.Files {
		if f.Outcome.Compare(e.Outcome) < 0 {
			e.Outcome = f.Outcome
		}
	}
	if e.Outcome != Approved {
		return
	}
	for _, f := range e.Files {
		e.ApprovedBy = append(e.ApprovedBy, f.ApprovedBy...)
	}
	e.ApprovedBy = distinct(e.ApprovedBy)
}

func distinct[S ~string](items []S) []S {
	slices.Sort(items)
	return slices.Compact(items)
}
