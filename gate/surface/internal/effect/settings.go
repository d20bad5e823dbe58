package effect

import "github.com/provenancegate/provenance-gate/gate/surface/internal/reach"

// settings returns what the keys on each side do.
func (f *file) settings(reach.Target) sides { return sides{} }
