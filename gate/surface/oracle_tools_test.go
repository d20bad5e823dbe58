package surface_test

import (
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/offline"
)

// This file runs the oracle's fixtures with the real tools, and checks the answers that they record.

var toolsPath = flag.String("tools", "", "run the oracle's fixtures with this PATH")

// homeFiles are all that the throwaway home holds.
var homeFiles = map[string]string{
	".gitconfig": "[user]\nname = Ada\nemail = ada@example.com\n[init]\ndefaultBranch = main\n",
	".npmrc":     "offline=true\naudit=false\nfund=false\nupdate-notifier=false\n",
	".yarnrc":    "disable-self-update-check true\n",
	".actrc":     "--platform ubuntu-latest=-self-hosted\n--no-cache-server\n--container-daemon-socket -\n--artifact-server-addr 127.0.0.1\n",
}

// toolSettings keep the tools offline and quick.
var toolSettings = []string{
	"ACT_DISABLE_VERSION_CHECK=1",
	"CARGO_NET_OFFLINE=true",
	"GOPROXY=off",
	"GOTOOLCHAIN=local",
	"LANG=C.UTF-8",
	"MISE_OFFLINE=1",
	"POWERSHELL_TELEMETRY_OPTOUT=1",
	"POWERSHELL_UPDATECHECK=Off",
	"UV_OFFLINE=1",
	"VIRTUALENV_PIP=none",
	"YARN_ENABLE_TELEMETRY=0",
}

const (
	makeRepository = "git init --quiet && git add --all && git commit --quiet --message start\n"
	fixtureTimeout = 2 * time.Minute
)

func writeFiles(t *testing.T, folder string, files map[string]string) {
	t.Helper()
	for path, text := range files {
		file := filepath.Join(folder, path)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			t.Fatal(err)
		}
		mode := os.FileMode(0o644)
		if isScript(text) {
			mode = 0o755
		}
		if err := os.WriteFile(file, []byte(text), mode); err != nil {
			t.Fatal(err)
		}
	}
}

// sandbox is the folder in which one fixture runs.
type sandbox string

func (s sandbox) repository() string { return filepath.Join(string(s), "shop") }
func (s sandbox) home() string       { return filepath.Join(string(s), "home") }

func (s sandbox) marker(candidate int) string {
	return filepath.Join(string(s), "marker-"+strconv.Itoa(candidate))
}

func (s sandbox) fill(t *testing.T, f fixture) {
	t.Helper()
	files := f.unmarkedFiles()
	for i, path := range f.candidates() {
		files[path] = withMarker(t, path, files[path], s.marker(i))
	}
	writeFiles(t, s.repository(), files)
	writeFiles(t, s.home(), homeFiles)
}

func (s sandbox) run(t *testing.T, command, goCache string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), fixtureTimeout)
	defer cancel()
	shell := exec.CommandContext(ctx, "bash", "-eo", "pipefail", "-c", makeRepository+command)
	shell.Dir = s.repository()
	shell.WaitDelay = time.Second
	shell.Env = append([]string{"PATH=" + *toolsPath, "HOME=" + s.home(), "TMPDIR=" + s.home(), "GOCACHE=" + goCache}, toolSettings...)
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("the command failed: %v\n%s", err, output)
	}
}

func TestOracleTools(t *testing.T) {
	if *toolsPath == "" {
		t.Skip(`needs the real tools: run "bash .ci/run oracle"`)
	}
	if err := offline.Check("oracle"); err != nil {
		t.Fatal(err)
	}
	// With an empty cache, each Go fixture would compile the standard library.
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	// Every script is written before any process starts. A child would inherit the open file, and make it "busy".
	fixtures := readFixtures(t)
	sandboxes := make([]sandbox, len(fixtures))
	for i, f := range fixtures {
		sandboxes[i] = sandbox(t.TempDir())
		sandboxes[i].fill(t, f)
	}
	for i, f := range fixtures {
		t.Run(f.Name, func(t *testing.T) {
			t.Parallel()
			sandboxes[i].run(t, f.command(), strings.TrimSpace(string(goCache)))
			sandboxes[i].check(t, f)
		})
	}
}

func (s sandbox) check(t *testing.T, f fixture) {
	t.Helper()
	for i, path := range f.candidates() {
		_, err := os.Stat(s.marker(i))
		ran := err == nil
		recorded := slices.Contains(f.Ran, path)
		switch {
		case ran && !recorded:
			t.Errorf("%s: %s ran, but is recorded as idle", f.Name, path)
		case !ran && recorded:
			t.Errorf("%s: %s was idle, but is recorded as run", f.Name, path)
		}
	}
}
