package setting

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/change"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/source"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// reference is a place in a document that takes code from a source.
type reference struct {
	source.Source
	// origin tells apart the sources that have one name, such as two repositories on one host. It is never shown.
	origin string
	// key is the dotted name of the setting.
	key  string
	line int
}

func (d *document) addSource(found source.Source, origin string, at *syntax.Node) {
	d.sources = append(d.sources, reference{found, origin, view.KeyName(at, view.NameDepth), at.Line})
}

func (d *document) addAction(n name) {
	if found, isSource := source.Action(n.text); isSource {
		d.addSource(found, "", n.node)
	}
}

// addImage leaves out the name that a service gives to the image that it builds.
func (d *document) addImage(n name) {
	isBuilt := n.node.Key == "image" && n.node.Parent.Get("build") != nil
	if found, isSource := source.Image(n.text); isSource && !isBuilt {
		d.addSource(found, "", n.node)
	}
}

func (d *document) addPackage(n name) {
	spec := n.text
	if _, replacement, isReplaced := strings.Cut(spec, "=>"); isReplaced { // as in go.mod
		spec = replacement
	}
	if found, origin, isSource := source.Package(spec); isSource {
		d.addSource(found, origin, n.node)
		d.isSource[n.text] = true
	}
}

func (d *document) addRepository(n name) {
	beside := n.node.Parent
	ref := textOf(cmp.Or(beside.Get("sha"), beside.Get("rev"), beside.Get("ref")))
	if found, origin, isSource := source.Located(n.text, ref); isSource {
		d.addSource(found, origin, n.node)
		d.isSource[n.text] = true
	}
}

// addServer takes a server for the same source while its host stays.
func (d *document) addServer(n name) {
	if host := source.Host(n.text); host != "" {
		d.addSource(source.Source{Name: host}, "", n.node)
		d.addHost(host, n.node)
	}
}

// addDependencies records the packages that a manifest takes from elsewhere.
func (d *document) addDependencies(unit *syntax.Node, own map[string]bool) {
	for _, p := range change.PackagesIn(unit) {
		if own[p.Name] {
			continue
		}
		d.addSource(p.Source, p.Origin, unit)
		if !source.SharedHosts.Match(p.Host) {
			d.addHost(p.Host, unit)
		}
	}
}

// ownPackages returns the names that a Python project gives to itself and to the members of its workspace.
func ownPackages(root *syntax.Node) map[string]bool {
	own := map[string]bool{source.PythonName(textOf(root.Get("project", "name"))): true}
	for _, entry := range entriesOf(root.Get("tool", "uv", "sources")) {
		own[source.PythonName(entry.Key)] = entry.Get("workspace") != nil || entry.Get("path") != nil
	}
	return own
}

type sourceID struct{ name, origin string }

func (r reference) id() sourceID { return sourceID{strings.ToLower(r.Name), r.origin} }

func (r reference) act(pin source.Pin) model.Act {
	return model.Act{Kind: model.NewSource, Subject: view.SafeName(r.Name), Identity: fmt.Sprint(r.id(), pin), Line: r.line}
}

func bySource(references []reference) map[sourceID][]reference {
	groups := map[sourceID][]reference{}
	for _, r := range references {
		groups[r.id()] = append(groups[r.id()], r)
	}
	return groups
}

// pinNames say what a loosened pin was.
var pinNames = map[source.Pin]string{source.Tag: "pinned by version", source.Hash: "pinned by hash"}

func (a *Acts) compareSources(before, after []reference) {
	old, current := bySource(before), bySource(after)
	for _, r := range before {
		// In another file the source has only moved, unless its pin there is looser.
		for pin := r.Pin; current[r.id()] == nil && pin <= source.Hash; pin++ {
			a.Before = append(a.Before, r.act(pin))
		}
	}
	isCompared := map[sourceID]bool{}
	for _, r := range after {
		id := r.id()
		if old[id] == nil {
			a.After = append(a.After, r.act(r.Pin))
		} else if !isCompared[id] {
			isCompared[id] = true
			a.comparePins(old[id], current[id])
		}
	}
}

// comparePins finds a reference to a source that is looser than all of the earlier ones, or that replaces a firmer one.
func (a *Acts) comparePins(before, after []reference) {
	for _, pin := range []source.Pin{source.Floating, source.Tag} {
		oldLoose, oldFirm := splitAt(before, pin)
		newLoose, newFirm := splitAt(after, pin)
		replacesFirm := len(newFirm) < len(oldFirm) && len(newLoose) > len(oldLoose)
		isLoosest := len(oldLoose) == 0 && len(newLoose) > 0
		if !replacesFirm && !isLoosest {
			continue
		}
		wasLoose := map[string]bool{}
		for _, r := range oldLoose {
			wasLoose[r.key] = true
		}
		first := slices.IndexFunc(newLoose, func(r reference) bool { return !wasLoose[r.key] })
		loose := newLoose[max(0, first)]
		a.gain(model.NewSource, view.SafeName(loose.Name), pinNames[oldFirm[0].Pin], loose.line)
		return
	}
}

// splitAt returns the references that are no firmer than a pin, and the others.
func splitAt(references []reference, pin source.Pin) (loose, firm []reference) {
	for _, r := range references {
		if r.Pin <= pin {
			loose = append(loose, r)
		} else {
			firm = append(firm, r)
		}
	}
	return loose, firm
}
