package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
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
	benchmarkGuardIn(b, binary, dir)
}

func benchmarkGuardIn(b *testing.B, binary, dir string) {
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
