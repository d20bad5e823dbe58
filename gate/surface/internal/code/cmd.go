package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// cmdScript reads a batch file from top to bottom.
type cmdScript struct {
	*Reader
	// rest is what remains to be read, and number that of its first line.
	rest   string
	number int
	// blocks counts the open parentheses, and nesting all that is around the current command.
	blocks, nesting int
	pushed          dirStack
}

// cmdIgnored drops the characters that mean nothing to cmd.
var cmdIgnored = strings.NewReplacer("\r", "", "\ufeff", "")

func (r *Reader) cmd(src text) {
	s := &cmdScript{Reader: r, rest: cmdIgnored.Replace(src.source()), number: 1}
	// A file may be written for a POSIX shell too, whose lines cmd takes for labels.
	if strings.HasPrefix(s.rest, ":;") || strings.HasPrefix(s.rest, ": ") || strings.HasPrefix(s.rest, ":<<") {
		r.subshell(func() { r.shell(src) })
	}
	branches := r.branches
	s.lines()
	r.branches = branches
}

func (s *cmdScript) take(length int) string {
	taken := s.rest[:length]
	s.rest = s.rest[length:]
	s.number += strings.Count(taken, "\n")
	return taken
}

func (s *cmdScript) skip(bytes string) { s.take(len(s.rest) - len(strings.TrimLeft(s.rest, bytes))) }

// accept moves past a keyword or a bracket, if it comes next.
func (s *cmdScript) accept(word string) bool {
	s.skip(" \t")
	if len(s.rest) < len(word) || !strings.EqualFold(s.rest[:len(word)], word) {
		return false
	}
	after := s.rest[len(word):]
	isWhole := word == "(" || word == ")" || after == "" || strings.Contains(" \t\n(", after[:1])
	if isWhole {
		s.take(len(word))
	}
	return isWhole
}

// lines reads up to the end of the current block.
func (s *cmdScript) lines() {
	for s.skip(" \t\n"); s.rest != "" && !s.Exceeded; s.skip(" \t\n") {
		if s.accept(")") && s.blocks > 0 {
			return
		}
		s.chain()
	}
}

// chain reads the commands up to the end of the line.
func (s *cmdScript) chain() {
	if s.exceeds(s.nesting >= limit.Nesting) {
		return
	}
	s.nesting++
	out := s.statement(input{})
	for s.skip(" \t"); strings.HasPrefix(s.rest, "&") || strings.HasPrefix(s.rest, "|"); s.skip(" \t") {
		if s.take(len(s.rest)-len(strings.TrimLeft(s.rest, "&|"))) != "|" {
			out = input{}
		}
		s.branches++
		out = s.statement(out)
		s.branches--
	}
	s.nesting--
}

func (s *cmdScript) statement(in input) (out input) {
	s.skip(" \t@")
	s.at(s.number)
	switch {
	case s.spend(1):
	case strings.HasPrefix(s.rest, "::"), s.accept("rem"):
		s.take(endOfLine(s.rest))
	case strings.HasPrefix(s.rest, ":"):
		// A goto may have skipped the lines before a label, so from here on variables keep their old values too.
		s.take(endOfLine(s.rest))
		s.branches++
	case s.accept("("):
		s.blocks++
		s.lines()
		s.blocks--
	case s.accept("if"):
		s.condition()
		s.branch(s.chain)
		if s.accept("else") {
			s.branch(s.chain)
		}
	case s.accept("for"):
		s.loop()
	default:
		return s.simple(s.until("&|"), in)
	}
	return out
}

// until returns the text before the end of the line, of the block, or one of the ends outside quotes.
func (s *cmdScript) until(ends string) string {
	var out strings.Builder
	isQuoted, i := false, 0
	for ; i < len(s.rest) && s.rest[i] != '\n'; i++ {
		c := s.rest[i]
		isRedirected := c == '&' && i > 0 && s.rest[i-1] == '>'
		isEnd := strings.IndexByte(ends, c) >= 0 || c == ')' && s.blocks > 0
		if isEnd && !isQuoted && !isRedirected {
			break
		}
		isQuoted = isQuoted != (c == '"')
		if c == '^' && !isQuoted && i+1 < len(s.rest) {
			i++
			c = s.rest[i]
		}
		if c != '\n' {
			out.WriteByte(c)
		}
	}
	s.spend(i / 32)
	s.take(i)
	return out.String()
}

func (s *cmdScript) nextWord() string {
	s.skip(" \t")
	return s.until(" \t")
}

// condition moves past what an if tests.
func (s *cmdScript) condition() {
	s.accept("/i")
	s.accept("not")
	if s.accept("exist") || s.accept("defined") || s.accept("errorlevel") {
		s.nextWord()
		return
	}
	left := s.nextWord()
	if !strings.Contains(left, "==") {
		operator := s.nextWord()
		if strings.HasPrefix(operator, "==") && operator != "==" {
			return
		}
	} else if !strings.HasSuffix(left, "==") {
		return
	}
	s.nextWord()
}

