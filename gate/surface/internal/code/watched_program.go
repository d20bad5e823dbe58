package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file reads the statements of JavaScript and Python for a Watcher. Conditions aren't decided, loops are read once,
// and a function is read for its calls, or at the end if it has none.

type watchedProgram struct {
	*Reader
	lang    Lang
	indents []int
	scope   *scope
	// unread are the functions that no call may have reached, and readings counts how often each body has been read.
	unread   []*closure
	readings map[*term]int
	// nesting counts the expressions around the current one, and calls the functions.
	nesting, calls int
	// fixedLine, if set, is the line of the string whose expressions are being read.
	fixedLine int
}

// scope holds the variables of one function, and what it returns.
type scope struct {
	outer     *scope
	variables map[string]*datum
	result    datum
}

func (s *scope) find(name string) *datum {
	for ; s != nil; s = s.outer {
		if variable := s.variables[name]; variable != nil {
			return variable
		}
	}
	return nil
}

// closure is a function that the program defines.
type closure struct {
	parameters []term
	body       [][]term
	// isExpression is set if the body is one expression, whose value is returned.
	isExpression, isActive bool
	scope                  *scope
	result                 datum
}

// firstTerm identifies the function's body. A definition that is read again may get a copy, with a count of its own.
func (f *closure) firstTerm() *term { return &f.body[0][0] }

func (r *Reader) watchProgram(lang Lang, src text) {
	p := &watchedProgram{Reader: r, lang: lang, scope: &scope{variables: map[string]*datum{}}, readings: map[*term]int{}}
	if lang == Python {
		p.indents = indentsOf(src.source())
	}
	terms, isComplete := r.terms(lang, src.source())
	p.block(statementsOf(lang, terms))
	for i := 0; i < len(p.unread) && !r.Exceeded; i++ { // a function may define more
		if f := p.unread[i]; p.readings[f.firstTerm()] == 0 {
			p.enter(f, functionCall{})
		}
	}
	if !isComplete {
		r.tellUnparsed(src)
	}
}

// embedded evaluates an expression that stands in a string.
func (p *watchedProgram) embedded(src string, line int) datum {
	if p.fixedLine == 0 {
		p.fixedLine = line
		defer func() { p.fixedLine = 0 }()
	}
	p.spend(len(src) / 4)
	terms, _ := p.terms(p.lang, src)
	return p.expression(terms)
}

// block reads statements, after the functions that they define.
func (p *watchedProgram) block(statements [][]term) {
	var others [][]term
	for len(statements) > 0 && !p.spend(1) {
		statement := skipTerms(statements[0], "export", "default", "async")
		statements = statements[1:]
		switch keyword := termAt(statement, 0); {
		case p.lang == Python && keyword.is("def"):
			statements = p.definePython(statement, statements)
		case p.lang == JavaScript && keyword.is("function") && termAt(statement, 1).kind == nameToken:
			function, rest := p.functionLiteral(statement[1:])
			p.declare(statement[1].source, function)
			others = append(others, rest)
		default:
			others = append(others, statement)
		}
	}
	for _, statement := range others {
		p.statement(statement)
	}
}

// definePython defines a function, and returns the statements after its body.
func (p *watchedProgram) definePython(header []term, statements [][]term) [][]term {
	indent := func(statement []term) (int, bool) {
		line := statement[0].line
		return p.indents[min(line, len(p.indents)-1)], line > 0
	}
	own, _ := indent(header)
	end := slices.IndexFunc(statements, func(statement []term) bool {
		other, isKnown := indent(statement)
		return isKnown && other <= own && statement[0].line != header[0].line
	})
	if end < 0 {
		end = len(statements)
	}
	body := statements[:end]
	if colon := indexOf(header, ":"); colon >= 0 && colon < len(header)-1 {
		body = append([][]term{header[colon+1:]}, body...)
	}
	p.spend(end)
	parameters := termAt(header, 2).inside
	function := p.closure(parameters, body, false)
	// A method doesn't hide a function of its name.
	isMethod := termAt(parameters, 0).is("self") || termAt(parameters, 0).is("cls")
	if !isMethod {
		p.declare(termAt(header, 1).source, function)
	}
	return statements[end:]
}

