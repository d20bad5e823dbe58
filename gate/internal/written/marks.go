package written

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

const (
	// longLine is the length, without spaces, from which two writers are unlikely to come up with the same line.
	longLine = 40
	// maxMarks bounds each kind of mark in a record. The lowest hashes are kept, which is a fair sample.
	maxMarks = 1000
)

// hashes are sorted and distinct.
type hashes []uint64

func hashOf(parts ...[]byte) uint64 {
	h := fnv.New64a()
	for _, part := range parts {
		h.Write(part)
		h.Write([]byte{0})
	}
	return h.Sum64()
}

func (h hashes) has(hash uint64) bool {
	_, found := slices.BinarySearch(h, hash)
	return found
}

func (h hashes) without(other hashes) hashes { return slices.DeleteFunc(slices.Clone(h), other.has) }

func (h hashes) countIn(other hashes) int { return len(h) - len(h.without(other)) }

func (h hashes) sample() hashes { return h[:min(len(h), maxMarks)] }

func sorted(h hashes) hashes {
	slices.Sort(h)
	return slices.Compact(h)
}

// marks stand for a file's content, or for what a change added to it. They let a change be recognised after a
// person or a formatter has edited the file, and no content is kept.
type marks struct {
	// Whole is the exact content.
	Whole hashes `json:"whole,omitempty"`
	// Lines are the lines that have a word, without their spaces and quotes. LongLines are some of them.
	Lines     hashes `json:"lines,omitempty"`
	LongLines hashes `json:"long_lines,omitempty"`
	// Shape shows a change that adds no line: which line follows which, the file's mode, or that there is no file.
	Shape hashes `json:"shape,omitempty"`
	Words hashes `json:"words,omitempty"`
	// Opaque is set for content that has no lines to compare: binary, too large, or kept by Git LFS.
	Opaque bool `json:"opaque,omitempty"`
}

var absent = marks{Shape: hashes{hashOf([]byte("absent"))}}

func marksOf(mode git.Mode, content git.Blob) marks {
	if mode == git.Absent {
		return absent
	}
	if content.Unreadable != "" {
		return marks{Opaque: true}
	}
	text := bytes.ReplaceAll(content.Data, []byte("\r\n"), []byte("\n"))
	sum := sha256.Sum256(text)
	m := marks{
		Whole:  hashes{binary.BigEndian.Uint64(sum[:])},
		Shape:  hashes{hashOf(binary.BigEndian.AppendUint32(nil, uint32(mode)))},
		Opaque: bytes.IndexByte(text, 0) >= 0 || bytes.HasPrefix(text, []byte("version https://git-lfs.github.com/spec/")),
	}
	if !m.Opaque {
		m.addLines(text)
	}
	return m
}

func (m *marks) addLines(text []byte) {
	var previous []byte
	for line := range bytes.Lines(text) {
		bare := bytes.Map(dropLayout, line)
		if len(bare) == 0 {
			continue
		}
		m.Shape = append(m.Shape, hashOf(previous, bare))
		previous = bare
		words := bytes.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		for _, word := range words {
			m.Words = append(m.Words, hashOf(word))
		}
		if len(words) == 0 {
			continue
		}
		bare = bytes.TrimRight(bare, ",;") // a line gains a comma when another is added below it
		m.Lines = append(m.Lines, hashOf(bare))
		if len(bare) >= longLine {
			m.LongLines = append(m.LongLines, hashOf(bare))
		}
	}
	m.Shape = append(m.Shape, hashOf(previous, nil))
	m.Lines, m.LongLines, m.Shape, m.Words = sorted(m.Lines), sorted(m.LongLines), sorted(m.Shape), sorted(m.Words)
}

func dropLayout(r rune) rune {
	if unicode.IsSpace(r) || r == '"' || r == '\'' {
		return -1
	}
	return r
}

// without returns the marks that none of the others has.
func (m marks) without(others ...marks) marks {
	for _, other := range others {
		m.Whole = m.Whole.without(other.Whole)
		m.Lines = m.Lines.without(other.Lines)
		m.LongLines = m.LongLines.without(other.LongLines)
		m.Shape = m.Shape.without(other.Shape)
		m.Words = m.Words.without(other.Words)
	}
	return m
}

// essence keeps the marks by which a change is best recognised.
func (m marks) essence() marks {
	if len(m.Lines) > 0 {
		m.Shape = nil
	}
	m.Lines, m.LongLines, m.Shape, m.Words = m.Lines.sample(), m.LongLines.sample(), m.Shape.sample(), m.Words.sample()
	return m
}

func (m marks) isEmpty() bool { return len(m.Whole)+len(m.Lines)+len(m.Shape) == 0 }

// overlaps reports whether any of a change is in other.
func (m marks) overlaps(other marks) bool {
	return m.Whole.countIn(other.Whole)+m.Lines.countIn(other.Lines)+m.Shape.countIn(other.Shape) > 0
}

// isPlainIn reports whether more of a change is in gain than chance would put there.
func (m marks) isPlainIn(gain marks) bool {
	lines := m.Lines.countIn(gain.Lines)
	isExact := m.Whole.countIn(gain.Whole) > 0
	hasMostLines := 2*lines > len(m.Lines)
	fillsMostOfGain := 2*lines > len(gain.Lines)
	hasLongLine := m.LongLines.countIn(gain.LongLines) > 0
	hasMostOfShape := 2*m.Shape.countIn(gain.Shape) > len(m.Shape)
	return isExact || hasMostLines || fillsMostOfGain || hasLongLine || hasMostOfShape
}