func (s *cmdScript) loop() {
	var head []string
	for !s.accept("in") {
		word := s.nextWord()
		if word == "" {
			return
		}
		head = append(head, word)
	}
	if len(head) == 0 || !s.accept("(") {
		return
	}
	lines := []string{s.until(")")}
	for strings.HasPrefix(s.rest, "\n") {
		s.take(1)
		lines = append(lines, s.until(")"))
	}
	set := strings.Join(lines, " ")
	s.accept(")")
	s.accept("do")
	variable := "%" + strings.TrimLeft(head[len(head)-1], "%")
	items := s.loopItems(head[:len(head)-1], strings.TrimSpace(set))
	delete(s.vars, variable)
	s.assign(variable, items...)
	s.branch(s.chain)
}

// cmdSeparators turns the other separators of a loop's items into spaces.
var cmdSeparators = strings.NewReplacer(",", " ", ";", " ")

func (s *cmdScript) loopItems(options []string, set string) (items []text) {
	mode := ""
	if len(options) > 0 {
		mode = fold.Lower(options[0])
	}
	s.alternatives(func() {
		if mode == "/f" && strings.IndexAny(set, "'`") == 0 {
			items = s.gather(items, s.outputOf(strings.Trim(set, "'`"))...)
			return
		}
		for _, item := range s.expandWords(cmdSeparators.Replace(set)) {
			if mode == "/r" {
				dir := nth(s.expandWords(strings.Join(slices.Concat(options[1:], []string{"."}), " ")), 0)
				items = s.gather(items, dir.plus("/**/").then(item))
				item = item.from(dir)
			}
			items = s.gather(items, item)
		}
	})
	if mode == "/f" && strings.IndexAny(set, "'`\"") != 0 { // the lines of a file
		return []text{unknown}
	}
	return items
}

// outputOf reads the command of a for /f, and returns the paths that it prints.
func (s *cmdScript) outputOf(command string) []text {
	s.inline(Cmd, fragment(command))
	words := s.expandWords(command)
	switch {
	case slices.Contains(words, literal("--show-toplevel")):
		return []text{root}
	case len(words) > 1 && strings.EqualFold(words[0].String(), "dir"):
		return withoutSwitches(words[1:])
	}
	return []text{unknown}
}

// cmdVariable matches a pipeline's expression, a loop variable, an argument, %NAME% and !NAME!.
var cmdVariable = lazyregexp.New(`\$\{\{.{0,200}?\}\}|%%(?:~[a-zA-Z]{0,8})?[a-zA-Z]|%(?:~[a-zA-Z]{0,8})?[0-9*]` +
	`|%[^%\s]{1,200}%|![\w.:~,=\\/-]{1,200}!`)

func (s *cmdScript) expandVariables(src string) string {
	if !strings.ContainsAny(src, "$%!") {
		return src
	}
	return cmdVariable.ReplaceAllStringFunc(src, func(use string) string {
		value := s.valueOf(use)
		if s.spend(1 + value.size()/32) {
			return ""
		}
		return value.source()
	})
}

func (s *cmdScript) valueOf(use string) text {
	last := use[len(use)-1:]
	modifiers := fold.Lower(strings.Trim(use[:len(use)-1], "%~"))
	switch {
	case last == "}":
		return s.pickOne(templateVariable(strings.TrimSpace(strings.Trim(use, "${}"))))
	case last == "0":
		return modified(ownPath, modifiers)
	case last != "%" && last != "!": // a loop variable or an argument
		return modified(s.value("%"+last), modifiers)
	}
	// A substring or a replacement mostly trims a path or turns its slashes.
	name, _, _ := strings.Cut(use[1:len(use)-1], ":")
	switch fold.Lower(name) {
	case "cd":
		return s.workingDirectory()
	case "comspec":
		return literal("cmd")
	}
	return s.pickOne(name)
}

func (s *cmdScript) pickOne(variable string) text {
	values := s.environment(variable)
	if values == nil { // past a limit
		return unknown
	}
	return s.pickOf(variable, values)
}

// modified returns the parts of a path that letters such as those in %~dp0 ask for.
func modified(file text, letters string) text {
	asks := func(letter string) bool { return strings.Contains(letters, letter) }
	var parts text
	if asks("p") {
		parts = parentOf(file).plus("/")
	}
	switch {
	case asks("n") && asks("x"):
		return parts.then(leafOf(file))
	case asks("n"):
		return parts.then(stemOf(leafOf(file)))
	case asks("p"):
		return parts
	case asks("d") || asks("x"):
		return unknown
	}
	return file
}

func (s *cmdScript) expandWords(src string) []text {
	return convert(cmdWords(s.expandVariables(src)), func(word string) text { return withSlashes(fragment(word)) })
}

// cmdWords splits a command line as Windows programs do. Three quotes stand for one.
func cmdWords(line string) (words []string) {
	var word strings.Builder
	isQuoted, isStarted := false, false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case strings.HasPrefix(line[i:], `"""`):
			word.WriteByte(c)
			i += 2
		case c == '"':
			isQuoted, isStarted = !isQuoted, true
		case isQuoted || c != ' ' && c != '\t':
			word.WriteByte(c)
			isStarted = true
		case isStarted:
			words = append(words, word.String())
			word.Reset()
			isStarted = false
		}
	}
	if isStarted {
		words = append(words, word.String())
	}
	return words
}
