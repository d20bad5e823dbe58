package code

import (
	"strconv"
	"strings"
)

// This file turns a text into a Word for a Watcher, and back.

// Word is a text in which each part that isn't known is one character of the private planes.
type Word string

// The parts of a Word that aren't the Watcher's marks.
const (
	AnyValue Word = "\U000F0000"
	RootDir  Word = "\U000F0001" // the repository's root
	FileDir  Word = "\U000F0002" // the directory of the file being read
	StartDir Word = "\U000F0003" // the directory that the file was started in
)

const (
	firstSymbol = '\U000F0000'
	firstMark   = '\U000F0010'
	// MostMarks is how many marks there are.
	MostMarks = '\U0010FFFD' - firstMark
)

// Mark returns the mark with a number below MostMarks.
func Mark(number int) Word { return Word(firstMark + rune(number)) } //nolint:gosec // the number is bounded

// MarkNumber returns the number of a character that is a mark.
func MarkNumber(c rune) (number int, isMark bool) { return int(c - firstMark), c >= firstMark }

// IsSymbol reports whether a character of a Word stands for something else.
func IsSymbol(c rune) bool { return c >= firstSymbol }

var (
	toSymbols = strings.NewReplacer(
		root.source(), string(RootDir), here.source(), string(FileDir), started.source(), string(StartDir), self.source(), string(AnyValue),
	)
	fromSymbols = map[Word]text{RootDir: root, FileDir: here, StartDir: started, AnyValue: unknown}
)

// marked returns the text of a mark: an unknown value followed by its number, in escapes that literal never writes.
func marked(number int) text {
	encoded := []byte(unknown.source())
	for _, digit := range []byte(strconv.Itoa(number)) {
		encoded = append(encoded, escapeByte, digitEscapes[digit-'0'])
	}
	return fragment(string(encoded))
}

// cutMark takes the source after an unknown value. It returns the value's mark, or AnyValue if it has none.
func cutMark(source string) (mark Word, rest string) {
	number := 0
	for rest = source; len(rest) >= 2 && rest[0] == escapeByte; rest = rest[2:] {
		digit := strings.IndexByte(digitEscapes, rest[1])
		if digit < 0 {
			break
		}
		number = min(10*number+digit, MostMarks)
	}
	if rest == source || number == MostMarks {
		return AnyValue, rest
	}
	return Mark(number), rest
}

// unlikeInWord are the bytes that a text reserves, and those that start the characters that a Word does.
var unlikeInWord = setOf(symbols + string(escapeByte) + "\xf3\xf4")

// word returns a text for the Watcher. A file can't forge a mark, as its own private characters become unknown.
func (t text) word() Word {
	s := t.source()
	if !unlikeInWord.occursIn(s) {
		return Word(s)
	}
	if strings.ContainsFunc(s, IsSymbol) {
		s = strings.Map(func(c rune) rune { return min(c, firstSymbol) }, s)
	}
	var out strings.Builder
	for {
		known, rest, hasUnknown := strings.Cut(s, unknown.source())
		out.WriteString(known)
		if !hasUnknown {
			return Word(fragment(toSymbols.Replace(out.String())).String())
		}
		var mark Word
		mark, s = cutMark(rest)
		out.WriteString(string(mark))
	}
}

func (w Word) text() text {
	var out strings.Builder
	for rest := string(w); rest != ""; {
		end := strings.IndexFunc(rest, IsSymbol)
		if end < 0 {
			return fragment(out.String()).plus(rest)
		}
		symbol := rest[end : end+len(AnyValue)]
		out.WriteString(literal(rest[:end]).source())
		if number, isMark := MarkNumber([]rune(symbol)[0]); isMark {
			out.WriteString(marked(number).source())
		} else {
			out.WriteString(fromSymbols[Word(symbol)].source())
		}
		rest = rest[end+len(symbol):]
	}
	return fragment(out.String())
}

// isUnknown reports whether the text is one value that isn't known, with a mark or without.
func (t text) isUnknown() bool {
	after, startsUnknown := t.cutPrefix(unknown)
	_, rest := cutMark(after.source())
	return startsUnknown && rest == ""
}
