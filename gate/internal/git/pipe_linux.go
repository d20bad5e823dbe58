package git

import (
	"io"
	"syscall"

	"golang.org/x/sys/unix"
)

// widen lets git write further ahead of the reader. Where the system refuses, git only waits more often.
func widen(pipe io.Reader) {
	const size = 1 << 20 // the most that Linux allows by default
	file, isFile := pipe.(syscall.Conn)
	if !isFile {
		return
	}
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, size) })
	}
}
