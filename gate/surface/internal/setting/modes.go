package setting

import (
	"math"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// mode is a setting whose values allow more or less.
type mode struct {
	// key is its dotted name, and subject its own key with the value.
	key, subject string
	// rank is 0 for the default, and higher for a value that allows more.
	rank int
	line int
}

// safeguardOff is the rank of a value that raises an alarm.
const safeguardOff = math.MaxInt

func (d *document) addRanked(value *syntax.Node, rank int) {
	// A bare "enabled" or "trust" says nothing without the keys above it.
	label := view.KeyName(value, view.NameDepth)
	if key := value.Holder().Key; !vagueKeys.Match(key) {
		label = view.SafeKey(key)
	}
	subject := label + ": " + view.SafeKey(strings.TrimSpace(value.Text))
	d.modes = append(d.modes, mode{view.KeyName(value, len(value.Path())), subject, rank, value.Line})
}

var vagueKeys = pattern.Values{"enabled", "disabled", "trust", "mode", "type", "default", "built", "autoapprove", "*/"}

func (d *document) addMode(key *syntax.Node, modes rule.Values) {
	text := strings.ToLower(textOf(key))
	rankOf := func(value string) int {
		return slices.IndexFunc(modes, func(m string) bool { return slices.Contains(strings.Split(m, "|"), value) })
	}
	if text != "" && rankOf(text) >= 0 {
		d.addRanked(key, rankOf(text)-rankOf(""))
	}
}

// addSwitch records the settings that also raise an alarm.
func (d *document) addSwitch(key *syntax.Node, s rule.Switch) {
	if view.IsShadowed(key) {
		return
	}
	name := view.KeyName(key, view.NameDepth)
	for _, value := range view.Satisfying(key, s.When) {
		switch {
		case s.Alarm == catalogue.OutsideWorkspace:
			d.addFolder(value)
		case s.Alarm != catalogue.SafeguardOff:
		case (pattern.Values{"*hooks*"}).Match(name):
			d.acts = append(d.acts, model.Act{Kind: model.RemovesCheck, Subject: "hooks", Line: value.Line})
		default:
			d.addRanked(value, safeguardOff)
		}
	}
}

// addFolder records a folder outside the repository that an agent may write to.
func (d *document) addFolder(value *syntax.Node) {
	folder := withPlainHome(value.Text)
	isReadOnly := pattern.Values{"*readonly*"}.Match(value.Holder().Key)
	if view.IsOutside(d.Project, folder) && !isReadOnly && !temporaryFolders.Match(folder) {
		d.acts = append(d.acts, model.Act{Kind: model.WritesOutside, Subject: pathName(folder), Line: value.Line})
	}
}

func byKey(modes []mode) map[string]mode {
	keyed := map[string]mode{}
	for _, m := range modes {
		keyed[m.key] = m
	}
	return keyed
}

func (a *Acts) compareModes(before, after *document) {
	old, current := byKey(before.modes), byKey(after.modes)
	for _, m := range after.modes {
		if was := old[m.key]; m.rank > was.rank {
			a.After = append(a.After, model.Act{Kind: model.MorePermission, Subject: m.subject, Was: was.subject, Line: m.line})
		}
	}
	for _, m := range before.modes {
		_, isKept := current[m.key]
		switch {
		case isKept:
		case m.rank > 0: // it may have moved
			a.Before = append(a.Before, model.Act{Kind: model.MorePermission, Subject: m.subject, Line: m.line})
		case m.rank < 0 && after.keepsRestrictions():
			a.lose(model.RemovesCheck, m.subject, m.line)
		}
	}
}
