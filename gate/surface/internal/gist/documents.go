package gist

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// readDockerfile keeps the instructions with their here-documents, and the parser's directives.
func readDockerfile(p *program) bool {
	root, err := syntax.Parse(syntax.Dockerfile, p.src)
	if err != nil || placeholder.MatchString(p.src) {
		return false
	}
	for instruction := range root.Scalars() {
		p.addCode(instruction.Key)
		p.addCode(instruction.Text)
	}
	return true
}

// readProperties keeps each line of a Java properties file that is neither blank nor a comment.
func readProperties(p *program) bool {
	isContinued := false
	for line := range strings.Lines(p.src) {
		line = strings.TrimRight(line, "\r\n")
		text := strings.TrimLeft(line, " \t")
		isComment := strings.HasPrefix(text, "#") && !strings.ContainsFunc(text, isUnseen)
		if isContinued || text != "" && !isComment {
			p.addCode(line)
		}
		isContinued = continues(line)
	}
	return true
}
