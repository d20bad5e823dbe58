package cli_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// guardWork is one step of an agent, for which guard is called before and after.
type guardWork struct {
	name, tool, input string
	// writes is the file that the step changes, or "".
	writes string
}

var guardWorks = []guardWork{
	{"write", "Write", `{"file_path": "notes.txt", "content": "hi"}`, "notes.txt"},
	{"reading-command", "Bash", `{"command": "git log | head"}`, ""},
	{"command", "Bash", `{"command": "npm test 2>&1 | tail"}`, ""},
	{"writing-command", "Bash", `{"command": "npm run format"}`, "notes.txt"},
}

// BenchmarkGuard times guard on an agent's ordinary steps in the usual tree, in turns with git status.
func BenchmarkGuard(b *testing.B) {
	binary, f, dir := buildGate(b), workloads[0].generate(b), b.TempDir()
	f.git("", "clone", "-q", "-b", "feature", ".", dir)
	b.Setenv("XDG_STATE_HOME", b.TempDir())
	time.Sleep(time.Second) // git reads the files that are as new as its index
	for _, w := range guardWorks {
		b.Run(w.name, func(b *testing.B) {
			send := func(s *stopwatch, name string) {
				const event = `{"hook_event_name": %q, "session_id": "one", "cwd": %q, "tool_name": %q, "tool_input": %s}`
				s.run(b, dir, fmt.Sprintf(event, name, dir, w.tool, w.input), 0, []string{binary, "guard"})
			}
			send(new(stopwatch), "SessionStart")
			var before, after, status stopwatch
			for round := 0; b.Loop(); round++ {
				send(&before, "PreToolUse")
				if w.writes != "" {
					if err := os.WriteFile(filepath.Join(dir, w.writes), fmt.Appendf(nil, "round %d", round), 0o644); err != nil {
						b.Fatal(err)
					}
				}
				send(&after, "PostToolUse")
				status.run(b, dir, "", 0, []string{"git", "status"})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(before.median(), "before-ms")
			b.ReportMetric(after.median(), "after-ms")
			b.ReportMetric(status.median(), "status-ms")
		})
	}
}

// BenchmarkGuardLimits times guard on oversized shell commands. Each ends in a write to a sensitive file.
func BenchmarkGuardLimits(b *testing.B) {
	binary, f, dir := buildGate(b), workloads[0].generate(b), b.TempDir()
	f.git("", "clone", "-q", "-b", "feature", ".", dir)
	b.Setenv("XDG_STATE_HOME", b.TempDir())
	for _, c := range []struct{ name, start string }{
		{"a million nested substitutions", strings.Repeat("$(", 1_000_000)},
		{"20,000 writes", numbered("echo hi > f%d.txt; ", 20_000)},
		{"ten nested loops", strings.Repeat("for i in {1..100}; do ", 10) + "echo hi > $i.txt" + strings.Repeat("; done", 10) + "; "},
		{"a value that doubles 100 times", "a=hi; " + strings.Repeat("a=$a$a; ", 100)},
	} {
		b.Run(c.name, func(b *testing.B) {
			const event = `{"hook_event_name": "PreToolUse", "cwd": %q, "tool_name": "Bash", "tool_input": {"command": %q}}`
			input := fmt.Sprintf(event, dir, c.start+"echo hi > .envrc")
			first := exec.Command(binary, "guard")
			first.Stdin = strings.NewReader(input)
			answer, _ := first.CombinedOutput() // the status says more
			status := first.ProcessState.ExitCode()
			if status != 2 && !bytes.Contains(answer, []byte(`"ask"`)) {
				b.Fatalf("the command is let through: %.300s", answer)
			}
			forgetPeak(b)
			var s stopwatch
			for b.Loop() {
				s.run(b, dir, input, status, []string{binary, "guard"})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(status), "status")
			b.ReportMetric(s.median(), "ms")
			b.ReportMetric(float64(s.peak)/1000, "peak-MB")
		})
	}
}
