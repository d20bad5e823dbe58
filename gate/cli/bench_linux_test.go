package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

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
		b.Run(c.name, func(b *testing.B) { measureLimit(b, binary, c.prepare, c.status) })
	}
}

// measureLimit reports the time and the memory that check takes to end with a status.
func measureLimit(b *testing.B, binary string, prepare func(forge), status int) {
	b.Helper()
	args := append([]string{binary}, prepared(b, prepare)...)
	forgetPeak(b)
	var s stopwatch
	for b.Loop() {
		s.run(b, "", "", status, args)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.median(), "ms")
	b.ReportMetric(float64(s.peak)/1000, "peak-MB")
}
