package shell

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
	"github.com/provenancegate/provenance-gate/gate/internal/worktree"
)

// disk is what the command's earlier steps have done to the real one.
type disk struct {
	contents map[string]string // of the files that were written
	made     map[string]bool   // the folders that were created
	links    map[string]string // the target of each link that was created
}

func newDisk() disk {
	return disk{contents: map[string]string{}, made: map[string]bool{}, links: map[string]string{}}
}

// abs returns a path from the current folder, and through the links that the command has made.
func (r *reader) abs(path string) string {
	if path == "" {
		return unknown
	}
	if !filepath.IsAbs(path) && !strings.HasPrefix(path, unknown) && path[0] != '/' {
		path = r.dir + string(filepath.Separator) + path // not cleaned: ".." may follow a link
	}
	for link, target := range r.links {
		if rest, isBehind := worktree.Within(link, path); isBehind {
			return filepath.Join(target, rest)
		}
	}
	return path
}

func (r *reader) isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || r.made[filepath.Clean(path)]
}

// isRealFolder is false for a link to a folder, unless a slash at its end has it followed.
func isRealFolder(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.IsDir()
}

// content returns a file's text at this point of the command.
func (r *reader) content(path string) string {
	if text, isWritten := r.contents[filepath.Clean(path)]; isWritten {
		return text
	}
	if path == os.DevNull {
		return ""
	}
	data, err := worktree.ReadFile(path)
	if err != nil {
		return unknown
	}
	return string(data)
}

var device = lazyregexp.New(`^/(?:dev/(?:null|zero|stdin|stdout|stderr|tty|fd/\d+|(?:tcp|udp)/.*)|proc/self/fd/\d+)$`)

func (r *reader) add(c Change) {
	if device.MatchString(filepath.ToSlash(c.Path)) {
		return
	}
	r.MayWrite = true
	if strings.HasPrefix(c.Path, unknown) { // it could be anywhere
		return
	}
	start, rest, hasUnknown := strings.Cut(c.Path, unknown)
	isNewFile := c.Op == Replace && rest != "" && !strings.Contains(rest, "/") && isKnown(rest)
	switch {
	case hasUnknown && isNewFile: // as in workflows/$name.yml
		c.Path = start + AnyName + rest
	case hasUnknown:
		c = Change{Op: Touch, Path: start + AnyName}
	}
	if c.Op != Touch {
		r.contents[filepath.Clean(c.Path)] = unknown
	}
	r.Changes = append(r.Changes, c)
}

func (r *reader) touch(path string) { r.add(Change{Op: Touch, Path: path}) }

func (r *reader) write(path, text string, appends bool) {
	if appends {
		r.modify(path, func(old string) (string, bool) { return old + text, isKnown(text) })
		return
	}
	r.add(Change{Op: Replace, Path: path, Apply: func(string) (string, bool) { return text, isKnown(text) }})
	r.contents[filepath.Clean(path)] = text
}

func (r *reader) modify(path string, apply func(string) (string, bool)) {
	r.add(Change{Op: Modify, Path: path, Apply: apply})
}

func (r *reader) delete(path string) {
	if isRealFolder(path) {
		r.add(Change{Op: DeleteFolder, Path: path})
	} else {
		r.add(Change{Op: Delete, Path: path})
	}
}

func (r *reader) copy(source, path string) {
	switch {
	case !isKnown(source) || device.MatchString(source):
		r.write(path, r.content(source), false)
	case r.isFolder(source):
		r.copyFolder(source, path)
	default:
		r.add(Change{Op: Copy, Source: source, Path: path})
	}
}

// copyFolder follows the first files of a folder. It doesn't look inside .git or installed dependencies.
func (r *reader) copyFolder(source, path string) {
	const most = 500
	r.touch(path)
	r.made[filepath.Clean(path)] = true
	count := 0
	// A folder that can't be listed can't be copied either.
	_ = fs.WalkDir(os.DirFS(source), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case count >= most:
			return fs.SkipAll
		case entry.IsDir() && (entry.Name() == ".git" || worktree.IsInstalled(name)):
			r.touch(filepath.Join(path, name))
			return fs.SkipDir
		case entry.Type().IsRegular():
			count++
			r.add(Change{Op: Copy, Source: filepath.Join(source, name), Path: filepath.Join(path, name)})
		}
		return nil
	})
}
