package setup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/central"
	"github.com/provenancegate/provenance-gate/gate/internal/github"
	"github.com/provenancegate/provenance-gate/gate/internal/org"
	"github.com/provenancegate/provenance-gate/gate/internal/plural"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// OrgWish is what protect is to do in an organisation.
type OrgWish struct {
	Wish
	Apply bool
	// PerRepository gives each repository its own ruleset, even where the organisation could have one.
	PerRepository bool
}

// Action is what protect does for one repository.
type Action string

// The actions.
const (
	ActionSkip   Action = "skip"
	ActionAdd    Action = "add" // to the organisation's ruleset
	ActionCreate Action = "create"
	ActionUpdate Action = "update"
	ActionKeep   Action = "keep"
)

// Actions lists them in the order of a report.
var Actions = []Action{ActionSkip, ActionAdd, ActionCreate, ActionUpdate, ActionKeep}

// Move is one repository's part in a Rollout.
type Move struct {
	Repository string
	Action     Action
	// Detail is the reason for a skip, the changes of an update, or a problem that remains.
	Detail string
}

// Rollout is what protect did in an organisation, or would do.
type Rollout struct {
	OrgWish
	Organisation string
	// Shared is the plan for the organisation's ruleset. It is nil where each repository has its own.
	Shared   *Plan
	Moves    []Move
	Notes    []string
	Failed   []org.Failure
	Archived []string
}

// candidate is a repository that has been examined. Unless it has an obstacle, the status can be required there.
type candidate struct {
	*Exam
	obstacle string
}

// ProtectOrganisation requires the status in the repositories where a workflow would set it, or only plans to.
func ProtectOrganisation(ctx context.Context, runner *org.Runner, wish OrgWish, today gate.Date) (*Rollout, error) {
	wish.Check.Context = cmp.Or(wish.Check.Context, workflowfile.DefaultContext)
	r := &Rollout{OrgWish: wish, Organisation: runner.API.Name}
	shared, err := r.sharedRuleset(ctx, runner.API)
	if err != nil {
		return nil, err
	}
	centrals := new(central.Reader)
	examined, err := org.Each(ctx, runner, func(ctx context.Context, api *github.Client, _ github.Repository) (candidate, error) {
		exam, err := examine(ctx, api, centrals, wish.Check.Context, today)
		if err != nil {
			return candidate{}, err
		}
		return newCandidate(ctx, exam, shared, wish.Wish)
	})
	if err != nil {
		return nil, err
	}
	r.Failed, r.Archived = examined.Failed, examined.Archived
	if !r.PerRepository {
		err = r.protectTogether(ctx, runner.API, shared, examined.Done)
		if !github.NeedsPaidPlan(err) { // a server may list rulesets and yet refuse to save one
			return r, err
		}
		r.fallBack(noSharedPlan)
	}
	return r, r.protectEach(ctx, runner, examined.Done)
}

const noSharedPlan = "The organisation's plan has no organisation rulesets"

func (r *Rollout) fallBack(why string) {
	r.PerRepository, r.Shared, r.Moves = true, nil, nil
	r.Notes = []string{why + ", so each repository gets its own."}
}

// sharedRuleset reads the organisation's ruleset, or settles that each repository gets its own.
func (r *Rollout) sharedRuleset(ctx context.Context, api *github.Organisation) (github.Ruleset, error) {
	if r.PerRepository {
		return github.Ruleset{}, nil
	}
	own, err := findRuleset(ctx, api, "Organization")
	_, byID := listedRepositories(own)
	switch {
	case github.NeedsPaidPlan(err):
		r.fallBack(noSharedPlan)
	case github.IsHidden(err):
		return own, fmt.Errorf("%w; or check the name, or use --per-repository", err)
	case err != nil || byID:
		return own, err
	default:
		r.fallBack(fmt.Sprintf("The organisation's ruleset %q chooses repositories by name or property, "+
			"and could reach one without the gate. It is left alone", gateName))
	}
	return github.Ruleset{}, nil
}

func newCandidate(ctx context.Context, exam *Exam, shared github.Ruleset, wish Wish) (candidate, error) {
	obstacle, err := exam.obstacle(ctx)
	if obstacle == "" && err == nil {
		obstacle, err = exam.rulesetObstacle(ctx, shared, wish)
	}
	return candidate{exam, obstacle}, err
}

// move returns an action on the repository, with the problem that will remain there, if there is one.
func (c candidate) move(action Action) Move {
	return Move{Repository: c.repository(), Action: action, Detail: c.Checks.worst().Text}
}

