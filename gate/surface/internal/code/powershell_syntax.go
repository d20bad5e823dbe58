package code

import (
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/fold"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// This file parses PowerShell's statements. It takes any text, and keeps only what tells which files run.

type psKind uint8

const (
	psLiteral    psKind = iota + 1 // text
	psVariable                     // text is the name, with its scope
	psMacro                        // a pipeline's ${{ expression }}; text is the variable that it stands for
	psString                       // kids are the parts
	psBare                         // the same, without quotes
	psGroup                        // ( ) or $( ); kids are statements
	psArray                        // @( ); kids are statements
	psBlock                        // { }; kids are statements
	psTable                        // @{ }; kids are assignments
	psType                         // [text]
	psMember                       // the member text of the first kid; a second kid holds the arguments of a call
	psOperator                     // text
	psCommand                      // kids are words; text is the & or . before them
	psKeyword                      // text is the keyword, and kids are the words after it
	psExpression                   // kids are operands and operators
	psPipeline                     // kids are commands and expressions
	psAssignment                   // text is the operator, and kids are the target and the value
)

type psNode struct {
	kind psKind
	line int
	text string
	kids []*psNode
}

type psParser struct {
	reader *Reader
	// rest is what remains to be parsed, and line the number of its first line.
	rest  string
	line  int
	depth int
	// inList is set where a comma ends a statement, as between parameters.
	inList bool
	// isBroken is set by a quote or a bracket that has no partner.
	isBroken bool
}

// psSpellings are the characters that PowerShell takes for plain ones.
var psSpellings = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ", "\f", " ", "\v", " ",
	"‘", "'", "’", "'", "‚", "'", "‛", "'", "“", `"`, "”", `"`, "„", `"`, "–", "-", "—", "-", "―", "-",
)

// blockKeywords start a statement that ends with a block, and nextKeywords carry it on.
var (
	blockKeywords = []string{
		"if", "while", "for", "foreach", "do", "switch", "try", "trap", "function", "filter", "class", "enum",
		"begin", "process", "end", "clean", "dynamicparam", "default",
	}
	nextKeywords = []string{"else", "elseif", "catch", "finally", "until"}
)

var (
	psRedirection        = lazyregexp.New(`^[1-6*]?>(>|&[12])?`)
	psAssignmentOperator = lazyregexp.New(`^((\+|-|\*|/|%|\?\?)?=|(?i:in)\b)`)
)

func (p *psParser) node(kind psKind, text string, kids ...*psNode) *psNode {
	if p.reader.spend(1) {
		p.rest = ""
	}
	return &psNode{kind, p.line, text, kids}
}

func (p *psParser) take(length int) string {
	taken := p.rest[:min(length, len(p.rest))]
	p.rest = p.rest[len(taken):]
	p.line += strings.Count(taken, "\n")
	return taken
}

func (p *psParser) sees(prefix string) bool { return strings.HasPrefix(p.rest, prefix) }

func (p *psParser) seesAny(bytes string) bool {
	return p.rest != "" && strings.IndexByte(bytes, p.rest[0]) >= 0
}

func (p *psParser) accept(prefix string) bool {
	found := p.sees(prefix)
	if found {
		p.take(len(prefix))
	}
	return found
}

// takeThrough returns the text before end, and moves past end.
func (p *psParser) takeThrough(end string) string {
	before, _, found := strings.Cut(p.rest, end)
	p.isBroken = p.isBroken || !found
	p.take(len(before) + len(end))
	return before
}

// skipSpace moves past spaces, comments and continued lines.
func (p *psParser) skipSpace() {
	for {
		switch {
		case p.accept(" "), p.accept("\t"), p.accept("`\n"):
		case p.accept("<#"):
			p.takeThrough("#>")
		case p.sees("#"):
			p.take(endOfLine(p.rest))
		default:
			return
		}
	}
}

func (p *psParser) skipLines() {
	for p.skipSpace(); p.accept("\n"); {
		p.skipSpace()
	}
}

// continues moves to a later line if the statement goes on there.
func (p *psParser) continues(goesOn func() bool) bool {
	rest, line := p.rest, p.line
	p.skipLines()
	if goesOn() {
		return true
	}
	p.reader.spend((len(rest) - len(p.rest)) / 32)
	p.rest, p.line = rest, line
	return false
}

// nextName returns the bare word that comes next, in lower case.
func (p *psParser) nextName() string {
	const longestKeyword = len("dynamicparam ")
	next := p.rest[:min(len(p.rest), longestKeyword)]
	return fold.Lower(next[:strings.IndexAny(next+" ", " \t\n;(){}[")])
}

// descend parses something that is inside something else.
func (p *psParser) descend(parse func()) {
	if p.isTooDeep(p.depth) {
		return
	}
	p.depth++
	parse()
	p.depth--
}

