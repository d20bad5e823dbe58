package model

// EffectKind is a kind of thing that a file does.
type EffectKind string

// The kinds. The public package says what each means.
const (
	NewAutoRun     EffectKind = "new-auto-run"
	RunsDownload   EffectKind = "runs-download"
	Obfuscated     EffectKind = "obfuscated"
	WritesOutside  EffectKind = "writes-outside"
	ReadsSecret    EffectKind = "reads-secret"
	NewHost        EffectKind = "new-host"
	MorePermission EffectKind = "more-permission"
	UntrustedInput EffectKind = "untrusted-input"
	NewSource      EffectKind = "new-source"
	RemovesCheck   EffectKind = "removes-check"
)

// Effect is something that a file does at the head and didn't do at the base.
type Effect struct {
	Kind EffectKind
	// Subject is a name, never a value. Was is the name that it replaces, if any.
	Subject, Was string
	// Line is in the head's version. What is gone from there has a BaseLine instead.
	Line, BaseLine int
}

// Act is one thing that one version of a file does. It becomes an effect if the other version lacks it.
type Act struct {
	Kind         EffectKind
	Subject, Was string
	// Identity tells apart the acts of one kind and subject, such as two downloads from one host. It is never shown.
	Identity string
	// Tier is how little a person has to do before the act happens. Zero stands for the tier of the file.
	Tier Tier
	Line int
	// IsCheck marks a hook, a deny rule or a job, whose loss is the effect.
	IsCheck bool
}
