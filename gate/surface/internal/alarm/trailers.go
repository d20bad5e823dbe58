package alarm

import (
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
	"github.com/provenancegate/provenance-gate/provenance"
)

var detector = sync.OnceValue(func() *provenance.Detector { return provenance.New() })

// trailersIn finds the settings after which an agent's commits would pass for a person's.
func trailersIn(v view.View, root *syntax.Node) (seen []sighting) {
	for _, value := range valuesAt(root, v.Rule.Trailers) {
		commit := provenance.Commit{Message: "Change a file\n\n" + value.Text + "\n"}
		if detector().Commit(commit).Origin != provenance.Agent {
			name := view.KeyName(value, view.NameDepth)
			found := catalogue.Raise(catalogue.AttributionOff, value.Line, name+" switches commit attribution off")
			seen = append(seen, sighting{view.About(found, value, view.NameDepth), name})
		}
	}
	return seen
}
