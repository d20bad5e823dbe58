package gist

import (
	"regexp"
	"strings"
)

var (
	// pythonToken is a name or a number, a run of operators, or a bracket or separator.
	pythonToken  = regexp.MustCompile(`^(?:[\w.[:^ascii:]]+|[-+*/%&|^~<>=!@:]+|[()\[\]{},;])`)
	pythonPrefix = regexp.MustCompile(`^(?i)[bfrtu]{0,2}["']`)
	// pythonEncoding is a declaration of one. Under some encodings, the text of a comment can end it.
	pythonEncoding = regexp.MustCompile(`^(?:.*\n)?[ \t]*#.*coding[:=]`)
	pythonUTF8     = regexp.MustCompile(`(?i)coding[:=][ \t]*utf-?8\s`)
	// pythonVersion is the line on which a package declares its own.
	pythonVersion = regexp.MustCompile(`^__version__ = ("\d[\w.+-]*"|'\d[\w.+-]*')(\n|$)`)
	// pythonFolder is how a script finds its own folder.
	pythonFolder = regexp.MustCompile(`dirname\(((os\.)?(path\.)?(abspath|realpath)\()?__file__|__file__\)(\.(resolve|absolute)\(\))?\.(parent|with_name)`)
	pythonSelf   = regexp.MustCompile(`[^.{]__file__|(getsource\w*|getcomments|linecache\.\w+)\(|(open|Path)\(sys\.argv\[0\]`)
)

// readPython keeps the tokens, and the indentation of each statement.
func readPython(p *program) bool {
	p.src = strings.ReplaceAll(p.src, "\r\n", "\n")
	hasOtherEncoding := pythonEncoding.MatchString(pythonUTF8.ReplaceAllString(p.src, "\n"))
	if hasOtherEncoding || pythonSelf.MatchString(pythonFolder.ReplaceAllString(p.src, "")) {
		return false
	}
	brackets, lineStart, isInStatement := 0, 0, false
	for at := 0; at < len(p.src); {
		rest, length := p.src[at:], 1
		switch {
		case rest[0] == ' ' || rest[0] == '\t':
		case rest[0] == '\n':
			lineStart, isInStatement = at+1, brackets > 0
		case strings.HasPrefix(rest, "\\\n") && isInStatement:
			length = 2
		case at == lineStart && !isInStatement && pythonVersion.MatchString(rest):
			length = lineEnd(rest, 0)
			p.write("version", "")
		case rest[0] == '#':
			length = lineEnd(rest, 0)
			p.addComment(at, at+length)
		default:
			length = pythonTokenLength(rest)
			if length == 0 {
				return false
			}
			if !isInStatement {
				p.write("indent", p.src[lineStart:at])
			}
			isInStatement = true
			brackets += strings.Count("([{", rest[:1]) - strings.Count(")]}", rest[:1])
			p.addCode(rest[:length])
		}
		at += length
	}
	return brackets == 0
}

// pythonTokenLength returns 0 for a token that it isn't sure of.
func pythonTokenLength(src string) int {
	opened := pythonPrefix.FindString(src)
	if opened == "" {
		length := len(pythonToken.FindString(src))
		if strings.IndexAny(src[length:min(length+1, len(src))], `"'`) == 0 && strings.ContainsAny(src[max(length-2, 0):length], "fFtT") {
			return 0 // as in 1if"a", where the prefix is in doubt
		}
		return length
	}
	start := len(opened) - 1
	quote := src[start : start+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(src[start:], triple) {
		quote = triple
	}
	for i := start + len(quote); i < len(src); i++ {
		switch {
		case src[i] == '\\':
			i++
		case src[i] == '\n' && len(quote) == 1:
			return 0
		case strings.HasPrefix(src[i:], quote):
			if strings.ContainsAny(opened, "fFtT") && !hasPlainFields(src[start+len(quote):i]) {
				return 0
			}
			return i + len(quote)
		}
	}
	return 0
}

// pythonField is a doubled brace, or a field of an f-string whose own strings and inner fields are whole and simple.
var pythonField = regexp.MustCompile(`\{\{|\{(?:[^{}'"#\\]|'[^{}'"\\]*'|"[^{}'"\\]*"|\{\w+\})*\}`)

// hasPlainFields reports whether an f-string ends at its first closing quote. Since Python 3.12, a field may hold that quote.
func hasPlainFields(body string) bool {
	hasLongString := strings.Contains(body, `"""`) || strings.Contains(body, "'''")
	return !hasLongString && !strings.Contains(pythonField.ReplaceAllString(body, ""), "{")
}
