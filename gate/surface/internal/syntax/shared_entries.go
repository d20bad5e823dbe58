package syntax

import (
	"iter"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// EditedEntries are two versions of a file that is valid, is well within the limits, and consists of entries that stand
// alone: leaving one out changes nothing else in the document but line numbers.
type EditedEntries struct{ before, after []*piece }

// piece is an entry, or what stands between entries. Both versions share those that are the same.
type piece struct {
	pieceText
	isEntry bool
	// values counts its nodes, and size bounds the bytes that they stand for.
	values, size int
	isInAfter    bool
}

// pieceText is a key in a section, or else a top-level key.
type pieceText struct{ section, text string }

// layout is how a format is split. read fails for a piece that may not stand alone.
type layout struct {
	format   Format
	sections []string
	read     func(pieceText) (p *piece, ok bool)
}

// SplitYAML takes simple YAML, whose entries are the keys in some of its top-level keys.
func SplitYAML(before, after string, sections []string) (e EditedEntries, ok bool) {
	return layout{YAML, sections, yamlPiece}.split(before, after)
}

// SplitYarnLock takes what Yarn writes. It counts values as the format Lock does.
func SplitYarnLock(before, after string) (e EditedEntries, ok bool) {
	return layout{YarnLock, nil, yarnPiece}.split(before, after)
}

// WithoutShared returns both versions without the entries that both have in the same section, other than those that
// contain one of the words. It also counts the values that it has left out.
func (e EditedEntries) WithoutShared(words []string) (before, after string, leftOut int) {
	isLeftOut := make(map[*piece]bool, len(e.before))
	for _, p := range e.before {
		isShared := p.isEntry && p.isInAfter
		isLeftOut[p] = isShared && !slices.ContainsFunc(words, p.contains)
	}
	rest := func(pieces []*piece) string {
		var out strings.Builder
		for _, p := range pieces {
			if isLeftOut[p] {
				leftOut += p.values
			} else {
				out.WriteString(p.text)
			}
		}
		return out.String()
	}
	before, after = rest(e.before), rest(e.after)
	return before, after, leftOut
}

func (p pieceText) contains(word string) bool { return strings.Contains(p.text, word) }

func (l layout) split(before, after string) (e EditedEntries, ok bool) {
	known := map[pieceText]*piece{}
	if e.before, ok = l.pieces(before, known); !ok {
		return e, false
	}
	if e.after, ok = l.pieces(after, known); !ok {
		return e, false
	}
	for _, p := range e.after {
		p.isInAfter = true
	}
	return e, true
}

// pieces reads only those that aren't known.
func (l layout) pieces(src string, known map[pieceText]*piece) (pieces []*piece, ok bool) {
	if crowded(l.format, src) {
		return nil, false
	}
	values, size := 0, 0
	for cut := range l.cut(src) {
		p := known[cut]
		if p == nil {
			if p, ok = l.read(cut); !ok {
				return nil, false
			}
			known[cut] = p
		}
		pieces = append(pieces, p)
		values += p.values
		size += p.size
	}
	return pieces, values <= limit.Values/2 && size <= limit.Text
}

// cut ends a piece before each top-level key, before each key in a section, and after a section's heading.
func (l layout) cut(src string) iter.Seq[pieceText] {
	return func(yield func(pieceText) bool) {
		section, start, end, followsHeading := "", 0, 0, false
		for line := range strings.Lines(src) {
			indent := len(line) - len(strings.TrimLeft(line, " "))
			isTop := indent == 0 && line != "\n"
			if isTop || followsHeading || section != "" && indent == indentStep {
				if !yield(pieceText{section, src[start:end]}) {
					return
				}
				if followsHeading {
					section = strings.TrimSuffix(src[start:end], ":\n")
				}
				start = end
			}
			if isTop {
				section = ""
			}
			name, opens := strings.CutSuffix(line, ":\n")
			followsHeading = opens && slices.Contains(l.sections, name)
			end += len(line)
		}
		yield(pieceText{section, src[start:]})
	}
}

// yamlPiece takes no scalar for an entry, since its meaning may depend on the keys beside it.
func yamlPiece(cut pieceText) (p *piece, ok bool) {
	p = &piece{pieceText: cut, isEntry: cut.section != "", size: len(cut.text)}
	text := strings.Trim(cut.text, "\n")
	switch {
	case text == "":
		ok = true
	case text == "---":
		p.values, ok = 1, true
	case p.isEntry:
		heading, _, _ := strings.Cut(text, "\n")
		p.values, ok = simpleValues(text, indentStep)
		ok = ok && (strings.HasSuffix(heading, ":") || strings.HasSuffix(heading, ": {}"))
	default:
		p.values, ok = simpleValues(text, 0)
	}
	return p, ok
}

// yarnPiece takes no heading that would make the file JSON or TOML if it came first.
func yarnPiece(cut pieceText) (p *piece, ok bool) {
	names := 1 + strings.Count(cut.text, ",") // the fields hold for each name in the heading
	p = &piece{pieceText: cut, isEntry: true, size: names * len(cut.text)}
	for range statements(cut.text, "#") {
		p.values++
	}
	_, isByLine := yarnLines(cut.text)
	hasBracket := strings.HasPrefix(cut.text, "{") || strings.HasPrefix(cut.text, "[")
	return p, isByLine && !hasBracket && isPrintable(cut.text)
}
