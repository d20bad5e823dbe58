package worktree

import (
	"io/fs"
	"syscall"
)

// identityOf is the time of a file's creation, since its id is known only to who opens it.
func identityOf(info fs.FileInfo) int64 {
	if data, isKnown := info.Sys().(*syscall.Win32FileAttributeData); isKnown {
		return data.CreationTime.Nanoseconds()
	}
	return 0
}
