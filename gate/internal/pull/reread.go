package pull

import (
	"context"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// Records is where to read what people can change on a pull request without a push. The API's client is one.
type Records interface {
	Reviews(ctx context.Context, number int) ([]github.Review, error)
	Comments(ctx context.Context, number int) ([]github.Comment, error)
	Access(ctx context.Context, login string) (gate.Access, error)
	InTeam(ctx context.Context, team gate.Approver, login string) (bool, error)
}

// pullRecord holds what a verdict depends on in a pull request's own fields.
type pullRecord struct {
	Number                  int
	Open, Draft             bool
	Head                    git.SHA
	HeadRef, BaseRef, Trunk string
	Body                    string
}

func recordOf(p github.Pull) pullRecord {
	return pullRecord{p.Number, p.Open, p.Draft, p.Head, p.HeadRef, p.BaseRef, p.Trunk(), p.Body}
}

// answerRecord is an answer as both of GitHub's APIs show it.
type answerRecord struct {
	Login string
	State gate.ReviewState
	At    int64
	// Commit and Flaw are set for a comment.
	Commit git.SHA
	Flaw   gate.Reason
}

// recordsOf returns the answers that could bear on p's verdict. commentsApprove says that its author can approve by comment.
func (s Answers) recordsOf(p github.Pull, commentsApprove bool) []answerRecord {
	var found []answerRecord
	for _, a := range s.list() {
		record := answerRecord{Login: strings.ToLower(a.Reviewer.Login), State: a.State, At: a.At.Unix()}
		isComment := a.State == gate.ReviewSelfApproved
		switch {
		case isComment && commentsApprove && a.Reviewer.Is(p.Author):
			record.Commit, record.Flaw = a.Commit, a.flaw
			found = append(found, record)
		case !isComment && a.IsUser:
			found = append(found, record)
		}
	}
	return found
}

func readAnswerRecords(ctx context.Context, from Records, p github.Pull, commentsApprove bool) ([]answerRecord, error) {
	reviews, err := from.Reviews(ctx, p.Number)
	if err != nil {
		return nil, err
	}
	answers := Answers{Reviews: reviews}
	if commentsApprove {
		if answers.Comments, err = from.Comments(ctx, p.Number); err != nil {
			return nil, err
		}
	}
	return answers.recordsOf(p, commentsApprove), nil
}

func (r Result) commentsApprove() bool { return !r.Report.Policy.Approval.Independent }

// IsAbout reports whether a fresh reading of the pull request shows it as it was judged.
func (r Result) IsAbout(now github.Pull) bool { return recordOf(r.Pull) == recordOf(now) }

// HasSameAnswers reads the answers again, and reports whether those that the verdict rests on still stand.
func (j *Judge) HasSameAnswers(ctx context.Context, r Result) (bool, error) {
	if r.Answers == nil {
		return true, nil
	}
	now, err := readAnswerRecords(ctx, j.API, r.Pull, r.commentsApprove())
	return slices.Equal(now, r.Answers.recordsOf(r.Pull, r.commentsApprove())), err
}

// standing is what a reviewer's answer is worth.
type standing struct {
	Access gate.Access
	Teams  []gate.Approver
}

func readStanding(ctx context.Context, from Records, login string, teams []gate.Approver) (standing, error) {
	access, err := from.Access(ctx, login)
	found := standing{Access: access}
	if err != nil || access == gate.AccessNone {
		return found, err
	}
	for _, team := range teams {
		member, err := from.InTeam(ctx, team, login)
		if err != nil {
			return found, err
		}
		if member {
			found.Teams = append(found.Teams, team)
		}
	}
	return found, nil
}
