package judge

import (
	"path"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rules"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// sighting is a finding, with what makes it the same one in another version of the file.
type sighting struct {
	Finding
	identity string
}

// introduced returns the findings of after that before doesn't have as often.
func introduced(before, after []sighting) (found []Finding) {
	counts := map[string]int{}
	for _, s := range before {
		counts[s.identity]++
	}
	for _, s := range after {
		if counts[s.identity]--; counts[s.identity] < 0 {
			found = append(found, s.Finding)
		}
	}
	return found
}

func (s Subject) compareSwitches(before, after *syntax.Node) []Finding {
	return introduced(s.switches(before), s.switches(after))
}

func (s Subject) switches(root *syntax.Node) (seen []sighting) {
	if s.Rule.Switches == nil {
		return nil
	}
	at := tableCursor(s.Rule.ID, "switches", s.Rule.Switches, func(w rules.Switch) pattern.List { return w.Path })
	find(root, at, func(n *syntax.Node, i int) {
		if slices.ContainsFunc(n.Path(), func(n *syntax.Node) bool { return n.Shadowed }) {
			return
		}
		w := s.Rule.Switches[i]
		for _, v := range satisfying(n, w.When) {
			name, effect := keyName(n, nameDepth), " switches a safeguard off"
			identity := name
			switch w.Alarm {
			case rules.AttributionOff:
				effect = " switches commit attribution off"
			case rules.OutsideWorkspace:
				if !outside(s.Project, v.Text) {
					continue
				}
				effect, identity = " opens a folder outside the repository", name+v.Text
			}
			seen = append(seen, sighting{Raise(w.Alarm, v.Line, name+effect), identity})
		}
	})
	return seen
}

// outside reports whether a path that is written in a project's settings leaves the repository.
func outside(project, dir string) bool {
	dir = strings.ReplaceAll(dir, `\`, "/")
	if first, rest, _ := strings.Cut(dir, "/"); pattern.List("$*project_dir* $*workspace*").Matches(first) {
		dir = "./" + rest
	}
	if dir != "" && strings.Contains("/~", dir[:1]) || pattern.List("$*home* %userprofile%*").Matches(dir) || len(dir) > 1 && dir[1] == ':' {
		return true
	}
	return strings.HasPrefix(path.Join(project, dir)+"/", "../")
}
