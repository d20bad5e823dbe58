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
	Outcome Outcome `json:"outcome"`
	Text    string  `json:"text"`
	Fix     string  `json:"fix,omitempty"`
}

// Checkup is what is known of a repository's set-up.
type Checkup []Check

// Outcome returns Problem if there is one, else Unknown if there is one, else OK.
func (c Checkup) Outcome() Outcome { return c.worst().Outcome }

// worst returns the first problem, or else the first unknown, or else a check that says nothing but OK.
func (c Checkup) worst() Check {
	for _, o := range []Outcome{Problem, Unknown} {
		if i := slices.IndexFunc(c, func(check Check) bool { return check.Outcome == o }); i >= 0 {
			return c[i]
		}
	}
	return Check{Outcome: OK}
}
