package guard

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/watch"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
	"github.com/provenancegate/provenance-gate/gate/internal/written"
)

// sessions returns the event's session in each of its work trees.
func (e Event) sessions(o Options) (all []watch.Session, user state.Folder, err error) {
	if user, err = state.Locate(o.Env); err != nil {
		return nil, user, err
	}
	policy, err := o.namedPolicy()
	for _, root := range e.roots(o) {
		all = append(all, watch.Session{Root: root, ID: e.session, User: user, Env: o.Env, Today: o.Today, Policy: policy, ExtendsFile: o.ExtendsFile})
	}
	return all, user, err
}

// approvals has, for each tool call that is under way, the paths that aren't reported after it.
func approvals(user state.Folder) state.Folder { return user.In("approvals") }

func startWatch(ctx context.Context, e Event, o Options) error {
	sessions, user, err := e.sessions(o)
	if err != nil {
		return err
	}
	approvals(user).Expire(24 * time.Hour)
	for _, s := range sessions {
		written.Tidy(s.Root, user)
		s.Tidy()
		if e.session == "" { // without an id, this session would be taken for the previous one
			err = errors.Join(err, s.Forget())
		}
		err = errors.Join(err, s.Start(ctx))
	}
	return err
}

// expect notes which of a call's writes aren't reported afterwards. One kind is a path that a person has granted or is
// asked about: if the call runs, the answer was yes. The other is a harmless edit to a file that the person has seen.
func expect(ctx context.Context, e Event, p proposal, asked []string, o Options) error {
	sessions, user, err := e.sessions(o)
	if err != nil {
		return err
	}
	for _, s := range sessions {
		if err := s.Start(ctx); err != nil { // the hooks may have been installed since the session began
			return err
		}
		for _, t := range p.targets {
			path, isInside := worktree.Within(s.Root, t.real)
			if isInside && !t.unchanged() && t.After != unknown && s.Knows(path) {
				asked = append(asked, t.real)
			}
		}
	}
	if len(asked) == 0 {
		return approvals(user).Remove(e.callKey())
	}
	return state.Write(approvals(user), e.callKey(), asked)
}

func checkWatch(ctx context.Context, e Event, o Options) (Verdict, error) {
	sessions, user, err := e.sessions(o)
	if err != nil {
		return Verdict{}, err
	}
	var approved []string
	if e.moment == afterTool {
		approved, _, err = state.Read[[]string](approvals(user), e.callKey())
		err = errors.Join(err, approvals(user).Remove(e.callKey()))
		if e.command == "" && len(approved) == 0 { // a file tool wrote only what was judged
			return Verdict{}, err
		}
	}
	var sentences []sentence
	for _, s := range sessions {
		news, failure := s.Check(ctx, approved, e.moment == turnEnd)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf(`can't tell what has changed (%w); run "provenance-gate check --worktree"`, failure))
		}
		sentences = append(sentences, sentencesFor(news)...)
	}
	if len(sentences) == 0 {
		return Verdict{}, err
	}
	return Verdict{
		ToAgent: "Sensitive files changed in this session, and no person was asked. " + listedAll(sentences) +
			" Nothing was undone. Tell the user what changed and why, and let them decide." +
			" Don't hide it, and don't undo a change that isn't yours.",
		ToPerson: "Sensitive files changed, and you were not asked. " + listedAll(sentences) +
			` Nothing was undone. Before you run anything here, review them with "provenance-gate check --worktree --lines",` +
			" or in the commit that has them.",
	}, err
}

// sentence is about one file. name stands in for it in a long list.
type sentence struct{ name, text string }

func sentencesFor(news watch.News) (sentences []sentence) {
	for _, f := range render.GravestFirst(news.Files) {
		text := render.WriteReason(f)
		if commit := news.Commits[f.Path]; commit != "" {
			text += fmt.Sprintf(" It is committed, in %s.", commit.Short())
		}
		sentences = append(sentences, sentence{f.Path, text})
	}
	for _, name := range news.RemovedHooks {
		path := ".git/hooks/" + name
		sentences = append(sentences, sentence{path, escape.Line(path) + ": this git hook was removed or switched off."})
	}
	return sentences
}

// listedAll explains the first few files, and names many more, since each is reported only once.
func listedAll(sentences []sentence) string {
	const (
		explained = 5
		named     = 50
	)
	var texts, names []string
	for i, s := range sentences[:min(len(sentences), named)] {
		if i < explained {
			texts = append(texts, s.text)
		} else {
			names = append(names, escape.Cut(escape.Line(s.name), 120))
		}
	}
	if len(sentences) > named {
		names = append(names, fmt.Sprintf("and %d more", len(sentences)-named))
	}
	if names != nil {
		texts = append(texts, "Also: "+strings.Join(names, ", ")+".")
	}
	return strings.Join(texts, " ")
}
