// Package model holds the values that every stage shares. The public package converts them at its boundary.
package model

// RuleID names a rule, such as "claude-settings".
type RuleID string

// Tier says how little a person has to do before a file runs. A higher one is more urgent, and zero is none.
type Tier uint8

// The tiers.
const (
	Medium Tier = iota + 1
	High
	Critical
	Alarm
)

func (t Tier) String() string { return [...]string{"none", "medium", "high", "critical", "alarm"}[t] }

// ParseTier returns the tier with a name.
func ParseTier(name string) (Tier, bool) {
	for t := Medium; t <= Alarm; t++ {
		if t.String() == name {
			return t, true
		}
	}
	return 0, false
}

// Trigger names the moment at which a file runs.
type Trigger string

// The triggers.
const (
	AgentStart     Trigger = "agent start"
	AgentSession   Trigger = "agent session"
	OpenFolder     Trigger = "open folder"
	EnterDirectory Trigger = "enter directory"
	WorkspaceStart Trigger = "workspace start"
	ShellStart     Trigger = "shell start"
	ToolStart      Trigger = "tool start"
	Checkout       Trigger = "checkout"
	GitOperation   Trigger = "git operation"
	Install        Trigger = "install"
	Build          Trigger = "build"
	Test           Trigger = "test"
	Lint           Trigger = "lint"
	OnRequest      Trigger = "on request"
	CI             Trigger = "CI"
	Release        Trigger = "release"
	Deploy         Trigger = "deploy"
	Review         Trigger = "review"
	SetByPolicy    Trigger = "set by policy"
)

// IsUnasked reports whether a file runs as a side effect of something else, such as opening a folder.
func (t Trigger) IsUnasked() bool {
	switch t {
	case AgentStart, OpenFolder, EnterDirectory, WorkspaceStart, ShellStart, ToolStart, Checkout, GitOperation, Install:
		return true
	}
	return false
}
