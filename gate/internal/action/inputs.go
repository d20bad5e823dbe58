package action

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/sethvargo/go-githubactions"

	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

type commentMode string

const (
	commentAuto   commentMode = "auto"
	commentHeld   commentMode = "held"
	commentAlways commentMode = "always"
	commentNever  commentMode = "never"
)

// inputs are the Action's settings.
type inputs struct {
	token, policy, context    string
	comment                   commentMode
	request, observe, failJob bool
}

// readInputs returns usable inputs even beside an error, so that the error can be posted.
func readInputs(a *githubactions.Action) (in inputs, err error) {
	word := func(name string) string {
		value, options := strings.ToLower(a.GetInput(name)), workflowfile.Choices[name]
		if slices.Contains(options, value) {
			return value
		}
		if value != "" && err == nil {
			err = fmt.Errorf("the input %q is %q; use one of %s", name, value, strings.Join(options, ", "))
		}
		return options[0]
	}
	in = inputs{
		token: a.GetInput("token"), context: a.GetInput("context"),
		comment: commentMode(word("comment")),
		request: word("request-reviewers") == "true",
		observe: word("mode") == "observe",
		failJob: word("fail-job") == "true",
	}
	if strings.ContainsFunc(in.context, unicode.IsControl) {
		in.context, err = "", errors.New(`the input "context" must be one line`)
	}
	in.context = cmp.Or(in.context, workflowfile.DefaultContext)
	policy, policyErr := workflowfile.PolicyPath(a.GetInput("policy"))
	in.policy = policy
	return in, cmp.Or(policyErr, err)
}
