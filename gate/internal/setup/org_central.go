package setup

import (
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
)

// parseCentral reads the name of the policy that an organisation's repositories must extend. It is empty for "none".
func parseCentral(text string) (gate.Extends, error) {
	if text == "none" {
		return "", nil
	}
	name, err := gate.ParseExtends(text)
	if err != nil {
		return "", fmt.Errorf("--central: %w", err)
	}
	return name, nil
}

// extends returns the central policy that the repository's policy names, if that could be read.
func (e *Exam) extends() gate.Extends {
	if e.policy == nil {
		return ""
	}
	return e.policy.Extends
}

// follows reports whether the repository's policy extends the wanted one, or is that one.
func (e *Exam) follows(wanted gate.Extends) bool {
	own := gate.Extends(e.repository() + ":" + e.policyPath)
	return wanted == "" || isSamePolicy(e.extends(), wanted) || isSamePolicy(own, wanted)
}

// isSamePolicy allows for the case of a repository's name, and for a default path that is written out.
func isSamePolicy(a, b gate.Extends) bool {
	repositoryA, fileA := a.Split()
	repositoryB, fileB := b.Split()
	isDefault := func(file string) bool { return slices.Contains(gather.DefaultPolicyPaths, file) }
	sameFile := fileA == fileB || fileA == "" && isDefault(fileB) || fileB == "" && isDefault(fileA)
	return strings.EqualFold(repositoryA, repositoryB) && sameFile
}
