package git

import (
	"bytes"
	"compress/zlib"
	"crypto/sha1" //nolint:gosec // git's object ids
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

func (r *Repo) hash(kind string, content []byte) string {
	h := sha1.New() //nolint:gosec // git's object ids
	if r.sha256 {
		h = sha256.New()
	}
	_, _ = fmt.Fprintf(h, "%s %d\x00", kind, len(content)) // hashes don't fail
	h.Write(content)
	return hex.EncodeToString(h.Sum(nil))
}

// BlobID returns the id that content has, or would have, in this repository.
func (r *Repo) BlobID(content []byte) BlobID { return BlobID(r.hash("blob", content)) }

// IsEmptyBlob reports whether id names the empty file, in either object format.
func IsEmptyBlob(id BlobID) bool {
	return id == (&Repo{sha256: len(id) == 2*sha256.Size}).BlobID(nil)
}

// compressors are large, and a merge-heavy range writes many objects.
var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.NoCompression) // the level is valid
	return w
}}

// write stores a loose object in the scratch repository, which is cheaper than a process for each.
func (r *Repo) write(kind string, content []byte) (string, error) {
	var packed bytes.Buffer
	w, _ := compressors.Get().(*zlib.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	_, err := fmt.Fprintf(w, "%s %d\x00%s", kind, len(content), content)
	id := r.hash(kind, content)
	folder := filepath.Join(r.dir, "objects", id[:2])
	if err = errors.Join(err, w.Close(), os.MkdirAll(folder, 0o700)); err != nil {
		return "", err
	}
	file := filepath.Join(folder, id[2:])
	if _, err := os.Stat(file); err == nil {
		return id, nil
	}
	return id, os.WriteFile(file, packed.Bytes(), 0o600)
}

// WriteBlob stores content in the scratch repository.
func (r *Repo) WriteBlob(content []byte) (BlobID, error) {
	id, err := r.write("blob", content)
	return BlobID(id), err
}

// numbered is the name of the i-th file in a numbered tree. Names sort as numbers do.
func numbered(i int) string { return fmt.Sprintf("%07d", i) }

// numberedTree stores blobs under numbers, so that git can compare or merge them without their real names.
// It leaves out empty ids.
func (r *Repo) numberedTree(ids []BlobID) (TreeID, error) {
	var tree []byte
	for i, id := range ids {
		raw, err := hex.DecodeString(string(id))
		if err != nil {
			return "", err
		}
		if id != "" {
			tree = fmt.Appendf(tree, "100644 %s\x00%s", numbered(i), raw)
		}
	}
	id, err := r.write("tree", tree)
	return TreeID(id), err
}

// numberedCommit stores a commit of a numbered tree.
func (r *Repo) numberedCommit(ids []BlobID, parents ...SHA) (SHA, error) {
	tree, err := r.numberedTree(ids)
	if err != nil {
		return "", err
	}
	return r.writeCommit(tree, parents...)
}

func (r *Repo) writeCommit(tree TreeID, parents ...SHA) (SHA, error) {
	commit := fmt.Appendf(nil, "tree %s\n", tree)
	for _, p := range parents {
		commit = fmt.Appendf(commit, "parent %s\n", p)
	}
	id, err := r.write("commit", append(commit, "author gate <> 4000000000 +0000\ncommitter gate <> 4000000000 +0000\n\n"...))
	return SHA(id), err
}
