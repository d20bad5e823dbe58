package tree

import (
	"cmp"
	"context"
	"slices"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// BlobID names content in a Store.
type BlobID string

// Store calls visit once for each id that it can read. A call may cost a network round trip.
type Store func(ctx context.Context, ids []BlobID, visit func(id BlobID, data []byte)) error

// Filter tells the content that is worth keeping, among files that are too many to keep.
type Filter interface{ MayMatter(data []byte) bool }

// Blobs reads content in batches: callers say what they want, and one Flush fetches all of it.
type Blobs struct {
	store    Store
	memo     *Memo
	contents map[BlobID]*Content
	retained int
	// changed holds the two sides of changed files, and keptParsed counts the bytes whose parsed form is kept.
	changed    map[BlobID]bool
	keptParsed int
	// firstWith holds the first id that came with each text, and twins that id for the later ones.
	firstWith map[string]BlobID
	twins     map[BlobID]BlobID
	// queue is the next batch, and filters has an entry for each id in it.
	queue   []BlobID
	filters map[BlobID]Filter
	// awaited holds what is to be done when a queued blob has been read.
	awaited map[BlobID][]func()
}

func newBlobs(store Store, memo *Memo) *Blobs {
	return &Blobs{
		store: store, memo: memo,
		contents: map[BlobID]*Content{}, changed: map[BlobID]bool{}, filters: map[BlobID]Filter{}, awaited: map[BlobID][]func(){},
		firstWith: map[string]BlobID{}, twins: map[BlobID]BlobID{},
	}
}

// Want reports whether the content is at hand, and queues it if not. filter may be nil.
func (b *Blobs) Want(id BlobID, filter Filter) bool {
	if b.contents[id] != nil {
		return true
	}
	queued, isQueued := b.filters[id]
	if !isQueued {
		b.queue = append(b.queue, id)
		b.filters[id] = filter
	} else if queued != filter {
		b.filters[id] = nil
	}
	return false
}

// OnArrival calls then as soon as a blob's content is at hand, which may be now or in the middle of the next Flush.
// It doesn't call it for a blob that this Flush doesn't give.
func (b *Blobs) OnArrival(id BlobID, then func()) {
	if b.contents[id] != nil {
		then()
	} else {
		b.awaited[id] = append(b.awaited[id], then)
	}
}

// WantChange queues both sides of a changed file.
func (b *Blobs) WantChange(f *File) {
	for _, v := range [...]Version{f.Change.Before, f.Change.After} {
		if v.IsFile() {
			b.changed[v.ID] = true
			b.Want(v.ID, nil)
		}
	}
}

// Flush reads what is queued.
func (b *Blobs) Flush(ctx context.Context) error {
	if len(b.queue) == 0 {
		return ctx.Err()
	}
	var unknown []BlobID
	for _, id := range b.queue {
		if content, isKnown := b.memo.recall(id, b.filters[id]); isKnown {
			b.keep(id, content)
		} else {
			unknown = append(unknown, id)
		}
	}
	err := ctx.Err()
	if len(unknown) > 0 {
		err = b.store(ctx, unknown, func(id BlobID, data []byte) { b.keep(id, b.memo.learn(id, b.filters[id], data)) })
	}
	for id := range b.filters {
		b.contents[id] = &Content{Err: ErrUnreadable}
	}
	b.queue = nil
	clear(b.filters)
	clear(b.awaited)
	return err
}

// keep takes a queued blob's content, or nil for one that its filter passed over. Past the limit it stays unread.
func (b *Blobs) keep(id BlobID, content *Content) {
	const mostKeptParsed = 2 << 20 // a parsed document is many times the size of its text
	if content != nil && b.retained+content.size > limit.Retained {
		return
	}
	delete(b.filters, id)
	if content == nil {
		return
	}
	b.retained += content.size
	if b.changed[id] && b.keptParsed+content.size <= mostKeptParsed {
		b.keptParsed += content.size
		own := *content
		own.documents = b.memo.documentsOf(id, content.size)
		content = &own
	}
	b.contents[id] = content
	b.noteTwin(id, content)
	for _, then := range b.awaited[id] {
		then()
	}
}

func (b *Blobs) noteTwin(id BlobID, content *Content) {
	if content.Err != nil {
		return
	}
	if first, isSeen := b.firstWith[content.text]; isSeen {
		b.twins[id] = first
	} else {
		b.firstWith[content.text] = id
	}
}

// Original returns one id for all the blobs that were read and have the same text. A file on disk has an id of its own,
// though it is usually as it was committed.
func (b *Blobs) Original(id BlobID) BlobID { return cmp.Or(b.twins[id], id) }

// Has reports whether a file has been read. It goes by the head's version if there is one, since all are read together.
func (b *Blobs) Has(f *File) bool {
	isRead := func(v Version) bool { return b.contents[v.ID] != nil }
	if f.Head.IsFile() {
		return isRead(f.Head)
	}
	return slices.ContainsFunc(f.others, isRead)
}

// Of returns the content of an ordinary file that was read, or nil.
func (b *Blobs) Of(v Version) *Content {
	if !v.IsFile() {
		return nil
	}
	return b.contents[v.ID]
}
