package pull

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/provenance"
)

// descriptions are the versions of a pull request's description, the current one first.
type descriptions struct {
	texts []string
	// whole is false when a version is missing. refusal is set when GitHub wouldn't list any.
	whole   bool
	refusal error
}

func (q *inquiry) readDescriptions(ctx context.Context, hint Hint) (*descriptions, error) {
	if q.descriptions != nil {
		return q.descriptions, nil
	}
	earlier, whole, err := q.API.EarlierBodies(ctx, q.Pull.Number)
	if err != nil && !github.IsUnanswerable(err) {
		return nil, err
	}
	q.descriptions = &descriptions{texts: slices.Concat([]string{q.Pull.Body}, earlier, hint.Bodies), whole: whole, refusal: err}
	return q.descriptions, nil
}

// readInferred returns the evidence on the pull request itself: its author, branch and descriptions.
func (q *inquiry) readInferred(ctx context.Context, hint Hint) ([]provenance.Evidence, error) {
	if q.change.Policy.Evidence == provenance.Declared {
		return nil, nil
	}
	found, err := q.readDescriptions(ctx, hint)
	switch {
	case err != nil:
		return nil, err
	case errors.Is(found.refusal, github.ErrNoGraphQL):
		q.warn("this server keeps no earlier versions of the description, so only the current one counts")
	case !found.whole:
		q.loseHistory("an earlier version of the description", found.refusal)
	}
	return q.change.Detector.PullRequest(provenance.PullRequest{Author: q.Pull.Author.Login, Branch: q.Pull.HeadRef, Bodies: found.texts}), nil
}

var (
	// requestPhrase captures the rest of a line such as "Requested by: @ann" or "… for task 12 started by @ann".
	requestPhrase = lazyregexp.New(
		`(?i)(?:\b|_)(?:(?:requested|started|initiated|triggered|commissioned|assigned|created|opened)[ -]by|on behalf of|requester)(?:\b|_)(.*)`)
	// mention captures the login in "@ann" or in a link to a profile, but not in a mail address or a team.
	mention = lazyregexp.New(`(?:(?:^|[^\w/.])@|github\.com/)([A-Za-z0-9][\w-]{0,38})(/\w)?`)
)

// maxRequesters bounds what a description can add to a report.
const maxRequesters = 100

// requestersIn returns the logins that texts name as having asked for the work.
func requestersIn(texts []string) []string {
	var logins []string
	for _, text := range texts {
		for _, phrase := range requestPhrase.FindAllStringSubmatch(text, maxRequesters) {
			for _, found := range mention.FindAllStringSubmatch(phrase[1], maxRequesters) {
				login, isPath := strings.ToLower(strings.TrimRight(found[1], "_")), found[2] != ""
				if !isPath && !slices.Contains(logins, login) {
					logins = append(logins, login)
				}
			}
		}
	}
	return logins
}
