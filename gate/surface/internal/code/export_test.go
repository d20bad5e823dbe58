package code

import "github.com/provenancegate/provenance-gate/gate/surface/internal/limit"

// LeaveSteps uses up all of the Reader's work but a few steps.
func (r *Reader) LeaveSteps(steps int) { r.steps = limit.Steps - steps }
