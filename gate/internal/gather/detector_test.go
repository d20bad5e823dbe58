package gather

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

var (
	drawnWriters = []git.Signature{
		{Name: "ann", Email: "ann@example.com"},
		{Name: "bob", Email: "7+bob@users.noreply.github.com"},
		{Name: "dependabot[bot]", Email: "49699333+dependabot[bot]@users.noreply.github.com"},
		{Name: "Copilot", Email: "175728472+Copilot@users.noreply.github.com"},
		{Name: "Claude", Email: "noreply@anthropic.com"},
	}
	drawnAgents = []string{
		"emails: ann@example.com", "emails: noreply@anthropic.com", "logins: bob", `logins: "dependabot[bot]"`, "logins: Copilot",
		"trailers: Executed-By", "trailers: Assisted-by", "trailers: Coauthored-by", "phrases: Apply suggestion", "branches: house/",
	}
)

func pick[T any](t *rapid.T, options ...T) T { return rapid.SampledFrom(options).Draw(t, "") }

func drawPolicy(t *rapid.T, start string) gate.Policy {
	var agents []string
	for range rapid.IntRange(0, 3).Draw(t, "agents") {
		agents = append(agents, fmt.Sprintf("{id: %s, %s}", pick(t, "house", "copilot", "ann"), pick(t, drawnAgents...)))
	}
	text := fmt.Sprintf("%s\nevidence: %s\nagents: [%s]", start, pick(t, "declared", "inferred"), strings.Join(agents, ", "))
	policy, err := gate.ParsePolicy([]byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return policy
}

func drawCommit(t *rapid.T) git.Commit {
	message := pick(t, "Add", "Apply suggestion") + "\n\n" + pick(t, "", "Executed-By: us\n", "Assisted-by: house\n")
	for range rapid.IntRange(0, 2).Draw(t, "co-authors") {
		who := pick(t, drawnWriters...)
		message += fmt.Sprintf("%s: %s <%s>\n", pick(t, "Co-authored-by", "Coauthored-by"), who.Name, who.Email)
	}
	author := pick(t, drawnWriters...)
	return git.Commit{SHA: "a", Authors: []git.Signature{author}, Committer: author, Message: message}
}

// decideWith judges a commit that ann and bob approve. Each person's name stands for their account.
func decideWith(t *rapid.T, policy gate.Policy, raw git.Commit, branch string) gate.File {
	detector := NewDetector(policy)
	commits, _, err := attribute(context.Background(), &git.Repo{}, detector, []git.Commit{raw})
	if err != nil {
		t.Fatal(err)
	}
	commit := commits[0].CommitFacts
	for _, who := range commits[0].People {
		commit.CoAuthors = append(commit.CoAuthors, gate.Account{Login: who.Name})
	}
	pull := &gate.PullRequest{Author: gate.Account{Login: "dev"}}
	for id, login := range []string{"ann", "bob"} {
		pull.Reviews = append(pull.Reviews, gate.ReviewFacts{
			ID: gate.ReviewID(id), Reviewer: gate.Account{Login: login}, State: gate.ReviewApproved,
			Person: detector.IsPerson(login), Access: gate.AccessWrite,
		})
	}
	file := gate.FileFacts{
		Path: ".envrc", Commits: []gate.SHA{commit.SHA}, CoveredBy: []gate.ReviewID{0, 1},
		Findings: []gate.Finding{{Finding: surface.Finding{Rule: "direnv", Tier: surface.High}}},
	}
	return gate.Decide(gate.Facts{
		Policy: policy, Commits: []gate.CommitFacts{commit}, Files: []gate.FileFacts{file}, PullRequest: pull,
		Inferred: detector.PullRequest(provenance.PullRequest{Branch: branch}),
	}).Files[0]
}

func TestLocalAgentsLoosenNothing(t *testing.T) {
	strictness := []gate.Decision{gate.Allow, gate.Notify, gate.Review, gate.Block}
	rapid.Check(t, func(t *rapid.T) {
		cell := func() gate.Decision { return pick(t, strictness...) }
		central := drawPolicy(t, fmt.Sprintf("decisions: {agent: {high: %s}, bot: {high: %s}, human: {high: %s}}", cell(), cell(), cell()))
		joined, err := drawPolicy(t, "extends: acme/.github").Join(central, "acme/shop")
		if err != nil {
			t.Fatal(err)
		}
		branch := pick(t, "feature", "house/a")
		for range 20 { // few commits meet a given policy's agents
			commit := drawCommit(t)
			alone, got := decideWith(t, central, commit, branch), decideWith(t, joined, commit, branch)
			was, now := alone.Findings[0].Decision, got.Findings[0].Decision
			if slices.Index(strictness, now) < slices.Index(strictness, was) {
				t.Fatalf("%s alone, but %s when joined: %+v", was, now, commit)
			}
			isNew := func(login string) bool { return !slices.Contains(alone.ApprovedBy, login) }
			if was == gate.Review && slices.ContainsFunc(got.ApprovedBy, isNew) {
				t.Fatalf("%v can approve alone, but %v when joined: %+v", alone.ApprovedBy, got.ApprovedBy, commit)
			}
		}
	})
}
