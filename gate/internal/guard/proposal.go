package guard

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/gather"
	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// unknown is content that can't be told. Every rule that covers the file then has a finding.
var unknown = &git.Blob{Unreadable: "the result of an edit that doesn't match exactly"}

// target is a file that a tool call writes.
type target struct {
	gather.Write
	// real has no symbolic link in it. names are the paths by which the call gets there.
	real  string
	names []string
}

// proposal is the outcome of a tool call's edits, in the order in which it first touches each file.
type proposal struct {
	cwd, home string
	targets   []*target
	byPath    map[string]*target
}

func propose(e Event, o Options) (proposal, error) {
	p := proposal{cwd: e.cwd, home: o.Env.Home(), byPath: map[string]*target{}}
	for _, edit := range e.edits {
		if err := p.add(edit); err != nil {
			return proposal{}, err
		}
	}
	return p, nil
}

func (p *proposal) add(e edit) error {
	targets, err := p.locate(e.path, e.apply != nil)
	if err != nil {
		return err
	}
	var moved *git.Blob
	if e.from != "" {
		sources, err := p.locate(e.from, true)
		if err != nil {
			return err
		}
		moved = sources[0].After
		if len(sources) > 1 {
			moved = unknown
		}
		if err := p.add(edit{path: e.from}); err != nil {
			return err
		}
	}
	for _, t := range targets {
		if e.from != "" {
			t.After = moved
		}
		t.After = e.result(t.After)
	}
	return nil
}

func (e edit) result(old *git.Blob) *git.Blob {
	switch {
	case e.apply == nil:
		return nil
	case old == nil || e.replaces:
		old = &git.Blob{}
	}
	content, exact := e.apply(string(old.Data))
	if !exact || old.Unreadable != "" || len(content) > git.MaxBlobSize {
		return unknown
	}
	return &git.Blob{Data: []byte(content)}
}

// locate returns the file that a path names. With ".." after a link there are two, as only some tools clean a path
// before they open it. A deletion doesn't follow a link at the end.
func (p *proposal) locate(path string, follow bool) (targets []*target, err error) {
	if strings.ContainsRune(path, 0) {
		return nil, errors.New("a path holds a NUL; name the file without it")
	}
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		path = p.home + string(filepath.Separator) + rest
	} else if !filepath.IsAbs(path) && !os.IsPathSeparator(path[0]) {
		path = p.cwd + string(filepath.Separator) + path
	}
	for i, spelling := range []string{filepath.Clean(path), path} {
		real, err := worktree.Resolve(spelling, follow)
		if err != nil {
			return nil, err
		}
		t := p.byPath[real]
		if t == nil {
			if t, err = readTarget(real); err != nil {
				return nil, err
			}
			p.byPath[real], p.targets = t, append(p.targets, t)
		}
		if i == 0 {
			t.names = append(t.names, spelling)
		}
		if !slices.Contains(targets, t) {
			targets = append(targets, t)
		}
	}
	return targets, nil
}

func readTarget(real string) (*target, error) {
	t := &target{real: real}
	if info, err := os.Lstat(real); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%q is a folder; name each file", real)
	}
	if data, err := worktree.ReadFile(real); err == nil {
		t.Before = &git.Blob{Data: data}
	} else if !worktree.IsAbsent(err) {
		t.Before = &git.Blob{Unreadable: err.Error()}
	}
	t.After = t.Before
	return t, nil
}
