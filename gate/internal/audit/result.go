package audit

import (
	"time"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// Result lists the sensitive changes that have landed.
type Result struct {
	Schema int       `json:"schema"`
	Base   git.SHA   `json:"base,omitempty"`
	Head   git.SHA   `json:"head"`
	Since  time.Time `json:"since,omitzero"`
	// Commits is how many were looked at.
	Commits int `json:"commits_read"`
	// Entries are newest first.
	Entries     []Entry  `json:"entries"`
	Warnings    []string `json:"warnings"`
	RulesDigest string   `json:"rules_digest"`
	ToolVersion string   `json:"tool_version"`
}

// Entry is one commit with its sensitive files.
type Entry struct {
	gate.Commit
	// LandedIn is the commit that brought it to the branch, and Date is that commit's own claim.
	LandedIn git.SHA   `json:"landed_in"`
	Date     time.Time `json:"date"`
	Files    []File    `json:"files"`
	// The rest is known only with a token.
	PullRequest       int      `json:"pull_request,omitempty"`
	DirectPush        *bool    `json:"direct_push,omitempty"`
	ApprovedBy        []string `json:"approved_by"`
	ApprovedEarlierBy []string `json:"approved_earlier_by,omitempty"`
}

// File is a judged file. StillAtHead is false when it has been changed or reverted since.
type File struct {
	gate.File
	StillAtHead bool `json:"still_at_head"`
}
