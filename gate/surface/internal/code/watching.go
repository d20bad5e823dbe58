package code

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// This file tells a Watcher of commands. A Reader that has none does none of this.

// watching is the state of a Reader that has a Watcher. Its references are then of no use.
type watching struct {
	Watcher
	// lineOffset is added to each line, and lastLine, if set, is the highest.
	lineOffset, lastLine int
	// elsewhere counts the containers and other machines around the current command.
	elsewhere int
	// stdin is what the current command reads, and stdout what the code inside it has printed.
	stdin, stdout text
	// function is the shell function being defined, and active are those being read for a call.
	function string
	active   []*syntax.Stmt
	// sinks wait for the end of their statement, and scripts are the texts that have been written to each file.
	sinks   []sink
	scripts map[text][]text
	// isPieced is set in a language whose shell is only put together from pieces.
	isPieced bool
	// unparsed, if set, collects code that another language may yet make sense of.
	unparsed *[]text
}

// Watch makes the Reader tell a Watcher what the code does, in place of finding references.
func (r *Reader) Watch(w Watcher) { r.watch = &watching{Watcher: w} }

// EndAt says on which line of its file the next text ends, or with 0 that it keeps the file's line breaks.
func (r *Reader) EndAt(line int) {
	if r.watch != nil {
		r.watch.lastLine = line
	}
}

func (r *Reader) place() Place {
	line := r.line
	if r.watch.lastLine > 0 {
		line = min(line, r.watch.lastLine)
	}
	r.spend(len(r.dirs))
	return Place{Line: line + r.watch.lineOffset, Dirs: convert(r.dirs, text.word), Task: r.currentTask, IsElsewhere: r.watch.elsewhere > 0}
}

// carry returns a mark for what is computed from the values, or nothing.
func (r *Reader) carry(values ...text) text {
	hasMark := func(value text) bool { return strings.Contains(value.source(), "\x04") }
	if r.watch == nil || !slices.ContainsFunc(values, hasMark) {
		return text{}
	}
	all := join(values, "\n")
	r.spend(all.size() / 32)
	return r.watch.Carry(all.word()).text()
}

// piped returns all that flows through a pipe as one text.
func (in input) piped() text { return join(prepend(in.flow, in.texts), "\n") }

// tell tells the Watcher of a command that has no command inside it, and returns a mark for its output.
func (r *Reader) tell(argv []text, in input) text {
	if r.watch == nil {
		return text{}
	}
	return r.outcome(argv, in).Output.text()
}

func (r *Reader) outcome(argv []text, in input) Outcome {
	stdin := in.piped()
	r.spend(len(argv)*len(r.dirs) + stdin.size()/32)
	return r.watch.Command(r.place(), convert(argv, text.word), stdin.word())
}

// watchedCommand is readCommand with a Watcher.
func (r *Reader) watchedCommand(argv []text, in input) (out input) {
	outcome := r.outcome(argv, in)
	if outcome.IsElsewhere {
		r.watch.elsewhere++
		defer func() { r.watch.elsewhere-- }()
	}
	printed := r.withStreams(in.flow, func() {
		switch wrapped := convert(outcome.Wrapped, Word.text); len(wrapped) {
		case 0:
			if argv[0].contains("/") {
				r.readScript(Unknown, argv[0])
			}
			out = r.readCommand(argv, in)
		case 1:
			r.inline(Shell, wrapped[0])
		default:
			r.nested(func() { out = r.command(wrapped, in) })
		}
	})
	out.flow = r.carry(out.flow, outcome.Output.text(), printed)
	return out
}

// withStreams reads code that gets an input, and returns what it prints.
func (r *Reader) withStreams(stdin text, read func()) (stdout text) {
	w := r.watch
	outerIn, outerOut := w.stdin, w.stdout
	w.stdin, w.stdout = stdin, text{}
	read()
	stdout, w.stdin, w.stdout = w.stdout, outerIn, outerOut
	return stdout
}

// stdin returns the input of the code inside a command.
func (r *Reader) stdin() input {
	if r.watch == nil {
		return input{}
	}
	return input{flow: r.watch.stdin}
}

// prints records the output of the code inside a command.
func (r *Reader) prints(out input) {
	if r.watch != nil {
		r.watch.stdout = r.carry(r.watch.stdout, out.flow)
	}
}

func (r *Reader) tellRun(code text) {
	if r.watch != nil && !code.isEmpty() {
		r.watch.Run(r.place(), code.word())
	}
}

