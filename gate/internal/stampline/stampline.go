// Package stampline writes and recognises the lines that run stamp from a git hook.
package stampline

import (
	"regexp"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// Hooks are the git hooks that get the line. The first runs also under --no-verify, and the second sees a message
// that was typed in an editor.
var Hooks = []string{"prepare-commit-msg", "commit-msg"}

// MovedSuffix ends the name of a hook that was renamed to make room for stamp's. Chain runs it.
const MovedSuffix = ".before-stamp"

const (
	// Shebang starts a hook that has nothing else.
	Shebang = "#!/bin/sh\n"
	remark  = " # added by: provenance-gate hooks install\n"
	// Chain is the first line of a hook that took another's place.
	Chain = `"$0` + MovedSuffix + `" "$@" || exit` + remark

	// These go around the call of stamp, so that the rest of the script runs first, under its own name.
	rerun    = `[ "${PROVENANCE_GATE_HOOK-}" = "$0" ] || { PROVENANCE_GATE_HOOK="$0" "$0" "$@" || exit; `
	rerunEnd = `; exit 0; }`
)

// Line returns the line for a program, which is quoted for a shell. A missing program doesn't fail the commit.
func Line(program string) string { return program + ` stamp "$@" || true` + remark }

// LineAtTop is Line for the top of an existing script, which may rewrite the message and so must run first.
func LineAtTop(program string) string {
	return rerun + program + ` stamp "$@" || true` + rerunEnd + remark
}

// A program is a path with nothing in it that a shell would act on.
var line = lazyregexp.New(`(?m)^[ \t]*(?:exec |` + regexp.QuoteMeta(rerun) + `)?([\w./:@+-]+|'[^'\n]+') stamp "\$[@1]"(?: \|\| true)?` +
	`(?:` + regexp.QuoteMeta(rerunEnd) + `)?(?: #.*)?(?:\n|\z)`)

// Program returns the program of the first line that runs stamp, also one that a person wrote, or "".
func Program(script string) string {
	match := line.FindStringSubmatch(script)
	if match == nil {
		return ""
	}
	return strings.Trim(match[1], "'")
}

// Without returns a script without the lines that run stamp with a program that isOurs accepts.
func Without(script string, isOurs func(program string) bool) string {
	return line.ReplaceAllStringFunc(script, func(found string) string {
		if isOurs(Program(found)) {
			return ""
		}
		return found
	})
}

// WithoutLine returns a script without what Line or LineAtTop gave it. A line that a person wrote stays.
func WithoutLine(script string) string {
	var kept strings.Builder
	for line := range strings.Lines(script) {
		if line == Chain || !strings.HasSuffix(line, remark) {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
