//go:build unix

package worktree

import (
	"io/fs"
	"syscall"
)

// identityOf tells a file from another that has taken its place, as when a folder above it was renamed.
func identityOf(info fs.FileInfo) int64 {
	if stat, isKnown := info.Sys().(*syscall.Stat_t); isKnown {
		return int64(stat.Ino) //nolint:gosec // it is only compared
	}
	return 0
}
