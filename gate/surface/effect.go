package surface

import "github.com/provenancegate/provenance-gate/gate/surface/internal/model"

// EffectKind is a kind of thing that a change makes a file do.
type EffectKind string

// The kinds of effect.
const (
	NewAutoRun     = EffectKind(model.NewAutoRun)     // adds or swaps something that runs unasked
	RunsDownload   = EffectKind(model.RunsDownload)   // fetches code and runs it
	Obfuscated     = EffectKind(model.Obfuscated)     // decodes and runs, or runs a file that is named like data
	WritesOutside  = EffectKind(model.WritesOutside)  // writes or deletes outside the workspace, or in the git directory
	ReadsSecret    = EffectKind(model.ReadsSecret)    // uses a CI secret, a credential file or the whole environment
	NewHost        = EffectKind(model.NewHost)        // contacts a host, or points a tool at one
	MorePermission = EffectKind(model.MorePermission) // widens a permission, or moves to a privileged trigger or runner
	UntrustedInput = EffectKind(model.UntrustedInput) // puts a pull request's text or code into a privileged step
	NewSource      = EffectKind(model.NewSource)      // takes code from another source, or loosens a pin
	RemovesCheck   = EffectKind(model.RemovesCheck)   // removes or disables a hook, a deny rule or a CI job
)

// EffectKinds returns every kind of effect, the gravest first.
func EffectKinds() []EffectKind {
	return []EffectKind{
		RunsDownload, Obfuscated, UntrustedInput, NewAutoRun, MorePermission,
		ReadsSecret, WritesOutside, RemovesCheck, NewSource, NewHost,
	}
}

// Effect is something that a sensitive file does at the head and didn't do at the base. Effects rank and explain findings.
// A finding without any is no less a finding.
type Effect struct {
	Kind EffectKind `json:"kind"`
	// Subject is a name, such as a host, a secret's name, an action or a permission. It is never a value, and may be empty.
	Subject string `json:"subject"`
	// Was is what Subject replaces, such as "contents: read", if that is known.
	Was string `json:"was,omitempty"`
	// Line is a line of the file's new content, or 0. What the change removes has a BaseLine in the old content instead.
	Line     int `json:"line"`
	BaseLine int `json:"base_line,omitempty"`
}
