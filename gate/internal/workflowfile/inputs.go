package workflowfile

import (
	"errors"
	"path"
	"strings"
)

// DefaultContext is the name of the commit status unless the "context" input gives another.
const DefaultContext = "provenance-gate"

// Choices holds the words that each such input takes, in any case. The first is its default.
var Choices = map[string][]string{
	"comment":           {"auto", "always", "never", "held"},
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
