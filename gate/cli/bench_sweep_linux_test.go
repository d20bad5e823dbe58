package cli_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/fakehub"
)

// busyRepository serves pull requests that each change one file. Every fifth is an agent's change to a hook, and half of
// those are approved, each by another person.
func busyRepository(b *testing.B, pulls int) (*fakehub.Hub, forge) {
	b.Helper()
	var stream strings.Builder
	commit := func(branch, message, from, path string) {
		fmt.Fprintf(&stream, "commit refs/heads/%s\ncommitter Dev <dev@example.com> 1600000000 +0000\ndata %d\n%s\n%s", branch, len(message), message, from)
		fmt.Fprintf(&stream, "M 100644 inline %s\ndata 8\necho hi\n\n", path)
	}
	commit("main", "Start", "", "README.md")
	for i := range pulls {
		message, file := "Change by hand", "notes.txt"
		if i%5 == 0 {
			message, file = byAgent, ".envrc"
		}
		commit(fmt.Sprint("work/", i), message, "from refs/heads/main\n", fmt.Sprintf("p%d/%s", i, file))
	}
	f := newForge(b)
	f.git(stream.String(), "fast-import", "--quiet")
	hub, err := fakehub.Start(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(hub.Close)
	if err := hub.Push(f.dir); err != nil {
		b.Fatal(err)
	}
	for i := range pulls {
		pull, err := hub.Open("dev", fmt.Sprint("work/", i), "main")
		if err != nil {
			b.Fatal(err)
		}
		if reviewer := fmt.Sprint("reviewer", i); i%10 == 0 {
			hub.Access[reviewer] = "write"
			hub.Review(pull, reviewer, "APPROVED")
		}
	}
	if _, err := hub.Git("gc", "--quiet"); err != nil {
		b.Fatal(err)
	}
	return hub, f
}

// sweepOnce runs a sweep with the default token's hourly 1,000 calls, and reports whether it got through.
func sweepOnce(b *testing.B, binary string, hub *fakehub.Hub) bool {
	b.Helper()
	calls := 1000
	hub.Traffic, hub.CallsLeft = fakehub.Traffic{}, &calls
	cmd := exec.Command(binary, "action")
	cmd.Dir = b.TempDir()
	cmd.Env = append(hub.Env(), "PATH="+os.Getenv("PATH"), "INPUT_TOKEN="+fakehub.Token, "GITHUB_EVENT_NAME=schedule")
	out, err := cmd.CombinedOutput()
	if err != nil && !bytes.Contains(out, []byte("rate limit is nearly used up")) {
		b.Fatalf("%v: %s", err, out)
	}
	return err == nil
}

// sweepsToReachAll counts the sweeps until every pull request has a status.
func sweepsToReachAll(b *testing.B, binary string, hub *fakehub.Hub) (sweeps float64) {
	b.Helper()
	for slices.ContainsFunc(hub.Pulls, func(p *fakehub.Pull) bool { return hub.Status(p.Head, "provenance-gate") == nil }) {
		if sweeps++; sweeps > 50 {
			b.Fatal("the sweeps make no progress")
		}
		sweepOnce(b, binary, hub)
	}
	return sweeps
}

// BenchmarkSweep counts the sweeps that give every pull request its first status, and then the traffic of one sweep when
// nothing has changed, and of one when only the base has moved.
func BenchmarkSweep(b *testing.B) {
	binary := buildGate(b)
	b.Run("300-without-batches", func(b *testing.B) {
		hub, _ := busyRepository(b, 300)
		hub.Hooks = []*fakehub.Hook{{Match: "POST graphql", Times: -1, Status: http.StatusNotFound}}
		b.ReportMetric(sweepsToReachAll(b, binary, hub), "sweeps")
		sweepOnce(b, binary, hub)
		b.ReportMetric(float64(len(hub.Traffic.Calls)), "unchanged-calls")
	})
	for _, pulls := range []int{300, 1000} {
		b.Run(fmt.Sprint(pulls), func(b *testing.B) {
			hub, f := busyRepository(b, pulls)
			b.ReportMetric(sweepsToReachAll(b, binary, hub), "sweeps")
			measure := func(name string) {
				start := time.Now()
				if !sweepOnce(b, binary, hub) {
					b.Fatalf("the %s sweep ran out of calls", name)
				}
				b.ReportMetric(time.Since(start).Seconds(), name+"-s")
				b.ReportMetric(float64(len(hub.Traffic.Calls)), name+"-calls")
				b.ReportMetric(float64(len(hub.Traffic.Writes)), name+"-writes")
				b.ReportMetric(float64(hub.Traffic.Fetches), name+"-fetches")
			}
			measure("unchanged")
			f.git("commit refs/heads/main\ncommitter Dev <dev@example.com> 1600000001 +0000\ndata 4\nMore\nfrom refs/heads/main^0\n", "fast-import", "--quiet")
			if err := hub.Push(f.dir); err != nil {
				b.Fatal(err)
			}
			measure("moved")
		})
	}
}
