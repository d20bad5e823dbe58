package tree

import "sync"

// How much text a Memo keeps. A parsed document is many times the size of its text.
const (
	memoContents  = 32 << 20
	memoDocuments = 1 << 20
	// entrySize is what an entry takes besides its text.
	entrySize = 100
)

// Memo keeps content, and what was worked out from it, from one tree to the next. It is safe for concurrent use, and a
// nil Memo keeps nothing.
type Memo struct {
	mu        sync.Mutex
	contents  recent[BlobID, *Content]
	verdicts  recent[filtered, bool]
	documents recent[BlobID, *sync.Map]
}

// filtered is a blob under one filter.
type filtered struct {
	id     BlobID
	filter Filter
}

// recent keeps the entries that were used last. When the newer half is full, the older half is dropped.
type recent[K comparable, V any] struct {
	newer, older map[K]V
	size         int
}

func (r *recent[K, V]) get(key K) (value V, isNewer, found bool) {
	if value, found = r.newer[key]; found {
		return value, true, true
	}
	value, found = r.older[key]
	return value, false, found
}

func (r *recent[K, V]) put(key K, value V, size, most int) {
	if r.newer == nil || r.size > most/2 {
		r.newer, r.older, r.size = map[K]V{}, r.newer, 0
	}
	r.newer[key] = value
	r.size += size + entrySize
}

// recall returns a blob's content, or nil if the filter has passed it over. isKnown is false if it must be read.
func (m *Memo) recall(id BlobID, filter Filter) (content *Content, isKnown bool) {
	if m == nil {
		return nil, false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if filter != nil {
		matters, isNewer, isJudged := m.verdicts.get(filtered{id, filter})
		if isJudged && !isNewer {
			m.verdicts.put(filtered{id, filter}, matters, 0, memoContents)
		}
		if !matters {
			return nil, isJudged
		}
	}
	content, isNewer, isKnown := m.contents.get(id)
	if isKnown && !isNewer {
		m.contents.put(id, content, content.size, memoContents)
	}
	return content, isKnown
}

// learn returns the content of data, or nil if the filter passes it over.
func (m *Memo) learn(id BlobID, filter Filter, data []byte) (content *Content) {
	if filter == nil || filter.MayMatter(data) {
		content = NewContent(data)
	}
	if m == nil {
		return content
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if filter != nil {
		m.verdicts.put(filtered{id, filter}, content != nil, 0, memoContents)
	}
	if content == nil {
		return nil
	}
	if earlier, _, found := m.contents.get(id); found {
		return earlier
	}
	content.derived = &sync.Map{}
	m.contents.put(id, content, content.size, memoContents)
	return content
}

// documentsOf returns where a changed file's parses are kept. One commit's new side is often the next one's old side.
func (m *Memo) documentsOf(id BlobID, size int) *sync.Map {
	if m == nil {
		return &sync.Map{}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	documents, _, found := m.documents.get(id)
	if !found {
		documents = &sync.Map{}
		m.documents.put(id, documents, size, memoDocuments)
	}
	return documents
}

// Derive returns what work makes of a content. While a Memo keeps the content, that is done once for each key.
// The result is shared, and must not be changed.
func Derive[K comparable, V any](c *Content, key K, work func() V) V {
	if c.derived == nil {
		return work()
	}
	once, found := c.derived.Load(key)
	if !found {
		once, _ = c.derived.LoadOrStore(key, sync.OnceValue(work))
	}
	return once.(func() V)()
}