// isTooDeep ends the parsing if a depth is past the limit.
func (p *psParser) isTooDeep(depth int) bool {
	if p.reader.exceeds(depth >= limit.Nesting) {
		p.rest = ""
	}
	return p.reader.Exceeded
}

// enclosed parses statements up to the closer, which is "" for the end of the text.
func (p *psParser) enclosed(kind psKind, closer string, isList bool) *psNode {
	n, wasList := p.node(kind, ""), p.inList
	p.inList = isList
	p.descend(func() {
		for p.skipLines(); p.rest != "" && (closer == "" || !p.sees(closer)); p.skipLines() {
			switch {
			case p.accept(";"), p.accept("&&"), p.accept("||"), isList && p.accept(","):
			case p.seesAny(")}"):
				p.isBroken = true
				p.take(1)
			default:
				n.kids = append(n.kids, p.item(kind))
			}
		}
	})
	p.inList = wasList
	p.isBroken = !p.accept(closer) || p.isBroken
	return n
}

// item parses a statement or a table's entry, and always moves on.
func (p *psParser) item(container psKind) (n *psNode) {
	before := len(p.rest)
	if container == psTable {
		key := p.operand()
		p.skipSpace()
		p.accept("=")
		n = p.assignment("=", key)
	} else {
		n = p.statement()
	}
	if len(p.rest) == before {
		p.take(1)
	}
	return n
}

func (p *psParser) statement() *psNode {
	switch name := p.nextName(); {
	case name == "param":
		p.take(len(name))
		p.skipLines()
		if p.accept("(") {
			return p.node(psKeyword, name, p.enclosed(psGroup, ")", true))
		}
	case name == "return":
		p.take(len(name))
		p.skipSpace()
	case slices.Contains(blockKeywords, name):
		return p.keyword(name)
	}
	pipeline := p.node(psPipeline, "")
	for {
		stage := p.stage()
		if stage.kind == psAssignment {
			return stage
		}
		pipeline.kids = append(pipeline.kids, stage)
		if !p.continues(func() bool { return p.sees("|") && !p.sees("||") }) {
			return pipeline
		}
		p.take(1)
		p.skipLines()
	}
}

func (p *psParser) keyword(name string) *psNode {
	n := p.node(psKeyword, name)
	p.take(len(name))
	opens := func() bool { return p.seesAny("({") }
	carriesOn := func() bool {
		return slices.Contains(nextKeywords, p.nextName()) || name == "do" && p.nextName() == "while"
	}
	for p.skipSpace(); p.continues(opens) || !p.atEnd(); p.skipSpace() {
		if (name == "function" || name == "filter") && p.accept("(") {
			n.kids = append(n.kids, p.node(psKeyword, "param", p.enclosed(psGroup, ")", true)))
			continue
		}
		word := p.argument()
		n.kids = append(n.kids, word)
		if word.kind == psBlock && !p.continues(carriesOn) {
			break
		}
		if word.kind == psGroup && name == "do" {
			break
		}
	}
	return n
}

func (p *psParser) atEnd() bool {
	return p.rest == "" || p.seesAny("\n;|&)}") || p.inList && p.sees(",")
}

// stage parses a command or an expression.
func (p *psParser) stage() *psNode {
	isDotSourced := len(p.rest) > 1 && p.sees(".") && strings.Contains(" \t$\"'({", p.rest[1:2])
	isNumber := p.seesAny("0123456789") && strings.Trim(p.nextName(), "0123456789.,") == ""
	switch {
	case p.sees("&") || isDotSourced:
		return p.command(p.take(1))
	case p.seesAny("$@\"'([{-+!,") && !p.sees("${{") || isNumber:
		return p.expression()
	}
	return p.command("")
}

func (p *psParser) command(operator string) *psNode {
	n := p.node(psCommand, operator)
	for p.skipSpace(); !p.atEnd(); p.skipSpace() {
		n.kids = append(n.kids, p.argument())
	}
	return n
}

func (p *psParser) expression() *psNode {
	n := p.node(psExpression, "")
	for p.skipSpace(); !p.atEnd(); p.skipSpace() {
		isAfterOperand := len(n.kids) > 0 && n.kids[len(n.kids)-1].kind != psOperator
		if operator := psAssignmentOperator.FindString(p.rest); operator != "" && isAfterOperand {
			return p.assignment(fold.Lower(p.take(len(operator))), n.kids[len(n.kids)-1])
		}
		word := p.operand()
		if word.kind != psType {
			n.kids = append(n.kids, word)
			continue
		}
		// A cast or an attribute changes no path, so it is dropped.
		p.skipSpace()
		if p.nextName() == "param" {
			break
		}
	}
	return n
}

func (p *psParser) assignment(operator string, target *psNode) *psNode {
	n := p.node(psAssignment, operator, target, p.node(psPipeline, ""))
	p.skipLines()
	p.descend(func() { n.kids[1] = p.statement() })
	return n
}
