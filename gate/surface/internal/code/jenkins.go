package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// jenkinsSteps are the steps of a Jenkinsfile that run a script in a Windows shell.
var jenkinsSteps = map[string]Lang{"bat": Cmd, "powershell": PowerShell, "pwsh": PowerShell}

// stepScript matches a step's other settings, and then its script in any of Groovy's four kinds of quotes.
var stepScript = lazyregexp.New(`(?s)^[ (]+(?:\w+: *\w+, *|label: *['"][^'"]*['"], *)*(?:script: *)?` +
	`(?:'''(.*?)'''|"""(.*?)"""|'([^']*)'|"((?:\\.|[^"\\])*)")`)

// jenkinsStep reads the script that follows a step's name, and reports whether there is one.
func (r *Reader) jenkinsStep(shell Lang, after string) bool {
	r.spend(len(after) / 32)
	match := stepScript.FindStringSubmatch(after)
	if match == nil {
		return false
	}
	script := groovyEscapes.Replace(strings.Join(match[1:], ""))
	if shell == Cmd { // PowerShell takes Groovy's ${name} for a variable by itself
		script = groovyValue.ReplaceAllLiteralString(script, unknown.source())
	}
	r.inline(shell, fragment(script))
	return true
}

var (
	groovyEscapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\$`, "$")
	groovyValue   = lazyregexp.New(`\$\{[^{}]*\}|\$\w+`)
)
