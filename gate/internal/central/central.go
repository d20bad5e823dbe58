// Package central finds the central policy that a repository's policy extends: on GitHub, in a file, or in the user's copy.
package central

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// Reader reads each central policy once, for any number of repositories. Its zero value is ready, also for concurrent use.
type Reader struct {
	mu      sync.Mutex
	answers map[gate.Extends]answer
}

type answer struct {
	Document
	err error
}

// Document is a central policy, with the text that it was read from.
type Document struct {
	gate.Policy
	// IsPrivate is set when its repository is.
	IsPrivate bool
	text      []byte
}

// Resolve returns p joined with its central policy, for the client's repository. Without "extends" it returns p.
// A central policy that is closed to the token, absent or invalid gives a gather.CentralError.
func (r *Reader) Resolve(ctx context.Context, api *github.Client, p gather.Policy) (gather.Policy, error) {
	if !isUnjoined(p) {
		return p, nil
	}
	document, err := r.Read(ctx, api, p.Extends)
	if err != nil {
		return gather.Policy{}, err
	}
	return p.Joined(document.Policy, api.Owner+"/"+api.Name)
}

func isUnjoined(p gather.Policy) bool { return p.Extends != "" && p.Central == nil }

// Read returns a central policy as its repository's default branch has it. After an outage it asks again.
func (r *Reader) Read(ctx context.Context, api *github.Client, name gate.Extends) (Document, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if known, ok := r.answers[name]; ok {
		return known.Document, known.err
	}
	document, err := fetch(ctx, api, name)
	if err == nil || errors.As(err, &gather.CentralError{}) {
		if r.answers == nil {
			r.answers = map[gate.Extends]answer{}
		}
		r.answers[name] = answer{document, err}
	}
	return document, err
}

// Forget makes the reader ask GitHub again.
func (r *Reader) Forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answers = nil
}

func fetch(ctx context.Context, api *github.Client, name gate.Extends) (Document, error) {
	repository, file := name.Split()
	paths := gather.DefaultPolicyPaths
	if file != "" {
		paths = []string{file}
	}
	unusable := func(format string, args ...any) (Document, error) {
		return Document{}, gather.CentralError{Extends: name, Problem: fmt.Sprintf(format, args...)}
	}
	files, err := api.FilesOf(ctx, repository, paths)
	switch {
	case github.IsHidden(err):
		return unusable(`can't be read: the token needs "contents: read" on %s. A workflow's own token has that only if the `+
			`repository is public; for a private one use an App's token, as "init --app --extends" does. Or correct "extends"`, repository)
	case errors.Is(err, github.ErrNoFile), errors.Is(err, github.ErrTooLarge):
		return unusable("can't be read: %v; make it an ordinary, shorter file", err)
	case err != nil:
		return Document{}, fmt.Errorf("the central policy %s: %w", name, err)
	case len(files.Found) == 0:
		return unusable(`can't be read: a token with "contents: read" on %s finds no %s on its default branch; add it, or correct "extends"`,
			repository, paths[0])
	case len(files.Found) > 1:
		return unusable("is invalid: both %s exist there; delete one", strings.Join(paths, " and "))
	}
	document, err := parse(slices.Collect(maps.Values(files.Found))[0])
	if err != nil {
		return unusable("is invalid%s; repair it in %s, where %q says what is wrong", lineOf(err), repository, "provenance-gate scan --policy FILE")
	}
	if document.Extends != "" {
		return unusable(`has "extends" too, and a central policy can't extend another; remove that key from it, or extend the other`)
	}
	document.IsPrivate = files.IsPrivate
	return document, nil
}

func parse(text []byte) (Document, error) {
	policy, err := gate.ParsePolicy(text)
	return Document{Policy: policy, text: text}, err
}

// lineOf returns the place of a parser's complaint. Its words quote the policy, which may be private.
func lineOf(complaint error) string {
	var line int
	if _, err := fmt.Sscanf(complaint.Error(), "line %d:", &line); err != nil {
		return ""
	}
	return fmt.Sprintf(" at line %d", line)
}

// OrRepair passes on what resolving p returned, unless the central policy can't be used. It then returns a policy
// under which a change that only repairs "extends" can be judged, and any other change is an error.
func OrRepair(p, resolved gather.Policy, err error) (gather.Policy, error) {
	var unusable gather.CentralError
	if errors.As(err, &unusable) {
		return p.AwaitingRepair(unusable), nil
	}
	return resolved, err
}
