package fakehub

import (
	"fmt"
	"slices"
	"strings"
	"time"

	gh "github.com/google/go-github/v62/github"
)

// This file holds what people do on GitHub.

type event struct {
	Event             string              `json:"event"`
	CreatedAt         *time.Time          `json:"created_at,omitempty"`
	CommitID          string              `json:"commit_id,omitempty"`
	SHA               string              `json:"sha,omitempty"`
	Actor             *gh.User            `json:"actor,omitempty"`
	Assignee          *gh.User            `json:"assignee,omitempty"`
	RequestedReviewer *gh.User            `json:"requested_reviewer,omitempty"`
	RequestedTeam     *gh.Team            `json:"requested_team,omitempty"`
	App               *gh.App             `json:"performed_via_github_app,omitempty"`
	Dismissed         *gh.DismissedReview `json:"dismissed_review,omitempty"`
	// Only GraphQL tells the head before a force-push, and the base before a change.
	before, oldBase string
	edit            *bodyEdit
}

// bodyEdit is a description being replaced. Only GraphQL tells of it.
type bodyEdit struct {
	before, after string
	at            time.Time
}

type activity struct {
	Before    string    `json:"before"`
	After     string    `json:"after"`
	Ref       string    `json:"ref"`
	Timestamp time.Time `json:"timestamp"`
	Type      string    `json:"activity_type"`
}

func (h *Hub) record(p *Pull, e event) {
	at := h.now()
	e.CreatedAt, p.updatedAt = &at, at
	p.timeline = append(p.timeline, e)
}

// Push force-pushes every branch and note of the repository at from.
func (h *Hub) Push(from string) error {
	if _, err := h.Git("fetch", "--quiet", "--no-auto-gc", from, "+refs/heads/*:refs/heads/*", "+refs/notes/*:refs/notes/*"); err != nil {
		return err
	}
	refs, err := h.Git("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads")
	for line := range strings.Lines(refs) {
		ref, commit, _ := strings.Cut(strings.TrimSpace(line), " ")
		if err == nil {
			err = h.moved(ref, commit)
		}
	}
	return err
}

// Wait lets time pass.
func (h *Hub) Wait(d time.Duration) { h.clock = h.clock.Add(d) }

// RepeatPush records the last push again, which makes a long log without any commits.
func (h *Hub) RepeatPush(times int) {
	push := h.activity[len(h.activity)-1]
	for range times {
		push.Timestamp = h.now()
		h.activity = append(h.activity, push)
	}
}

func (h *Hub) moved(ref, commit string) error {
	push := activity{Before: strings.Repeat("0", len(commit)), After: commit, Ref: ref, Type: "branch_creation"}
	for _, earlier := range h.activity {
		if earlier.Ref == ref {
			push.Before, push.Type = earlier.After, "push"
		}
	}
	if push.Before == commit {
		return nil
	}
	if push.Type == "push" {
		if _, err := h.read("merge-base", "--is-ancestor", push.Before, commit); err != nil {
			push.Type = "force_push"
		}
	}
	push.Timestamp = h.now()
	h.activity = append(h.activity, push)
	for _, p := range h.Pulls {
		if "refs/heads/"+p.BaseRef == ref && !p.Closed && push.Type == "force_push" {
			p.timeline = append(p.timeline, event{Event: "base_ref_force_pushed", CreatedAt: &push.Timestamp, Actor: user(p.Author)})
		}
		if "refs/heads/"+p.HeadRef != ref || p.Closed {
			continue
		}
		if push.Type == "force_push" {
			p.timeline = append(p.timeline, event{
				Event: "head_ref_force_pushed", CreatedAt: &push.Timestamp, CommitID: commit, Actor: user(p.Author), before: p.Head,
			})
			for _, r := range p.Reviews {
				if h.MovesReviews && r.GetState() == "APPROVED" {
					r.CommitID = &commit
				}
			}
		}
		if err := h.setHead(p, commit); err != nil {
			return err
		}
	}
	return nil
}

func (h *Hub) setHead(p *Pull, commit string) error {
	p.Head, p.updatedAt = commit, h.clock
	_, err := h.Git("update-ref", fmt.Sprintf("refs/pull/%d/head", p.Number), commit)
	return err
}

