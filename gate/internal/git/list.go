package git

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
)

// List returns the files of a tree or of a commit, sorted by path.
func List[ID TreeID | SHA](ctx context.Context, r *Repo, id ID) ([]Entry, error) {
	var l listing
	// With -t, folders count towards the limit, so a tree of nothing but folders ends too.
	_, err := r.git(ctx, call{args: []string{"ls-tree", "-r", "-t", "-z", string(id)}, take: l.take})
	switch {
	case err != nil:
		return nil, err
	case l.err != nil:
		return nil, l.err
	case len(l.unfinished) > 0:
		return nil, errOutput
	}
	return slices.Concat(l.batches...), nil
}

// listing reads the output of ls-tree while git is still writing it.
type listing struct {
	// batches hold the files of each chunk of output.
	batches [][]Entry
	// unfinished is the start of a record whose end is still to come.
	unfinished []byte
	// last is the path of the latest record, as git orders it: with a slash after a folder's.
	last string
	// extended are the earlier files whose paths the latest one starts with. Only these can still come again as a folder.
	extended []string
	err      error
}

func (l *listing) take(chunk []byte) {
	end := bytes.LastIndexByte(chunk, 0) + 1
	if end > 0 && l.err == nil {
		l.err = l.addRecords(string(l.unfinished) + string(chunk[:end]))
		l.unfinished = l.unfinished[:0]
	}
	l.unfinished = append(l.unfinished, chunk[end:]...)
}

func (l *listing) addRecords(records string) error {
	const modeLength = 6
	files := make([]Entry, 0, strings.Count(records, "\x00"))
	for record := range strings.SplitSeq(strings.TrimSuffix(records, "\x00"), "\x00") {
		meta, path, hasPath := strings.Cut(record, "\t")
		if !hasPath || len(meta) < modeLength {
			return errOutput
		}
		mode, id := parseMode(meta[:modeLength]), meta[strings.LastIndexByte(meta, ' ')+1:]
		if !l.comesNext(path, mode) {
			// Tools would read such a tree in different ways.
			return fmt.Errorf("a tree lists %q twice or out of order, which git never does by itself; recreate the commit", path)
		}
		if mode != Folder {
			files = append(files, Entry{Path: path, Version: Version{Mode: mode, ID: BlobID(id)}})
		}
	}
	l.batches = append(l.batches, files)
	return nil
}

// comesNext reports whether a path is in order and is not that of an earlier file, and notes it.
func (l *listing) comesNext(path string, mode Mode) bool {
	for len(l.extended) > 0 && !strings.HasPrefix(path, l.extended[len(l.extended)-1]) {
		l.extended = l.extended[:len(l.extended)-1]
	}
	isRepeat := len(l.extended) > 0 && path == l.extended[len(l.extended)-1]
	previous := l.last
	if mode == Folder {
		l.last = path + "/"
	} else {
		l.last, l.extended = path, append(l.extended, path)
	}
	return !isRepeat && previous < l.last
}
