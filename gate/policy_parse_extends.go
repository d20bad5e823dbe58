package gate

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

var repoPattern = lazyregexp.New(`^(\w[\w-]*/)?[\w.*-]+$`)

// hasExtends looks ahead, since the other keys have no defaults in a policy that extends another.
func (r *policyReader) hasExtends(root *yaml.Node) bool {
	for i := 0; i < len(root.Content); i += 2 {
		if r.resolve(root.Content[i]).Value == "extends" {
			return true
		}
	}
	return false
}

// blankPolicy returns a policy that says nothing, and so inherits everything.
func blankPolicy() Policy {
	p := DefaultPolicy()
	for _, row := range p.Decisions {
		clear(row)
	}
	p.Evidence, p.Approval = "", ApprovalPolicy{From: []Approver{}}
	return p
}

func (r *policyReader) extends(n *yaml.Node) Extends {
	if n.Kind == yaml.SequenceNode {
		r.fail(n, "extends is a list; name one central policy, as OWNER/REPO or OWNER/REPO:PATH")
	}
	extends, err := ParseExtends(r.text(n, "extends"))
	if err != nil {
		r.fail(n, "extends %q: %v", withoutAddresses(n.Value), err)
	}
	return extends
}

func (r *policyReader) locked(n *yaml.Node) []surface.Tier {
	r.requireCentral(n, "locked")
	if isNull(n) {
		r.fail(n, `"locked" is empty, which could mean every tier or none; list the tiers, or write [] for none`)
	}
	return sortedSet(listOf(r, n, func(n *yaml.Node) surface.Tier { return oneOf(r, n, "tier", tiers) }))
}

func (r *policyReader) repos(n *yaml.Node) *[]string {
	r.requireCentral(n, "repos")
	repos := matchers(r, n, "repos", func(n *yaml.Node) string {
		name := strings.ToLower(r.text(n, "a repository"))
		if !repoPattern.MatchString(name) {
			r.fail(n, "%q is not a repository name; write each as its own list item, such as shop, acme/shop or shop-*",
				withoutAddresses(n.Value))
		}
		return name
	})
	return &repos
}

func (r *policyReader) requireCentral(n *yaml.Node, key string) {
	if r.isExtending {
		r.fail(n, `%q belongs in the central policy, and this one has "extends"; remove it here`, key)
	}
}
