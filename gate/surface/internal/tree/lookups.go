package tree

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
)

// The search for references learns of files only through the methods in this file. So Lookups can record all that it asked.

// Lookups are the questions that were put to a tree. A nil Lookups records nothing.
type Lookups struct {
	// Marks are the questions about one name or path.
	Marks map[Mark]bool
	Globs map[string]bool
}

// NewLookups returns an empty record.
func NewLookups() *Lookups {
	return &Lookups{Marks: map[Mark]bool{}, Globs: map[string]bool{}}
}

// Mark is the hash of a question, since the text may come from a file's content.
type Mark uint64

// Question says what was asked of a text.
type Question byte

// The questions. A stem is a name without its extensions.
const (
	FileAt    Question = iota // which files have this key?
	FileNamed                 // which files have this name?
	DirAt                     // is there a directory with this key?
	StemAt                    // is anything at this key, whatever the extensions of its last name?
	StemNamed                 // does any file or directory have this stem?
	Changed                   // has the file with this key changed, and what does it hold?
)

// MarkOf returns the mark of a question about a text.
func MarkOf(q Question, text string) Mark {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte{byte(q)}) // hashes don't fail
	_, _ = hash.Write([]byte(text))
	return Mark(hash.Sum64())
}

// Note records a question.
func (l *Lookups) Note(q Question, text string) {
	if l != nil {
		l.Marks[MarkOf(q, text)] = true
	}
}

// WithoutExtensions returns a key or a name with the stem in place of its last name.
func WithoutExtensions(key string) string {
	afterInitial := min(strings.LastIndexByte(key, '/')+2, len(key))
	if dot := strings.IndexByte(key[afterInitial:], '.'); dot >= 0 {
		return key[:afterInitial+dot]
	}
	return key
}

// At returns the files that have a key.
func (t *Tree) At(key string) Files {
	t.Lookups.Note(FileAt, key)
	return t.All.At(key)
}

// IsChanged reports whether the comparison changes a file.
func (t *Tree) IsChanged(f *File) bool {
	t.Lookups.Note(Changed, f.Key)
	return f.Change != nil
}

// HasDir reports whether any file lies below a directory.
func (t *Tree) HasDir(dir string) bool {
	if dir == "" {
		return len(t.All) > 0
	}
	t.Lookups.Note(DirAt, dir)
	return t.All.HasPrefix(dir + "/")
}

// Suffixes returns those of the suffixes with which a key may name something. Each starts with a dot or a slash.
func (t *Tree) Suffixes(key string, suffixes []string) (useful []string) {
	if len(suffixes) == 0 || key == "" || strings.Contains(key, "*") || t.TakesNoShortcuts || t.PassesLink(key) {
		return suffixes
	}
	near := t.All.Prefixed(key)
	if len(near) == 0 {
		t.Lookups.Note(StemAt, WithoutExtensions(key))
		return nil
	}
	for _, suffix := range suffixes {
		_, exists := slices.BinarySearchFunc(near, suffix, func(f *File, suffix string) int { return strings.Compare(f.Key[len(key):], suffix) })
		if exists {
			useful = append(useful, suffix)
		} else if t.Lookups != nil {
			t.Lookups.Note(FileAt, key+suffix)
		}
	}
	return useful
}

// Named fills in the files that have each of the names, and returns the number that it tried.
func (t *Tree) Named(byName map[string]Files) (tried int) {
	for name := range byName {
		t.Lookups.Note(FileNamed, name)
	}
	for _, f := range t.All {
		if files, isWanted := byName[f.Name()]; isWanted {
			byName[f.Name()] = append(files, f)
		}
	}
	return len(t.All)
}

// Matching returns the files that match a glob, and the number that it tried.
func (t *Tree) Matching(glob string) (matches Files, tried int) {
	if t.canMatch(glob) && t.Lookups != nil {
		t.Lookups.Globs[glob] = true
	}
	return t.All.Matching(glob)
}

// canMatch reports whether the directory exists that a glob starts with.
func (t *Tree) canMatch(glob string) bool {
	prefix, _, _ := strings.Cut(glob, "*")
	return t.HasDir(Parent(prefix))
}

// Below returns the glob for the files below a directory whose names end in suffix.
func Below(dir, suffix string) string { return strings.TrimPrefix(dir+"/**"+suffix, "/") }

// Matching returns the files that match a glob, and the number that it tried. Without **, they must be as deep as the glob.
func (all Files) Matching(glob string) (matches Files, tried int) {
	prefix, _, _ := strings.Cut(glob, "*")
	depth, isDeep := strings.Count(glob, "/"), strings.Contains(glob, "**")
	candidates := all.Prefixed(prefix)
	for _, f := range candidates {
		if (isDeep || f.depth == depth) && pattern.Wild(glob, f.Key) {
			matches = append(matches, f)
		}
	}
	return matches, len(candidates)
}
