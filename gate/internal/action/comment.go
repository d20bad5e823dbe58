package action

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
	"github.com/provenancegate/provenance-gate/provenance"
)

// createAttempts bounds the tries at posting a new comment.
const createAttempts = 3

func (r *run) pullURL(number int) string { return fmt.Sprintf("%s/pull/%d", r.webURL, number) }

// marker starts our comment. Gates with different contexts keep a comment each.
func (r *run) marker() string {
	if name := strings.ToLower(r.context); name != workflowfile.DefaultContext {
		return fmt.Sprintf("<!-- provenance-gate %.6x -->\n", sha256.Sum256([]byte(name)))
	}
	return "<!-- provenance-gate -->\n"
}

// commentOptions says where a result is shown. siblings are all the pull requests with its head.
func (r *run) commentOptions(result pull.Result, siblings []pull.Result) render.Comment {
	c := render.Comment{RepoURL: r.webURL, PullURL: r.pullURL(result.Pull.Number)}
	if r.observe {
		c.Notes = append(c.Notes, "The gate is in observe mode: the status stays green, and this is what it would hold.")
	}
	inStack, onHead := worst([]pull.Result{result}), worst(siblings)
	switch {
	case inStack.NeedsRebase:
		c.Notes = append(c.Notes, fmt.Sprintf("The status is held because the stack isn't rebased: commit %s of #%d would merge "+
			"a held change that isn't in the diff of any pull request in the stack. Rebase the stack.",
			inStack.Report.Head.Short(), inStack.Pull.Number))
	case inStack.Pull.Number != result.Pull.Number:
		c.Notes = append(c.Notes, fmt.Sprintf(
			"The status is held because #%d, below this one in the stack, is held. Clear that one.", inStack.Pull.Number))
	case onHead.Report.Verdict != result.Report.Verdict:
		c.Notes = append(c.Notes, fmt.Sprintf(
			"The status is still held, because #%d has the same head commit and is held. Clear or close that one.", onHead.Pull.Number))
	}
	return c
}

// wants reports whether a report deserves a comment of its own. verdict is that of the pull request's status.
func (m commentMode) wants(report gate.Report, verdict gate.Verdict) bool {
	isHeld := verdict != gate.VerdictPass
	wasHeld := slices.ContainsFunc(report.Files, func(f gate.File) bool { return f.Decision == gate.Approved })
	switch m {
	case commentAuto:
		return isHeld || report.Count(provenance.Agent) > 0
	case commentHeld:
		return isHeld || wasHeld
	}
	return m == commentAlways
}

// commentPlan is what the gate's comment on a pull request should say. ours are the gate's comments that are there now.
type commentPlan struct {
	number int
	body   string
	ours   []github.Comment
	// mayCreate says whether to post a comment where there is none.
	mayCreate bool
}

func (p commentPlan) isUpToDate() bool {
	if len(p.ours) == 0 {
		return !p.mayCreate
	}
	return len(p.ours) == 1 && p.says(p.ours[0])
}

func (p commentPlan) says(c github.Comment) bool {
	return strings.TrimSpace(c.Body) == strings.TrimSpace(p.body)
}

// planComments returns the comments of a head's pull requests that need writing. An error leaves one out, and stops nothing.
func (r *run) planComments(ctx context.Context, results []pull.Result) (plans []commentPlan, errs error) {
	verdict := worst(results).Report.Verdict
	for _, result := range results {
		plan := commentPlan{
			number:    result.Pull.Number,
			body:      r.marker() + render.Markdown(result.Report, r.commentOptions(result, results)),
			mayCreate: r.comment.wants(result.Report, verdict),
		}
		var err error
		if result.Answers != nil && result.Answers.Comments != nil {
			plan.ours, err = r.findOurs(ctx, result.Answers.Comments)
		} else {
			plan.ours, err = r.readOurs(ctx, plan.number)
		}
		errs = errors.Join(errs, err)
		if err == nil && !plan.isUpToDate() {
			plans = append(plans, plan)
		}
	}
	return plans, errs
}

// commentOnError says on a pull request why it couldn't be judged. A fault that hits every pull request starts no
// comment, since each would stay there for good.
func (r *run) commentOnError(ctx context.Context, p github.Pull, cause error) {
	hitsAll := isServerFault(cause) || r.target.kind == everyPull && errors.Is(cause, gather.ErrInvalidPolicy)
	plan := commentPlan{
		number:    p.Number,
		body:      r.marker() + render.MarkdownError(p.Head, cause),
		mayCreate: !hitsAll && r.comment != commentNever,
	}
	var err error
	plan.ours, err = r.readOurs(ctx, p.Number)
	if err == nil && !plan.isUpToDate() {
		err = r.writeComment(ctx, plan)
	}
	r.log.warn(err)
}

// writeComment leaves one comment with the planned text. Where racing runs each posted one, all keep the oldest.
func (r *run) writeComment(ctx context.Context, plan commentPlan) (err error) {
	if len(plan.ours) == 0 {
		if plan.ours, err = r.createComment(ctx, plan); err != nil {
			return err
		}
	}
	for i, c := range plan.ours {
		if i > 0 {
			err = errors.Join(err, r.api.DeleteComment(ctx, c.ID))
		} else if !plan.says(c) {
			err = r.api.EditComment(ctx, c.ID, plan.body)
		}
	}
	return err
}

// createComment posts a comment and returns ours as they are afterwards. It looks before each attempt: another run, or an
// attempt that seemed to fail, may have posted one since.
func (r *run) createComment(ctx context.Context, plan commentPlan) ([]github.Comment, error) {
	for attempt := 1; ; attempt++ {
		ours, err := r.readOurs(ctx, plan.number)
		if err != nil || len(ours) > 0 {
			return ours, err
		}
		err = r.api.CreateComment(ctx, plan.number, plan.body)
		if err == nil {
			return r.readOurs(ctx, plan.number)
		}
		if !github.IsOutage(err) || errors.Is(err, github.ErrHang) || attempt == createAttempts {
			return nil, err
		}
	}
}

func (r *run) readOurs(ctx context.Context, number int) ([]github.Comment, error) {
	comments, err := r.api.Comments(ctx, number)
	if err != nil {
		return nil, fmt.Errorf(`%w; the comment also needs "pull-requests: write"`, err)
	}
	return r.findOurs(ctx, comments)
}

// findOurs returns the comments that have our marker and our account: anyone can copy the marker.
func (r *run) findOurs(ctx context.Context, comments []github.Comment) (ours []github.Comment, err error) {
	for _, c := range comments {
		if !strings.HasPrefix(c.Body, strings.TrimSpace(r.marker())) {
			continue
		}
		self, err := r.api.Self(ctx)
		if err != nil {
			return nil, err
		}
		if self.Is(c.Author) {
			ours = append(ours, c)
		}
	}
	return ours, nil
}
