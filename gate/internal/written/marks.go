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

// maxMarks bounds each kind of mark in a record. The lowest hashes are kept, which is a fair sample.
const maxMarks = 1000

// hashes are sorted and distinct. The lowest byte of each is the length of its text, since a long text is the less
// likely to be written twice by chance.
type hashes []uint64

func hashOf(parts ...[]byte) uint64 {
	h, length := fnv.New64a(), 0
	for _, part := range parts {
		h.Write(part)
		h.Write([]byte{0})
		length += len(part)
	}
	return h.Sum64()<<8 | uint64(min(max(length, 0), 0xff))
}

func (h hashes) has(hash uint64) bool {
	_, found := slices.BinarySearch(h, hash)
	return found
}

func (h hashes) without(other hashes) hashes { return slices.DeleteFunc(slices.Clone(h), other.has) }

func (h hashes) in(other hashes) hashes { return h.without(h.without(other)) }

func (h hashes) countIn(other hashes) int { return len(h.in(other)) }

func (h hashes) length() (total int) {
	for _, hash := range h {
		total += int(hash & 0xff)
	}
	return total
}

// shareIn returns how much of the text is in other, from 0 to 1.
func (h hashes) shareIn(other hashes) float64 {
	return float64(h.in(other).length()) / float64(max(h.length(), 1))
}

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
	// Lines are the lines that have a word, without their spaces and quotes.
	Lines hashes `json:"lines,omitempty"`
	// Shape shows a change that adds no line: which line follows which, exactly, the file's mode, or that there is no file.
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
		exact := bytes.TrimRight(line, "\n")
		m.Shape = append(m.Shape, hashOf(previous, exact))
		previous = exact
		if bytes.HasPrefix(line, []byte("#!")) { // every script has the same
			continue
		}
		words := bytes.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		for _, word := range words {
			m.Words = append(m.Words, hashOf(word))
		}
		if len(words) == 0 {
			continue
		}
		bare = bytes.TrimRight(bare, ",;") // a line gains a comma when another is added below it
		m.Lines = append(m.Lines, hashOf(bare))
	}
	m.Shape = append(m.Shape, hashOf(previous, nil))
	m.Lines, m.Shape, m.Words = sorted(m.Lines), sorted(m.Shape), sorted(m.Words)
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
	m.Lines, m.Shape, m.Words = m.Lines.sample(), m.Shape.sample(), m.Words.sample()
	return m
}

func (m marks) isEmpty() bool { return len(m.Whole)+len(m.Lines)+len(m.Shape) == 0 }

// overlaps reports whether any of a change is in other.
func (m marks) overlaps(other marks) bool {
	return m.Whole.countIn(other.Whole)+m.Lines.countIn(other.Lines)+m.Shape.countIn(other.Shape) > 0
}

// Lengths of text that two writers are unlikely to share by chance.
const (
	distinctive = 40 // anywhere
	notable     = 16 // in one session on one file
)

// showsIn reports whether more of a change is in gain than chance would put there. Less is enough if the change's
// file has only been edited in place, as git then can't have discarded the change.
func (m marks) showsIn(gain marks, isSameFile bool) bool {
	kept, share := m.Lines.in(gain.Lines), m.Lines.shareIn(gain.Lines)
	isExact := m.Whole.countIn(gain.Whole) > 0
	hasMostLines := share > 0.5 || len(kept) > 1 && 2*len(kept) >= len(m.Lines)
	hasSomeLines := kept.length() >= notable || share >= 1.0/3
	fillsGain := gain.Lines.shareIn(m.Lines) > 0.5
	shape := m.Shape.countIn(gain.Shape)
	hasShape := 2*shape > len(m.Shape) || isSameFile && shape > 0
	return isExact || hasMostLines || kept.length() >= distinctive || hasSomeLines && (isSameFile || fillsGain) || hasShape
}

// hasWordsIn reports whether a change still shows in gain after its lines were edited or rewrapped.
func (m marks) hasWordsIn(gain marks, isSameFile bool) bool {
	share := m.Words.shareIn(gain.Words)
	return share >= 0.85 || isSameFile && share >= 0.5
}
