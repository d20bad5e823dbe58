package effect

import "github.com/provenancegate/provenance-gate/gate/surface/internal/reach"

// commands returns what the commands on each side do.
func (f *file) commands(reach.Target) sides { return sides{} }
