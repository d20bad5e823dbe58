package code

import (
	"strconv"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// Watcher is told what code does, step by step. It gives marks for values that aren't known, and the Reader carries them
// through variables, pipes and calls, so that the Watcher meets them again where the values are used.
type Watcher interface {
	// Variable returns the mark of a name whose value isn't known, or a new one for "".
	Variable(name string) Word
	// Carry returns a mark for what is computed from a word, or "" if none of its lines starts with a value that is worth
	// following. Further on in a line, a value is only an argument.
	Carry(from Word) Word
	// Function returns the row of a function's dotted name, or nil.
	Function(lang Lang, name string) *Function

	// Command is told of each command, and again of the one that a wrapper runs.
	Command(at Place, argv []Word, input Word) Outcome
	// Export is told of a variable that other programs get.
	Export(at Place, name string, value Word)
	// Read returns a mark for a file's content, or "".
	Read(at Place, file Word) Word
	Write(at Place, file, content Word)
	// Run is told of code that is run, and RunFile of a file that is handed to an interpreter.
	Run(at Place, code Word)
	RunFile(at Place, run FileRun)
	// Unparsed is told of code that may do more than the Watcher has heard. A piece, such as a string that a program hands
	// to a shell, may have been put together wrongly.
	Unparsed(code string, isPiece bool)
}

// Place is where something happens.
type Place struct {
	Line int
	// Dirs are the working directories that are possible. "" is the one that the file was started in.
	Dirs []Word
	// Task is the target of a makefile or a justfile, if any.
	Task string
	// IsElsewhere is set in a container or on another machine.
	IsElsewhere bool
}

// Outcome is what a Watcher makes of a command.
type Outcome struct {
	// Output is a mark for what the command prints, or "".
	Output Word
	// Wrapped is a command that it runs, beyond those that its Program row shows. A single word is a line of shell.
	Wrapped []Word
	// IsElsewhere is set if it runs commands in a container or on another machine.
	IsElsewhere bool
}

// FileRun is a file that is handed to an interpreter.
type FileRun struct {
	File Word
	// IsSourced marks a file that a shell reads into itself, and IsImported a module.
	IsSourced, IsImported bool
	// MayBeValue marks one that follows an option which isn't listed.
	MayBeValue bool
}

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

// In a text, a mark is an unknown value followed by its number. The digits are escapes that literal never writes.
var (
	markInText = lazyregexp.New("\x03(\x04[g-p])+")
	toDigits   = strings.NewReplacer(digitEscapes(func(escape, digit string) (string, string) { return escape, digit })...)
	fromDigits = strings.NewReplacer(digitEscapes(func(escape, digit string) (string, string) { return digit, escape })...)
	toSymbols  = strings.NewReplacer(
		root.source(), string(RootDir), here.source(), string(FileDir), started.source(), string(StartDir),
		unknown.source(), string(AnyValue), self.source(), string(AnyValue),
	)
	fromSymbols = map[Word]text{RootDir: root, FileDir: here, StartDir: started, AnyValue: unknown}
)

// digitEscapes returns a replacer's pairs for the ten digits.
func digitEscapes(pair func(escape, digit string) (old, with string)) (pairs []string) {
	for digit, letter := range "ghijklmnop" {
		old, with := pair("\x04"+string(letter), strconv.Itoa(digit))
		pairs = append(pairs, old, with)
	}
	return pairs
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
	if strings.Contains(s, "\x04") {
		s = markInText.ReplaceAllStringFunc(s, func(mark string) string {
			number, err := strconv.Atoi(toDigits.Replace(mark[1:]))
			if err != nil || number >= MostMarks {
				return string(AnyValue)
			}
			return string(Mark(number))
		})
	}
	return Word(fragment(toSymbols.Replace(s)).String())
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
			out.WriteString(unknown.source() + fromDigits.Replace(strconv.Itoa(number)))
		} else {
			out.WriteString(fromSymbols[Word(symbol)].source())
		}
		rest = rest[end+len(symbol):]
	}
	return fragment(out.String())
}

// isUnknown reports whether the text is one value that isn't known, with a mark or without.
func (t text) isUnknown() bool {
	return t == unknown || strings.HasPrefix(t.source(), "\x03\x04") && markInText.FindString(t.source()) == t.source()
}

// IsInterpreter reports whether a word is the bare name of a program that runs a file or its input.
func (t *Tools) IsInterpreter(word Word) bool {
	p := t.programs[ProgramName(word)]
	return p != nil && p.has(RunsFile) && !p.SameShell && !strings.ContainsAny(string(word), " /@")
}

// Knows reports whether a program has a row.
func (t *Tools) Knows(word Word) bool { return t.programs[ProgramName(word)] != nil }

// ProgramName returns the name under which a command's first word is looked up.
func ProgramName(word Word) string { return programName(string(word)) }
