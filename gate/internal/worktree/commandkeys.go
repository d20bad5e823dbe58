package worktree

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// commandKey is a git setting that runs a command or chooses a program, with any subsection or none.
type commandKey struct {
	section, name string
	// runs tells the values that do from those that don't. Without it, any value but an empty one does.
	runs func(value string) bool
}

// commandKeys follow git-config(1) and git-lfs-config(5).
var commandKeys = []commandKey{
	{"alias", "*", aliasRuns},
	{"browser", "cmd", nil}, {"browser", "path", nil},
	{"core", "alternateRefsCommand", nil}, {"core", "askPass", nil}, {"core", "editor", isUnknownEditor},
	{"core", "fsmonitor", isNotBoolean}, {"core", "gitProxy", nil}, {"core", "hooksPath", nil},
	{"core", "pager", noneOf("cat", "less", "more", "delta")}, {"core", "sshCommand", nil},
	{"credential", "helper", noneOf("cache", "store", "osxkeychain", "manager", "manager-core", "wincred", "libsecret")},
	{"diff", "command", nil}, {"diff", "external", nil}, {"diff", "textconv", nil},
	{"difftool", "cmd", nil}, {"difftool", "path", nil},
	{"filter", "clean", noneOf("git-lfs clean -- %f", "git-lfs clean %f")},
	{"filter", "process", noneOf("git-lfs filter-process", "git-lfs filter-process --skip")},
	{"filter", "smudge", noneOf("git-lfs smudge -- %f", "git-lfs smudge --skip -- %f", "git-lfs smudge %f")},
	{"gc", "recentObjectsHook", nil},
	{"gpg", "defaultKeyCommand", nil}, {"gpg", "program", noneOf("gpg", "gpg2", "gpgsm", "ssh-keygen")},
	{"guitool", "cmd", nil},
	{"hook", "command", nil},
	{"imap", "tunnel", nil},
	{"include", "path", nil},
	{"init", "templateDir", nil},
	{"instaweb", "httpd", nil},
	{"interactive", "diffFilter", nil},
	{"lfs", "clean", nil}, {"lfs", "path", nil}, {"lfs", "smudge", nil},
	{"man", "cmd", nil}, {"man", "path", nil},
	{"merge", "driver", noneOf("true")},
	{"mergetool", "cmd", nil}, {"mergetool", "path", nil},
	{"pager", "*", isNotBoolean},
	{"protocol", "allow", noneOf("never")}, // lets an "ext::" address run its command
	{"remote", "receivePack", nil}, {"remote", "uploadPack", nil}, {"remote", "vcs", nil},
	{"sendemail", "ccCmd", nil}, {"sendemail", "headerCmd", nil}, {"sendemail", "sendmailCmd", nil}, {"sendemail", "toCmd", nil},
	{"sendemail", "smtpServer", func(value string) bool { return strings.ContainsAny(value, `/\`) }},
	{"sequence", "editor", isUnknownEditor},
	{"submodule", "update", func(value string) bool { return strings.HasPrefix(value, "!") }},
	{"tar", "command", nil},
	{"trailer", "cmd", nil}, {"trailer", "command", nil},
	{"uploadpack", "packObjectsHook", nil},
}

func noneOf(harmless ...string) func(string) bool {
	return func(value string) bool { return !slices.Contains(harmless, value) }
}

var isUnknownEditor = noneOf("vi", "vim", "nvim", "nano", "emacs", "code --wait")

func isNotBoolean(value string) bool {
	return !slices.Contains([]string{"true", "false", "yes", "no", "on", "off", "1", "0"}, strings.ToLower(value))
}

// The everyday commands that an alias may stand for: with any arguments, and only without arguments.
var (
	harmlessCommands = []string{
		"add", "blame", "branch", "checkout", "cherry-pick", "commit", "diff", "log", "merge", "reset", "restore", "show",
		"stash", "status", "switch", "tag",
	}
	harmlessAlone = []string{"fetch", "pull", "push", "rebase"}
)

// aliasRuns is false only for a shorthand of an everyday command. Options such as -c and rebase's -x run others.
func aliasRuns(value string) bool {
	command, _, _ := strings.Cut(value, " ")
	return !slices.Contains(harmlessCommands, command) && !slices.Contains(harmlessAlone, value)
}

// commandKeyOf finds the entry for a setting that runs a command.
func commandKeyOf(s git.Setting) (key commandKey, subsection string, ok bool) {
	section, rest, _ := strings.Cut(s.Key, ".")
	dot := strings.LastIndexByte(rest, '.')
	subsection, name := rest[:max(dot, 0)], rest[dot+1:]
	if section == "protocol" && subsection != "" && subsection != "ext" {
		return commandKey{}, "", false
	}
	for _, k := range commandKeys {
		isThisKey := k.section == section && (k.name == "*" || strings.EqualFold(k.name, name))
		if isThisKey && s.Value != "" && (k.runs == nil || k.runs(s.Value)) {
			if k.name == "*" {
				k.name = plainOr(name)
			}
			return k, subsection, true
		}
	}
	return commandKey{}, "", false
}

// show spells the key for a report. A subsection may be an address with a password in it.
func (k commandKey) show(subsection string) string {
	switch {
	case subsection == "":
		return k.section + "." + k.name
	case k.section == "credential":
		subsection = "*"
	}
	return k.section + "." + plainOr(subsection) + "." + k.name
}

// plainOr returns a short plain word as it is, and "*" for anything else.
func plainOr(word string) string {
	if len(word) > 20 || strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return "*"
	}
	return word
}

// mayRunCommands saves a process for the usual file. Git has no way to escape a section's or a key's name.
func mayRunCommands(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(commandKeys, func(k commandKey) bool {
		return strings.Contains(text, "["+k.section) && (k.name == "*" || strings.Contains(text, strings.ToLower(k.name)))
	})
}
