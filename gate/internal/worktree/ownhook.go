package worktree

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/stampline"
)

// withoutStamp returns a hook without the lines that "hooks install" adds. root is the work tree.
func withoutStamp(script, root string) string {
	bare := stampline.Without(script, func(program string) bool { return isTheGate(program, root) })
	if bare == stampline.Shebang+stampline.Chain { // the hook that it runs is judged by itself
		return stampline.Shebang
	}
	return bare
}

// isTheGate reports whether a program is this one, or a copy that an agent can't have made.
func isTheGate(program, root string) bool {
	if !filepath.IsAbs(program) {
		return program == "provenance-gate"
	}
	self, err := os.Executable()
	if err == nil && realPath(self) == realPath(program) {
		return true
	}
	return strings.TrimSuffix(filepath.Base(program), ".exe") == "provenance-gate" && !agentCanWrite(program, root)
}

// onlyStamps reports whether a hook does nothing but run stamp.
func onlyStamps(script, root string) bool {
	return script != stampline.Shebang && withoutStamp(script, root) == stampline.Shebang
}

// matchOwnHooks counts as unchanged the hooks that "hooks install" put into a folder of the work tree.
func (t *Tree) matchOwnHooks() {
	for p, standing := range t.Standing {
		isCandidate := standing == Ignored && slices.Contains(stampline.Hooks, path.Base(p)) && git.IsFile(t.Disk[p]) && t.Base[p].Mode == git.Absent
		if !isCandidate {
			continue
		}
		if script, err := ReadFile(t.abs(p)); err == nil && onlyStamps(string(script), t.checkout.Root) {
			t.Disk[p] = t.Keep(git.Blob{})
			t.Base[p] = t.Disk[p]
		}
	}
}
