package guard

import (
	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/state"
)

// A trail only saves time. So one that can't be read or kept is no error: the next write is judged in full.

const trailEntry = "trail"

func (o Options) lastTrail(root string) gather.Trail {
	folder, err := state.Locate(o.Env)
	if err != nil {
		return gather.Trail{}
	}
	trail, _, _ := state.Read[gather.Trail](folder.Workspace(root), trailEntry)
	return trail
}

func (o Options) keepTrail(root string, trail *gather.Trail) {
	folder, err := state.Locate(o.Env)
	if err == nil && trail != nil {
		_ = state.Write(folder.Workspace(root), trailEntry, trail)
	}
}
