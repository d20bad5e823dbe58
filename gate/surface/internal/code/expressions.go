package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/expression"
)

// WithEachLiteral reads a text of a workflow. It reads it again for each script or command that an expression in it may give,
// as in ${{ inputs.script || 'ci/test.sh' }}.
func (r *Reader) WithEachLiteral(src string, read func(string)) {
	var withLiterals []expression.Embedded
	rounds := 0
	if strings.Contains(src, "'") {
		for embedded := range expression.In(src) {
			embedded.Texts = slices.DeleteFunc(embedded.Texts, runsNothingByItself)
			if len(embedded.Texts) > 0 {
				withLiterals, rounds = append(withLiterals, embedded), max(rounds, len(embedded.Texts))
			}
		}
	}
	for round := 0; round < rounds && !r.spend(1+len(src)/32); round++ {
		r.subshell(func() { read(withLiteral(src, withLiterals, round)) })
	}
	read(src)
}

func runsNothingByItself(result string) bool {
	isCommand := strings.Contains(result, " ") && !strings.HasPrefix(strings.TrimSpace(result), "-")
	return !isCommand && !MayNameScript(result)
}

// formatArgument is a place that format() fills in.
var formatArgument = lazyregexp.New(`\{\d+\}`)

// withLiteral replaces each of the expressions that has so many literals.
func withLiteral(src string, expressions []expression.Embedded, place int) string {
	var out strings.Builder
	copied := 0
	for _, embedded := range expressions {
		if place < len(embedded.Texts) {
			out.WriteString(src[copied:embedded.Start])
			out.WriteString(formatArgument.ReplaceAllLiteralString(embedded.Texts[place], "${{ _ }}"))
			copied = embedded.End
		}
	}
	return out.String() + src[copied:]
}
