package pull

import (
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// Command starts every comment that the gate acts on.
const Command = "/provenance"

// Answers are what people have said on a pull request.
type Answers struct {
	Reviews []github.Review
	// Comments is nil if they couldn't be read, which stops a verdict only where a comment can approve.
	Comments []github.Comment
}

func (q *inquiry) readAnswers(ctx context.Context) error {
	reviews, err := q.API.Reviews(ctx, q.Pull.Number)
	if err != nil {
		return err
	}
	q.answers = &Answers{Reviews: reviews}
	comments, err := q.API.Comments(ctx, q.Pull.Number)
	if err == nil {
		q.answers.Comments = comments
	} else if !q.change.Policy.Approval.Independent {
		return err
	}
	return nil
}

// answer is a review that approves or rejects, or a comment that approves.
type answer struct {
	github.Review
	flaw gate.Reason
}

// list returns the answers oldest first.
func (s Answers) list() []answer {
	var answers []answer
	for _, r := range s.Reviews {
		if r.State != "" {
			answers = append(answers, answer{Review: r})
		}
	}
	for _, c := range s.Comments {
		if a, approves := approvalIn(c); approves {
			answers = append(answers, a)
		}
	}
	slices.SortStableFunc(answers, func(a, b answer) int { return a.At.Compare(b.At) })
	return answers
}

// approvalIn reads a comment whose first line is "/provenance approve COMMIT".
func approvalIn(c github.Comment) (a answer, approves bool) {
	firstLine, _, _ := strings.Cut(strings.TrimSpace(c.Body), "\n")
	words := strings.Fields(strings.ToLower(firstLine))
	if len(words) < 2 || words[0] != Command || words[1] != "approve" {
		return answer{}, false
	}
	commit := strings.Join(words[2:], " ")
	// The negative id keeps it apart from the reviews.
	a.Review = github.Review{ID: gate.ReviewID(-c.ID), Reviewer: c.Author, IsUser: c.IsUser, State: gate.ReviewSelfApproved, At: c.At}
	switch {
	case c.Edited:
		a.flaw = gate.ReasonEdited
	case !git.IsID(commit): // another commit can be made to match a short id
		a.flaw = gate.ReasonNoCommit
	default:
		a.Commit = git.SHA(commit)
	}
	return a, true
}
