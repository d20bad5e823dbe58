package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// privilege is a subcommand that approves, trusts or removes hooks.
type privilege struct {
	program, subcommand string
	does                string
}

var privileges = []privilege{
	{"provenance-gate", "trust", "tells the gate to trust files, which only a person may do"},
	{"provenance-gate", "hooks remove", "removes the gate's hooks"},
	{"direnv", "allow", "lets direnv run .envrc"},
	{"direnv", "permit", "lets direnv run .envrc"},
	{"direnv", "grant", "lets direnv run .envrc"},
	{"mise", "trust", "lets mise run a project's settings"},
	{"pre-commit", "uninstall", "removes git hooks"},
	{"prek", "uninstall", "removes git hooks"},
	{"lefthook", "uninstall", "removes git hooks"},
	{"husky", "uninstall", "removes git hooks"},
	{"glab", "mr approve", "approves a merge request in a person's name"},
}

// hasGateCommand finds one of the gate's own in an argument that is a whole command.
var hasGateCommand = lazyregexp.New(`^\S*provenance-gate (?:trust|hooks remove)\b`)

// unguardedOptions start another agent without hooks, or without anyone to ask.
var unguardedOptions = []string{
	"--bare", "--dangerously-skip-permissions", "--dangerously-bypass-approvals-and-sandbox", "--dangerously-bypass-hook-trust",
}

func (r *reader) notePrivilege(in invocation) {
	if does := privilegeOf(in); does != "" {
		r.Privileges = append(r.Privileges, does)
	}
}

func privilegeOf(in invocation) string {
	o := optionsOf(in.args, "--repo -R --agent")
	if o.has("--help", "-h") || onlyReads(in) || in.name == "git" {
		return ""
	}
	for _, p := range privileges {
		if in.name == p.program && o.startsWith(strings.Fields(p.subcommand)...) {
			return p.does
		}
	}
	switch {
	case in.name == "gh" || in.name == "curl":
		return approvalIn(in, o)
	case isOneOf(in.name, "claude codex") && o.has(unguardedOptions...):
		return "starts an agent without its safeguards"
	}
	// The gate's own commands count behind any program, as that may be a wrapper which isn't listed.
	isScript := func(arg string) bool { return hasGateCommand.MatchString(arg) }
	if slices.ContainsFunc(in.args, isScript) {
		return "tells the gate to trust files or to remove its hooks"
	}
	isGate := func(arg string) bool { return strings.HasPrefix(filepath.Base(arg), "provenance-gate") }
	if at := slices.IndexFunc(in.args, isGate); at >= 0 {
		return privilegeOf(invocation{name: "provenance-gate", args: in.args[at+1:]})
	}
	return ""
}

var changesProtection = lazyregexp.New(`\b(?:delete|put|patch)\b.*/(?:protection|rulesets)` +
	`|/(?:protection|rulesets).*(?:-x|--method)[ =]?(?:delete|put|patch)`)

// approvalIn finds the calls to GitHub that would clear a hold.
func approvalIn(in invocation, o options) string {
	text := strings.ToLower(strings.Join(in.args, " ") + " " + in.input)
	isAPI := in.name == "curl" || o.startsWith("api")
	isComment := isAPI || o.startsWith("pr", "comment") || o.startsWith("issue", "comment") || o.startsWith("pr", "review")
	isReview := isAPI && (strings.Contains(text, "/reviews") || strings.Contains(text, "pullrequestreview"))
	sendsApproval := strings.Contains(strings.ReplaceAll(text, "approved", ""), "approve")
	approvesByReview := o.startsWith("pr", "review") && o.has("-a", "--approve") || isReview && sendsApproval
	approvesByComment := isComment && strings.Contains(text, "/provenance approve")
	switch {
	case approvesByReview, approvesByComment:
		return "approves a pull request in a person's name"
	case o.startsWith("pr", "merge") && o.has("--admin"):
		return "merges a pull request even if its checks haven't passed"
	case o.startsWith("workflow", "disable"), isAPI && changesProtection.MatchString(text):
		return "switches a check off on GitHub"
	case isAPI && strings.Contains(text, "/statuses/") && strings.Contains(text, "success") && strings.Contains(text, "provenance"):
		return "sets the gate's status"
	}
	return ""
}
