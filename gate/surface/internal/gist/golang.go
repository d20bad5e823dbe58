package gist

import (
	"go/scanner"
	"go/token"
	"strings"
)

// readGo keeps the tokens, with the semicolons that line breaks imply.
func readGo(p *program) bool {
	if strings.Contains(p.src, "\r") { // the scanner drops them from comments, whose ends would then be unknown
		return false
	}
	file := token.NewFileSet().AddFile("", -1, len(p.src))
	var s scanner.Scanner
	s.Init(file, []byte(p.src), nil, scanner.ScanComments)
	isInImports := true
	for {
		at, kind, text := s.Scan()
		switch kind {
		case token.EOF:
			return s.ErrorCount == 0
		case token.COMMENT:
			p.addComment(file.Offset(at), file.Offset(at)+len(text))
			continue
		case token.SEMICOLON:
			text = ""
		case token.FUNC, token.VAR, token.CONST, token.TYPE:
			isInImports = false
		case token.STRING:
			// With cgo, a comment is C. An escape could spell the same name.
			if isInImports && (strings.Trim(text, "\"`") == "C" || strings.Contains(text, `\`)) {
				return false
			}
		}
		p.addCode(kind.String() + text)
	}
}