// Open opens a pull request from a pushed branch.
func (h *Hub) Open(author, head, base string) (*Pull, error) {
	commit, err := h.Git("rev-parse", "refs/heads/"+head)
	if err != nil {
		return nil, err
	}
	p := &Pull{Number: len(h.Pulls) + 1, Author: author, HeadRef: head, BaseRef: base, createdAt: h.now()}
	h.Pulls = append(h.Pulls, p)
	return p, h.setHead(p, commit)
}

// Review submits a review of the head, in one of GitHub's states.
func (h *Hub) Review(p *Pull, login, state string) *gh.PullRequestReview {
	r := &gh.PullRequestReview{
		ID: h.newID(), User: user(login), State: &state, CommitID: gh.String(p.Head), SubmittedAt: &gh.Timestamp{Time: h.now()},
		AuthorAssociation: gh.String("NONE"), // as for a private member, whatever their access
	}
	p.Reviews = append(p.Reviews, r)
	p.Requested = slices.DeleteFunc(p.Requested, func(name string) bool { return strings.EqualFold(name, login) })
	return r
}

// Dismiss dismisses a person's latest approving or rejecting review.
func (h *Hub) Dismiss(p *Pull, login string) {
	for _, r := range slices.Backward(p.Reviews) {
		if r.GetUser().GetLogin() == login && r.GetState() != "COMMENTED" {
			at, was := h.now(), &gh.DismissedReview{State: gh.String(strings.ToLower(r.GetState())), ReviewID: r.ID}
			p.timeline = append(p.timeline, event{Event: "review_dismissed", CreatedAt: &at, Actor: user(p.Author), Dismissed: was})
			r.State = gh.String("DISMISSED")
			return
		}
	}
}

// Comment posts a comment.
func (h *Hub) Comment(p *Pull, login, body string) *gh.IssueComment {
	at := &gh.Timestamp{Time: h.now()}
	c := &gh.IssueComment{ID: h.newID(), User: user(login), Body: &body, CreatedAt: at, UpdatedAt: at}
	p.Comments = append(p.Comments, c)
	return c
}

// Edit replaces a comment's text.
func (h *Hub) Edit(c *gh.IssueComment, body string) {
	c.Body, c.UpdatedAt = &body, &gh.Timestamp{Time: h.now()}
}

// EditBody replaces a description, and records when.
func (h *Hub) EditBody(p *Pull, body string) {
	p.timeline = append(p.timeline, event{edit: &bodyEdit{p.Body, body, h.now()}})
	p.Body = body
}

// events returns the timeline as the REST API shows it.
func (p *Pull) events() []event {
	return slices.DeleteFunc(slices.Clone(p.timeline), func(e event) bool { return e.edit != nil })
}

// Retarget changes a pull request's base.
func (h *Hub) Retarget(p *Pull, base string) {
	h.record(p, event{Event: "base_ref_changed", Actor: user(p.Author), oldBase: p.BaseRef})
	p.BaseRef = base
}

// StartCopilot has someone set Copilot to work. app is the slug of the App that codes, or of the one that reviews.
func (h *Hub) StartCopilot(p *Pull, login, app string) {
	h.record(p, event{Event: "copilot_work_started", Actor: user(login), App: &gh.App{Slug: &app}})
}

// Assign assigns someone to a pull request.
func (h *Hub) Assign(p *Pull, by, login string) {
	h.record(p, event{Event: "assigned", Actor: user(by), Assignee: user(login)})
}

// Merge records that a pushed commit merged the pull request.
func (h *Hub) Merge(p *Pull, commit string) {
	p.Closed, p.Merged, p.MergeCommit, p.mergedAt, p.forkedAt = true, true, commit, h.now(), commit+"^"
}

// MergeOnto is Merge for a rebase or a fast-forward, which lands every commit after tip.
func (h *Hub) MergeOnto(p *Pull, commit, tip string) {
	h.Merge(p, commit)
	p.forkedAt = tip
}

// Status returns a commit's latest status of one context, or nil.
func (h *Hub) Status(commit, context string) *gh.RepoStatus {
	for _, s := range slices.Backward(h.Statuses[commit]) {
		if strings.EqualFold(s.GetContext(), context) {
			return s
		}
	}
	return nil
}

// SetStatus posts a commit status as login.
func (h *Hub) SetStatus(commit, login string, s *gh.RepoStatus) {
	s.ID, s.Creator = h.newID(), user(login)
	h.Statuses[commit] = append(h.Statuses[commit], s)
}
