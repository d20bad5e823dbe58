package gist

import (
	"encoding/hex"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
)

// expression is what GitHub fills in before a step starts. One with text that could open a quote or a comment is left out.
var expression = lazyregexp.New(`\$\{\{(?:[^'{}]|'[^'"<#*\\\x60]*'[^'{}])*\}\}`)

// OfStep returns the gist of a workflow step's shell script, if it has one.
func OfStep(script string) (Gist, bool) {
	const standIn = "{{expression:"
	if strings.Contains(script, standIn) {
		return "", false
	}
	script = expression.ReplaceAllStringFunc(script, func(found string) string { return standIn + hex.EncodeToString([]byte(found)) + "}}" })
	if strings.Contains(script, "${{") {
		return "", false
	}
	return of("", code.Shell, script)
}
