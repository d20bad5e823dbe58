package tree

import (
	"sync"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/recent"
)

// How many bytes a Memo keeps.
const (
	memoContents  = 64 << 20 // of text, and of what is derived from it
	memoVerdicts  = 32 << 20
	memoDocuments = 1 << 20 // of text; a parsed document is many times its size
)

// Memo keeps content, and what was worked out from it, from one tree to the next. It is safe for concurrent use, and a
// nil Memo keeps nothing.
type Memo struct {
	contents  *recent.Map[BlobID, *Content]
	verdicts  *recent.Map[filtered, bool]
	documents *recent.Map[BlobID, *sync.Map]
}

// NewMemo returns an empty memo.
func NewMemo() *Memo {
	return &Memo{
		contents:  recent.New[BlobID, *Content](memoContents),
		verdicts:  recent.New[filtered, bool](memoVerdicts),
		documents: recent.New[BlobID, *sync.Map](memoDocuments),
	}
}

// filtered is a blob under one filter.
type filtered struct {
	id     BlobID
	filter Filter
}

// recall returns a blob's content, or nil if the filter has passed it over. isKnown is false if it must be read.
func (m *Memo) recall(id BlobID, filter Filter) (content *Content, isKnown bool) {
	if m == nil {
		return nil, false
	}
	if filter != nil {
		matters, isJudged := m.verdicts.Get(filtered{id, filter})
		if !matters {
			return nil, isJudged
		}
	}
	return m.contents.Get(id)
}

// learn returns the content of data, or nil if the filter passes it over.
func (m *Memo) learn(id BlobID, filter Filter, data []byte) (content *Content) {
	if filter == nil || filter.MayMatter(data) {
		content = NewContent(data)
	}
	if m == nil {
		return content
	}
	if filter != nil {
		m.verdicts.Put(filtered{id, filter}, content != nil, 0)
	}
	if content == nil {
		return nil
	}
	content.derived = &derivations{count: func(size int) { m.contents.Grow(id, size) }}
	return m.contents.GetOrPut(id, content, content.size)
}

// documentsOf returns where a changed file's parses are kept. One commit's new side is often the next one's old side.
func (m *Memo) documentsOf(id BlobID, size int) *sync.Map {
	if m == nil {
		return &sync.Map{}
	}
	return m.documents.GetOrPut(id, &sync.Map{}, size)
}

// derivations are what has been worked out from one content.
type derivations struct {
	byKey sync.Map
	// count adds bytes to the content's size in its Memo. A few lines can take megabytes, and a sweep meets many authors' lines.
	count func(size int)
}

// Sized is a value that can estimate its bytes of memory.
type Sized interface{ Size() int }

// Derive returns what work makes of a content. While a Memo keeps the content, that is done once for each key.
// The result is shared, and must not be changed.
func Derive[K comparable, V Sized](c *Content, key K, work func() V) V {
	if c.derived == nil {
		return work()
	}
	once, found := c.derived.byKey.Load(key)
	if !found {
		once, _ = c.derived.byKey.LoadOrStore(key, sync.OnceValue(func() V {
			result := work()
			c.derived.count(result.Size())
			return result
		}))
	}
	return once.(func() V)()
}
