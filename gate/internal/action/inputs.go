package action

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/sethvargo/go-githubactions"
)

// DefaultContext is the name of the commit status unless the "context" input gives another.
const DefaultContext = "provenance-gate"

type commentMode string

const (
	commentAuto   commentMode = "auto"
	commentHeld   commentMode = "held"
	commentAlways commentMode = "always"
	commentNever  commentMode = "never"
)

// inputs are the Action's settings.
type inputs struct {
	token, policy, context   string
	comment                  commentMode
	request, observe, strict bool
}

// Choices holds the words that each such input takes, in any case. The first is its default.
var Choices = map[string][]string{
	"comment":           {string(commentAuto), string(commentAlways), string(commentNever), string(commentHeld)},
	"request-reviewers": {"true", "false"},
	"mode":              {"enforce", "observe"},
	"fail-job":          {"auto", "true"},
}

// PolicyPath returns the path that the "policy" input names, from the repository's root. It is empty for no input.
func PolicyPath(input string) (string, error) {
	if input == "" {
		return "", nil
	}
	name := strings.TrimPrefix(path.Clean(input), "/")
	if name == "" || name == "." || strings.HasPrefix(name+"/", "../") {
		return name, errors.New(`the input "policy" must be a file's path inside the repository, such as .github/provenance-gate.yml`)
	}
	return name, nil
}

// readInputs returns usable inputs even beside an error, so that the error can be posted.
func readInputs(a *githubactions.Action) (in inputs, err error) {
	word := func(name string) string {
		value, options := strings.ToLower(a.GetInput(name)), Choices[name]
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
		strict:  word("fail-job") == "true",
	}
	if strings.ContainsFunc(in.context, unicode.IsControl) {
		in.context, err = "", errors.New(`the input "context" must be one line`)
	}
	if in.context == "" {
		in.context = DefaultContext
	}
	policy, policyErr := PolicyPath(a.GetInput("policy"))
	in.policy = policy
	return in, cmp.Or(policyErr, err)
}
