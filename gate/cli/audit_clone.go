package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
)

// auditClone audits the repository on disk. req holds the period.
func (a *app) auditClone(ctx context.Context, o auditOptions, req audit.Request) (audit.Result, error) {
	clone := git.At(o.repo, a.env)
	repo, err := clone.Open(ctx, cmp.Or(o.base, o.head), o.head)
	if err != nil {
		return audit.Result{}, err
	}
	defer repo.Close()
	baseOrHead, head := repo.Revs[0], repo.Revs[1]
	req.Head = head
	if o.base != "" {
		req.Base = baseOrHead
	}
	req.Repository = cmp.Or(o.github, a.env.Get("GITHUB_REPOSITORY"), a.originOnGitHub(ctx, clone))
	if req.Policy, err = usablePolicyAt(ctx, repo.Repo, baseOrHead, o.policy); err != nil {
		return audit.Result{}, err
	}
	a.sayIgnoredEdit(ctx, o.repo, repo.Repo, req.Policy)
	if req.Policy, err = a.withCentral(ctx, req.Policy, o.repo, req.Repository, o.extends); err != nil {
		return audit.Result{}, err
	}
	api, err := a.auditAPI(o, req.Repository)
	if err != nil {
		return audit.Result{}, err
	}
	if api != nil {
		server, err := a.connectForAudit(ctx, req.Repository)
		if err != nil {
			return audit.Result{}, err
		}
		defer server.Close()
		if err := server.Borrow(repo.Repo); err != nil {
			return audit.Result{}, err
		}
		req.GitHub = &audit.GitHub{API: api, Repo: server, Branch: branchOf(ctx, clone, o.head), PolicyAt: a.auditPolicies(o).at(api)}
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

// branchOf returns the branch that a revision names, in the clone or on a remote, or "".
func branchOf(ctx context.Context, clone git.Clone, revision string) string {
	lines, _ := clone.Query(ctx, "rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", revision) // a failure names none
	ref := strings.Join(lines, "")
	if branch, isLocal := strings.CutPrefix(ref, "refs/heads/"); isLocal {
		return branch
	}
	if name, isRemote := strings.CutPrefix(ref, "refs/remotes/"); isRemote {
		_, branch, _ := strings.Cut(name, "/")
		return branch
	}
	return ""
}

// auditAPI returns a client for the clone's repository on GitHub, or nil to stay offline.
func (a *app) auditAPI(o auditOptions, repository string) (*github.Client, error) {
	const notOnGitHub = "origin is not on GitHub, so pull requests aren't looked up; name the repository with --github"
	token := github.Token(a.env)
	switch {
	case token != "" && repository != "":
		return github.New(a.env, token, repository)
	case token != "" && len(o.failOn) > 0:
		return nil, errors.New("--fail-on can't pass: " + notOnGitHub)
	case token != "":
		a.say(notOnGitHub)
	case o.github != "":
		return nil, errors.New("--github needs a token; set GITHUB_TOKEN or GH_TOKEN")
	case len(o.failOn) > 0:
		return nil, errors.New("--fail-on needs a token, as only GitHub knows the outcomes; set GITHUB_TOKEN or GH_TOKEN")
	}
	return nil, nil
}

// connectForAudit returns an empty repository that fetches from GitHub. The caller closes it.
func (a *app) connectForAudit(ctx context.Context, repository string) (*git.Repo, error) {
	repo, err := git.Connect(ctx, a.env, github.ServerURL(a.env)+"/"+repository+".git", github.Token(a.env), 0)
	if err != nil {
		return nil, err
	}
	repo.KeepWholeHistory()
	return repo, nil
}

func (a *app) originOnGitHub(ctx context.Context, clone git.Clone) string {
	urls, _ := clone.Query(ctx, "config", "--get", "remote.origin.url") // fails when there is none
	return repositoryOf(strings.Join(urls, ""), a.env.Get("GITHUB_API_URL") != "")
}

// repositoryOf returns the OWNER/REPO in a remote's URL, or "". Unless anyHost is set, the host must be github.com.
func repositoryOf(url string, anyHost bool) string {
	parts := strings.FieldsFunc(strings.TrimSuffix(path.Clean(url), ".git"), func(r rune) bool { return r == '/' || r == ':' || r == '@' })
	n := len(parts)
	if n < 3 || !strings.Contains(url, ":") { // a local path
		return ""
	}
	host, owner, name := parts[n-3], parts[n-2], parts[n-1]
	if !anyHost && !strings.EqualFold(host, "github.com") {
		return ""
	}
	return owner + "/" + name
}
