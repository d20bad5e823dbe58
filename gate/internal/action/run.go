// Package action is the GitHub Action: it turns an event into judged pull requests, and publishes the verdicts.
package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/pull"
)

// run is one run of the Action.
type run struct {
	inputs
	judge *pull.Judge
	api   *github.Client
	log   *runner
	// webURL is the repository's page, and runURL this run's.
	webURL, runURL string
	target         target
	// judgeAllUpTo is the number of open pull requests up to which a sweep judges the unchanged ones too.
	judgeAllUpTo int

	// pulls holds the latest reading of each pull request.
	pulls listing
	// judged holds the results that the job reports.
	judged []pull.Result
	errs   []error
	// unposted is set when the token may not write a status.
	unposted bool
}

// Run handles the event that env describes. held says that the job must fail for a held verdict.
func Run(ctx context.Context, env environ.List, stdout io.Writer, today gate.Date) (held bool, err error) {
	r := &run{log: newRunner(env, stdout), judgeAllUpTo: fewPulls}
	return r.handle(ctx, env, today)
}

func (r *run) handle(ctx context.Context, env environ.List, today gate.Date) (held bool, err error) {
	if err = r.setUp(env, today); err == nil {
		err = r.dispatch(ctx)
	}
	if err != nil {
		_ = r.fail(ctx, r.slotOf(r.target.commit), err)
	}
	verdict := r.writeJob()
	if len(r.errs) > 0 {
		return false, r.errs[0]
	}
	return verdict != gate.VerdictPass && !r.observe && (r.failJob || r.unposted), nil
}

func (r *run) setUp(env environ.List, today gate.Date) error {
	var inputErr, eventErr error
	r.inputs, inputErr = readInputs(r.log.Action)
	r.token = cmp.Or(r.token, github.Token(env))
	r.log.hide(r.token)
	r.target, eventErr = readEvent(env.Get("GITHUB_EVENT_NAME"), env.Get("GITHUB_EVENT_PATH"))
	if r.token == "" {
		return cmp.Or(eventErr, errors.New(`there is no token; set the input "token" to ${{ github.token }} or an App's token`))
	}
	repository := env.Get("GITHUB_REPOSITORY")
	api, err := github.New(env, r.token, repository)
	if err != nil {
		return cmp.Or(eventErr, fmt.Errorf("%w (read from the runner's environment)", err))
	}
	r.api = api
	r.webURL = github.ServerURL(env) + "/" + repository
	if id := env.Get("GITHUB_RUN_ID"); id != "" {
		r.runURL = r.webURL + "/actions/runs/" + id
	}
	workflow, _, _ := strings.Cut(strings.TrimPrefix(env.Get("GITHUB_WORKFLOW_REF"), repository+"/"), "@refs/")
	names := slices.DeleteFunc([]string{r.context, env.Get("GITHUB_ACTION_REPOSITORY")}, func(name string) bool { return name == "" })
	r.judge = &pull.Judge{
		API: api, Env: env, RepoURL: r.webURL + ".git", Token: r.token, PolicyPath: r.policy, Today: today,
		Installation: gather.Installation{Workflow: workflow, Names: names},
		Settings:     fmt.Sprintln(r.policy, r.comment, r.request, r.observe),
	}
	return cmp.Or(eventErr, inputErr)
}
