package view

import (
	"slices"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// Role is what the names of a value's keys say about it.
type Role int

// The roles. One further down the list prevails.
const (
	Unlisted           Role = iota
	OnlyRead                // it is shown, matched or shipped
	NamesProgram            // it chooses a program
	Enables                 // it lets programs start that are named elsewhere
	ApprovesBuild           // it names a package whose install script may run
	MarksInstallScript      // it says that a locked package has one
	Disables                // it keeps programs from starting
)

// roleKeys has the keys of each role, at the role's index.
var roleKeys = sync.OnceValue(func() pattern.Cursor {
	lists := []rule.KeyPaths{
		OnlyRead: catalogue.ReadingKeys, NamesProgram: catalogue.ProgramKeys,
		Enables: catalogue.EnablingKeys, ApprovesBuild: catalogue.BuildApprovals,
		MarksInstallScript: {catalogue.InstallScriptKeys}, Disables: catalogue.DisablingKeys,
	}
	return pattern.Keys(lists...)
})

// position is a place in a document, with the role that the keys above it give it.
type position struct {
	roles, inert pattern.Cursor
	role         Role
	// isRead and isInert hold for all that is below a key.
	isRead, isInert bool
}

func (p position) at(n *syntax.Node) position {
	if n.Parent == nil || n.Parent.Kind == syntax.List {
		return p
	}
	p.roles, p.inert = p.roles.Step(n.Key), p.inert.Step(n.Key)
	matched := p.roles.Matched()
	p.isRead = p.isRead || slices.Contains(matched, int(OnlyRead))
	p.role = Unlisted
	if p.isRead {
		p.role = OnlyRead
	}
	for _, role := range matched {
		p.role = max(p.role, Role(role))
	}
	p.isInert = p.isInert || p.inert.IsMatch()
	return p
}

// IsInert reports whether the rule says that nothing in its files runs unasked.
func (v View) IsInert() bool { return v.cursors().inert().IsMatch() }

// EachSetting calls found for each single value at or below a node, except in the rule's Inert keys.
func (v View) EachSetting(n *syntax.Node, found func(*syntax.Node, Role)) {
	var walk func(n *syntax.Node, here position)
	walk = func(n *syntax.Node, here position) {
		if here.isInert {
			return
		}
		if n.Scalar() {
			found(n, here.role)
		}
		for _, kid := range n.Kids {
			walk(kid, here.at(kid))
		}
	}
	here := position{roles: roleKeys(), inert: v.cursors().inert(), isInert: v.IsInert()}
	for _, key := range n.Path() {
		here = here.at(key)
	}
	walk(n, here)
}
