package setting

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// holding is a privilege or a secret that one part of a file has, such as a service, a server or a job.
type holding struct {
	held
	// holder is the dotted name of that part.
	holder string
	line   int
}

type held struct {
	kind model.EffectKind
	// identity is the whole of what subject names.
	subject, identity string
}

func (h holding) act() model.Act {
	return model.Act{Kind: h.kind, Subject: h.subject, Identity: h.identity, Line: h.line}
}

func (d *document) hold(what held, at *syntax.Node) { d.holdAt(what, at, at.Line) }

func (d *document) holdAt(what held, at *syntax.Node, line int) {
	const holderDepth = 2 // as in services.NAME
	d.holdings = append(d.holdings, holding{what, view.KeyName(at, holderDepth), line})
}

// holdersOf returns who has each thing.
func holdersOf(holdings []holding) map[held]map[string]bool {
	holders := map[held]map[string]bool{}
	for _, h := range holdings {
		if holders[h.held] == nil {
			holders[h.held] = map[string]bool{}
		}
		holders[h.held][h.holder] = true
	}
	return holders
}

// compareHoldings finds what more parts hold than before. One that was only renamed gains nothing.
func (a *Acts) compareHoldings(before, after []holding) {
	a.Before = append(a.Before, surplus(before, after)...)
	a.After = append(a.After, surplus(after, before)...)
}

func surplus(holdings, others []holding) (acts []model.Act) {
	holders, otherHolders := holdersOf(holdings), holdersOf(others)
	for _, h := range holdings {
		if len(holders[h.held]) > len(otherHolders[h.held]) && !otherHolders[h.held][h.holder] {
			acts = append(acts, h.act())
		}
	}
	return acts
}

// addPrivilege records a name in a list of those that may do more.
func (d *document) addPrivilege(n name) {
	list := n.node
	if n.text == n.node.Key {
		list = n.node.Parent
	}
	d.hold(held{model.MorePermission, labelled(list.Holder().Key, view.SafeName(n.text)), n.text}, n.node)
}

// addBuildScript records a package whose build script may run, whichever key says so and for whichever version.
func (d *document) addBuildScript(n name) {
	if found, _, isPackage := source.Package(n.text); isPackage {
		subject := strings.TrimSuffix("build script: "+view.SafeName(found.Name), ": ")
		d.acts = append(d.acts, model.Act{Kind: model.MorePermission, Subject: subject, Identity: found.Name, Line: n.node.Line})
	}
}

// labelled returns "key: name", or the key alone if the name can't be shown.
func labelled(key, name string) string {
	if name == "" {
		return view.SafeKey(key)
	}
	return view.SafeKey(key) + ": " + name
}
