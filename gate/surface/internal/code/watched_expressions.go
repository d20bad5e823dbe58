package code

import (
	"cmp"
	"slices"
	"strings"
)

// This file evaluates the expressions of JavaScript and Python for a Watcher. Operators apply from left to right.

func (p *watchedProgram) expression(terms []term) (value datum) {
	if p.spend(1 + len(terms)/4) {
		return value
	}
	p.deeper(func() {
		switch operator := indexOf(terms, "=", "+=", ":=", "=>", "lambda"); {
		case operator < 0:
			value = p.operation(terms)
		case terms[operator].is("=>"):
			value = p.arrow(terms[:operator], terms[operator+1:])
		case terms[operator].is("lambda"):
			rest := terms[operator+1:]
			colon := indexOf(rest, ":")
			value = p.closure(rest[:max(0, colon)], [][]term{rest[colon+1:]}, true)
		default:
			value = p.assignment(terms[:operator], terms[operator].source, terms[operator+1:])
		}
	})
	return value
}

// arrow defines an arrow function. A type may stand between its parameters and the arrow.
func (p *watchedProgram) arrow(before, body []term) datum {
	start := len(before) - 1
	if list := indexOf(before, "("); list >= 0 && termAt(before, list+1).is(":") {
		start = list
	}
	p.operation(before[:max(0, start)])
	parameters := []term{termAt(before, start)}
	if parameters[0].is("(") {
		parameters = parameters[0].inside
	}
	if termAt(body, 0).is("{") {
		p.expression(body[1:])
		return p.closure(parameters, statementsOf(p.lang, body[0].inside), false)
	}
	return p.closure(parameters, [][]term{body}, true)
}

func (p *watchedProgram) assignment(left []term, operator string, right []term) datum {
	if termAt(left, 1).is(":") { // a type follows the name
		left = left[:1]
	}
	last := len(left) - 1
	target, value := termAt(left, last), p.expression(right)
	isProperty := termAt(left, last-1).is(".")
	isItem := target.is("[") && last > 0
	switch {
	case isProperty:
		p.setMember(p.operation(left[:last-1]), target.source, value)
	case isItem:
		p.setMember(p.operation(left[:last]), p.expression(target.inside).text.String(), value)
	case operator == "+=":
		sum := p.operate(p.operation(left), "+", value)
		p.bind(target, sum, false)
	default:
		p.operation(left[:max(0, last)])
		p.bind(target, value, false)
	}
	return value
}

func (p *watchedProgram) setMember(owner datum, name string, value datum) {
	if owner.isEnvironment() {
		p.tellExport(name, p.textOf(value))
	} else if owner.fields != nil {
		owner.fields[name] = value
	}
}

// prefixes are the words before an operand that don't change what it carries.
var prefixes = []string{"await", "new", "async", "yield", "void", "..."}

// keywords stand between operands, like operators.
var keywords = []string{"if", "else", "for", "while", "switch", "catch", "try", "finally", "do", "in", "of", "and", "or", "not", "as", "typeof"}

// mayOpenBlock reports whether a brace after an operator starts a block, and not an object.
func mayOpenBlock(operator string) bool {
	return operator != "of" && slices.Contains(keywords, operator)
}

func (p *watchedProgram) operation(terms []term) (value datum) {
	operator, isFirst := "", true
	for terms = skipTerms(terms, prefixes...); len(terms) > 0 && !p.spend(1); terms = skipTerms(terms, prefixes...) {
		t := terms[0]
		isBracket := t.is("(") || t.is("[") || t.is("{")
		followsOperand := !isFirst && operator == ""
		switch {
		case t.is("{") && p.lang == JavaScript && (followsOperand || mayOpenBlock(operator)):
			p.deeper(func() { p.block(statementsOf(p.lang, t.inside)) })
			terms = terms[1:]
		case t.is("return"): // after a condition
			p.statement(terms)
			return value
		case t.kind == markToken && !isBracket || slices.Contains(keywords, t.source):
			operator, terms = t.source, terms[1:]
		default:
			var operand datum
			operand, terms = p.operand(terms)
			if isFirst && operator == "" {
				value = operand
			} else {
				value = p.operate(value, operator, operand)
			}
			operator, isFirst = "", false
		}
	}
	return value
}

func (p *watchedProgram) operate(left datum, operator string, right datum) datum {
	isPython := p.lang == Python
	switch {
	case operator == "+" && left.items != nil:
		p.spend(len(left.items) / 8)
		return datum{items: slices.Concat(left.items, right.items)}
	case operator == "+", operator == "" && isPython:
		return datum{text: p.concatenated(p.textOf(left), p.textOf(right))}
	case operator == "/" && isPython:
		return datum{text: p.concatenated(p.textOf(left).plus("/"), p.textOf(right))}
	case operator == "%" && isPython && right.items != nil:
		return p.formatted(left.text, "%s", right.items)
	case operator == "%" && isPython:
		return p.formatted(left.text, "%s", []datum{right})
	case operator == "?", operator == "&&", operator == "and", operator == "*" && isPython:
		return right
	case operator == "as", operator == "if" && isPython:
		return left
	case slices.Contains([]string{"||", "??", "or", ":", "else"}, operator):
		return p.either(left, right)
	}
	return datum{}
}

// concatenated joins two texts. One that grows too long keeps only what it carries.
func (p *watchedProgram) concatenated(left, right text) text {
	whole := left.then(right)
	p.spend(whole.size() / 32)
	p.searchIfTooLong(whole)
	if bounded(whole) != whole {
		return cmp.Or(p.carry(whole), unknown)
	}
	return whole
}

