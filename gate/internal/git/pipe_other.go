//go:build !linux

package git

import "os"

func newPipe() (reading, writing *os.File, err error) { return os.Pipe() }

// pause does nothing, as a narrow pipe would fill up and stop git.
func pause() {}
