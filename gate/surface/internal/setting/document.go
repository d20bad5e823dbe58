package setting

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// document is what one side of a file holds.
type document struct {
	view.View
	sources []reference
}

func readDocument(v view.View, root *syntax.Node) *document {
	d := &document{View: v}
	if root != nil {
		v.EachMeaning(root, d.addSetting)
	}
	return d
}

func (d *document) addSetting(key *syntax.Node, s rule.Setting) {
	for _, n := range namesIn(key, s.When) {
		switch s.Means {
		case rule.Actions:
			d.addSource(n, source.Action)
		case rule.Images:
			d.addSource(n, source.Image)
		}
	}
}

func (a *Acts) compare(before, after *document) {
	a.compareSources(before.sources, after.sources)
}
