package guard

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/shell"
	"github.com/provenancegate/provenance-gate/gate/internal/trust"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// level says who can lift an objection.
type level int

const (
	needsPerson level = iota // a yes at the prompt, or "trust --edit"
	blocked                  // an exception in the policy
	forbidden                // nobody
)

// objection is one reason not to let a tool call through unasked.
type objection struct {
	// target is nil when the objection is to the command as a whole.
	target *target
	level  level
	reason string
}

func (j *judgement) ask(t *target, reason string) {
	j.objections = append(j.objections, objection{t, needsPerson, reason})
}

// asked returns the paths that the call writes only with a person's consent.
func (j *judgement) asked() (paths []string) {
	for _, o := range j.objections {
		if o.target != nil {
			paths = append(paths, o.target.real)
		}
	}
	return paths
}

// listed joins the first few sentences.
func listed(sentences []string) string {
	const most = 5
	sentences = slices.Compact(sentences)
	if len(sentences) > most {
		sentences = append(sentences[:most], fmt.Sprintf("And %d more.", len(sentences)-most))
	}
	return strings.Join(sentences, " ")
}

func (j *judgement) verdict(granted trust.Edits) Verdict {
	standing := slices.DeleteFunc(slices.Clone(j.objections), func(o objection) bool {
		return o.level == needsPerson && o.target != nil && granted.Allow(o.target.real)
	})
	v := Verdict{Notices: j.notices}
	if len(standing) == 0 {
		return v
	}
	gravest := slices.MaxFunc(standing, func(a, b objection) int { return int(a.level - b.level) }).level
	var reasons []string
	for _, o := range standing {
		if o.level == gravest {
			reasons = append(reasons, o.reason)
		}
	}
	v.Permission, v.Reason = Deny, listed(reasons)
	switch {
	case gravest == blocked && j.blockedBy != "":
		v.Reason += isBlocked + "add an exception to the central policy, " + escape.Line(string(j.blockedBy)) + "."
	case gravest == blocked && j.named != nil:
		v.Reason += isBlocked + "add an exception to " + escape.Line(j.PolicyFile) + "."
	case gravest == blocked:
		v.Reason += isBlocked + "commit an exception to " + gather.DefaultPolicyPaths[0] + "."
	case gravest == needsPerson && j.event.reachesPerson():
		v.Permission = Ask
	case gravest == needsPerson && j.event.unclear != nil:
		v.Reason += " Correct it, or split it into simpler commands."
	case gravest == needsPerson:
		v.Reason += " This session can't ask a person, so tell the user what you want to do, and don't do it another way. " + j.remedy(standing)
	}
	if j.caveat != "" { // agents show a hook's standard error only when it fails
		v.Reason += " " + j.caveat
	}
	return v
}

const isBlocked = " The policy blocks this. If it is intended, a person must first "

// remedy says how a person can agree when the agent shows no prompt.
func (j *judgement) remedy(objections []objection) string {
	const (
		most     = 20
		yourself = "If they agree, they can run it themselves."
	)
	var words []string
	for _, o := range objections {
		if o.target == nil {
			return yourself
		}
		path := j.typed(o.target.real)
		word, err := syntax.Quote(path, syntax.LangBash)
		if err != nil || escape.Line(path) != path {
			return yourself
		}
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	if len(words) > most {
		return yourself
	}
	return "If they agree, they can run this in their own terminal, and you can try again: provenance-gate trust --edit " + strings.Join(words, " ")
}

// typed returns a path as a person in the project's folder would type it.
func (j *judgement) typed(real string) string {
	if strings.Contains(filepath.Base(real), shell.AnyName) {
		real = filepath.Dir(real)
	}
	cwd := realPath(j.event.cwd)
	path, isInside := worktree.Within(cwd, real)
	if !isInside || rootAbove(cwd) != cwd || strings.HasPrefix(path, "-") {
		return real
	}
	return path
}
