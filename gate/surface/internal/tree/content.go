package tree

import (
	"errors"
	"strings"
	"sync"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/ahead"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
)

// ErrUnreadable is the error of content that the store couldn't give.
var ErrUnreadable = errors.New("can't be read")

// Content is one version of a file. A nil Content is no file.
type Content struct {
	text string
	// Err is ErrUnreadable, or syntax.ErrSyntax for a broken encoding.
	Err error
	// IsWide marks a file that was saved as UTF-16.
	IsWide bool
	// HasMark is set if the file starts with a byte-order mark.
	HasMark bool
	// documents holds each parse of a changed file, which three stages read. It is nil for other files.
	documents *sync.Map
	// derived holds what Derive has worked out. It is nil unless a Memo keeps the content.
	derived *derivations
	// size is that of the blob.
	size int
}

// Parse reads the text in a format. The result is shared, and must not be changed.
func (c *Content) Parse(format syntax.Format) (*syntax.Node, error) {
	if c.documents == nil {
		return syntax.Parse(format, c.text)
	}
	// The limits on what is kept count text. So a document that is far larger than its text, as aliases make one, is parsed each time.
	const mostGrowth = 32
	once, _ := c.documents.LoadOrStore(format, sync.OnceValues(func() (*syntax.Node, error) {
		root, err := syntax.Parse(format, c.text)
		if err == nil && root.Size() > mostGrowth*len(c.text) {
			c.documents.Delete(format)
		}
		return root, err
	}))
	return once.(func() (*syntax.Node, error))()
}

// ParseAhead starts to parse a changed file, if its parses are kept.
func (c *Content) ParseAhead(queue *ahead.Queue, format syntax.Format) {
	if c.documents != nil && c.Err == nil {
		queue.Add(func() { _, _ = c.Parse(format) }) // whoever needs the document gets the error too
	}
}

// NewContent decodes bytes.
func NewContent(data []byte) *Content {
	saved := string(data)
	text, err := textenc.DecodeString(saved)
	if err != nil {
		return &Content{text: saved, Err: syntax.ErrSyntax, size: len(data)}
	}
	if textenc.Garbled(text) {
		// Without the zero bytes and the mark, marks and paths in ASCII are still found.
		plain := strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "")
		return &Content{text: plain, Err: syntax.ErrSyntax, IsWide: true, size: len(data)}
	}
	isWide := !strings.HasSuffix(saved, text) || len(text) == 0 && len(data) == 2
	return &Content{text: text, IsWide: isWide, HasMark: isWide || len(text) < len(data), size: len(data)}
}

// Text is UTF-8 without a byte-order mark, unless the file is binary.
func (c *Content) Text() string {
	if c == nil {
		return ""
	}
	return c.text
}

// IsUnreadable reports whether there is a file, but not its content.
func (c *Content) IsUnreadable() bool { return c != nil && errors.Is(c.Err, ErrUnreadable) }

// IsBinary reports whether git would take the file for binary.
func (c *Content) IsBinary() bool {
	text := c.Text()
	isGarbled := c != nil && errors.Is(c.Err, syntax.ErrSyntax)
	return isGarbled || strings.ContainsRune(text[:min(len(text), 8000)], 0)
}

// Cost is the work of searching the text once, in values parsed.
func (c *Content) Cost() int {
	const bytesPerValue = 32
	return len(c.Text()) / bytesPerValue
}

// Edit is a file's content before and after a change.
type Edit struct{ Before, After *Content }

// EditOf returns both sides of a changed file, as far as they were read.
func (t *Tree) EditOf(f *File) Edit {
	return Edit{t.Blobs.Of(f.Change.Before), t.Blobs.Of(f.Change.After)}
}

// Charge counts a search of both sides, and reports whether the budget had room for it.
func (e Edit) Charge(budget *limit.Budget) bool {
	if budget.Left() < 0 {
		return false
	}
	budget.Spend(e.Before.Cost() + e.After.Cost())
	return true
}
