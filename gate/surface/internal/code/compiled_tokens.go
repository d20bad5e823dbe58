package code

import (
	"strings"
	"unicode/utf8"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// appendCompiledTokens splits Go, Rust, C# or Java. Each string is rewritten in the form that token.value reads.
// It stops once there are more tokens than may be read.
func appendCompiledTokens(tokens []token, lang Lang, src string) []token {
	lines := lineCounter{src: src}
	for at := 0; at < len(src) && len(tokens) <= limit.Steps; {
		rest := src[at:]
		if length := ignoredLength(lang, rest); length > 0 {
			at += length
			continue
		}
		next := token{kind: markToken, source: rest[:1], line: lines.at(at)}
		quoted, length := compiledString(lang, rest)
		switch name := nameLength(rest); {
		case length > 0:
			next.kind, next.source = stringToken, quoted
		case name > 0:
			next.kind, next.source, length = nameToken, rest[:name], name
		}
		if !isFiller(tokens, next) {
			tokens = append(tokens, next)
		}
		at += max(1, length)
	}
	return tokens
}

// isFiller reports whether a token is a number or a separator after a comma, of which generated tables have millions.
func isFiller(before []token, t token) bool {
	isNumber := '0' <= t.source[0] && t.source[0] <= '9'
	return len(before) > 0 && before[len(before)-1].source == "," && (isNumber || t.source == "," || t.endsLine())
}

// ignoredLength returns the length of the space, comment or character literal that src starts with, or 0.
func ignoredLength(lang Lang, src string) int {
	switch {
	case src[0] == ' ' || src[0] == '\t' || src[0] == '\r':
		return 1
	case strings.HasPrefix(src, "//"):
		return endOfLine(src)
	case strings.HasPrefix(src, "/*"):
		return blockCommentLength(lang, src)
	case strings.HasPrefix(src, `'\`):
		escape := src[:min(len(src), len(`'\U0010FFFF'`))]
		start := min(len(escape), len(`'\x`))
		return start + 1 + strings.IndexByte(escape[start:], '\'')
	case src[0] == '\'':
		_, size := utf8.DecodeRuneInString(src[1:])
		if strings.HasPrefix(src[1+size:], "'") { // Otherwise it is a lifetime.
			return size + 2
		}
	}
	return 0
}

func blockCommentLength(lang Lang, src string) int {
	depth := 1
	for i := 2; i+1 < len(src); i++ {
		switch {
		case src[i:i+2] == "*/" && depth == 1:
			return i + 2
		case src[i:i+2] == "*/":
			depth--
			i++
		case src[i:i+2] == "/*" && lang == Rust:
			depth++
			i++
		}
	}
	return len(src)
}

// goVerbs rewrites the usual places in a format string as interpolations.
var goVerbs = strings.NewReplacer("%s", "{}", "%v", "{}", "%d", "{}")

// compiledString returns the string that src starts with and its length in src, which is 0 if there is none.
func compiledString(lang Lang, src string) (quoted string, length int) {
	start, end, isRaw := stringDelimiters(lang, src)
	if start == 0 {
		return "", 0
	}
	isOneLine := !isRaw && lang != Rust
	stop := start
	for stop < len(src) && !strings.HasPrefix(src[stop:], end) && (src[stop] != '\n' || !isOneLine) {
		if src[stop] == '\\' && !isRaw {
			stop++
		}
		stop++
	}
	stop = min(stop, len(src))
	body := strings.TrimLeft(src[start:stop], `"`)
	if lang == Go {
		body = goVerbs.Replace(body)
	}
	quoted = `"` + body + `"`
	if isRaw {
		quoted = "r" + quoted
	}
	return quoted, min(len(src), stop+len(end))
}

// stringDelimiters returns the length of what opens a string, or 0, and what closes it.
func stringDelimiters(lang Lang, src string) (start int, end string, isRaw bool) {
	const longestOpening = 260 // Rust allows 255 hashes.
	src = src[:min(len(src), longestOpening)]
	prefixes := ""
	switch lang {
	case Go:
		if src[0] == '`' {
			return 1, "`", true
		}
	case Rust:
		prefixes = "bcr#"
	case DotNet:
		prefixes = "$@"
	}
	rest := strings.TrimLeft(src, prefixes)
	prefix := src[:len(src)-len(rest)]
	switch {
	case !strings.HasPrefix(rest, `"`):
		return 0, "", false
	case lang == Rust:
		return len(prefix) + 1, `"` + strings.Repeat("#", strings.Count(prefix, "#")), strings.Contains(prefix, "r")
	case lang != Go && strings.HasPrefix(rest, `"""`) && !strings.Contains(prefix, "@"):
		return len(prefix) + len(`"""`), `"""`, true
	}
	return len(prefix) + 1, `"`, strings.Contains(prefix, "@")
}