// functionLiteral reads what follows the keyword function, and returns the terms after the body.
func (p *watchedProgram) functionLiteral(terms []term) (function datum, rest []term) {
	parameters, body := indexOf(terms, "("), indexOf(terms, "{")
	if parameters < 0 || body < parameters {
		return datum{}, nil
	}
	return p.closure(terms[parameters].inside, statementsOf(p.lang, terms[body].inside), false), terms[body+1:]
}

func (p *watchedProgram) closure(parameters []term, body [][]term, isExpression bool) datum {
	if len(body) == 0 || len(body[0]) == 0 || p.spend(len(body)) {
		return datum{}
	}
	f := &closure{parameters: parameters, body: body, isExpression: isExpression, scope: p.scope}
	p.unread = append(p.unread, f)
	return datum{function: f}
}

// enter reads a function for a call, and returns its value. One that is called often is read again only for values of note.
func (p *watchedProgram) enter(f *closure, c functionCall) datum {
	const deepestCall, usualReadings = 12, 8
	isOfNote := func(value datum) bool { return value.text.contains("://") || !p.carry(value.text).isEmpty() }
	isWorthwhile := p.readings[f.firstTerm()] < usualReadings || slices.ContainsFunc(c.arguments, isOfNote)
	if f.isActive || p.calls >= deepestCall || !isWorthwhile {
		return f.result
	}
	p.readings[f.firstTerm()]++
	outer, fixedLine := p.scope, p.fixedLine
	p.scope, f.isActive = &scope{outer: f.scope, variables: map[string]*datum{}}, true
	p.calls++
	if !f.isExpression {
		p.fixedLine = 0
	}
	for i, parameter := range splitAt(f.parameters, ",") {
		p.bindParameter(skipTerms(parameter, "...", "*"), i, c)
	}
	if f.isExpression {
		p.scope.result = p.expression(f.body[0])
	} else {
		p.block(f.body)
	}
	p.calls--
	f.result, f.isActive = p.scope.result, false
	p.scope, p.fixedLine = outer, fixedLine
	return f.result
}

func (p *watchedProgram) bindParameter(parameter []term, index int, c functionCall) {
	target := termAt(parameter, 0)
	value, isGiven := c.options[target.source]
	if index < len(c.arguments) {
		value, isGiven = c.arguments[index], true
	}
	if equals := indexOf(parameter, "="); equals >= 0 && !isGiven {
		value = p.expression(parameter[equals+1:])
	}
	p.bind(target, value, true)
}

var pythonBlocks = []string{"if", "elif", "else", "for", "while", "with", "try", "except", "finally", "class"}

func (p *watchedProgram) statement(terms []term) {
	first := termAt(terms, 0)
	colon := indexOf(terms, ":")
	switch {
	case len(terms) == 0 || p.spend(1):
	case first.is("import") && !termAt(terms, 1).is("(") && !termAt(terms, 1).is("."), first.is("from") && p.lang == Python:
		p.moveTo(first)
		p.imports(terms)
	case first.is("return"):
		p.scope.result = p.either(p.scope.result, p.expression(terms[1:]))
	case p.lang == Python && colon >= 0 && slices.Contains(pythonBlocks, first.source):
		p.pythonHeader(first.source, terms[1:colon])
		p.deeper(func() { p.statement(terms[colon+1:]) })
	case first.is("const") || first.is("let") || first.is("var"):
		for _, declaration := range splitAt(terms[1:], ",") {
			var value datum
			if operator := indexOf(declaration, "=", "of", "in"); operator >= 0 {
				value = p.expression(declaration[operator+1:])
			}
			p.bind(declaration[0], value, true)
		}
	case p.lang == JavaScript && first.is("{"):
		p.deeper(func() { p.block(statementsOf(p.lang, first.inside)) })
		p.expression(terms[1:])
	default:
		p.expression(terms)
	}
}