func (r *Reader) tellRunFile(c *invocation, file text, mayBeValue bool) {
	switch {
	case r.watch == nil:
	case file.is("/dev/stdin") || file.is("/dev/fd/0"):
		r.runInput(c.Lang, c.in)
	default:
		r.watch.RunFile(r.place(), FileRun{File: file.word(), IsSourced: c.SameShell, MayBeValue: mayBeValue})
		r.readScript(c.Lang, file)
	}
}

func (r *Reader) tellRead(file text) (content text) {
	if r.watch == nil {
		return text{}
	}
	return r.watch.Read(r.place(), file.word()).text()
}

func (r *Reader) tellWrite(file text, out input) {
	if r.watch != nil && !file.isEmpty() {
		content := out.piped()
		r.spend(content.size() / 32)
		r.watch.Write(r.place(), file.word(), content.word())
		r.noteScript(file, out)
	}
}

func (r *Reader) tellExport(name string, values ...text) {
	if r.watch == nil {
		return
	}
	for _, value := range values {
		r.watch.Export(r.place(), name, value.word())
	}
}

func (r *Reader) tellUnparsed(code text) {
	switch {
	case r.watch == nil:
	case r.depth > 0 || r.watch.isPieced:
		r.watch.Unparsed(code.String(), true)
	case r.watch.unparsed != nil:
		*r.watch.unparsed = append(*r.watch.unparsed, code)
	default:
		r.watch.Unparsed(code.String(), false)
	}
}

// tellDropped tells of a value that a limit keeps from being read, if it may be a command.
func (r *Reader) tellDropped(value text) {
	if r.watch == nil || !hasSeveralWords(value) || r.spend(value.size()/32) {
		return
	}
	// A list of packages may have curl in it, but no address, no option and no second command.
	if slices.ContainsFunc([]string{"://", " -", ";", "&", "|", "`", "$(", "\n"}, value.contains) {
		r.watch.Unparsed(partsOfAddresses.Replace(value.String()), true)
	}
}

// partsOfAddresses removes the words of a URL that are also the names of programs that fetch or decode.
var partsOfAddresses = strings.NewReplacer(";base64,", " ", "http://", " ", "https://", " ")

// watchInAny reads commands whose shell is one of several. They are unparsed only if no language makes sense of them.
func (r *Reader) watchInAny(langs []Lang, src string) {
	before, isParsed := r.dirs, false
	var after []text
	for _, lang := range langs {
		var unparsed []text
		r.dirs, r.watch.unparsed = before, &unparsed
		r.source(lang, withoutExpressions(lang, literal(src)))
		after, isParsed = union(after, r.dirs...), isParsed || unparsed == nil
	}
	r.dirs, r.watch.unparsed = after, nil
	if !isParsed {
		r.tellUnparsed(literal(src))
	}
}

var pipelineExpression = lazyregexp.New(`\$\{\{[^\n]*?\}\}`)

// withoutExpressions makes each ${{ expression }} in a program unknown. The readers of shells expand them themselves.
func withoutExpressions(lang Lang, src text) text {
	if lang.IsShell() {
		return src
	}
	return fragment(pipelineExpression.ReplaceAllLiteralString(src.source(), unknown.source()))
}

// watchLines reads each line that is shell by itself, and reports whether the others are too plain to hide anything.
func (r *Reader) watchLines(src text) (isComplete bool) {
	isComplete = true
	first := r.firstLine
	for _, line := range passages(src.apply(placeholders)) {
		if r.spend(1 + line.text.size()/32) {
			break
		}
		r.firstLine = first + line.first - 1
		if file, err := parseShell(line.text.source()); err == nil {
			r.statements(file.Stmts, input{})
		} else if strings.ContainsAny(line.text.source(), "|(`") {
			isComplete = false
		}
	}
	r.firstLine = first
	return isComplete
}

// Quoted reads the strings in a line as a command: one as a line of shell, and several as its words.
func (r *Reader) Quoted(line string) {
	tokens, isComplete := tokenize(Other, literal(line).source())
	if !isComplete { // the quote closes a string that the line starts in
		tokens = tokens[:len(tokens)-1]
	}
	var words []text
	for _, t := range tokens {
		if t.kind == stringToken {
			_, body := t.parts()
			words = append(words, unescaped(body))
		}
	}
	if len(words) == 1 {
		r.inline(Shell, words[0])
	} else {
		r.argv(words)
	}
}
