package git

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const indexCopy = "copied-index"

// IndexEntry is a path in the index.
type IndexEntry struct {
	Entry
	// Skipped is set for skip-worktree, as outside a sparse checkout.
	Skipped    bool
	Conflicted bool
}

// Index returns the entries of the index, sorted by path. A conflicted path appears once for each side.
func (c *Checkout) Index(ctx context.Context) ([]IndexEntry, error) {
	if err := c.copyIndex(); err != nil {
		return nil, err
	}
	out, err := c.inWorkTree(ctx, "", "ls-files", "-z", "-t", "--stage")
	if err != nil {
		return nil, fmt.Errorf(`%w; if the index is damaged, remove it and run "git reset"`, err)
	}
	var entries []IndexEntry
	for _, record := range records(out) {
		meta, path, _ := strings.Cut(record, "\t")
		fields := strings.Fields(meta)
		if len(fields) != 4 {
			return nil, errOutput
		}
		tag, mode, id, stage := fields[0], fields[1], fields[2], fields[3]
		entry := IndexEntry{
			Entry:      Entry{Path: path, Version: Version{Mode: parseMode(mode), ID: BlobID(id)}},
			Skipped:    tag == "S",
			Conflicted: stage != "0",
		}
		isOutOfOrder := len(entries) > 0 && entries[len(entries)-1].Path >= path && !entry.Conflicted
		if entry.Mode == Folder || isOutOfOrder {
			return nil, fmt.Errorf(`the index is damaged at %q; remove it and run "git reset"`, path)
		}
		entries = append(entries, entry)
	}
	return entries, nil
}

// copyIndex lets git read a copy, since it touches the shared part of a split index even to list it.
func (c *Checkout) copyIndex() error {
	sources := map[string]string{indexCopy: c.index}
	names, err := os.ReadDir(c.GitDir)
	if err != nil {
		return err
	}
	for _, entry := range names {
		if strings.HasPrefix(entry.Name(), "sharedindex.") {
			sources[entry.Name()] = filepath.Join(c.GitDir, entry.Name())
		}
	}
	if err := os.RemoveAll(filepath.Join(c.dir, indexCopy)); err != nil { // it may be a linked worktree's
		return err
	}
	for name, source := range sources {
		data, err := readIfPresent(source)
		if err == nil && data != "" {
			err = os.WriteFile(filepath.Join(c.dir, name), []byte(data), 0o600)
		}
		if err != nil {
			return err
		}
	}
	// Git trusts an entry's timestamp only if the index was written after it.
	if info, err := os.Stat(c.index); err == nil && info.Size() > 0 {
		return os.Chtimes(filepath.Join(c.dir, indexCopy), info.ModTime(), info.ModTime())
	}
	return nil
}

// Staged returns the files that a commit would hold, and the paths that are only marked with "git add -N".
func (c *Checkout) Staged(ctx context.Context) (files []Entry, intended []string, err error) {
	index, err := c.Index(ctx)
	if err != nil {
		return nil, nil, err
	}
	if i := slices.IndexFunc(index, func(e IndexEntry) bool { return e.Conflicted }); i >= 0 {
		return nil, nil, fmt.Errorf("%q has an unresolved conflict; resolve and stage it, or use --worktree", index[i].Path)
	}
	// A path that is only intended looks like an empty file.
	empty := c.BlobID(nil)
	var withContent []string
	if slices.ContainsFunc(index, func(e IndexEntry) bool { return e.ID == empty }) {
		out, err := c.inWorkTree(ctx, "", "diff-index", "--cached", "-z", "--name-only",
			"--ita-invisible-in-index", "--ignore-submodules=all", string(c.EmptyTree()), "--")
		if err != nil {
			return nil, nil, err
		}
		withContent = slices.Sorted(slices.Values(records(out)))
	}
	for _, e := range index {
		_, hasContent := slices.BinarySearch(withContent, e.Path)
		if hasContent || e.ID != empty || e.Mode == Submodule {
			files = append(files, e.Entry)
		} else {
			intended = append(intended, e.Path)
		}
	}
	return files, intended, nil
}

// IsTracked reports whether a path from the root is in the index.
func (c *Checkout) IsTracked(ctx context.Context, path string) (bool, error) {
	index, err := c.Index(ctx)
	return slices.ContainsFunc(index, func(e IndexEntry) bool { return e.Path == path }), err
}
