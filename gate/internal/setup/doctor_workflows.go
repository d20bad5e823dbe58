package setup

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// checkWorkflows finds the steps that set the status, and checks that they can.
func (e *Exam) checkWorkflows(ctx context.Context) {
	whole := e.readWorkflows(ctx)
	e.chooseSteps()
	if len(e.steps) == 0 && whole {
		e.problem(fmt.Sprintf("no workflow on %s runs the Action to set %q", e.Branch, e.Context),
			`run "provenance-gate init" and merge its files; if your copy of the Action has another name, give its step "name: provenance-gate"`)
	}
	for _, s := range e.steps {
		if e.isActive(ctx, s.workflow) {
			e.ok("%s runs %s", s.workflow.path, s.Uses)
		}
		e.checkInputs(s)
		e.checkConditions(s)
		e.checkToken(ctx, s)
		e.checkAllowed(ctx, s)
		e.findSignals(ctx, s.workflow)
	}
	for _, w := range e.workflows {
		for _, id := range slices.Sorted(maps.Keys(w.Jobs)) {
			if strings.EqualFold(cmp.Or(w.Jobs[id].Name, id), e.Context) {
				e.problem(fmt.Sprintf("a job in %s is named %q, so its success can satisfy the required check", w.path, e.Context), "rename the job")
			}
		}
	}
}

// readWorkflows reports whether it could read all that might be the gate's.
func (e *Exam) readWorkflows(ctx context.Context) (whole bool) {
	paths, err := e.api.FilesIn(ctx, e.Branch, workflowFolder)
	whole = !e.unknown(err)
	for _, name := range slices.DeleteFunc(paths, func(name string) bool { return !workflowfile.IsPath(name) }) {
		data, _, err := e.api.File(ctx, e.Branch, name)
		if isUnusable(err) { // GitHub wouldn't load it either
			continue
		}
		if e.unknown(err) {
			return false
		}
		file := workflowfile.Read(data)
		w, err := parseWorkflow(name, file)
		if err == nil {
			e.workflows = append(e.workflows, w)
		} else if file.MayAffectGate() {
			whole = false
			e.problem(describeInvalid(name, err), "repair it")
		}
	}
	return whole
}

// chooseSteps settles the status's name, and keeps the steps that set it or might.
func (e *Exam) chooseSteps() {
	for _, w := range e.workflows {
		e.steps = append(e.steps, w.gateSteps()...)
	}
	if e.Context == "" {
		var names []string
		for _, s := range e.steps {
			if !isExpression(s.context()) {
				names = append(names, s.context())
			}
		}
		e.Context = workflowfile.DefaultContext
		if len(names) > 0 && !slices.Contains(names, e.Context) {
			e.Context = names[0]
		}
	}
	setsAnother := func(s gateStep) bool { return !isExpression(s.context()) && !strings.EqualFold(s.context(), e.Context) }
	e.steps = slices.DeleteFunc(e.steps, setsAnother)
}

func (e *Exam) isActive(ctx context.Context, w *workflow) bool {
	state, err := e.api.WorkflowState(ctx, w.path)
	text := fmt.Sprintf("%s is switched off (%s)", w.path, state)
	const fix = "enable it on the repository's Actions tab"
	switch {
	case e.unknown(err) || state == "active":
	case w.isSweep():
		e.note(text+", so nothing repairs a status after a missed event", fix)
	default:
		e.problem(text, fix)
	}
	return state == "active"
}