func (c candidate) skip(why string) Move { return Move{c.repository(), ActionSkip, why} }

// protectTogether uses one ruleset for the organisation.
func (r *Rollout) protectTogether(ctx context.Context, api *github.Organisation, own github.Ruleset, examined []org.Done[candidate]) error {
	listed, _ := listedRepositories(own)
	var ready []github.Repository
	for _, done := range examined {
		c, isListed := done.Value, slices.Contains(listed, done.Repository.ID)
		switch {
		case c.obstacle != "" && isListed: // taking it off would let a team escape by deleting the workflow
			r.Moves = append(r.Moves, c.skip("it stays in the ruleset, although "+c.obstacle))
		case c.obstacle != "":
			r.Moves = append(r.Moves, c.skip(c.obstacle))
		case isListed:
			r.Moves = append(r.Moves, c.move(ActionKeep))
			ready = append(ready, done.Repository)
		default:
			r.Moves = append(r.Moves, c.move(ActionAdd))
			ready = append(ready, done.Repository)
		}
	}
	if len(ready) == 0 {
		return nil
	}
	plan, tightens, err := newOrgPlan(own, r.Wish, ready)
	if err != nil {
		return err
	}
	doubtful := notReady(listed, examined)
	if tightens && len(doubtful) > 0 {
		return fmt.Errorf("can't change the ruleset of %s (%s), since it lists %s where the status isn't known to be set: %s; "+
			"repair them, or take them off the ruleset",
			api.Name, strings.Join(plan.Changes, ", "), plural.Count(len(doubtful), "repository"), strings.Join(doubtful, ", "))
	}
	r.Shared = &plan
	if len(plan.Changes) == 0 {
		return nil
	}
	if r.hasOtherRules(own) {
		r.Notes = append(r.Notes, "The ruleset has other rules too. They stay, and apply to every repository in it.")
	}
	if !r.Apply {
		return nil
	}
	return api.SaveRuleset(ctx, plan.ID, plan.Ruleset)
}

// notReady names the listed repositories that have an obstacle, or weren't examined.
func notReady(listed []github.RepositoryID, examined []org.Done[candidate]) (names []string) {
	for _, id := range listed {
		i := slices.IndexFunc(examined, func(done org.Done[candidate]) bool { return done.Repository.ID == id })
		if i < 0 {
			names = append(names, fmt.Sprintf("the one with the id %d (archived, hidden or failing)", id))
		} else if examined[i].Value.obstacle != "" {
			names = append(names, examined[i].Repository.FullName)
		}
	}
	return names
}

// protectEach gives each repository its own ruleset.
func (r *Rollout) protectEach(ctx context.Context, runner *org.Runner, examined []org.Done[candidate]) error {
	var ready []github.Repository
	candidates := map[github.Repository]candidate{}
	for _, done := range examined {
		c := done.Value
		if c.obstacle != "" {
			r.Moves = append(r.Moves, c.skip(c.obstacle))
		} else {
			ready = append(ready, done.Repository)
			candidates[done.Repository] = c
		}
	}
	runner.Say("going through the rulesets of %s", plural.Count(len(ready), "repository"))
	results, err := org.Over(ctx, runner, ready, func(ctx context.Context, _ *github.Client, repository github.Repository) (Move, error) {
		return candidates[repository].protect(ctx, r.OrgWish)
	})
	for _, done := range results.Done {
		r.Moves = append(r.Moves, done.Value)
	}
	r.Failed = append(r.Failed, results.Failed...)
	return err
}

func (c candidate) protect(ctx context.Context, wish OrgWish) (Move, error) {
	own, err := OwnRuleset(ctx, c.api)
	if err != nil {
		return Move{}, err
	}
	obstacle, err := c.rulesetObstacle(ctx, own, wish.Wish)
	if obstacle != "" || err != nil {
		return c.skip(obstacle), err
	}
	wish.Branch = c.Branch
	plan, err := NewPlan(own, wish.Wish)
	if err != nil || len(plan.Changes) == 0 {
		return c.move(ActionKeep), err
	}
	move := c.move(ActionCreate)
	if plan.ID != 0 {
		move.Action, move.Detail = ActionUpdate, strings.Join(plan.Changes, ", ")
	}
	if wish.Apply {
		err = c.api.SaveRuleset(ctx, plan.ID, plan.Ruleset)
	}
	return move, err
}
