package surface

import "github.com/provenancegate/provenance-gate/gate/surface/internal/model"

// Tier says how little a person has to do before a file runs.
type Tier string

// The tiers, from the most to the least urgent.
const (
	Alarm    Tier = "alarm"    // a disguise, a way out of the workspace, or a safeguard switched off
	Critical Tier = "critical" // runs on opening the folder, entering it or starting an agent
	High     Tier = "high"     // runs in a routine command or in CI
	Medium   Tier = "medium"   // runs on request, or steers an agent
)

// Rank orders tiers: a higher rank is more urgent, and 0 is no tier.
func (t Tier) Rank() int {
	tier, _ := model.ParseTier(string(t))
	return int(tier)
}

// RuleID names a rule, such as "claude-settings".
type RuleID string

// Rules whose findings depend on the policy or on the machine, so that the caller says where they apply.
const (
	RulePolicyPath     RuleID = "policy-path"      // a path that the policy lists
	RuleGatePolicy     RuleID = "gate-policy"      // the gate's policy
	RuleGateWorkflow   RuleID = "gate-workflow"    // a workflow that runs the gate
	RuleGateCodeowners RuleID = "gate-codeowners"  // a CODEOWNERS file that names the gate's approvers
	RuleLocalGitHook   RuleID = "local-git-hook"   // a live hook in the git directory
	RuleLocalGitConfig RuleID = "local-git-config" // a git setting that runs a command
)

// RuleLimitReached holds a file when what runs, or where a change lands, can't be followed to its end.
const RuleLimitReached RuleID = "limit-reached"

// Trigger names the moment at which a file runs, such as "agent start".
type Trigger string

// Finding is one reason why a file is sensitive. It names keys and paths, never values or other file content.
type Finding struct {
	Rule    RuleID  `json:"rule"`
	Tier    Tier    `json:"tier"`
	Trigger Trigger `json:"trigger"`
	// Line is a line of this file's new content, or 0 when the finding is about the whole file.
	Line int `json:"line"`
	// BaseLine is the line of the old content that the change removes, or 0.
	BaseLine int    `json:"base_line,omitempty"`
	Detail   string `json:"detail"`
	// Key is the dotted name of the setting that changed, as Detail prints it, if the finding is about one.
	Key string `json:"key,omitempty"`
	// FullKeys name each setting that changed, where Key is cut short, has keys inside it, or has a dot inside a name.
	// Such a dot is written "\.". A last name "**" stands for keys that aren't listed.
	FullKeys []string `json:"full_keys,omitempty"`
	// Effects are what the change makes the file do, the gravest first. It is never nil.
	Effects []Effect `json:"effects"`
	// EffectsUnknown is set when the file couldn't be analysed, so that it may have any effect.
	EffectsUnknown bool `json:"effects_unknown,omitempty"`
	// Via is the chain of files that leads to this one, from the trigger down. It is never nil.
	Via []string `json:"via"`
	// ViaLines has, for each file of Via, the line at which it leads on. That is 0 for a symbolic link, and for a line that
	// the change removes. Reports from earlier releases have none.
	ViaLines []int `json:"via_lines,omitempty"`
	// Routes is set if the comparison asks for it and other files lead to this one. A file's findings share it.
	Routes *Routes `json:"-"`
}

// Routes are all the ways that lead to a file, of which a finding's Via is one.
type Routes struct {
	// Starts are the files on them that run by themselves.
	Starts []string `json:"starts,omitempty"`
	// Runs maps each file on them to those that it leads on to.
	Runs map[string][]string `json:"runs,omitempty"`
	// Unknown is set, and nothing else, when there are too many to list.
	Unknown bool `json:"unknown,omitempty"`
}
