package git

import (
	"fmt"
	"os"
	"os/exec"
)

// stream is the output of a git process that writes much, in small pieces.
//
// Waking a reader for each piece can cost git a quarter of its time. So a stream that is empty lets some pieces gather first.
type stream struct {
	pipe *os.File
	// isNearEnd is set while little more is to come, so that a pause would only add to the wait.
	isNearEnd bool
	isDrained bool
}

// startStream starts a command, and returns its output. The caller closes that.
func startStream(cmd *exec.Cmd) (*stream, error) {
	reading, writing, err := newPipe()
	if err != nil {
		return nil, fmt.Errorf("can't open a pipe to git (%w); raise the limit on open files", err)
	}
	cmd.Stdout = writing
	err = cmd.Start()
	_ = writing.Close() // git has its own copy
	if err != nil {
		_ = reading.Close()
		return nil, startError(err)
	}
	return &stream{pipe: reading}, nil
}

// Read implements io.Reader.
func (s *stream) Read(p []byte) (int, error) {
	if s.isDrained && !s.isNearEnd {
		pause()
	}
	n, err := s.pipe.Read(p)
	s.isDrained = n < len(p)
	return n, err
}

func (s *stream) close() { _ = s.pipe.Close() } // it was only read
