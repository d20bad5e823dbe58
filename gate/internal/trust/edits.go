package trust

import (
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/state"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// EditWindow is how long a grant lasts: enough for an agent to try again and correct itself.
const EditWindow = 10 * time.Minute

// grant lets an agent write a file, or all that is in a folder.
type grant struct {
	Path  string    `json:"path"`
	Until time.Time `json:"until"`
}

// Edits are the grants in force.
type Edits []grant

func grants(user state.Folder) state.Folder { return user.In("grants") }

// GrantEdit lets writes to a path through for EditWindow. The path is absolute, and has no symbolic link in it.
func GrantEdit(user state.Folder, path string, now time.Time) error {
	grants(user).Expire(EditWindow)
	return state.Write(grants(user), state.Key(path), grant{path, now.Add(EditWindow)})
}

// EditsAt returns the grants that are in force at a time. One that can't be read grants nothing.
func EditsAt(user state.Folder, now time.Time) (edits Edits) {
	names, _ := grants(user).Names()
	for _, name := range names {
		g, found, _ := state.Read[grant](grants(user), name)
		left := g.Until.Sub(now)
		if found && left > 0 && left <= EditWindow {
			edits = append(edits, g)
		}
	}
	return edits
}

// Allow reports whether a path may be written.
func (e Edits) Allow(path string) bool {
	for _, g := range e {
		if _, isCovered := worktree.Within(g.Path, path); isCovered {
			return true
		}
	}
	return false
}
