// Package provenance tells from a commit or a pull request whether a coding agent wrote it. It does no I/O.
//
// Every signal is self-reported, so Human means "no agent evidence", and nothing can take evidence away.
package provenance

import "slices"

// Origin says what kind of writer made a change.
type Origin string

// The origins.
const (
	Agent   Origin = "agent"
	Bot     Origin = "bot" // automation that isn't AI
	Human   Origin = "human"
	Unknown Origin = "unknown" // a change that no commit explains
)

// AgentID names an agent, such as "claude-code".
type AgentID string

// OtherAgent stands for an agent that the evidence doesn't name, or that the table doesn't know.
const OtherAgent AgentID = "other"

// Strength says whether a commit itself names the agent.
type Strength string

// The strengths.
const (
	Declared Strength = "declared" // in the commit, or in a note on it
	Inferred Strength = "inferred" // on the pull request or the branch
)

// Signal says where evidence was found.
type Signal string

// The signals.
const (
	SignalAuthor    Signal = "author"
	SignalCoAuthor  Signal = "co-author"
	SignalCommitter Signal = "committer"
	SignalTrailer   Signal = "trailer"
	SignalFooter    Signal = "footer"
	SignalLink      Signal = "link"
	SignalNote      Signal = "git-ai-note"
	SignalPRAuthor  Signal = "pr-author"
	SignalPRBody    Signal = "pr-body"
	SignalBranch    Signal = "branch"
)

// Evidence is one sign of an agent. Value never holds a person's mail address or a session's id.
type Evidence struct {
	Signal   Signal   `json:"signal"`
	Value    string   `json:"value"`
	Strength Strength `json:"strength"`
	Agent    AgentID  `json:"agent"`
}

// Identity is a name and a mail address, as git records them.
type Identity struct {
	Name, Email string
}

// Commit is what a commit says about itself.
type Commit struct {
	Author, Committer Identity
	Message           string
}

// Attribution is who wrote a commit.
type Attribution struct {
	Origin   Origin
	Evidence []Evidence
	// People are the author and co-authors that are neither agents nor bots.
	People []Identity
	// Suggestion is set on a commit that only applies suggestions from a review.
	Suggestion bool
}

// PullRequest is what a pull request says about itself. Any field may be empty.
type PullRequest struct {
	// Author is the login that opened it.
	Author string
	Branch string
	// Bodies are the description and its earlier versions.
	Bodies []string
}

// Agents returns the agents that evidence names, sorted and never nil.
func Agents(evidence []Evidence) []AgentID {
	ids := make([]AgentID, 0, len(evidence))
	for _, e := range evidence {
		ids = append(ids, e.Agent)
	}
	slices.Sort(ids)
	ids = slices.Compact(ids)
	if len(ids) > 1 {
		ids = slices.DeleteFunc(ids, func(id AgentID) bool { return id == OtherAgent })
	}
	return ids
}
