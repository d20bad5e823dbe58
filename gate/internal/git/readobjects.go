package git

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// maxRead bounds the content read in one batch. Compressible files cost their author almost nothing.
const maxRead = 1 << 30

const absent = -1

// objectReader is a running "git cat-file".
type objectReader struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func (r *Repo) startReader() (*objectReader, error) {
	cmd := call{dir: r.dir, env: r.env, args: []string{"cat-file", "--batch-command", "--buffer"}}.command(context.Background())
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	widen(out)
	if err := cmd.Start(); err != nil {
		return nil, startError(err)
	}
	return &objectReader{cmd, in, bufio.NewReaderSize(out, 64<<10)}, nil
}

func (o *objectReader) close() {
	if o != nil {
		_ = o.in.Close()         // on Windows the process is a launcher, and only this ends its child
		_ = o.cmd.Process.Kill() // it only reads
		_ = o.cmd.Wait()
	}
}

// ask sends one command for each id, and calls answer with each object's size, or absent.
func ask[ID ~string](ctx context.Context, r *Repo, verb string, ids []ID, answer func(i, size int, body io.Reader) error) (err error) {
	if len(ids) == 0 {
		return nil
	}
	var commands strings.Builder
	commands.Grow(len(ids) * (len(verb) + len(ids[0]) + 2))
	for _, id := range ids {
		if !IsID(id) {
			return fmt.Errorf("%q is not an object id", id)
		}
		commands.WriteString(verb + " " + string(id) + "\n")
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.objects == nil {
		if r.objects, err = r.startReader(); err != nil {
			return err
		}
	}
	o := r.objects
	stop := context.AfterFunc(ctx, func() { _ = o.cmd.Process.Kill() })
	// With --buffer git answers only after "flush", so writing everything first can't block on unread answers.
	_, err = io.WriteString(o.in, commands.String()+"flush\n")
	for i := 0; i < len(ids) && err == nil; i++ {
		var size int
		if size, err = o.header(); err == nil {
			err = answer(i, size, o.out)
		}
	}
	if !stop() {
		err = context.Cause(ctx)
	}
	if err != nil {
		o.close()
		r.objects = nil
	}
	return err
}

func (o *objectReader) header() (int, error) {
	line, err := o.out.ReadString('\n')
	if err != nil {
		return 0, errors.New(`git cat-file stopped; use git 2.39 or later, and look for damage with "git fsck"`)
	}
	if strings.HasSuffix(line, " missing\n") {
		return absent, nil
	}
	return strconv.Atoi(line[strings.LastIndexByte(line, ' ')+1 : len(line)-1]) // after the id and the type
}

// sizes returns the size of each object, or absent.
func sizes[ID ~string](ctx context.Context, r *Repo, ids []ID) ([]int, error) {
	found := make([]int, len(ids))
	return found, ask(ctx, r, "info", ids, func(i, size int, _ io.Reader) error {
		found[i] = size
		return nil
	})
}

// contents passes each object to visit, and fails on one that is absent or larger than limit.
func contents[ID ~string](ctx context.Context, r *Repo, ids []ID, limit int, visit func(i int, data []byte) error) error {
	total := 0
	return ask(ctx, r, "contents", ids, func(i, size int, body io.Reader) error {
		total += min(size, limit)
		if total > maxRead {
			return errTooMuch
		}
		data, err := readObject(string(ids[i]), size, limit, body, nil)
		if err != nil {
			return err
		}
		return visit(i, slices.Clip(data))
	})
}

// readObject reads one answer's content, into buffer if it fits.
func readObject(id string, size, limit int, body io.Reader, buffer []byte) ([]byte, error) {
	if size == absent {
		return nil, missingError(id)
	} else if size > limit {
		return nil, fmt.Errorf("object %s is over the limit of %d MB; rewrite the commit without so large a message or folder", id, limit>>20)
	}
	data := slices.Grow(buffer[:0], size+1)[:size+1] // and the newline after it
	if _, err := io.ReadFull(body, data); err != nil {
		return nil, fmt.Errorf(`object %s is cut short; look for damage with "git fsck"`, id)
	}
	return data[:size], nil
}

var errTooMuch = fmt.Errorf("the content to read is over the limit of %d MB; split the change", maxRead>>20)

func missingError(id string) error {
	return fmt.Errorf(`object %s is missing; in a partial clone run "git fetch --refetch --no-filter", or clone again without --filter`, id)
}

// Read calls visit once for each distinct blob. It fetches at most once.
func (r *Repo) Read(ctx context.Context, ids []BlobID, visit func(BlobID, Blob)) error {
	ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	size, err := r.fetchedSizes(ctx, ids)
	if err != nil {
		return err
	}
	var small []BlobID
	total := 0
	for i, id := range ids {
		switch {
		case size[i] == absent && r.partial.excuses(id):
			visit(id, Blob{Unreadable: NotInClone})
		case size[i] == absent:
			return missingError(string(id))
		case size[i] > MaxBlobSize:
			visit(id, Blob{Unreadable: fmt.Sprintf("over the limit of %d MB", MaxBlobSize>>20)})
		default:
			small, total = append(small, id), total+size[i]
		}
	}
	if total > maxRead {
		return errTooMuch
	}
	return contents(ctx, r, small, MaxBlobSize, func(i int, data []byte) error {
		visit(small[i], Blob{Data: data})
		return nil
	})
}

// Blob reads one file's content.
func (r *Repo) Blob(ctx context.Context, id BlobID) (blob Blob, err error) {
	err = r.Read(ctx, []BlobID{id}, func(_ BlobID, b Blob) { blob = b })
	return blob, err
}

// obtain makes sure that blobs are present, with at most one fetch, and returns their sizes.
func (r *Repo) obtain(ctx context.Context, ids []BlobID) ([]int, error) {
	size, err := r.fetchedSizes(ctx, ids)
	if i := slices.Index(size, absent); err == nil && i >= 0 {
		err = missingError(string(ids[i]))
	}
	return size, err
}

// fetchedSizes is obtain for a caller that deals with absent blobs.
func (r *Repo) fetchedSizes(ctx context.Context, ids []BlobID) ([]int, error) {
	size, err := sizes(ctx, r, ids)
	if err == nil && r.remote != nil && slices.Contains(size, absent) {
		var missing []BlobID
		for i, id := range ids {
			if size[i] == absent {
				missing = append(missing, id)
			}
		}
		if err = r.fetchBlobs(ctx, missing); err == nil {
			size, err = sizes(ctx, r, ids)
		}
	}
	return size, err
}

// blobsOf appends the blobs among versions to ids.
func blobsOf(ids []BlobID, versions ...Version) []BlobID {
	for _, v := range versions {
		if v.Mode != Absent && v.Mode != Submodule {
			ids = append(ids, v.ID)
		}
	}
	return ids
}