// operand evaluates a value with its members and calls, and returns the terms after it.
func (p *watchedProgram) operand(terms []term) (value datum, rest []term) {
	first := terms[0]
	if first.is("function") {
		return p.functionLiteral(terms[1:])
	}
	if p.lang == JavaScript && first.kind == nameToken && termAt(terms, 1).is("(") && termAt(terms, 2).is("{") { // a method
		return p.functionLiteral(terms)
	}
	value, rest = p.primary(first), terms[1:]
	var owner datum
	named := first
	for len(rest) > 0 && !p.spend(1) {
		next := rest[0]
		switch {
		case (next.is(".") || next.is("?.")) && termAt(rest, 1).kind == nameToken:
			named, rest = rest[1], rest[1:]
			owner, value = value, p.memberOf(value, named.source)
		case next.is("["):
			owner, value = value, p.item(value, p.expression(next.inside))
		case next.is("("):
			c := p.callOf(owner, next.inside)
			p.moveTo(named)
			owner, value = datum{}, p.invoke(value, c)
		case next.kind == stringToken && next.source[0] == '`':
			c := functionCall{lang: p.lang, arguments: []datum{p.primary(next)}}
			p.moveTo(next)
			value = p.invoke(value, c)
		case next.is("?.") || next.is("!") && p.lang == JavaScript:
		default:
			return value, rest
		}
		rest = rest[1:]
	}
	return value, rest
}

func (p *watchedProgram) item(owner, index datum) datum {
	if key := index.text.String(); isIdentifier(key) {
		return p.memberOf(owner, key)
	}
	return datum{text: p.carry(owner.text)}
}

func (p *watchedProgram) primary(t term) (value datum) {
	switch {
	case t.kind == stringToken:
		p.spend(len(t.source) / 32)
		return datum{text: p.quotedValue(t.token)}
	case t.is("{"):
		return p.object(t.inside)
	case t.is("["), t.is("(") && p.lang == Python && indexOf(t.inside, ",") >= 0:
		return p.list(t.inside)
	case t.is("(") && slices.Contains([]string{"const", "let", "var"}, termAt(t.inside, 0).source): // the head of a loop
		p.deeper(func() { p.block(splitAt(t.inside, ";")) })
		return value
	case t.is("("):
		for _, part := range splitAt(t.inside, ",") {
			value = p.expression(part)
		}
		return value
	}
	if variable := p.scope.find(t.source); variable != nil {
		value = *variable
		value.variable = variable
		return value
	}
	return datum{name: t.source}
}

func (p *watchedProgram) list(terms []term) datum {
	list := datum{items: []datum{}}
	for _, entry := range splitAt(terms, ",") {
		item := p.expression(entry)
		isSpread := entry[0].is("...") || entry[0].is("*")
		if isSpread && item.items != nil && !p.spend(len(item.items)) {
			list.items = append(list.items, item.items...)
		} else {
			list.items = append(list.items, item)
		}
		list.text = p.carry(list.text, item.text)
	}
	return list
}

// object evaluates an object or a dictionary. One that holds the whole environment is taken for it.
func (p *watchedProgram) object(terms []term) datum {
	object := datum{fields: map[string]datum{}}
	for _, entry := range entriesOf(terms) {
		key := entry[0].source
		if entry[0].kind == stringToken {
			key = entry[0].body()
		}
		if termAt(entry, 1).is(":") {
			entry = entry[2:]
		}
		value := p.expression(entry)
		object.fields[key] = value
		if value.isEnvironment() {
			object.name = value.name
		}
	}
	return object
}

func (p *watchedProgram) callOf(receiver datum, terms []term) functionCall {
	c := functionCall{lang: p.lang, receiver: receiver}
	for _, argument := range splitAt(terms, ",") {
		if p.lang != Python || !termAt(argument, 1).is("=") {
			c.arguments = append(c.arguments, p.expression(argument))
			continue
		}
		if c.options == nil {
			c.options = map[string]datum{}
		}
		c.options[argument[0].source] = p.expression(argument[2:])
	}
	return c
}

// invoke calls a value, and then the functions among its arguments, with what the call gives.
func (p *watchedProgram) invoke(callee datum, c functionCall) (result datum) {
	row := p.watch.Function(p.lang, callee.name)
	switch {
	case callee.function != nil:
		return p.enter(callee.function, c)
	case callee.resolves != nil:
		*callee.resolves = p.either(*callee.resolves, c.argument(1))
		return result
	case row != nil && row.Does == Promises && c.argument(1).function != nil:
		p.enter(c.argument(1).function, functionCall{arguments: []datum{{name: ".resolve", resolves: &result}}})
		return result
	case row != nil:
		result = p.apply(row, c)
	case p.lang == Python && strings.HasSuffix(callee.name, ".format"):
		result = p.formatted(c.receiver.text, "{}", c.arguments)
	case !c.receiver.text.isEmpty():
		result.text = p.carry(c.receiver.text)
	}
	return p.callBack(c, result)
}

// callBack calls the functions that a call is given. In a chain of promises, each hands its value to the next.
func (p *watchedProgram) callBack(c functionCall, result datum) datum {
	given := datum{text: p.carry(result.text)}
	for _, argument := range c.arguments {
		isLibrary := argument.function == nil && !given.text.isEmpty() && p.watch.Function(p.lang, argument.name) != nil
		switch {
		case argument.function != nil:
			returned := p.enter(argument.function, functionCall{arguments: []datum{given, given}})
			result.text = cmp.Or(p.carry(returned.text, given.text), result.text)
		case isLibrary || argument.resolves != nil:
			p.invoke(argument, functionCall{lang: p.lang, arguments: []datum{given}})
		}
	}
	return result
}
