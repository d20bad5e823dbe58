package worktree

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// stockHooks are the hooks that only hand over to the gate, Git LFS or pre-commit, whose own files are judged.
// Each is a pattern for the whole script without its comments, blank lines and indentation.
var stockHooks = sync.OnceValue(func() []*regexp.Regexp {
	const (
		hook     = `[a-z-]+`
		anyWords = `[A-Za-z0-9 .,;'/()-]*`
	)
	fill := strings.NewReplacer("HOOK_NAME", hook, "WORDS", anyWords, "PYTHON_PATH", `((?:/[\w@+-][\w.@+-]*|/\.\w[\w.-]*)*/bin/python[\d.]*)`)
	var patterns []*regexp.Regexp
	for _, script := range []string{
		`provenance-gate check --staged`,
		`exec provenance-gate check --staged`,

		`status=0
while read -r ref _; do
case $ref in
refs/notes/* | '(delete)') ;;
*) provenance-gate check --head "$ref" </dev/null || status=$? ;;
esac
done
exit "$status"`,

		`command -v git-lfs >/dev/null 2>&1 || { echo >&2 "\nWORDS\n"; exit 2; }
git lfs HOOK_NAME "$@"`,
		`command -v git-lfs >/dev/null 2>&1 || { printf >&2 "\n%s\n\n" "WORDS"; exit 2; }
git lfs HOOK_NAME "$@"`,

		`INSTALL_PYTHON=PYTHON_PATH
ARGS=(hook-impl --config=.pre-commit-config.yaml --hook-type=HOOK_NAME)
HERE="$(cd "$(dirname "$0")" && pwd)"
ARGS+=(--hook-dir "$HERE" -- "$@")
if [ -x "$INSTALL_PYTHON" ]; then
exec "$INSTALL_PYTHON" -mpre_commit "${ARGS[@]}"
elif command -v pre-commit > /dev/null; then
exec pre-commit "${ARGS[@]}"
else
echo '` + "`pre-commit`" + ` not found.  Did you forget to activate your virtualenv?' 1>&2
exit 1
fi`,
	} {
		patterns = append(patterns, regexp.MustCompile("^"+fill.Replace(regexp.QuoteMeta(script))+"$"))
	}
	return patterns
})

// isStockHook reports whether a hook does nothing of its own. root is the work tree.
func isStockHook(text, root string) bool {
	bare := withoutStamp(text, root)
	first, rest, _ := strings.Cut(bare, "\n")
	if !slices.Contains([]string{"#!/bin/sh", "#!/bin/bash", "#!/usr/bin/env sh", "#!/usr/bin/env bash"}, first) {
		return false
	}
	var lines []string
	for line := range strings.SplitSeq(rest, "\n") {
		line = strings.Trim(line, " \t")
		if line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return bare != text
	}
	script := strings.Join(lines, "\n")
	return slices.ContainsFunc(stockHooks(), func(pattern *regexp.Regexp) bool {
		match := pattern.FindStringSubmatch(script) // the only group is PYTHON_PATH
		return match != nil && (len(match) == 1 || !agentCanWrite(match[1], root))
	})
}

// agentCanWrite reports whether a program lies where a sandboxed agent may write.
func agentCanWrite(program, root string) bool {
	return slices.ContainsFunc([]string{root, os.TempDir(), "/tmp", "/var/tmp", "/dev", "/proc"}, func(dir string) bool {
		_, written := Within(dir, program)
		_, real := Within(realPath(dir), realPath(program))
		return written || real
	})
}

// matchStockHooks counts as unchanged the stock hooks that a tool put into a hooks folder of the work tree.
func (t *Tree) matchStockHooks() {
	for p, now := range t.Disk {
		if t.tracked[p] || !git.IsFile(now) || !doublestar.MatchUnvalidated(hookNames, path.Base(p)) {
			continue
		}
		if script, err := ReadFile(t.abs(p)); err == nil && isStockHook(string(script), t.checkout.Root) {
			t.Disk[p] = t.Keep(git.Blob{})
			t.Base[p] = t.Disk[p]
		}
	}
}