// deeper reads something that is inside something else.
func (p *watchedProgram) deeper(read func()) {
	if p.exceeds(p.nesting >= limit.Nesting*limit.ShellNesting) {
		return
	}
	p.nesting++
	read()
	p.nesting--
}

// pythonHeader reads what stands between a keyword and its colon.
func (p *watchedProgram) pythonHeader(keyword string, terms []term) {
	if in := indexOf(terms, "in"); keyword == "for" && in > 0 {
		p.bind(terms[in-1], p.partOf(p.expression(terms[in+1:]), in > 1), true)
		return
	}
	if len(terms) == 1 && terms[0].is("(") {
		terms = terms[0].inside
	}
	for _, item := range splitAt(terms, ",") {
		if as := indexOf(item, "as"); as >= 0 {
			p.bind(termAt(item, as+1), p.expression(item[:as]), true)
		} else {
			p.expression(item)
		}
	}
}

// imports binds the names of an import statement.
func (p *watchedProgram) imports(terms []term) {
	keyword := indexOf(terms, "import")
	if keyword < 0 {
		return
	}
	names := terms[keyword+1:]
	if p.lang == JavaScript {
		p.importJavaScript(names)
		return
	}
	module := dotted(terms[min(1, keyword):keyword])
	if len(names) == 1 && names[0].is("(") {
		names = names[0].inside
	}
	for _, entry := range splitAt(names, ",") {
		local, imported := entry[0].source, entry[0].source
		if as := indexOf(entry, "as"); as >= 0 {
			local, imported = termAt(entry, as+1).source, dotted(entry[:as])
		}
		p.declare(local, datum{name: strings.TrimPrefix(module+"."+imported, ".")})
	}
}

func (p *watchedProgram) importJavaScript(terms []term) {
	source := slices.IndexFunc(terms, func(t term) bool { return t.kind == stringToken })
	if source < 0 || terms[0].is("type") {
		return
	}
	module := p.required(p.quotedValue(terms[source].token))
	for _, t := range terms[:source] {
		if !t.is("from") && !t.is("as") {
			p.bind(t, module, true)
		}
	}
}

func dotted(terms []term) string {
	return strings.Join(convert(terms, func(t term) string { return t.source }), "")
}

// bind gives a value to a name, or its parts to the names in a pattern.
func (p *watchedProgram) bind(target term, value datum, isDeclared bool) {
	switch {
	case target.is("{"):
		for _, entry := range entriesOf(target.inside) {
			local := entry[0]
			if termAt(entry, 1).is(":") || termAt(entry, 1).is("as") {
				local = termAt(entry, 2)
			}
			p.bind(local, p.memberOf(value, entry[0].source), isDeclared)
		}
	case target.is("[") || target.is("("):
		for i, entry := range entriesOf(target.inside) {
			p.bind(entry[0], p.partOf(value, i > 0), isDeclared)
		}
	case target.kind != nameToken || p.spend(1):
	case isDeclared || p.lang == Python || p.scope.find(target.source) == nil:
		p.declare(target.source, value)
	default:
		*p.scope.find(target.source) = p.identified(value)
	}
}

// partOf returns an item of a value. The second of each pair in the environment stands for all of it.
func (p *watchedProgram) partOf(whole datum, isSecond bool) datum {
	if whole.isEnvironment() && isSecond {
		return whole
	}
	return datum{text: p.carry(whole.text)}
}

func (p *watchedProgram) declare(name string, value datum) {
	p.scope.variables[name] = new(p.identified(value))
}

// identified gives an unknown value a mark of its own, so that a file that is written and later run under it is seen to be the same.
func (p *watchedProgram) identified(value datum) datum {
	isBlank := value.text.isEmpty() && value.name == "" && value.function == nil && value.items == nil && value.fields == nil
	if isBlank || value.text == unknown {
		value.text = p.watch.Variable("").text()
	}
	return value
}

func (p *watchedProgram) moveTo(t term) {
	if p.fixedLine > 0 {
		p.at(p.fixedLine)
	} else if t.line > 0 {
		p.at(t.line)
	}
}
