package gist

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// This file tells a comment for people from a directive. No list has every tool, so it goes by the shapes that directives have.

// blockMarkers open and close settings that are written as comments: a script's inline metadata, and an init script's header.
var blockMarkers = []string{"# ///", " INIT INFO"}

var (
	// opening starts a comment for people, or a line of one. A directive such as #SBATCH or //go:embed lacks the blank.
	opening = regexp.MustCompile(`^(#+|//|/\*+)([-=*#/_~]*$|[ \t]+|[-=*]{3,}[ \t]+)`)
	// setting is the start of "syntax=a", "renovate: a" or "webpackIgnore: true".
	setting = regexp.MustCompile(`^([a-z][\w.-]*)(:|\s*=)`)
	// tag is such as @jsx, but no package's scope.
	tag = regexp.MustCompile(`(?:^|[\s*{])@([A-Za-z_][\w.-]*/?)`)
	// placeholder is where a template engine or a CI service may put text, and with it a line break.
	placeholder = regexp.MustCompile(`\{\{|\{%|<%|@\w+@`)
	// modeline sets a file's encoding or an editor's options, from anywhere in a comment.
	modeline = regexp.MustCompile(`(?i)-\*-|coding[:=]|\b(vim?|ex):|local variables:`)

	// sigils start a directive, as in "[MISE]", "+build" or "<xbar.var>".
	sigils = pattern.Values{"[*", "+*", "<*", "!*", "%*", "//*", "*#__*"}
	// toolWords start the directives that may have a blank after the mark.
	toolWords = regexp.MustCompile(`^(MISE|USAGE)\s+\S|^(mise|bats)\s.*=`)
	// suppressions switch a security scanner off.
	suppressions = pattern.Values{"*nosec*", "*nosem*", "*nosonar*", "*gitleaks:*", "*allowlist secret*", "*codeql[*", "*lgtm[*"}
	// plainLabels look like settings, but only people and linters read them.
	plainLabels = pattern.Values{
		"http", "https", "note", "todo", "fixme", "usage", "example", "see", "e.g.", "i.e.", "noqa", "type", "pyright", "pylint", "ruff", "fmt",
	}
	// plainTags only document, or speak to a type checker.
	plainTags = pattern.Values{
		"param", "returns", "return", "throws", "example", "see", "link", "type", "typedef", "property", "template", "default",
		"deprecated", "description", "file", "fileoverview", "module", "license", "ts-ignore", "ts-expect-error", "ts-check", "*/",
	}
)

// isProse reports whether a comment, with its opening mark, is only for people.
func isProse(comment string) bool {
	comment = strings.TrimSuffix(comment, "\r")
	if strings.HasPrefix(comment, "/*") {
		comment = strings.TrimSuffix(comment, "*/")
	}
	first, rest, _ := strings.Cut(strings.ReplaceAll(comment, "\r\n", "\n"), "\n")
	mark := opening.FindString(first)
	if mark == "" || !isProseLine(first[len(mark):]) {
		return false
	}
	for line := range strings.SplitSeq(rest, "\n") {
		if !isProseLine(strings.TrimLeft(line, " \t*")) {
			return false
		}
	}
	return true
}

func isProseLine(line string) bool {
	if match := setting.FindStringSubmatch(line); match != nil && !plainLabels.Match(match[1]) {
		return false
	}
	for _, match := range tag.FindAllStringSubmatch(line, -1) {
		if !plainTags.Match(match[1]) {
			return false
		}
	}
	goesOn := strings.HasSuffix(strings.TrimRight(line, " \t"), `\`)
	isForTool := sigils.Match(line) || toolWords.MatchString(line) || suppressions.Match(line) || modeline.MatchString(line)
	return !goesOn && !isForTool && !placeholder.MatchString(line) && !strings.ContainsFunc(line, isUnseen)
}

func isUnseen(r rune) bool { return r != '\t' && !unicode.IsGraphic(r) }
