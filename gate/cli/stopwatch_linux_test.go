package cli_test

import (
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// stopwatch times whole processes.
type stopwatch struct {
	times []time.Duration
	// peak is the largest resident size of one process, git's included, in kB.
	peak int64
}

// run times commands, one after another. Each must end with status.
func (s *stopwatch) run(b *testing.B, dir, stdin string, status int, commands ...[]string) {
	b.Helper()
	start := time.Now()
	for _, args := range commands {
		cmd := exec.Command(args[0], args[1:]...)
		if cmd.Dir = dir; stdin != "" {
			cmd.Stdin = strings.NewReader(stdin)
		}
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
			b.Fatalf("%v: %v", args, err)
		}
		usage, _ := cmd.ProcessState.SysUsage().(*syscall.Rusage)
		s.peak = max(s.peak, usage.Maxrss)
	}
	s.times = append(s.times, time.Since(start))
}

func (s *stopwatch) median() float64 {
	slices.Sort(s.times)
	return s.times[len(s.times)/2].Seconds() * 1000
}

// forgetPeak resets this process's peak memory, which Linux would otherwise count as each child's.
func forgetPeak(b *testing.B) {
	b.Helper()
	debug.FreeOSMemory()
	if err := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0); err != nil {
		b.Log("peak memory includes the benchmark's own:", err)
	}
}
