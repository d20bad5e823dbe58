package gist

import (
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// This file tells a comment for people from a directive. No list has every tool, so it goes by the shapes that directives have.

// blockMarkers open and close settings that are written as comments: a script's inline metadata, and an init script's header.
var blockMarkers = []string{"# ///", " INIT INFO"}

var (
	// opening starts a comment for people. A directive such as #SBATCH lacks the blank.
	opening = lazyregexp.New(`^#+([-=*#/_~]*$|[ \t]+|[-=*]{3,}[ \t]+)`)
	// setting is the start of "syntax=a" or "renovate: a".
	setting = lazyregexp.New(`^([a-z][\w.-]*)(:|\s*=)`)
	// tag is a word such as @cmd. With a slash after it, it is a package's scope.
	tag = lazyregexp.New(`(?:^|[\s*{])@([A-Za-z_][\w.-]*/?)`)
	// placeholder is where a template engine or a CI service may put text, and with it a line break.
	placeholder = lazyregexp.New(`\{\{|\{%|<%|@\w+@`)
	// modeline sets a file's encoding or an editor's options, from anywhere in a comment.
	modeline = lazyregexp.New(`(?i)-\*-|coding[:=]|\b(vim?|ex):|local variables:`)

	// sigils start a directive, as in "[MISE]" or "<xbar.var>".
	sigils = pattern.Values{"[*", "+*", "<*", "!*", "%*"}
	// toolWords start the directives that may have a blank after the mark.
	toolWords = lazyregexp.New(`^(MISE|USAGE)\s+\S|^(mise|bats)\s.*=`)
	// suppressions switch a security scanner off.
	suppressions = pattern.Values{"*nosec*", "*nosem*", "*nosonar*", "*gitleaks:*", "*allowlist secret*", "*codeql[*", "*lgtm[*"}
	// plainLabels look like settings, but only people read them.
	plainLabels = pattern.Values{"http", "https", "note", "todo", "fixme", "usage", "example", "see", "e.g.", "i.e."}
	// plainTags only document. One that ends in a slash is a package's scope.
	plainTags = pattern.Values{"param", "returns", "return", "example", "see", "description", "*/"}
)

// isProse reports whether a comment, with its opening mark, is only for people.
func isProse(comment string) bool {
	mark := opening.FindString(comment)
	return mark != "" && isProseLine(comment[len(mark):])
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
