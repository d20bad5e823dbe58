package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// hereDocumentStart matches the opening of a here-document in Ruby, Perl or PHP, as a call's first argument or after -c.
var hereDocumentStart = lazyregexp.New(`^[ (]+(?:.*-c['"], *)?<<[<~-]?['"]?([A-Za-z_]\w*)`)

// commandInHereDocument reads the here-document that a call is given, if there is one.
func (r *Reader) commandInHereDocument(after string) {
	call := after[:endOfLine(window(after))]
	if !strings.Contains(call, "<<") {
		return
	}
	start := hereDocumentStart.FindStringSubmatch(call)
	if start == nil {
		return
	}
	_, body, _ := strings.Cut(after, "\n")
	length := 0
	for line := range strings.Lines(body) {
		// In PHP, the rest of the call follows the tag.
		if tag, _, _ := strings.Cut(strings.TrimSpace(line), ","); strings.TrimRight(tag, ");") == start[1] {
			break
		}
		length += len(line)
	}
	if !r.spend((len(after) - len(body) + length) / 32) {
		script := token{kind: stringToken, source: `"""` + body[:length] + `"""`}.valueWith(&r.constants)
		r.hereDocument(Shell, script, r.line+1)
	}
}
