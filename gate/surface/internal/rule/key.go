package rule

import (
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// Key is some keys of a document, and the changes to them that count.
type Key struct {
	Paths   KeyPaths
	Compare Comparison
	When    Condition
	// Tier and Trigger replace the rule's where they are set.
	Tier    model.Tier
	Trigger model.Trigger
	// StartsApp marks a command that starts the application, whose imports are ordinary source.
	StartsApp bool
	// SparesOwnCrates marks Cargo's dependencies, among which a crate of the repository without build code doesn't count.
	SparesOwnCrates bool
}

// Comparison says which differences in a key's values count. The functions below say what each means.
type Comparison uint8

// The comparisons.
const (
	AnyChange Comparison = iota + 1
	SetChange
	Gain
	Loss
	BeyondVersion
	NewDependency
	NewDownloadSource
	NewInstallScript
	NewParent
	NewMember
	UsedByScript
	NoChange
)

// Changed counts any change to the keys.
func Changed(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: AnyChange} }

// ChangedSet counts any change but one of order.
func ChangedSet(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: SetChange} }

// Gained counts a new value.
func Gained(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: Gain} }

// Lost counts a value that is gone.
func Lost(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: Loss} }

// Unversioned counts a new value, unless only its version number is new.
func Unversioned(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: BeyondVersion} }

// Dependencies counts a new package, or a new source for one. Moving one among the paths is no change.
func Dependencies(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: NewDependency} }

// Sources counts a new host or repository to download from.
func Sources(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: NewDownloadSource} }

// InstallScripts counts the keys of a locked package, unless a copy of that package had one.
func InstallScripts(paths ...pattern.KeyPath) Key {
	return Key{Paths: paths, Compare: NewInstallScript}
}

// Parents counts a new file to inherit from, unless it is in the repository and brings no key that counts.
func Parents(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: NewParent} }

// Members counts a change to a workspace's globs that takes in an existing package with an install script.
func Members(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: NewMember} }

// ScriptVariables counts a changed value that one of the file's scripts reads as $npm_package_KEY, at that script's tier.
func ScriptVariables(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: UsedByScript} }

// Never keeps the keys from a later row that would count them.
func Never(paths ...pattern.KeyPath) Key { return Key{Paths: paths, Compare: NoChange} }

// At gives the keys a tier of their own.
func (k Key) At(tier model.Tier) Key {
	k.Tier = tier
	return k
}

// On gives the keys a trigger of their own.
func (k Key) On(trigger model.Trigger) Key {
	k.Trigger = trigger
	return k
}

// If makes the keys count only where a condition holds.
func (k Key) If(when Condition) Key {
	k.When = when
	return k
}

// StartingApp says that the keys hold commands that start the application.
func (k Key) StartingApp() Key {
	k.StartsApp = true
	return k
}

// SparingOwnCrates says that the keys are Cargo's dependencies, and that a crate of the repository may be harmless.
func (k Key) SparingOwnCrates() Key {
	k.SparesOwnCrates = true
	return k
}

// Condition holds if one value has a line that matches Is, where that is set, and the value doesn't match Not.
type Condition struct {
	// Key leads from the matched key to the values. Without it, they are all that the matched key holds.
	Key     pattern.KeyPath
	Is, Not Values
	// EachWord applies Not to each word of a value, so that one word outside the list is enough.
	EachWord bool
}

// Itself is a Condition's Key for the matched key's own value or list of values, with nothing nested.
const Itself pattern.KeyPath = "."

// IsSet reports whether there is a condition.
func (c Condition) IsSet() bool { return c.Key != "" || c.Is != nil || c.Not != nil }

// Switch is a setting that turns one of an agent's safeguards off.
type Switch struct {
	Paths KeyPaths
	When  Condition
	Alarm model.RuleID
	// Overrides are keys that the agent reads instead, if the file has any.
	Overrides KeyPaths
}

// Raises raises an alarm on a new value of the keys. For the alarm on outside folders, it must be a path to one.
func Raises(alarm model.RuleID, paths ...pattern.KeyPath) Switch {
	return Switch{Paths: paths, Alarm: alarm}
}

// If raises the alarm only where a condition holds.
func (s Switch) If(when Condition) Switch {
	s.When = when
	return s
}

// Unless raises no alarm in a file that has one of some keys.
func (s Switch) Unless(overrides ...pattern.KeyPath) Switch {
	s.Overrides = overrides
	return s
}

// Flag is a command-line option that turns one of an agent's safeguards off.
type Flag struct {
	// Programs must come earlier in the command, where the option's name alone could be any program's.
	Programs Values
	// Options are each one word, or two joined by "=". The value * is a path outside the repository.
	Options Values
	Alarm   model.RuleID
}
