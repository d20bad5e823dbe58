package git

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// Limits on what one git process may print. A small tree can repeat itself into billions of paths.
const (
	maxOutput  = 192 << 20
	maxRecords = 1_000_000
)

var errTooLarge = fmt.Errorf("it is over the limit of %d paths or %d MB of names; split the change, or remove the commit that adds the oversized tree",
	maxRecords, maxOutput>>20)

// call is one run of git.
type call struct {
	dir   string
	env   []string
	args  []string
	stdin string
	// fields is the number of NULs that end one record of the output.
	fields int
	// take, if set, gets the output as it comes, and run then returns none. It must not keep the chunk.
	// If run fails, take may be called again afterwards.
	take func(chunk []byte)
}

// exitError is git's own account of a failure.
type exitError struct {
	command, stderr string
	code            int
}

func (e *exitError) Error() string {
	var reasons []string
	for line := range strings.FieldsFuncSeq(e.stderr, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(line, "fatal: ") || strings.HasPrefix(line, "error: ") {
			reasons = append(reasons, line[len("fatal: "):min(len(line), 300)])
		}
	}
	if e.code == 129 { // git's status for an option that it doesn't know
		return fmt.Sprintf("git %s lacks an option that is needed; install git 2.39 or later", e.command)
	}
	if len(reasons) == 0 {
		return fmt.Sprintf("git %s ended with status %d", e.command, e.code)
	}
	return fmt.Sprintf("git %s: %s", e.command, strings.Join(reasons[:min(len(reasons), 3)], "; "))
}

func (c call) command(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", c.args...)
	cmd.Dir, cmd.Env = c.dir, c.env
	cmd.WaitDelay = time.Second // a killed fetch leaves its helper holding the pipes
	return cmd
}

func (c call) run(ctx context.Context) (stdout, stderr string, err error) {
	var chunks []string // joined once, at the end
	isStream := c.take != nil
	if !isStream {
		c.take = func(chunk []byte) { chunks = append(chunks, string(chunk)) }
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	out := &boundedOutput{take: c.take, records: maxRecords * max(c.fields, 1), stop: stop}
	var errOut bytes.Buffer
	cmd := c.command(ctx)
	cmd.Stdout, cmd.Stderr = out, &errOut
	if c.stdin != "" {
		cmd.Stdin = strings.NewReader(c.stdin)
	}
	if isStream {
		err = runStream(ctx, cmd, out)
	} else {
		err = cmd.Run()
	}
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return "", "", fmt.Errorf("git %s was stopped: %w", c.args[0], context.Cause(ctx))
	case errors.As(err, &exit):
		err = &exitError{c.args[0], errOut.String(), exit.ExitCode()}
	case err != nil:
		err = startError(err)
	}
	return strings.Join(chunks, ""), errOut.String(), err
}

// runStream may still write to out after ctx has ended.
func runStream(ctx context.Context, cmd *exec.Cmd, out io.Writer) error {
	output, err := startStream(cmd)
	if err != nil {
		return err
	}
	copied := make(chan error, 1)
	go func() {
		defer output.close()
		_, err := io.CopyBuffer(out, output, make([]byte, 64<<10))
		copied <- err
	}()
	select {
	case err = <-copied:
	case <-ctx.Done(): // if git is a wrapper, its child keeps the pipe open after the kill
	}
	return cmp.Or(cmd.Wait(), err)
}

func startError(err error) error {
	return fmt.Errorf("can't run git (%w); install git 2.39 or later and put it on PATH", err)
}

// boundedOutput passes output on, and stops git at the limits.
type boundedOutput struct {
	take          func(chunk []byte)
	size, records int
	stop          context.CancelCauseFunc
}

func (o *boundedOutput) Write(p []byte) (int, error) {
	o.size += len(p)
	if o.records -= bytes.Count(p, []byte{0}); o.records < 0 || o.size > maxOutput {
		o.stop(errTooLarge)
		return 0, errTooLarge
	}
	o.take(p)
	return len(p), nil
}

// withoutGitSettings drops the variables that steer git, apart from those named in keep.
func withoutGitSettings(env []string, keep ...string) []string {
	return slices.DeleteFunc(slices.Clone(env), func(entry string) bool {
		entry = strings.ToUpper(entry) // as Windows reads a variable's name
		return strings.HasPrefix(entry, "GIT_") && !slices.ContainsFunc(keep, func(name string) bool { return strings.HasPrefix(entry, name) })
	})
}
