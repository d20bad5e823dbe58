package provenance

import (
	"slices"
	"strings"
)

// Words that mark a login as a machine user's. "ai" is not among them, as people and companies use it freely.
var (
	machineFirstWords = []string{"bot", "ci", "svc", "service", "automation", "automated"}
	machineLastWords  = []string{
		"bot", "robot", "agent", "ci", "cicd", "cli", "svc", "service", "serviceaccount", "automation", "automaton", "machine",
	}
	// machineEndings need no separator, since no surname ends in them, as Talbot does in "bot".
	machineEndings = []string{"mergebot", "releasebot", "buildbot", "deploybot", "reviewbot", "cibot", "autobot", "prbot"}
)

// IsPerson reports whether a GitHub login is neither an agent's nor, by its name, a machine user's.
// It is for approvals, where doubt must not clear a file. It says nothing of who wrote a commit.
func (d *Detector) IsPerson(login string) bool {
	return login != "" && !d.isAgentLogin(login) && !hasMachineName(login)
}

// IsMachineUser reports whether a GitHub login is named like a machine user's, and is no known agent's.
// That is a guess, which a policy may overrule.
func (d *Detector) IsMachineUser(login string) bool {
	return !d.isAgentLogin(login) && hasMachineName(login)
}

// isAgentLogin also accepts the user account that has the name of an agent's App.
func (d *Detector) isAgentLogin(login string) bool {
	_, isAgent := d.Account(login)
	_, isAppsNamesake := d.Account(login + "[bot]")
	return isAgent || isAppsNamesake
}

func hasMachineName(login string) bool {
	// A managed account's login ends in "_" and its enterprise's short code.
	handle, _, _ := strings.Cut(login, "_")
	return isBotName(login) || isBotName(handle) || hasMachineWord(login) || hasMachineWord(handle)
}

func hasMachineWord(login string) bool {
	unnumbered := strings.TrimRight(lower(login), "0123456789-_")
	parts := strings.FieldsFunc(unnumbered, func(r rune) bool { return r == '-' || r == '_' })
	if len(parts) == 0 {
		return false
	}
	first, last := parts[0], parts[len(parts)-1]
	if slices.ContainsFunc(machineEndings, func(ending string) bool { return strings.HasSuffix(last, ending) }) {
		return true
	}
	return len(parts) > 1 && (slices.Contains(machineFirstWords, first) || slices.Contains(machineLastWords, last))
}
