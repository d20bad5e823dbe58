package worktree

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/djherbis/times"
)

// Pulse returns a text that changes whenever a file, a hook, git's settings or HEAD do in the work tree at root.
// It reads no content and starts no process. It passes over installed folders, and the sorted folders in skipped.
func Pulse(ctx context.Context, root string, skipped []string) string {
	p := &pulse{root: root, skipped: skipped, slots: make(chan struct{}, 4)}
	d := locateGitDir("", ".git", filepath.Join(root, ".git"))
	var own []byte
	for _, file := range []string{d.own + "/HEAD", d.own + "/logs/HEAD", d.own + "/config.worktree", d.common + "/config"} {
		if info, err := os.Stat(file); err == nil {
			own = appendFile(own, file, info)
		}
	}
	hooks, _ := os.ReadDir(filepath.Join(d.common, "hooks")) // there may be none
	for _, hook := range hooks {
		if info, err := hook.Info(); err == nil {
			own = appendFile(own, hook.Name(), info)
		}
	}
	p.add(own)
	p.folder(ctx, "")
	p.running.Wait()
	return fmt.Sprintf("%x", p.sum)
}

type pulse struct {
	root    string
	skipped []string
	// slots bounds the folders that are read at once.
	slots   chan struct{}
	running sync.WaitGroup

	mu  sync.Mutex
	sum [sha256.Size]byte
}

// add takes folders in any order.
func (p *pulse) add(listing []byte) {
	sum := sha256.Sum256(listing)
	p.mu.Lock()
	defer p.mu.Unlock()
	for i := range sum {
		p.sum[i] ^= sum[i]
	}
}

func (p *pulse) folder(ctx context.Context, dir string) {
	entries, err := os.ReadDir(filepath.Join(p.root, dir))
	listing := fmt.Appendf(nil, "%s\x00%v", dir, err)
	for _, e := range entries {
		inner := path.Join(dir, e.Name())
		_, isSkipped := slices.BinarySearch(p.skipped, inner)
		switch {
		case ctx.Err() != nil:
			return
		case !e.IsDir():
			if info, err := e.Info(); err == nil {
				listing = appendFile(listing, e.Name(), info)
			}
		case isSkipped || e.Name() == ".git" || IsInstalled(e.Name()):
			listing = append(listing, e.Name()+"\x00"...)
		default:
			p.enter(ctx, inner)
		}
	}
	p.add(listing)
}

func (p *pulse) enter(ctx context.Context, dir string) {
	select {
	case p.slots <- struct{}{}:
		p.running.Go(func() {
			p.folder(ctx, dir)
			<-p.slots
		})
	default:
		p.folder(ctx, dir)
	}
}

// PulseOf returns a text that changes whenever one of the files does. isSettled is false if one changed so shortly
// before start that another change might have the same time.
func PulseOf(files []string, start time.Time) (pulse string, isSettled bool) {
	var listing []byte
	for _, file := range files {
		info, err := os.Lstat(file)
		if err != nil {
			return "", false
		}
		changed, tick := changeTime(info), 50*time.Millisecond
		if changed.Nanosecond() == 0 { // the file system may count in seconds
			tick = 2 * time.Second
		}
		if changed.Add(tick).After(start) {
			return "", false
		}
		listing = appendFile(listing, file, info)
	}
	return fmt.Sprintf("%x", sha256.Sum256(listing)), true
}

// changeTime is the time of the last change where there is one, since a program can't set that.
func changeTime(info fs.FileInfo) time.Time {
	if when := times.Get(info); when.HasChangeTime() {
		return when.ChangeTime()
	}
	return info.ModTime()
}

func appendFile(listing []byte, name string, info fs.FileInfo) []byte {
	listing = append(listing, name+"\x00"...)
	for _, number := range []int64{changeTime(info).UnixNano(), info.Size(), int64(info.Mode()), identityOf(info)} {
		listing = binary.AppendVarint(listing, number)
	}
	return listing
}
