package setup

import "slices"

// Outcome is how one check of a set-up went.
type Outcome string

// The outcomes.
const (
	OK      Outcome = "ok"
	Note    Outcome = "note" // a weakness that leaves the gate enforced
	Unknown Outcome = "unknown"
	Problem Outcome = "problem"
)

// Check is one line of a checkup.
type Check struct {
	Outcome   Outcome
	Text, Fix string
}

// Checkup is what is known of a repository's set-up.
type Checkup []Check

// Outcome returns Problem if there is one, else Unknown if there is one, else OK.
func (c Checkup) Outcome() Outcome {
	for _, o := range []Outcome{Problem, Unknown} {
		if slices.ContainsFunc(c, func(check Check) bool { return check.Outcome == o }) {
			return o
		}
	}
	return OK
}
