package action

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/provenance"
)

// createAttempts bounds the tries at posting a new comment.
const createAttempts = 3

func (r *run) pullURL(number int) string { return fmt.Sprintf("%s/pull/%d", r.webURL, number) }

// marker starts our comment. Gates with different contexts keep a comment each.
func (r *run) marker() string {
	if name := strings.ToLower(r.context); name != DefaultContext {
		return fmt.Sprintf("<!-- provenance-gate %.6x -->\n", sha256.Sum256([]byte(name)))
	}
	return "<!-- provenance-gate -->\n"
}

func (r *run) commentOptions(result pull.Result) render.Comment {
	c := render.Comment{PullURL: r.pullURL(result.Pull.Number)}
	if r.observe {
		c.Notes = append(c.Notes, "The gate is in observe mode: the status stays green, and this is what it would hold.")
	}
	return c
}

// commentOn keeps a pull request's comment true. siblings are all the pull requests with its head.
func (r *run) commentOn(ctx context.Context, result pull.Result, siblings []pull.Result) {
	options, report := r.commentOptions(result), result.Report
	w := worst(siblings)
	if w.Report.Verdict != report.Verdict {
		options.Notes = append(options.Notes, fmt.Sprintf("The status is held all the same, because #%d has the same head and is held. Clear or close that one.", w.Pull.Number))
	}
	r.keepComment(ctx, result.State, render.Markdown(report, options), r.comment.wants(report, w.Report.Verdict))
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

// keepComment updates our comment, or creates it if asked to. A failure is only a warning.
func (r *run) keepComment(ctx context.Context, state pull.State, text string, create bool) {
	if state.CommentsErr != nil {
		r.log.warn(fmt.Errorf("%w; the comment also needs \"pull-requests: write\"", state.CommentsErr))
		return
	}
	body, comments := r.marker()+text, state.Comments
	for attempt := 1; ; attempt++ {
		ours, err := r.findOurs(ctx, comments)
		if err == nil && len(ours) == 0 && create {
			// Another run, or an attempt that seemed to fail, may have posted it since the last look.
			if comments, err = r.api.Comments(ctx, state.Pull.Number); err == nil {
				ours, err = r.findOurs(ctx, comments)
			}
			if err == nil && len(ours) == 0 {
				var failure *github.Error
				if err = r.api.CreateComment(ctx, state.Pull.Number, body); errors.As(err, &failure) && attempt < createAttempts &&
					(failure.Status >= 500 || failure.Status == 0 && !errors.Is(err, github.ErrHang)) {
					continue
				}
			}
		}
		for _, c := range ours {
			if strings.TrimSpace(c.Body) != strings.TrimSpace(body) {
				err = errors.Join(err, r.api.EditComment(ctx, c.ID, body))
			}
		}
		r.log.warn(err)
		return
	}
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