func (e *Exam) checkInputs(s gateStep) {
	for _, name := range []string{"context", "mode", "policy"} {
		if isExpression(s.Input(name)) {
			e.unknown(fmt.Errorf("the input %q in %s is an expression; write its value out to have it checked", name, s.workflow.path))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(workflowfile.Choices)) {
		options := workflowfile.Choices[name]
		value := strings.ToLower(s.Input(name))
		if value != "" && !isExpression(value) && !slices.Contains(options, value) {
			e.problem(fmt.Sprintf("the input %q in %s is %q, so every run is an error", name, s.workflow.path, value),
				"use one of "+strings.Join(options, ", "))
		}
	}
	if strings.EqualFold(s.Input("mode"), "observe") {
		e.problem(s.workflow.path+onlyObserves, `set "mode: enforce"`)
	}
}

// checkConditions knows the templates' condition, which skips only comments. Any other might skip a dismissal.
func (e *Exam) checkConditions(s gateStep) {
	if len(s.job.Needs) > 0 && !strings.Contains(s.job.If, "always()") && !strings.Contains(s.job.If, "!cancelled()") {
		e.unknown(fmt.Errorf(`%s runs the gate only after %q succeeds, and a skipped run keeps an earlier green status; remove "needs"`,
			s.workflow.path, s.job.Needs[0]))
	}
	for _, condition := range []string{s.job.If, s.If} {
		bare := strings.NewReplacer("${{", "", "}}", "").Replace(condition)
		text := strings.Join(strings.Fields(bare), " ")
		switch {
		case slices.Contains([]string{"", "true", "always()", "success()", "!cancelled()"}, text):
		case strings.HasPrefix(text, "github.event_name != 'issue_comment' ||"):
		case text == "false":
			e.problem(s.workflow.path+` never runs the gate, because of "if: false"`, "remove the condition")
		default:
			e.unknown(fmt.Errorf("%s runs the gate only if %q, and a skipped run keeps an earlier green status; "+
				"remove the condition to have it checked", s.workflow.path, text))
		}
	}
}

func (e *Exam) checkToken(ctx context.Context, s gateStep) {
	granted := s.job.Permissions
	if granted == nil {
		granted = s.workflow.Permissions
	}
	fix := `add that to the job's "permissions"`
	app, isApp := s.appStep()
	switch {
	case isApp:
		e.checkKey(ctx, s)
		granted, fix = permissions{}, `add that to the App, and to the "permission-" inputs of the step that makes its token`
		for key, level := range app.With {
			if scope, ok := strings.CutPrefix(key, "permission-"); ok {
				granted[scope] = level
			}
		}
		if len(granted) == 0 { // the token has whatever the App has, which can't be seen from here
			return
		}
	case s.hasCustomToken():
		e.note("the permissions of the token that "+s.workflow.path+" passes can't be seen from here", "")
		return
	case granted == nil:
		writes, err := e.api.WorkflowsWrite(ctx)
		if e.unseen(err) || writes {
			return
		}
		granted = permissions{"contents": "read"}
	}
	if missing := granted.lacking(); len(missing) > 0 {
		e.problem(fmt.Sprintf("the token in %s lacks %s", s.workflow.path, strings.Join(missing, ", ")), fix)
	}
}

// checkKey checks that only the default branch can use the App's key.
func (e *Exam) checkKey(ctx context.Context, s gateStep) {
	const fix = `keep the key in an environment whose "Selected branches and tags" are only the default branch`
	if s.job.Environment == "" {
		e.note("a workflow on any branch can use the App's key, and so forge the status", fix)
		return
	}
	refs, selected, err := e.api.EnvironmentRefs(ctx, string(s.job.Environment))
	switch {
	case e.unknown(err):
	case selected && slices.Equal(refs, []string{"branch " + e.Branch}):
		e.ok("only %s can use the environment %q", e.Branch, s.job.Environment)
	default:
		e.problem(fmt.Sprintf("the environment %q isn't limited to %s, so other branches may use the App's key", s.job.Environment, e.Branch), fix)
	}
}

// checkAllowed checks the repository's limits on actions. They can only keep the status away, so hidden ones don't matter.
func (e *Exam) checkAllowed(ctx context.Context, s gateStep) {
	_, ref, _ := strings.Cut(s.Uses, "@")
	isRepository := !workflowfile.Reference(s.Uses).IsLocal() && !workflowfile.Reference(s.Uses).IsImage()
	isOwners := strings.HasPrefix(strings.ToLower(s.Uses), strings.ToLower(e.api.Owner)+"/")
	settings, err := e.api.ActionsSettings(ctx)
	switch {
	case github.IsHidden(err) || e.unknown(err):
	case !settings.Enabled:
		e.problem("GitHub Actions is switched off", "enable it under Settings, Actions")
	case isRepository && settings.OnlyPinned && !git.IsID(ref):
		e.problem("the repository runs only actions pinned to a commit, and "+s.Uses+" isn't", "put a full commit id after the @")
	case isRepository && settings.Allowed == "local_only" && !isOwners:
		e.problem("the repository runs only its owner's actions, and "+s.Uses+" has another owner",
			"allow it under Settings, Actions, or use your own copy")
	}
}

// findSignals records the workflows whose runs start w.
func (e *Exam) findSignals(ctx context.Context, w *workflow) {
	run, ok := w.On[onRun]
	if !ok {
		return
	}
	before := len(e.signals)
	for _, signal := range e.workflows {
		if run.Workflows.match(cmp.Or(signal.Name, signal.path)) {
			e.signals = append(e.signals, signal)
			if e.isActive(ctx, signal) {
				e.ok("%s starts it", signal.path)
			}
		}
	}
	switch {
	case len(e.signals) == before:
		e.problem(fmt.Sprintf("%s waits for the workflow %q, which isn't on %s", w.path, strings.Join(run.Workflows, ", "), e.Branch),
			`add provenance-signal.yml, as "provenance-gate init --update" does`)
	case len(run.Branches)+len(run.BranchesIgnore) > 0:
		e.problem(w.path+" filters workflow_run by branch, so pull requests from some branches never start the gate", "remove the filter")
	case len(run.Types) > 0 && !slices.Contains(run.Types, "completed"):
		e.note(w.path+" doesn't start when a signal is run again", `add "completed" to the types of workflow_run`)
	}
}
