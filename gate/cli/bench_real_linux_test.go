package cli_test

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var realFolder = flag.String("repositories", "", "a folder of real clones, for the benchmarks whose names start with Real")

// realRepositories returns the folders in -repositories. The benchmarks only read them.
func realRepositories(b *testing.B) []string {
	b.Helper()
	if *realFolder == "" {
		b.Skip("give -repositories the absolute path of a folder of clones")
	}
	dirs, err := filepath.Glob(filepath.Join(*realFolder, "*"))
	if err != nil || len(dirs) == 0 {
		b.Fatalf("%s holds no clone: %v", *realFolder, err)
	}
	return dirs
}

// BenchmarkRealCheck times check on the last six commits of each repository, in turns with git reading the same facts.
func BenchmarkRealCheck(b *testing.B) {
	dirs, binary := realRepositories(b), buildGate(b)
	var ratios []float64
	for _, dir := range dirs {
		b.Run(filepath.Base(dir), func(b *testing.B) {
			command := []string{binary, "check", "--repo", dir, "--base", "HEAD~6"}
			first := exec.Command(command[0], command[1:]...)
			output, _ := first.CombinedOutput() // the status says more
			status := first.ProcessState.ExitCode()
			if status != 0 && status != 1 {
				b.Fatalf("%s", output)
			}
			forgetPeak(b)
			var baseline, check stopwatch
			for b.Loop() {
				baseline.run(b, dir, "", 0, baselineOf("HEAD~6", "HEAD")...)
				check.run(b, dir, "", status, command)
			}
			ratios = append(ratios, check.median()/baseline.median())
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(baseline.median(), "git-ms")
			b.ReportMetric(check.median(), "check-ms")
			b.ReportMetric(ratios[len(ratios)-1], "check/git")
			b.ReportMetric(float64(check.peak)/1000, "peak-MB")
		})
	}
	if len(ratios) > 0 {
		slices.Sort(ratios)
		last := len(ratios) - 1
		median := (ratios[last/2] + ratios[(last+1)/2]) / 2
		b.Logf("median %.1f, worst %.1f", median, ratios[last])
	}
}

// BenchmarkRealGuard times guard before an ordinary write, in turns with git status. It skips bare repositories.
func BenchmarkRealGuard(b *testing.B) {
	dirs, binary := realRepositories(b), buildGate(b)
	for _, dir := range dirs {
		b.Run(filepath.Base(dir), func(b *testing.B) {
			if _, err := os.Stat(filepath.Join(dir, ".git")); err != nil {
				b.Skip("it has no work tree")
			}
			event := writeEvent(b, dir, sourceFileOf(b, dir))
			var first, later, status stopwatch
			for b.Loop() {
				b.Setenv("XDG_STATE_HOME", b.TempDir())
				first.run(b, dir, event, 0, []string{binary, "guard"})
				later.run(b, dir, event, 0, []string{binary, "guard"})
				status.run(b, dir, "", 0, []string{"git", "--no-optional-locks", "status"})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(status.median(), "status-ms")
			b.ReportMetric(first.median(), "first-ms")
			b.ReportMetric(later.median(), "later-ms")
			b.ReportMetric(later.median()/status.median(), "later/status")
		})
	}
}

// sourceFileOf returns the middle one of the files in folders named src, or of all files.
func sourceFileOf(b *testing.B, dir string) string {
	b.Helper()
	out, err := exec.Command("git", "-C", dir, "ls-files", "-z").Output()
	if err != nil {
		b.Fatal(err)
	}
	files := strings.Split(string(out), "\x00")
	isElsewhere := func(file string) bool { return !strings.Contains("/"+file, "/src/") || strings.Contains(file, "test") }
	if sources := slices.DeleteFunc(slices.Clone(files), isElsewhere); len(sources) > 0 {
		files = sources
	}
	return files[len(files)/2]
}

// writeEvent is Claude Code's, before it adds an empty line to a file.
func writeEvent(b *testing.B, dir, file string) string {
	b.Helper()
	content, err := os.ReadFile(filepath.Join(dir, file))
	if err != nil {
		b.Fatal(err)
	}
	type input struct {
		Path    string `json:"file_path"`
		Content string `json:"content"`
	}
	event, err := json.Marshal(struct {
		Name    string `json:"hook_event_name"`
		Session string `json:"session_id"`
		Dir     string `json:"cwd"`
		Tool    string `json:"tool_name"`
		Input   input  `json:"tool_input"`
	}{"PreToolUse", "one", dir, "Write", input{file, string(content) + "\n"}})
	if err != nil {
		b.Fatal(err)
	}
	return string(event)
}
