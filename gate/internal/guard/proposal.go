package guard

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// unknown is content that can't be predicted. Every rule that covers the file then has a finding.
var unknown = &git.Blob{Unreadable: "the result of a write that can't be foreseen"}

// proposal is the outcome of a tool call's edits, in the order in which it first touches each file.
type proposal struct {
	cwd, home string
	targets   []*target
	byPath    map[string]*target
}

func propose(e Event, o Options) (proposal, error) {
	p := proposal{cwd: e.cwd, home: o.Env.Home(), byPath: map[string]*target{}}
	for _, edit := range e.edits {
		err := p.add(edit)
		switch {
		case err != nil && e.command == "":
			return proposal{}, err
		case err != nil: // the command will fail there, unless it has more rights than this process
			p.addPlace(edit)
		}
	}
	return p, nil
}

// addPlace adds a path whose content stays out of the judgement.
func (p *proposal) addPlace(e edit) {
	path := filepath.Clean(e.path)
	real, err := worktree.Resolve(e.path, true)
	if err != nil {
		real = path
	}
	p.targets = append(p.targets, &target{real: real, names: []string{path}, isDeletedFolder: e.reach == wholeFolder})
}

func (p *proposal) add(e edit) error {
	if e.reach != oneFile {
		p.addPlace(e)
		return nil
	}
	targets, err := p.locate(e.path, e.apply != nil)
	if err != nil {
		return err
	}
	var source *git.Blob // the content that is moved or copied
	if e.from != "" {
		sources, err := p.locate(e.from, true)
		if err != nil {
			return err
		}
		source = sources[0].After
		if len(sources) > 1 {
			source = unknown
		}
		if err := p.add(edit{path: e.from}); err != nil {
			return err
		}
	}
	if e.copyOf != "" {
		source = p.contentOf(e.copyOf)
	}
	for _, t := range targets {
		if e.from != "" || e.copyOf != "" {
			t.After = source
		}
		t.After = e.result(t.After)
	}
	return nil
}

// contentOf returns a file as the earlier edits leave it. One that isn't there may be made by an earlier command.
func (p *proposal) contentOf(path string) *git.Blob {
	real, err := worktree.Resolve(path, true)
	t := p.byPath[real]
	if err == nil && t == nil {
		t, err = readTarget(real)
	}
	if err != nil || t.After == nil {
		return unknown
	}
	return t.After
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
		return nil, errors.New("a path has a NUL character; name the file without it")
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
			p.byPath[real] = t
			p.targets = append(p.targets, t)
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
