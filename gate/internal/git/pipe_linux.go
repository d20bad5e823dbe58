package git

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// newPipe returns a wide pipe that Go's poller doesn't watch, since each write to a watched one wakes a thread.
func newPipe() (reading, writing *os.File, err error) {
	const width = 1 << 20 // the most that Linux allows by default
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return nil, nil, err
	}
	_, _ = unix.FcntlInt(uintptr(ends[0]), unix.F_SETPIPE_SZ, width) // where the system refuses, git only waits more often
	return os.NewFile(uintptr(ends[0]), "from git"), os.NewFile(uintptr(ends[1]), "from git"), nil
}

// pause doesn't use time.Sleep, which takes at least a millisecond in an idle process.
func pause() {
	const length = 200 * time.Microsecond
	_ = unix.Nanosleep(new(unix.NsecToTimespec(length.Nanoseconds())), nil) // a signal only shortens it
}
