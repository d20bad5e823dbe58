package syntax

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// maxHCLDepth bounds the parser's recursion, since a stack overflow can't be recovered from.
const maxHCLDepth = 20_000

// parseHCL nests a block under its type and each of its labels. Expressions are kept as text,
// except that a string, a list of strings and an object are read as such.
func parseHCL(src string) (*Node, error) {
	data := []byte(strings.ReplaceAll(src, "\r\n", "\n"))
	tokens, problems := hclsyntax.LexConfig(data, "", hcl.InitialPos)
	if problems.HasErrors() || possibleDepth(tokens) > maxHCLDepth {
		return nil, ErrSyntax
	}
	file, problems := hclsyntax.ParseConfig(data, "", hcl.InitialPos)
	body, ok := file.Body.(*hclsyntax.Body)
	if problems.HasErrors() || !ok {
		return nil, ErrSyntax
	}
	return hclReader{data, tokens}.body(&Node{Kind: Map}, body, 0)
}

// possibleDepth counts the tokens at which the parser may recurse, and the lines of here-documents, which it joins
// in quadratic time. Closing brackets aren't subtracted: after an error the parser may skip them.
func possibleDepth(tokens hclsyntax.Tokens) (depth int) {
	for i, token := range tokens {
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp,
			hclsyntax.TokenTemplateControl, hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenDoubleColon:
			depth++
		case hclsyntax.TokenStringLit, hclsyntax.TokenQuotedLit:
			if tokens[i-1].Type == token.Type {
				depth++
			}
		}
	}
	return depth
}

type hclReader struct {
	data   []byte
	tokens hclsyntax.Tokens
}

// body adds a body's attributes and blocks to n, in the order of their lines, and returns n.
func (r hclReader) body(n *Node, body *hclsyntax.Body, depth int) (*Node, error) {
	for name, attribute := range body.Attributes {
		words := r.words(attribute.EqualsRange.End, attribute.SrcRange.End)
		n.Add(name, hclValue(words, attribute.EqualsRange.Start.Line))
	}
	for _, block := range body.Blocks {
		names := append([]string{block.Type}, block.Labels...)
		if depth+len(names) > limit.Nesting {
			return nil, limit.ErrExceeded
		}
		inner := n
		for _, name := range names {
			inner = inner.Add(name, &Node{Kind: Map, Line: block.OpenBraceRange.Start.Line})
		}
		if _, err := r.body(inner, block.Body, depth+len(names)); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(n.Kids, func(a, b *Node) int { return a.Line - b.Line })
	return n, nil
}

// words splits an expression, leaving out its layout. A string, a here-document and a dotted name are each one word.
func (r hclReader) words(from, to hcl.Pos) (words []string) {
	first, _ := slices.BinarySearchFunc(r.tokens, from.Byte, func(t hclsyntax.Token, at int) int { return t.Range.Start.Byte - at })
	start, openStrings := 0, 0
	for i := first; r.tokens[i].Range.Start.Byte < to.Byte; i++ {
		token := r.tokens[i]
		if openStrings == 0 && !sameName(r.tokens[i-1], token) {
			start = token.Range.Start.Byte
		}
		switch token.Type {
		case hclsyntax.TokenNewline, hclsyntax.TokenComment, hclsyntax.TokenComma:
			continue
		case hclsyntax.TokenOQuote, hclsyntax.TokenOHeredoc:
			openStrings++
		case hclsyntax.TokenCQuote, hclsyntax.TokenCHeredoc:
			openStrings--
		}
		if openStrings == 0 && !sameName(token, r.tokens[i+1]) {
			words = append(words, hclUnquote(string(r.data[start:token.Range.End.Byte])))
		}
	}
	return words
}

// sameName reports whether two tokens are neighbouring parts of a dotted name or a negative number.
func sameName(a, b hclsyntax.Token) bool {
	parts := []hclsyntax.TokenType{hclsyntax.TokenIdent, hclsyntax.TokenNumberLit, hclsyntax.TokenDot, hclsyntax.TokenMinus}
	return a.Range.End.Byte == b.Range.Start.Byte && slices.Contains(parts, a.Type) && slices.Contains(parts, b.Type)
}

func hclUnquote(word string) string {
	switch {
	case !strings.HasPrefix(word, `"`):
		return word
	case strings.Contains(word, `\u`) || strings.Contains(word, `\U`):
		return unquote(word)
	}
	return strings.ReplaceAll(word[1:len(word)-1], `\"`, `"`)
}

// hclValue makes a list of the words in brackets, a map of an object whose values are single words, and text of the rest.
func hclValue(words []string, line int) *Node {
	whole, last := text(strings.Join(words, " "), line), len(words)-1
	switch {
	case last > 0 && words[0] == "[" && words[last] == "]":
		return list(words[1:last], line)
	case last > 0 && words[0] == "{" && words[last] == "}":
		object := &Node{Kind: Map, Line: line}
		for entry := range slices.Chunk(words[1:last], 3) {
			if len(entry) != 3 || entry[1] != "=" {
				return whole
			}
			object.Add(entry[0], text(entry[2], line))
		}
		return object
	}
	return whole
}

// HCLMayHaveKey reports whether a word that could be a key passes a test. It spares the parser, which is slow.
// A key stands before "=" or ":", or on the line that opens its block. An escape or a comment could hide one.
func HCLMayHaveKey(src string, test func(word string) bool) bool {
	isSeparator := func(r rune) bool { return r != '_' && r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for line := range strings.Lines(src) {
		if !strings.Contains(line, "{") && !strings.Contains(line, "/*") && !strings.Contains(line, "*/") {
			line = line[:max(0, strings.LastIndexAny(line, "=:"))]
		}
		if strings.Contains(line, `\u`) || strings.Contains(line, `\U`) || slices.ContainsFunc(strings.FieldsFunc(line, isSeparator), test) {
			return true
		}
	}
	return false
}
