package git

import (
	"context"
	"slices"
	"strings"
)

// Many changes have only one possible diff, such as a new file or a new version number. This file finds it without starting git.

const (
	// mostTried is the bytes up to which trying takes much less time than git does.
	mostTried = 128 << 10
	// longestApart is the lines in a hunk up to which git never joins it with the next one. Between longer hunks, git may
	// count a frequent line, such as a blank one, as changed (xdl_clean_mmatch in its source).
	longestApart = 3
)

// obviousHunks returns the hunks that git would give, if those of every change are obvious.
func (r *Repo) obviousHunks(ctx context.Context, work patchWork) (hunks [][]Hunk, areObvious bool, err error) {
	if work.size > mostTried {
		return nil, false, nil
	}
	ids := slices.DeleteFunc(slices.Concat(work.before, work.after), func(id BlobID) bool { return id == "" })
	texts := map[BlobID]string{}
	err = contents(ctx, r, forContent, ids, mostTried, func(i int, data []byte) error {
		texts[ids[i]] = string(data)
		return nil
	})
	if err != nil {
		return nil, false, err
	}
	for i := range work.before {
		found, isObvious := obviousHunksOf(texts[work.before[i]], texts[work.after[i]])
		if !isObvious {
			return nil, false, nil
		}
		hunks = append(hunks, found)
	}
	return hunks, true, nil
}

// obviousHunksOf succeeds if two texts are the same apart from the lines that only one of them has.
func obviousHunksOf(before, after string) (hunks []Hunk, isObvious bool) {
	mayBeBinary := strings.ContainsRune(before, 0) || strings.ContainsRune(after, 0)
	if mayBeBinary {
		return nil, false
	}
	base, head := sideOf(before), sideOf(after)
	for {
		var h Hunk
		h.BaseLine, h.Deleted = base.skipLinesNotIn(head)
		h.Line, h.Added = head.skipLinesNotIn(base)
		if h.Deleted+h.Added > 0 {
			hunks = append(hunks, h)
		}
		shared := base.nextLine()
		if shared != head.nextLine() {
			return nil, false
		}
		if shared == "" {
			isLong := func(h Hunk) bool { return max(h.Deleted, h.Added) > longestApart }
			return hunks, len(hunks) == 1 || !slices.ContainsFunc(hunks, isLong)
		}
	}
}

// side is one version of a text, which is read line by line.
type side struct {
	lines []string
	has   map[string]bool
	// read is the number of lines that have been read.
	read int
}

func sideOf(text string) *side {
	s := &side{lines: slices.Collect(strings.Lines(text)), has: map[string]bool{}}
	for _, line := range s.lines {
		s.has[line] = true
	}
	return s
}

// nextLine returns "" at the end.
func (s *side) nextLine() string {
	if s.read == len(s.lines) {
		return ""
	}
	s.read++
	return s.lines[s.read-1]
}

// skipLinesNotIn returns the run of lines that it has skipped, as one side of a Hunk.
func (s *side) skipLinesNotIn(other *side) (line, count int) {
	start := s.read
	for s.read < len(s.lines) && !other.has[s.lines[s.read]] {
		s.read++
	}
	if s.read == start {
		return start, 0
	}
	return start + 1, s.read - start
}
