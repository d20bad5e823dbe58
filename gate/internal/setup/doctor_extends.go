package setup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/surface"
	"github.com/provenancegate/provenance-gate/provenance"
)

var tiers = []surface.Tier{surface.Alarm, surface.Critical, surface.High, surface.Medium}

// hasWholePolicy reports whether the policy could be read, with the central one that it extends.
func (e *Exam) hasWholePolicy() bool {
	return e.policy != nil && (e.policy.Extends == "" || e.policy.Central != nil)
}

// joinCentral checks the central policy that the repository's policy extends, and joins the two for the later checks.
func (e *Exam) joinCentral(ctx context.Context) {
	if e.policy == nil || e.policy.Extends == "" {
		return
	}
	own := *e.policy
	document, err := e.centrals.Read(ctx, e.api, own.Extends)
	if errors.As(err, &gather.CentralError{}) {
		e.problem(err.Error(), "")
		return
	}
	if e.unknown(err) {
		return
	}
	joined, err := own.Join(document.Policy, e.repository())
	if e.unknown(err) {
		return
	}
	e.policy = &joined
	e.ok("it extends %s, which is valid and locks %s", own.Extends, describeTiers(joined.Central.Locked))
	repository, _ := own.Extends.Split()
	if document.IsPrivate && !strings.EqualFold(repository, e.repository()) {
		e.checkAccessTo(repository)
	}
	e.checkLoosening(own, *joined.Central)
}

func describeTiers(locked []surface.Tier) string {
	var names []string
	for _, tier := range tiers {
		if slices.Contains(locked, tier) {
			names = append(names, string(tier))
		}
	}
	if len(names) == 0 {
		return "no tier"
	}
	return strings.Join(names, ", ")
}

// checkAccessTo checks that the Action's token, which isn't the doctor's, can read a private central policy.
func (e *Exam) checkAccessTo(repository string) {
	_, name, _ := strings.Cut(repository, "/")
	for _, s := range e.steps {
		closed := fmt.Sprintf("%s is private, and the token in %s can't read it", repository, s.workflow.path)
		app, isApp := s.appStep()
		switch {
		case !s.hasCustomToken():
			e.problem(closed, `use the set-up of "init --app --extends", or make that repository public`)
		case isApp && !coversRepository(app.Input("owner"), app.Input("repositories"), name):
			e.problem(closed, `give the step that makes the token "repositories: `+withOwnRepository(name)+`"`)
		}
	}
}

// coversRepository reads the inputs of the step that makes an App's token. An owner alone means all of its repositories.
func coversRepository(owner, repositories, name string) bool {
	if repositories == "" {
		return owner != ""
	}
	names := strings.FieldsFunc(strings.ToLower(repositories), func(r rune) bool { return strings.ContainsRune(",/ \n", r) })
	return slices.Contains(names, name) || strings.Contains(repositories, "vars.")
}

// checkLoosening notes the parts of a repository's policy that have no effect, as they are looser than the central one.
func (e *Exam) checkLoosening(own gate.Policy, c gate.CentralPolicy) {
	const fix = "remove it, or have it changed in the central policy"
	for _, origin := range []provenance.Origin{provenance.Agent, provenance.Bot, provenance.Human} {
		for _, tier := range c.Locked {
			stated := own.Decisions[origin][tier]
			if stated != "" && stated != e.policy.Decisions[origin][tier] {
				e.note(fmt.Sprintf("decisions.%s.%s in %s is looser than the central policy, so it has no effect", origin, tier, e.policyPath), fix)
			}
		}
	}
	if len(own.Exceptions) > 0 && len(c.Locked) > 0 {
		e.note(fmt.Sprintf("the exceptions in %s don't count at the locked tiers", e.policyPath), `move them to the central policy, with "repos"`)
	}
}
