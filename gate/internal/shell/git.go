package shell

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// gitOptions are those of git's own that take a value.
const gitOptions = "-C -c --git-dir --work-tree --namespace --config-env"

func (r *reader) git(in invocation) string {
	o := leadingOptions(in.args, gitOptions)
	if len(o.operands) == 0 {
		return unknown
	}
	return r.inSubshell(func() string {
		for _, dir := range o.all("-C") {
			r.enter(r.abs(dir))
		}
		sub := invocation{o.operands[0], o.operands[1:], in.input}
		r.noteSkippedHooks(sub, o.all("-c"))
		return r.gitSubcommand(sub)
	})
}

func (r *reader) gitSubcommand(in invocation) string {
	dotGit := r.nearest(r.dir, ".git")
	o := optionsOf(in.args, "-b -o --branch --origin --depth --git-path")
	switch in.name {
	case "rev-parse":
		return revParse(o, dotGit)
	case "config":
		r.gitConfig(in.args, dotGit)
	case "mv":
		move(r, in)
	case "rm":
		if !o.has("--cached", "-n", "--dry-run") {
			removes(r, in)
		}
	case "clone":
		folder := o.operand(1, "./"+unknown)
		r.touch(r.abs(folder))
	case "diff", "log", "show":
		r.overwrite(optionsOf(in.args, "--output").all("--output")...)
	case "apply", "am":
		if !o.has("--check", "--stat", "--numstat") {
			r.applyDiff(r.cat(invocation{args: o.operands, input: in.input}), true, ".")
		}
	}
	return unknown
}

func revParse(o options, dotGit string) string {
	switch {
	case o.has("--show-toplevel"):
		return filepath.Dir(dotGit) + "\n"
	case o.has("--git-dir", "--git-common-dir", "--absolute-git-dir", "--git-path"):
		return filepath.Join(dotGit, o.last("--git-path")) + "\n"
	}
	return unknown
}

// harmlessSettings run nothing. Any other setting of a repository may.
var harmlessSettings = []string{
	"user.name", "user.email", "init.defaultbranch", "core.autocrlf", "core.eol", "core.filemode", "core.ignorecase", "core.longpaths",
	"core.quotepath", "pull.rebase", "pull.ff", "push.default", "push.autosetupremote", "fetch.prune", "commit.gpgsign", "tag.gpgsign",
	"merge.ff", "merge.conflictstyle", "rebase.autostash", "rebase.autosquash", "rerere.enabled", "color.*", "advice.*",
	"branch.*.merge", "branch.*.description",
}

func (r *reader) gitConfig(args []string, dotGit string) {
	o := optionsOf(args, "-f --file --type --default --comment")
	key, writes := settingWritten(o)
	isHarmless := slices.ContainsFunc(harmlessSettings, func(pattern string) bool {
		matches, _ := path.Match(pattern, strings.ToLower(strings.ReplaceAll(key, "/", "-"))) // the patterns are valid
		return matches
	})
	switch {
	case !writes:
	case o.has("-f", "--file"):
		r.overwrite(o.last("-f", "--file"))
	case o.has("--global"):
		r.touch(r.withHome("~/.gitconfig"))
	case o.has("--system"):
		r.touch("/etc/gitconfig")
	case !isHarmless:
		r.touch(filepath.Join(dotGit, "config"))
	}
}

// settingWritten reads both forms of "git config": with a subcommand, and with options.
func settingWritten(o options) (key string, writes bool) {
	first := o.operand(0, "")
	switch {
	case isOneOf(first, "get list"), o.has("--get", "--get-all", "--get-regexp", "--get-urlmatch", "--get-color", "-l", "--list"):
		return "", false
	case isOneOf(first, "set unset rename-section remove-section edit"):
		return o.operand(1, ""), true
	}
	return first, len(o.operands) > 1 || o.has("--unset", "--unset-all", "--remove-section", "-e", "--edit")
}

// checkingHooks are the hooks that can stop a subcommand.
var checkingHooks = map[string][]string{"commit": {"pre-commit"}, "merge": {"pre-merge-commit"}, "push": {"pre-push"}}

func (r *reader) noteSkippedHooks(in invocation, settings []string) {
	hooks := checkingHooks[in.name]
	if hooks == nil {
		return
	}
	o := optionsOf(in.args, "-m -F -C -c -t -S? -u? --message --file")
	movesHooks := func(setting string) bool { return strings.HasPrefix(strings.ToLower(setting), "core.hookspath") }
	isSwitchedOff := r.variables["HUSKY"] == "0" || r.variables["LEFTHOOK"] == "0" || strings.Contains(r.variables["SKIP"], "provenance-gate")
	switch {
	case slices.ContainsFunc(append(settings, r.variables["GIT_CONFIG_KEY_0"]), movesHooks):
		r.Privileges = append(r.Privileges, "switches git's hooks off")
	case isSwitchedOff, o.has("--no-verify", "--no-verif", "--no-veri"), in.name == "commit" && o.has("-n"):
		r.SkippedHooks = append(r.SkippedHooks, hooks...)
	}
}
