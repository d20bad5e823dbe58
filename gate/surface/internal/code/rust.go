package code

import (
	"path"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// rustScope is what surrounds an item of a Rust file.
type rustScope struct {
	// blocks has an entry for each open brace: the name of an inline module, or "".
	blocks []string
	// These come from the attributes of the current item. isMoved is set by a path that holds under any condition.
	paths               []text
	isMoved, isForTests bool
	// crates are the names that paths have started with.
	crates map[string]bool
}

// rust reads a file's items, for which line breaks mean nothing.
func (r *Reader) rust(tokens []token) {
	tokenLists.lend(len(tokens), func(kept []token) []token {
		for _, t := range tokens {
			if !t.endsLine() {
				kept = append(kept, t)
			}
		}
		r.rustItems(kept)
		return kept
	})
}

// rustItems finds the modules that a file declares, the files that it includes and the crates that it uses.
func (r *Reader) rustItems(tokens []token) {
	scope := rustScope{crates: map[string]bool{"std": true, "core": true, "alloc": true, "crate": true, "self": true, "super": true}}
	for i := 0; i < len(tokens) && !r.Exceeded; i++ {
		rest := tokens[i:min(len(tokens), i+limit.CallTokens)]
		r.at(rest[0].line)
		switch {
		case startsWith(rest, "#", "["):
			i += scope.attribute(rest)
		case rest[0].source == "mod" && len(rest) > 2 && rest[1].kind == nameToken:
			i += r.rustModule(&scope, tokens[i:])
		case startsWith(rest, "include", "!", "("):
			r.rustInclude(rest[2:])
		case rest[0].source == "{":
			scope.blocks = append(scope.blocks, "")
			scope.endItem()
		case rest[0].source == "}":
			scope.blocks = scope.blocks[:max(0, len(scope.blocks)-1)]
			scope.endItem()
		case rest[0].source == ";":
			scope.endItem()
		case rest[0].kind == nameToken && mayBeCrate(tokens[max(0, i-1)], rest) && !scope.crates[rest[0].source]:
			scope.crates[rest[0].source] = true
			r.add(Library, Rust, fragment(rest[0].source))
		}
	}
}

// mayBeCrate reports whether the first token starts a path, or is all that a use or an extern crate names.
func mayBeCrate(previous token, tokens []token) bool {
	isType := 'A' <= tokens[0].source[0] && tokens[0].source[0] <= 'Z'
	return startsWith(tokens[1:], ":", ":") && !isType || previous.source == "use" || previous.source == "crate"
}

func (s *rustScope) endItem() { s.paths, s.isMoved, s.isForTests = nil, false, false }

// attribute notes what an attribute says of the next item, and returns the index of its last token.
func (s *rustScope) attribute(tokens []token) int {
	s.isForTests = s.isForTests || startsWith(tokens[2:], "cfg", "(", "test", ")")
	s.isMoved = s.isMoved || startsWith(tokens[2:], "path", "=")
	for i, t := range tokens {
		switch {
		case t.source == "]":
			return i
		case t.kind == stringToken && startsWith(tokens[i-2:], "path", "="):
			s.paths = append(s.paths, t.value())
		}
	}
	return len(tokens) - 1
}

// rustModule reads a declaration from its keyword, and returns the index of the last token that it took.
func (r *Reader) rustModule(s *rustScope, tokens []token) (last int) {
	defer s.endItem()
	name, last := tokens[1].source, 2
	if startsWith(tokens[1:], "r", "#") && len(tokens) > 4 {
		name, last = tokens[3].source, 4
	}
	isInline := tokens[last].source == "{"
	switch {
	case isInline && s.isForTests:
		return last + closingBrace(tokens[last:])
	case isInline && s.paths != nil:
		s.blocks = append(s.blocks, s.paths[0].source())
	case isInline:
		s.blocks = append(s.blocks, name)
	case !s.isForTests && !r.exceeds(len(s.blocks) > limit.Nesting):
		inside := fragment(path.Join(s.blocks...))
		r.spend((1 + len(s.paths)) * inside.size() / 16)
		for _, file := range s.paths {
			if !r.Exceeded {
				r.add(Part, Rust, file.from(inside))
			}
		}
		if !s.isMoved {
			r.add(Submodule, Rust, fragment(name).from(inside))
		}
	}
	return last
}

func closingBrace(tokens []token) int {
	depth := 0
	for i, t := range tokens {
		switch t.source {
		case "{":
			depth++
		case "}":
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(tokens) - 1
}

// rustInclude reads include!, given the tokens from its parenthesis. What a build script wrote to OUT_DIR isn't in the tree.
func (r *Reader) rustInclude(tokens []token) {
	_, rest := callArguments(tokens)
	var name text
	for _, t := range tokens[:len(tokens)-len(rest)] {
		switch {
		case t.kind != stringToken:
		case t.name() == "OUT_DIR":
			return
		case t.name() == "CARGO_MANIFEST_DIR":
			name = unknown
		default:
			name = name.then(t.value())
		}
	}
	r.spend(costOf(tokens))
	r.add(Part, Rust, name)
}
