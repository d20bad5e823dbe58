package cli_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

func TestMain(m *testing.M) {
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
	maps.Copy(all, localCommands)
	maps.Copy(all, repoCommands)
	maps.Copy(all, hubCommands)
	maps.Copy(all, settingsCommands)
	testscript.Run(t, testscript.Params{Files: scripts, Cmds: all, RequireUniqueNames: true, Condition: condition, Setup: func(env *testscript.Env) error {
		env.Vars = append(env.Vars, "PROJECT="+root, "HOME="+env.WorkDir, "GIT_CONFIG_NOSYSTEM=1", "GIT_CEILING_DIRECTORIES="+filepath.Dir(env.WorkDir),
			"GIT_AUTHOR_NAME=Dev", "GIT_AUTHOR_EMAIL=dev@example.com", "GIT_COMMITTER_NAME=Dev", "GIT_COMMITTER_EMAIL=dev@example.com",
			"COMMENT_DIR="+cmp.Or(os.Getenv("COMMENT_DIR"), env.WorkDir), "GIT_EDITOR=true", "GORACE=atexit_sleep_ms=0")
		env.Values[worldKey{}] = &world{}
		return nil
	}})
}

// condition answers a script's [slow], which asks for the scenarios that wait in real time, and [root].
func condition(name string) (bool, error) {
	switch name {
	case "slow":
		return os.Getenv("SLOW_SCENARIOS") != "", nil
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
