package git

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Limits on commit objects, which are held in memory.
const (
	maxCommitSize   = 64 << 20
	maxCommitsTotal = 256 << 20
)

// Commit is a commit as it is stored: no mailmap, graft or re-encoding applies.
type Commit struct {
	SHA     SHA
	Tree    TreeID
	Parents []SHA
	// Time is what the committer claims, and Authored what the author does. No verdict may use them.
	Time, Authored time.Time
	// Authors has one entry for each "author" header. Git writes one, and tools disagree on which of several counts.
	Authors   []Signature
	Committer Signature
	Message   string
}

// Signature is a name and a mail address.
type Signature struct{ Name, Email string }

// Commits reads commits, in the order given.
func (r *Repo) Commits(ctx context.Context, ids ...SHA) ([]Commit, error) {
	return r.commitsUpTo(ctx, maxCommitSize, ids...)
}

// commitsUpTo fails on a commit that has more bytes than limit.
func (r *Repo) commitsUpTo(ctx context.Context, limit int, ids ...SHA) ([]Commit, error) {
	commits, total := make([]Commit, len(ids)), 0
	return commits, contents(ctx, r, forCommit, ids, limit, func(i int, data []byte) error {
		total += len(data)
		if total > maxCommitsTotal {
			return fmt.Errorf("the commit messages are over the limit of %d MB; check a shorter range", maxCommitsTotal>>20)
		}
		var ok bool
		commits[i], ok = parseCommit(ids[i], string(data))
		if !ok {
			return fmt.Errorf(`%s is not a well-formed commit; rewrite it ("git fsck" shows the fault)`, ids[i])
		}
		return nil
	})
}

// TreeOf returns a commit's tree.
func (r *Repo) TreeOf(ctx context.Context, commit SHA) (TreeID, error) {
	commits, err := r.Commits(ctx, commit)
	if err != nil {
		return "", err
	}
	return commits[0].Tree, nil
}

// VersionsAt returns what each path is in a commit. Before the first commit, which is "", every path is absent.
func (r *Repo) VersionsAt(ctx context.Context, commit SHA, paths ...string) ([]Version, error) {
	if commit == "" {
		return make([]Version, len(paths)), nil
	}
	tree, err := r.TreeOf(ctx, commit)
	if err != nil {
		return nil, err
	}
	return r.Lookup(ctx, tree, paths...)
}

func parseCommit(id SHA, raw string) (c Commit, ok bool) {
	var header string
	c.SHA = id
	header, c.Message, _ = strings.Cut(raw, "\n\n")
	number := 0
	for line := range strings.SplitSeq(header, "\n") {
		key, value, _ := strings.Cut(line, " ")
		switch {
		case key == "tree" && number == 0:
			c.Tree = TreeID(value)
		case key == "parent" && number == 1+len(c.Parents): // git reads parents only here, in either letter case
			c.Parents = append(c.Parents, SHA(strings.ToLower(value)))
		case key == "author":
			author, date := parseSignature(value)
			c.Authors, c.Authored = append(c.Authors, author), date
		case key == "committer":
			c.Committer, c.Time = parseSignature(value)
		}
		number++
	}
	hasBadParent := slices.ContainsFunc(c.Parents, func(parent SHA) bool { return !IsID(parent) })
	return c, IsID(c.Tree) && !hasBadParent && len(c.Authors) > 0
}

func parseSignature(text string) (Signature, time.Time) {
	name, rest, _ := strings.Cut(text, "<")
	email, rest, _ := strings.Cut(rest, ">")
	stamp, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	seconds, _ := strconv.ParseInt(stamp, 10, 64) // a broken date reads as 1970
	return Signature{Name: strings.TrimSpace(name), Email: strings.TrimSpace(email)}, time.Unix(seconds, 0).UTC()
}
