package syntax

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

var (
	// elixirOperators are the words that stand between two values.
	elixirOperators = strings.Fields("and or not in when")
	// elixirSections divide a block.
	elixirSections = strings.Fields("else rescue catch after")
	sigilClosers   = map[byte]string{'(': ")", '[': "]", '{': "}", '<': ">", '/': "/", '|': "|"}
)

// parseElixir reads a script into "calls", by module and function, and "options", the lists of names given to each keyword.
// A function without a module is under Kernel, and one whose module is computed is under "value".
// "files" are the strings that are given to the functions of Code that load a file.
func parseElixir(src string) (*Node, error) {
	p := &elixir{src: src, lines: lineCounter{src: src}}
	p.scan(0, false)
	if err := p.finish(); err != nil {
		return nil, err
	}
	p.statements = make([]span, len(p.tokens))
	p.divide(span{0, len(p.tokens)})
	root := &Node{Kind: Map}
	calls, options := root.Add("calls", &Node{Kind: Map}), root.Add("options", &Node{Kind: Map})
	for i, t := range p.tokens {
		if p.err != nil {
			break
		}
		if t.kind == labelToken {
			options.Add(strings.Trim(t.text, `"':`), p.option(i))
		} else if module, isCall := p.callAt(i); isCall {
			function := strings.Trim(t.text, `"'?!(`)
			calls.Add(module, &Node{Kind: Map, Line: t.line}).Add(function, text(p.spell(p.extent(i)), t.line))
			if module == "Code" && strings.HasSuffix(function, "_file") {
				root.Add("files", p.names(p.extent(i), t.line))
			}
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return root, nil
}

type elixir struct {
	program
	src   string
	lines lineCounter
	// statements holds the innermost statement of each token.
	statements []span
}

// scan reads code from an offset. In a string's #{…} it stops after the closing brace, and returns the offset there.
func (p *elixir) scan(i int, isInterpolated bool) int {
	src, depth := p.src, len(p.open)
	for startsLine, isSpaced := false, false; i < len(src) && p.err == nil; {
		t := token{line: p.lines.at(i), startsLine: startsLine, isSpaced: isSpaced}
		switch c := src[i]; c {
		case '#':
			i = lineEnd(src, i)
		case ' ', '\t', '\r', '\n', ';':
			startsLine, isSpaced = startsLine || c == '\n' || c == ';', true
			i++
		default:
			i, startsLine, isSpaced = p.scanToken(t, i), false, false
			if isInterpolated && len(p.open) < depth {
				return i
			}
		}
	}
	return i
}

func (p *elixir) scanToken(t token, i int) (end int) {
	src := p.src
	c, next := src[i], byte(0)
	if i+1 < len(src) {
		next = src[i+1]
	}
	isField := p.at(len(p.tokens)-1).text == "."
	switch {
	case c == '"' || c == '\'':
		return p.scanString(t, i, i, true)
	case c == ':' && (next == '"' || next == '\''):
		return p.scanString(t, i, i+1, true)
	case c == '~' && isWordByte(next):
		return p.scanString(t, i, wordEnd(src, i+1), next >= 'a')
	case c == '?' && next == '\\':
		t.kind, end = valueToken, min(i+3, len(src))
	case c == '?' && next != 0:
		t.kind, end = valueToken, i+2
	case c == ':' && next == ':', c == '.' && next == '.':
		t.kind, end = symbolToken, i+2
	case c == ':' && isWordByte(next):
		t.kind, end = valueToken, p.nameEnd(i+1)
	case '0' <= c && c <= '9':
		t.kind, end = valueToken, wordEnd(src, i)
		if end+1 < len(src) && src[end] == '.' && '0' <= src[end+1] && src[end+1] <= '9' {
			end = wordEnd(src, end+1)
		}
	case isWordByte(c):
		t.kind, end = wordToken, p.nameEnd(i)
		switch word := src[i:end]; {
		case p.isLabelEnd(end):
			t.kind, end = labelToken, end+1
		case isField:
		case word == "do" || word == "fn":
			t.kind = openToken
		case word == "end":
			t.kind = closeToken
		}
	default:
		t.kind, end = punctuationKind(c), i+1
	}
	t.text = src[i:end]
	p.push(t)
	return end
}

func (p *elixir) nameEnd(i int) int {
	i = wordEnd(p.src, i)
	if i < len(p.src) && (p.src[i] == '?' || p.src[i] == '!') {
		i++
	}
	return i
}

func (p *elixir) isLabelEnd(i int) bool {
	return i+1 < len(p.src) && p.src[i] == ':' && strings.Contains(" \t\r\n", p.src[i+1:i+2])
}

// scanString reads a string, a quoted atom or a sigil from start, whose delimiter is at i. The code in it becomes tokens.
func (p *elixir) scanString(t token, start, i int, interpolates bool) int {
	src := p.src
	if i >= len(src) {
		p.err = ErrSyntax
		return i
	}
	closer := sigilClosers[src[i]]
	if closer == "" {
		closer = quoteAt(src, i)
	}
	isHeredoc, isLineStart := len(closer) > 1, false
	t.kind = valueToken
	for i += len(closer); i < len(src) && p.err == nil; {
		switch {
		case strings.HasPrefix(src[i:], closer) && (isLineStart || !isHeredoc):
			i += len(closer)
			if p.isLabelEnd(i) {
				t.kind, i = labelToken, i+1
			}
			t.text = src[start:i]
			p.push(t)
			return i
		case interpolates && strings.HasPrefix(src[i:], "#{"):
			t.text = src[start:i]
			p.push(t)
			p.push(token{kind: openToken, text: "#{", line: t.line})
			i = p.scan(i+2, true)
			start, t, isLineStart = i, token{kind: valueToken, line: t.line}, false
		case src[i] == '\\' && !strings.HasPrefix(src[i+1:], "\n"):
			i, isLineStart = i+2, false
		default:
			isLineStart = src[i] == '\n' || isLineStart && (src[i] == ' ' || src[i] == '\t')
			i++
		}
	}
	if p.err == nil {
		p.err = ErrSyntax
	}
	return len(src)
}

// divide finds the statements of a block and the variables that they set.
func (p *elixir) divide(block span) {
	for from := block.from; from < block.to && p.err == nil; {
		statement := span{from, p.until(span{from, block.to}, func(i int) bool { return i > from && p.startsStatement(i) })}
		p.claim(statement, statement)
		from = statement.to
	}
}

// claim gives tokens to a statement. A variable in a pattern takes its value from anywhere in the statement.
func (p *elixir) claim(part, statement span) {
	unbound := part.from
	for i := part.from; i < part.to && p.err == nil; i = p.tokens[i].end + 1 {
		t := p.tokens[i]
		p.statements[i] = statement
		switch inside := (span{i + 1, t.end}); {
		case t.text == "do" || t.text == "fn":
			p.divide(inside)
		case t.kind == openToken:
			p.claim(inside, statement)
		case p.isMatchAt(i):
			p.bindPattern(span{unbound, i}, statement)
			unbound = i
		}
	}
}

// isMatchAt reports whether the token at i starts = or <-, which give values to the variables before them.
func (p *elixir) isMatchAt(i int) bool {
	switch p.tokens[i].text {
	case "=":
		return p.at(i-1).kind != symbolToken && !strings.Contains("=>~", p.at(i+1).text)
	case "<":
		return p.at(i+1).text == "-"
	}
	return false
}

func (p *elixir) bindPattern(pattern, value span) {
	p.spend(pattern.to - pattern.from)
	for _, t := range p.tokens[pattern.from:pattern.to] {
		if t.kind == wordToken && !isAlias(t) {
			p.bind(t.text, value)
		}
	}
}

func (p *elixir) startsStatement(i int) bool {
	joins := func(t token) bool { return t.kind == symbolToken || slices.Contains(elixirOperators, t.text) }
	return p.tokens[i].startsLine && !joins(p.tokens[i]) && !joins(p.tokens[i-1]) && p.tokens[i-1].kind != labelToken
}

func isReserved(t token) bool {
	return slices.Contains(elixirOperators, t.text) || slices.Contains(elixirSections, t.text)
}

// isAlias reports whether a token is a part of a module's name, which Elixir calls an alias.
func isAlias(t token) bool { return t.kind == wordToken && 'A' <= t.text[0] && t.text[0] <= 'Z' }

// callAt reports whether the token at i names a function that is called or captured.
func (p *elixir) callAt(i int) (module string, isCall bool) {
	t, receiver := p.tokens[i], p.at(i-2)
	isName := t.kind == wordToken && !isAlias(t)
	if p.at(i-1).text != "." {
		isPiped := p.at(i-1).text == ">" && receiver.text == "|"
		isCaptured := p.at(i-1).text == "&" && p.at(i+1).text == "/"
		return "Kernel", isName && !isReserved(t) && (p.hasArguments(i) || isPiped || isCaptured)
	}
	switch {
	case isAlias(t), t.text == "{":
		return "", false
	case isAlias(receiver):
		return p.spell(span{p.moduleStart(i), i - 1}), true
	case receiver.kind == valueToken:
		return receiver.text, true
	}
	// Without arguments it is the field of a map, unless a pipe or a capture supplies them.
	before := p.at(i - 3).text
	return "value", !isName || p.hasArguments(i) || before == ">" || before == "&"
}

// moduleStart returns the index at which the module of the function at i starts.
func (p *elixir) moduleStart(i int) int {
	for steps := 0; steps < limit.Nesting && p.at(i-1).text == "." && i >= 2; steps++ {
		i -= 2
	}
	return i
}

func (p *elixir) hasArguments(i int) bool {
	next := p.at(i + 1)
	switch {
	case next.startsLine:
		return false
	case next.kind == openToken:
		return next.text != "do" && (next.text != "[" || next.isSpaced)
	case next.kind == symbolToken:
		isUnary := strings.Contains("&%@!^-+", next.text) && !p.at(i+2).isSpaced && p.at(i+2).kind != symbolToken
		return next.isSpaced && (isUnary || next.text == "<" && p.at(i+2).text == "<")
	}
	return next.kind != noToken && next.kind != closeToken && !isReserved(next)
}

// extent returns the tokens that decide what a call does: the call, or its statement if its arguments may lie outside it.
func (p *elixir) extent(i int) span {
	start := p.moduleStart(i)
	isPiped := p.at(start-1).text == ">" && p.at(start-2).text == "|"
	if p.at(i+1).text == "(" && !isPiped && p.tokens[start].kind != closeToken {
		return span{start, p.tokens[i+1].end + 1}
	}
	return p.statements[i]
}

// option returns the strings and modules in the value of the keyword at i.
func (p *elixir) option(i int) *Node {
	value := span{i + 1, p.until(span{i + 1, p.statements[i].to}, func(j int) bool { return p.tokens[j].text == "," })}
	return p.names(value, p.tokens[i].line)
}

// names returns the strings and modules in a value and in its variables.
func (p *elixir) names(value span, line int) *Node {
	var names []string
	for _, s := range p.withVariables(value) {
		for _, t := range p.tokens[s.from:s.to] {
			if (t.kind == valueToken || isAlias(t)) && p.err == nil {
				p.spend(nodeBytes)
				names = append(names, unquote(t.text))
			}
		}
	}
	return list(names, line)
}
