package worktree

import (
	"regexp"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

const (
	ownHook = "#!/bin/sh\n# A comment.\nexec provenance-gate check --staged\n"
	lfsHook = "#!/bin/sh\n" + `command -v git-lfs >/dev/null 2>&1 || { echo >&2 "\nInstall it, or delete '.git/hooks/pre-push'.\n"; exit 2; }` + "\ngit lfs pre-push \"$@\"\n"
	// newLFSHook has the form and the punctuation of Git LFS 3.7's.
	newLFSHook = "#!/bin/sh\n" + `command -v git-lfs >/dev/null 2>&1 || { printf >&2 "\n%s\n\n" "Delete it (set by 'core.hookspath'; usually '.git/hooks')."; exit 2; }` +
		"\ngit lfs post-merge \"$@\"\n"
)

func TestStockHooks(t *testing.T) {
	for hook, want := range map[string]bool{
		ownHook: true, lfsHook: true, newLFSHook: true,
		ownHook + "echo hi\n":                               false,
		strings.Replace(ownHook, "/bin/sh", "./sh", 1):      false,
		strings.Replace(ownHook, "exec ", "exec ./", 1):     false,
		strings.Replace(lfsHook, "Install", "$(echo)", 1):   false,
		strings.Replace(lfsHook, "Install", `"; echo "`, 1): false,
	} {
		if got := isStockHook(hook, "/project"); got != want {
			t.Errorf("got %v for %q", got, hook)
		}
	}
}

func TestAgentCanWrite(t *testing.T) {
	for program, want := range map[string]bool{"/usr/bin/python3": false, "/project/.venv/bin/python": true, "/tmp/x/bin/python": true} {
		if got := agentCanWrite(program, "/project"); got != want {
			t.Errorf("got %v for %s", got, program)
		}
	}
}

// No stock hook stays one with another command on a line of its own, wherever that line is.
func FuzzStockHook(f *testing.F) {
	f.Add(ownHook, uint(2))
	f.Add(lfsHook, uint(1))
	f.Fuzz(func(t *testing.T, hook string, at uint) {
		lines := strings.Split(hook, "\n")
		lines[at%uint(len(lines))] += "\necho hi"
		if changed := strings.Join(lines, "\n"); isStockHook(changed, "/project") {
			t.Fatalf("%q passes for a stock hook", changed)
		}
	})
}

// A reported key is plain words, and the shortcut never skips a file that has one.
func FuzzCommandKey(f *testing.F) {
	f.Add("credential", "https://me:secret@example.com", "helper", "!echo hi")
	f.Add("alias", "", "hi", "!echo hi")
	plain := regexp.MustCompile(`^[\w*.-]+$`)
	f.Fuzz(func(t *testing.T, section, subsection, name, value string) {
		key, shown, ok := commandKeyOf(git.Setting{Key: section + "." + subsection + "." + name, Value: value})
		if !ok {
			return
		}
		if !plain.MatchString(key.show(shown)) {
			t.Fatalf("shown as %q", key.show(shown))
		}
		if plain.MatchString(name) && !mayRunCommands("["+section+` "`+subsection+"\"]\n"+name+" = x") {
			t.Fatal("the file would be skipped")
		}
	})
}
