package code

import (
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
)

// This file parses PowerShell's words: the arguments of commands and the operands of expressions.

// argument parses a word of a command, and always moves on.
func (p *psParser) argument() *psNode {
	if separator := p.separator(); separator != nil {
		return separator
	}
	word := p.node(psBare, "")
	if first := p.value(); first != nil {
		isWhole := first.kind == psBlock || first.kind == psTable || p.atWordEnd()
		if isWhole {
			return first
		}
		word.kids = append(word.kids, first)
	}
	for !p.atWordEnd() {
		if p.seesAny(`'"`) {
			word.kids = append(word.kids, p.primary())
		} else {
			word.kids = append(word.kids, p.part(psWordEnds+`'"`))
		}
		// In -Name:VALUE the value is a word of its own.
		if name := word.kids[0].text; strings.HasPrefix(name, "-") && strings.HasSuffix(name, ":") {
			break
		}
	}
	if word.kids == nil {
		p.take(1)
	}
	return word
}

const psWordEnds = " \t\n;|&,(){}"

func (p *psParser) atWordEnd() bool { return p.rest == "" || p.seesAny(psWordEnds) || p.sees("`\n") }

// separator parses a comma or a redirection, if one comes next.
func (p *psParser) separator() *psNode {
	if p.accept(",") {
		p.skipLines()
		return p.node(psOperator, ",")
	}
	if p.seesAny("123456*>") {
		if redirection := psRedirection.FindString(p.rest); redirection != "" {
			return p.node(psOperator, p.take(len(redirection)))
		}
	}
	return nil
}

// operand parses a word of an expression, and always moves on.
func (p *psParser) operand() *psNode {
	if separator := p.separator(); separator != nil {
		return separator
	}
	if p.accept("[") {
		return p.members(p.node(psType, fold.Lower(p.bracketed())))
	}
	if value := p.value(); value != nil {
		return value
	}
	if length := psNameLength(p.rest); length > 0 {
		return p.node(psLiteral, p.take(length))
	}
	if p.accept("++") || p.accept("--") {
		return p.node(psOperator, "++")
	}
	length := 1
	if p.sees("-") {
		length += psNameLength(p.rest[1:])
	}
	operator := p.node(psOperator, fold.Lower(p.take(length)))
	p.skipLines()
	return operator
}

func psNameLength(s string) int {
	for i := range len(s) {
		c := s[i]
		isLetter := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c >= 0x80
		if !isLetter && c != '_' && (c < '0' || c > '9') {
			return i
		}
	}
	return len(s)
}

// bracketed moves past a type, an attribute or an index, and returns its text.
func (p *psParser) bracketed() string {
	start := p.rest
	for open := 1; open > 0 && p.rest != "" && !p.sees("\n"); {
		switch {
		case p.accept("["):
			open++
			p.isTooDeep(open)
		case p.accept("]"):
			open--
		case p.primary() == nil:
			p.take(1)
		}
	}
	return strings.TrimSuffix(start[:len(start)-len(p.rest)], "]")
}

// value parses a variable, a string or brackets, with their members. It returns nil before anything else.
func (p *psParser) value() *psNode {
	n := p.primary()
	if n == nil || n.kind == psMacro {
		return n
	}
	return p.members(n)
}

func (p *psParser) primary() *psNode {
	switch {
	case p.accept("@("):
		return p.enclosed(psArray, ")", false)
	case p.accept("("):
		return p.enclosed(psGroup, ")", false)
	case p.accept("{"):
		return p.enclosed(psBlock, "}", false)
	case p.accept("@{"):
		return p.enclosed(psTable, "}", false)
	case p.accept("@'"):
		return p.quoted("\n'@", false)
	case p.accept(`@"`):
		return p.quoted("\n\"@", true)
	case p.accept("'"):
		return p.quoted("'", false)
	case p.accept(`"`):
		return p.quoted(`"`, true)
	case p.sees("@") && psNameLength(p.rest[1:]) > 0:
		p.take(1)
		return p.node(psVariable, p.take(psNameLength(p.rest)))
	}
	return p.expansion()
}

func (p *psParser) members(n *psNode) *psNode {
	for count := 0; !p.isTooDeep(count); count++ {
		name, isMember := strings.CutPrefix(p.rest, "::")
		if !isMember {
			name, isMember = strings.CutPrefix(p.rest, ".")
		}
		switch {
		case n.kind != psType && p.accept("["):
			n = p.node(psMember, "["+fold.Lower(strings.Trim(p.bracketed(), `'"`)), n)
		case isMember && psNameLength(name) > 0:
			p.take(len(p.rest) - len(name))
			n = p.node(psMember, fold.Lower(p.take(psNameLength(name))), n)
			if p.accept("(") {
				n.kids = append(n.kids, p.enclosed(psGroup, ")", true))
			} else if p.sees("{") {
				n.kids = append(n.kids, p.node(psGroup, "", p.primary()))
			}
		default:
			return n
		}
	}
	return n
}

// expansion parses what starts with a dollar sign. It returns nil before anything else.
func (p *psParser) expansion() *psNode {
	switch {
	case p.accept("${{"):
		return p.node(psMacro, templateVariable(strings.TrimSpace(p.takeThrough("}}"))))
	case p.accept("${"):
		return p.node(psVariable, p.takeThrough("}"))
	case p.accept("$("):
		return p.enclosed(psGroup, ")", false)
	case p.accept("$?"), p.accept("$$"):
		return p.node(psVariable, "?")
	case p.sees("$") && psNameLength(p.rest[1:]) > 0:
		p.take(1)
		length := psNameLength(p.rest)
		if name, isScoped := strings.CutPrefix(p.rest[length:], ":"); isScoped && psNameLength(name) > 0 {
			length += 1 + psNameLength(name)
		}
		return p.node(psVariable, p.take(length))
	}
	return nil
}

// quoted parses a string up to its closer.
func (p *psParser) quoted(closer string, expands bool) *psNode {
	n := p.node(psString, "")
	for p.rest != "" {
		switch {
		case len(closer) == 1 && p.accept(closer+closer):
			n.kids = append(n.kids, p.node(psLiteral, closer))
		case p.accept(closer):
			return n
		case expands || p.sees("${{"):
			n.kids = append(n.kids, p.part(closer[:1]))
		default:
			n.kids = append(n.kids, p.plain(closer[:1]+"$"))
		}
	}
	p.isBroken = true
	return n
}

// part parses an expansion, an escape or the plain text before one of the ends.
func (p *psParser) part(ends string) *psNode {
	if expansion := p.expansion(); expansion != nil {
		return expansion
	}
	switch {
	case p.accept("`n"), p.accept("`r"):
		return p.node(psLiteral, "\n")
	case p.accept("`t"):
		return p.node(psLiteral, " ")
	case p.accept("`"):
		return p.node(psLiteral, p.take(1))
	}
	return p.plain(ends + "$`")
}

// plain parses at least one byte, and stops before one of the ends.
func (p *psParser) plain(ends string) *psNode {
	length := len(p.rest)
	if end := strings.IndexAny(p.rest[min(1, length):], ends); end >= 0 {
		length = 1 + end
	}
	return p.node(psLiteral, p.take(length))
}
