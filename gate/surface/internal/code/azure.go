package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// loggingCommand matches the lines by which a step of Azure Pipelines sets the path or a variable for the next.
var loggingCommand = lazyregexp.New(`(?i)^##vso\[task\.(?:prependpath|setvariable [^\]]*?variable=([\w.]+))[^\]]*\](.*)`)

// logged reads the lines that a script prints.
func (r *Reader) logged(lines []text) {
	for _, line := range lines {
		if !strings.HasPrefix(line.source(), "##") {
			continue
		}
		match := loggingCommand.FindStringSubmatch(line.source())
		switch {
		case match == nil:
		case match[1] == "":
			r.write(valueOf(fragment(match[2])), stepPath)
		default:
			name := strings.ReplaceAll(match[1], ".", "_")
			r.write(valueOf(fragment(name+"="+match[2])), stepVariables)
		}
	}
}
