package cli_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

// workload is a generated repository: main holds a tree and some history, and feature changes files in it.
type workload struct {
	name                              string
	commits, changed, files, packages int
	history                           int
}

var workloads = []workload{
	{"usual", 6, 16, 1000, 10, 0},
	{"long-history", 6, 16, 1000, 10, 100_000},
	{"large", 1000, 10_000, 20_000, 200, 0},
	{"ten-times-large", 10_000, 100_000, 200_000, 2000, 0},
}

// path spreads files over the packages. Each has a manifest, its install script, and source in several languages.
func (w workload) path(i int) string {
	folder, n := fmt.Sprintf("packages/p%d/", i%w.packages), i/w.packages
	switch n {
	case 0:
		return folder + "package.json"
	case 1:
		return folder + "scripts/install.js"
	}
	return fmt.Sprintf("%ssrc/d%d/f%d.%s", folder, n%5, n, []string{"ts", "py", "go", "md"}[n%4])
}

func (w workload) content(i, version int) string {
	if i < w.packages {
		return fmt.Sprintf(`{"name": "p%d", "version": "1.0.%d", "scripts": {"postinstall": "node scripts/install.js"}}`, i, version)
	}
	return fmt.Sprintf("// file %d, version %d\n", i, version) + strings.Repeat("// hi\n", 100)
}

func (w workload) generate(b *testing.B) forge {
	b.Helper()
	var stream strings.Builder
	clock := 1_600_000_000
	commit := func(branch, message string) {
		clock++
		fmt.Fprintf(&stream, "commit refs/heads/%s\ncommitter Dev <dev@example.com> %d +0000\ndata %d\n%s\n", branch, clock, len(message), message)
	}
	put := func(path, content string) {
		fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", path, len(content), content)
	}
	for i := range w.history {
		commit("main", "Earlier work")
		put("CHANGES", fmt.Sprint(i))
	}
	commit("main", "Start")
	for i := range w.files {
		put(w.path(i), w.content(i, 0))
	}
	stream.WriteString("reset refs/heads/feature\nfrom refs/heads/main\n")
	for c := range w.commits {
		commit("feature", []string{byAgent, "Change by hand"}[c%2])
		for n := c * w.changed / w.commits; n < (c+1)*w.changed/w.commits; n++ {
			i := (w.packages + n*7919) % w.files // a prime stride scatters them; the first is an install script
			put(w.path(i), w.content(i, 1))
		}
	}
	f := newForge(b)
	f.git(stream.String(), "fast-import", "--quiet")
	f.git("", "-c", "gc.writeCommitGraph=false", "repack", "-adfq") // packed as a clone would be
	return f
}

func buildGate(b *testing.B) string {
	b.Helper()
	binary := filepath.Join(b.TempDir(), "provenance-gate")
	build := exec.Command("go", "build", "-o", binary, "../..")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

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

// baselineOf returns the commands with which git reads the same facts as check.
func baselineOf(base, head string) [][]string {
	return [][]string{
		{"git", "log", "-z", "--raw", "--no-renames", base + ".." + head},
		{"git", "diff-tree", "-r", "-z", base, head},
		{"git", "ls-tree", "-r", "-z", head},
	}
}

// BenchmarkCheck times check beside git reading the same facts, in turns. docs/performance.md has the method.
func BenchmarkCheck(b *testing.B) {
	binary := buildGate(b)
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			f := w.generate(b)
			forgetPeak(b)
			var baseline, text, json stopwatch
			check := []string{binary, "check", "--base", "main", "--head", "feature"}
			for b.Loop() {
				baseline.run(b, f.dir, "", 0, baselineOf("main", "feature")...)
				text.run(b, f.dir, "", 1, check)
				json.run(b, f.dir, "", 1, append(check, "--format", "json"))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(baseline.median(), "git-ms")
			b.ReportMetric(text.median(), "text-ms")
			b.ReportMetric(json.median(), "json-ms")
			b.ReportMetric(text.median()/baseline.median(), "text/git")
			b.ReportMetric(json.median()/baseline.median(), "json/git")
			b.ReportMetric(float64(max(text.peak, json.peak))/1000, "peak-MB")
		})
	}
}

// BenchmarkAction counts the traffic of a run that turns an approved pull request green, and of the next, unchanged one.
func BenchmarkAction(b *testing.B) {
	binary := buildGate(b)
	for _, w := range workloads[:3] {
		b.Run(w.name, func(b *testing.B) {
			hub, err := fakehub.Start(b.TempDir())
			if err != nil {
				b.Fatal(err)
			}
			defer hub.Close()
			err = hub.Push(w.generate(b).dir)
			pull, openErr := hub.Open("dev", "feature", "main")
			dir := b.TempDir()
			if err = errors.Join(err, openErr, os.WriteFile(dir+"/event", []byte(`{"pull_request": {"number": 1}}`), 0o600)); err != nil {
				b.Fatal(err)
			}
			hub.Access["ann"] = "write"
			hub.Review(pull, "ann", "APPROVED")
			run := func() fakehub.Traffic {
				hub.Traffic = fakehub.Traffic{}
				env := append(hub.Env(), "INPUT_TOKEN="+fakehub.Token, "GITHUB_EVENT_NAME=pull_request", "GITHUB_EVENT_PATH=event")
				new(stopwatch).run(b, dir, "", 0, slices.Concat([]string{"env"}, env, []string{binary, "action"}))
				return hub.Traffic
			}
			first := run()
			var next fakehub.Traffic
			for b.Loop() {
				next = run()
			}
			b.ReportMetric(float64(first.Fetches), "fetches")
			b.ReportMetric(float64(first.Bytes)/1000, "kB")
			b.ReportMetric(float64(len(first.Calls)), "calls")
			b.ReportMetric(float64(len(next.Calls)), "unchanged-calls")
			b.ReportMetric(float64(len(next.Writes)), "unchanged-writes")
		})
	}
}

func BenchmarkLimits(b *testing.B) {
	binary := buildGate(b)
	for _, c := range oversized {
		b.Run(c.name, func(b *testing.B) {
			args := append([]string{binary}, prepared(b, c.prepare)...)
			forgetPeak(b)
			var s stopwatch
			for b.Loop() {
				s.run(b, "", "", c.status, args)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(s.median(), "ms")
			b.ReportMetric(float64(s.peak)/1000, "peak-MB")
		})
	}
}
