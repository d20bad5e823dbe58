package code

import (
	"path"
	"strings"
)

// text is a word, a path or a piece of code, some parts of which may be symbolic. Only this file and marks.go know the encoding:
// a symbol is one control byte, so that it survives a parser, and literal escapes those bytes in what a file says.
type text struct{ encoded string }

// The symbols.
var (
	root    = text{"\x01"} // the repository's root
	here    = text{"\x02"} // the directory of the file being read
	unknown = text{"\x03"} // any value; at the start of a path, the root, here or the working directory
	self    = text{"\x05"} // the name of the file being read
	started = text{"\x06"} // the directory that the file was started in
)

const (
	symbols      = "\x01\x02\x03\x05\x06"
	escapeByte   = '\x04'
	lastReserved = '\x06'
	// After escapeByte, these letters stand for the reserved bytes from 1 up, and for the digits of a mark.
	byteEscapes  = "abcdef"
	digitEscapes = "ghijklmnop"
)

var encoder = strings.NewReplacer("\x01", "\x04a", "\x02", "\x04b", "\x03", "\x04c", "\x04", "\x04d", "\x05", "\x04e", "\x06", "\x04f")

// literal returns the text that says exactly s.
func literal(s string) text {
	if hasReserved(s) {
		return text{encoder.Replace(s)}
	}
	return text{s}
}

// hasReserved reports whether s has a symbol or an escape.
func hasReserved(s string) bool {
	const long = 64 // from here on, a search for each byte is quicker than a test of each
	if len(s) < long {
		for i := range len(s) {
			if s[i] != 0 && s[i] <= lastReserved {
				return true
			}
		}
		return false
	}
	for c := byte(1); c <= lastReserved; c++ {
		if strings.IndexByte(s, c) >= 0 {
			return true
		}
	}
	return false
}

// String returns the text with * for each symbol.
func (t text) String() string {
	if !hasReserved(t.encoded) {
		return t.encoded
	}
	plain := make([]byte, 0, len(t.encoded))
	for i := 0; i < len(t.encoded); i++ {
		c := t.encoded[i]
		startsEscape := c == escapeByte && i+1 < len(t.encoded)
		switch {
		case startsEscape && strings.IndexByte(byteEscapes, t.encoded[i+1]) >= 0:
			i++
			plain = append(plain, t.encoded[i]-byteEscapes[0]+1)
		case startsEscape && strings.IndexByte(digitEscapes, t.encoded[i+1]) >= 0:
			i++
		case c != 0 && c != escapeByte && c <= lastReserved:
			plain = append(plain, '*')
		default:
			plain = append(plain, c)
		}
	}
	return string(plain)
}

// source returns the text for a parser. The pieces that the parser gives back become text again through fragment.
func (t text) source() string { return t.encoded }

// fragment returns the text of a piece of source. Anything else must go through literal.
func fragment(piece string) text { return text{piece} }

// apply returns the text as edited by a function that leaves control bytes alone, such as path.Clean.
func (t text) apply(edit func(string) string) text { return text{edit(t.encoded)} }

func (t text) size() int              { return len(t.encoded) }
func (t text) isEmpty() bool          { return t.encoded == "" }
func (t text) is(s string) bool       { return t == literal(s) }
func (t text) has(part text) bool     { return strings.Contains(t.encoded, part.encoded) }
func (t text) contains(s string) bool { return t.has(literal(s)) }
func (t text) plus(s string) text     { return t.then(literal(s)) }
func (t text) then(more text) text    { return text{t.encoded + more.encoded} }

// hasWord is contains for a whole program. A search stops at each copy of its first letter, so the tail starts with a rare one.
func (t text) hasWord(head, tail string) bool { return t.contains(tail) && t.contains(head+tail) }

func (t text) replace(old, with text) text {
	return text{strings.ReplaceAll(t.encoded, old.encoded, with.encoded)}
}

// base returns the last name of a path.
func (t text) base() text { return t.apply(path.Base) }

// isSymbolic reports whether nothing in the text is literal.
func (t text) isSymbolic() bool { return strings.Trim(t.encoded, symbols) == "" }

// first splits off the first byte or symbol.
func (t text) first() (first, rest text) {
	end := min(1, len(t.encoded))
	return text{t.encoded[:end]}, text{t.encoded[end:]}
}

func (t text) cut(separator string) (before, after text, found bool) {
	before.encoded, after.encoded, found = strings.Cut(t.encoded, separator)
	return before, after, found
}

func (t text) cutPrefix(prefix text) (after text, found bool) {
	after.encoded, found = strings.CutPrefix(t.encoded, prefix.encoded)
	return after, found
}

func (t text) split(separator string) []text {
	return convert(strings.Split(t.encoded, separator), fragment)
}
func (t text) fields() []text { return convert(strings.Fields(t.encoded), fragment) }

func join(parts []text, separator string) text {
	return text{strings.Join(convert(parts, text.source), separator)}
}

func convert[From, To any](values []From, to func(From) To) []To {
	converted := make([]To, len(values))
	for i, value := range values {
		converted[i] = to(value)
	}
	return converted
}

// anchored reports whether the text is a path that doesn't start from the working directory.
func (t text) anchored() bool {
	return t.encoded != "" && strings.Contains(symbols+"/~", t.encoded[:1])
}

// from returns the path as seen from dir.
func (t text) from(dir text) text {
	if dir.isEmpty() || t.anchored() {
		return t
	}
	return text{dir.encoded + "/" + t.encoded}
}

// parent is path.Dir, except that it never drops a symbol.
func (t text) parent() text {
	if t == unknown {
		return t
	}
	dir := t.apply(path.Dir)
	if t.anchored() && (dir.is(".") || t.contains("..") || strings.HasSuffix(t.encoded, "/")) {
		return t.plus("/..")
	}
	return dir
}
