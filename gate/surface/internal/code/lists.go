package code

import "sync"

// listPool lends lists that are needed only while one text is read.
type listPool[T any] struct{ lists sync.Pool }

// A program's tokens take several times the memory of its text, and the libraries' lexers need that text as bytes.
var (
	tokenLists listPool[token]
	termLists  listPool[term]
	byteLists  listPool[byte]
)

// lend gives read an empty list with room for size items. read returns it as it has grown, and keeps no part of it.
func (p *listPool[T]) lend(size int, read func(empty []T) []T) {
	list, isReused := p.lists.Get().(*[]T)
	if !isReused {
		list = new([]T)
	}
	if cap(*list) < size {
		*list = make([]T, 0, max(size, 2*cap(*list)))
	}
	*list = read((*list)[:0])
	p.lists.Put(list)
}

// withTokenList lends a list with room for as many tokens as a text is likely to have.
func withTokenList(src string, read func(empty []token) []token) {
	const bytesPerToken = 3      // as in minified code
	const mostReserved = 1 << 17 // a long text may be one string
	tokenLists.lend(min(len(src)/bytesPerToken, mostReserved), read)
}

// withBytes lends a copy of a text. It has room for one more byte, in which JavaScript's lexer marks the end.
func withBytes(src string, read func([]byte)) {
	byteLists.lend(len(src)+1, func(list []byte) []byte {
		read(append(list, src...))
		return list
	})
}
