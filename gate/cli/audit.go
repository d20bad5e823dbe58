package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
)

type auditOptions struct {
	repo, base, head, since, policy, github string
	format                                  format
}

func (a *app) auditCommand() *cobra.Command {
	var o auditOptions
	cmd := &cobra.Command{
		Use:   "audit",
		Short: "List agents' changes to sensitive files that have already landed",
		Long: `List the agents' changes to sensitive files that have landed, also those reverted later. The exit status is 1
when there are any. The policy is --policy, or else the one in --base, or else the one in --head.

With GITHUB_TOKEN or GH_TOKEN set, it also finds each change's pull request and approvers, recovers evidence that a
squash dropped, and marks direct pushes.`,
		Example: "  provenance-gate audit --since 2026-01-31\n  provenance-gate audit --base v1.0.0 --format csv\n" +
			"  provenance-gate audit --since 90d --policy draft.yml",
		Args: takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := rejectEmpty(cmd, "repo", "base", "head", "since", "policy", "github"); err != nil {
				return err
			}
			result, err := a.audit(cmd.Context(), o)
			if err != nil {
				return err
			}
			a.held = len(result.Entries) > 0
			switch o.format {
			case formatJSON:
				return a.printEncoded(render.JSON(result))
			case formatCSV:
				return a.printEncoded(render.AuditCSV(result))
			case formatMarkdown:
				return a.print(render.AuditMarkdown(result))
			}
			return a.print(render.AuditText(result, a.terminal(a.stdout)))
		},
	}
	repoFlag(cmd, &o.repo)
	cmd.Flags().StringVar(&o.base, "base", "", "leave out what this `revision` has (default: nothing)")
	cmd.Flags().StringVar(&o.head, "head", "HEAD", "the `revision` whose history is read")
	cmd.Flags().StringVar(&o.since, "since", "", "leave out what landed before this `date`: 2026-01-31 (UTC), or 30d for days ago")
	policyFlag(cmd, &o.policy, "the committed one")
	cmd.Flags().StringVar(&o.github, "github", "", "the `OWNER/REPO` to ask (default: GITHUB_REPOSITORY, or the remote origin)")
	choiceFlag(cmd, &o.format, "format", "the report's format", formatText, formatJSON, formatMarkdown, formatCSV)
	return cmd
}

func (a *app) audit(ctx context.Context, o auditOptions) (_ audit.Result, err error) {
	req := audit.Request{Today: today()}
	if req.Since, err = parseSince(o.since, time.Now()); err != nil {
		return audit.Result{}, err
	}
	clone := git.At(o.repo, a.env)
	repo, err := clone.Open(ctx, cmp.Or(o.base, o.head), o.head)
	if err != nil {
		return audit.Result{}, err
	}
	defer repo.Close()
	req.Head = repo.Revs[1]
	if o.base != "" {
		req.Base = repo.Revs[0]
	}
	if req.Policy, err = usablePolicyAt(ctx, repo.Repo, repo.Revs[0], o.policy); err != nil {
		return audit.Result{}, err
	}
	a.sayIgnoredEdit(ctx, o.repo, repo.Repo, req.Policy)
	if req.API, err = a.auditAPI(ctx, clone, o.github); err != nil {
		return audit.Result{}, err
	}
	req.Progress = func(string, int, int) {}
	if a.terminal(a.stderr).Width > 0 {
		defer func() { _, _ = fmt.Fprintf(a.stderr, "\r%60s\r", "") }()
		req.Progress = func(doing string, done, total int) {
			_, _ = fmt.Fprintf(a.stderr, "\r%-50s", fmt.Sprintf("%s: %d of %d", doing, done, total))
		}
	}
	return audit.Run(ctx, repo.Repo, req)
}

func parseSince(text string, now time.Time) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{"2006-1-2", time.RFC3339, "2006-01-02T15:04:05", time.DateTime} {
		if t, err := time.Parse(layout, text); err == nil {
			return t.UTC(), nil
		}
	}
	for _, unit := range []string{"d", " days", " days ago", " day ago"} {
		if digits, ok := strings.CutSuffix(text, unit); ok {
			if days, err := strconv.ParseUint(digits, 10, 16); err == nil {
				return now.UTC().Truncate(24*time.Hour).AddDate(0, 0, -int(days)), nil
			}
		}
	}
	return time.Time{}, fmt.Errorf("--since %q is no date; write year-month-day, such as 2026-01-31, or days ago, such as 30d", text)
}

// auditAPI returns a client for the clone's repository on GitHub, or nil to stay offline.
func (a *app) auditAPI(ctx context.Context, clone git.Clone, named string) (*github.Client, error) {
	token := github.Token(a.env)
	if token == "" && named != "" {
		return nil, errors.New("--github needs a token; set GITHUB_TOKEN or GH_TOKEN")
	} else if token == "" {
		return nil, nil
	}
	repository := cmp.Or(named, a.env.Get("GITHUB_REPOSITORY"))
	if repository == "" {
		urls, _ := clone.Query(ctx, "config", "--get", "remote.origin.url") // fails when there is none
		repository = repositoryOf(strings.Join(urls, ""), a.env.Get("GITHUB_API_URL") != "")
	}
	if repository == "" {
		a.say("origin is not on GitHub, so pull requests aren't looked up; name the repository with --github")
		return nil, nil
	}
	return github.New(a.env, token, repository)
}

// repositoryOf returns the OWNER/REPO in a remote's URL, or "" if that is on another host than github.com and must not be.
func repositoryOf(url string, anyHost bool) string {
	parts := strings.FieldsFunc(strings.TrimSuffix(path.Clean(url), ".git"), func(r rune) bool { return r == '/' || r == ':' || r == '@' })
	if n := len(parts); n >= 3 && strings.Contains(url, ":") && (anyHost || strings.EqualFold(parts[n-3], "github.com")) {
		return parts[n-2] + "/" + parts[n-1]
	}
	return ""
}
