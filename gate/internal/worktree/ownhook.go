package worktree

import (
	"os"
	"path/filepath"
	"strings"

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
