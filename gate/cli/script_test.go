package cli_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/cli"
	"github.com/provenancegate/provenance-gate/gate/internal/backoff"
)

var runsSlowScenarios = os.Getenv("SLOW_SCENARIOS") != ""

func TestMain(m *testing.M) {
	if !runsSlowScenarios {
		backoff.First = 10 * time.Millisecond
	}
	// Many scenarios wait for a timeout, which needs no core. The command line overrides this.
	if err := flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))); err != nil {
		panic(err)
	}
	testscript.Main(m, map[string]func(){"provenance-gate": func() {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		code := cli.Run(ctx, os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr)
		stop()
		os.Exit(code)
	}})
}

type commands = map[string]func(*testscript.TestScript, bool, []string)

// TestScenarios runs testdata/*/*.txtar. testdata/README.md describes the scripts' commands.
func TestScenarios(t *testing.T) {
	scripts, err := filepath.Glob("../../testdata/*/*.txtar")
	if err != nil || len(scripts) == 0 {
		t.Fatalf("no scripts: %v", err)
	}
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	all := commands{"exits": exits, "json": jsonValue}
	for _, more := range []commands{
		localCommands, repoCommands, agentCommands, hubCommands, pullCommands, actionCommands, settingsCommands, orgCommands, auditCommands,
	} {
		maps.Copy(all, more)
	}
	setup := func(env *testscript.Env) error {
		env.Vars = append(env.Vars, "PROJECT="+root, "HOME="+env.WorkDir, "SLOW_SCENARIOS="+os.Getenv("SLOW_SCENARIOS"),
			"GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES="+filepath.Dir(env.WorkDir),
			"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=maintenance.auto", "GIT_CONFIG_VALUE_0=false", // saves a process a commit
			"GIT_AUTHOR_NAME=Dev", "GIT_AUTHOR_EMAIL=dev@example.com", "GIT_COMMITTER_NAME=Dev", "GIT_COMMITTER_EMAIL=dev@example.com",
			"COMMENT_DIR="+cmp.Or(os.Getenv("COMMENT_DIR"), env.WorkDir), "GIT_EDITOR=true", "GORACE=atexit_sleep_ms=0")
		env.Values[worldKey{}] = &world{}
		return nil
	}
	testscript.Run(t, testscript.Params{Files: scripts, Cmds: all, RequireUniqueNames: true, Condition: condition, Setup: setup})
}

// condition answers a script's [slow], which asks for the scenarios that take long, and [root].
func condition(name string) (bool, error) {
	switch name {
	case "slow":
		return runsSlowScenarios, nil
	case "root":
		return os.Geteuid() == 0, nil
	}
	return false, fmt.Errorf("unknown condition %q", name)
}

// exits runs the gate and checks its exit status, and that it left nothing in the temporary folder.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	var exit *exec.ExitError
	if err := ts.Exec("provenance-gate", args[1:]...); errors.As(err, &exit) {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit status %d, want %s", code, args[0])
	}
	if left, _ := filepath.Glob(filepath.Join(ts.Getenv("TMPDIR"), "provenance-gate-*")); len(left) > 0 {
		ts.Fatalf("left behind: %v", left)
	}
}

// unescape reads Go's escapes, such as \n and \xff, in a script's argument.
func unescape(ts *testscript.TestScript, text string) string {
	var out []byte
	for text != "" {
		r, multibyte, rest, err := strconv.UnquoteChar(text, 0)
		ts.Check(err)
		if text = rest; multibyte {
			out = append(out, string(r)...)
		} else {
			out = append(out, byte(r))
		}
	}
	return string(out)
}

func number(ts *testscript.TestScript, text string) int {
	n, err := strconv.Atoi(text)
	ts.Check(err)
	return n
}

// optional returns the argument at a position, or the fallback if the script gives none.
func optional(args []string, position int, fallback string) string {
	if position < len(args) {
		return args[position]
	}
	return fallback
}
