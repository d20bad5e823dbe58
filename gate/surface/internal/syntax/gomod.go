package syntax

import (
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

// parseGoMod keys each directive of a go.mod or go.work by its verb, whether or not it stands in a block.
func parseGoMod(src string) (*Node, error) {
	// The lax parser leaves the directives that it doesn't know in the syntax tree.
	file, err := modfile.ParseLax("", []byte(src), nil)
	if err != nil {
		return nil, ErrSyntax
	}
	root := &Node{Kind: Map}
	add := func(block []string, line *modfile.Line) {
		words := slices.Concat(block, line.Token)
		for i, word := range words {
			words[i] = unquote(word)
		}
		root.Add(words[0], text(strings.Join(words[1:], " "), line.Start.Line))
	}
	for _, statement := range file.Syntax.Stmt {
		switch statement := statement.(type) {
		case *modfile.Line:
			add(nil, statement)
		case *modfile.LineBlock:
			if len(statement.Token) != 1 {
				return nil, ErrSyntax
			}
			for _, line := range statement.Line {
				add(statement.Token, line)
			}
		}
	}
	return root, nil
}
