package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

var repoCommands = commands{"repo": newRepo, "put": put, "commit": commit, "git": gitCommand, "rev": rev, "many": many}

const agentTrailer = "\n\nCo-Authored-By: Claude <noreply@anthropic.com>"

func git(ts *testscript.TestScript, args ...string) string {
	ts.Check(ts.Exec("git", args...))
	return strings.TrimSpace(ts.ReadFile("stdout"))
}

func gitCommand(ts *testscript.TestScript, fails bool, args []string) {
	for i := range args {
		args[i] = unescape(ts, args[i])
	}
	if err := ts.Exec("git", args...); (err != nil) != fails {
		ts.Fatalf("git: %v", err)
	}
}

// newRepo makes $WORK/repo, or the named folder, a repository with one commit on main, and enters it.
func newRepo(ts *testscript.TestScript, _ bool, args []string) {
	dir := filepath.Join(ts.Getenv("WORK"), optional(args, 0, "repo"))
	ts.Check(os.MkdirAll(dir, 0o755))
	ts.Check(ts.Chdir(dir))
	git(ts, "init", "-q", "-b", "main")
	put(ts, false, []string{"README.md", "hi"})
	commit(ts, false, []string{"human"})
}

// put writes a file: put PATH TEXT.
func put(ts *testscript.TestScript, _ bool, args []string) {
	path := ts.MkAbs(unescape(ts, args[0]))
	ts.Check(os.MkdirAll(filepath.Dir(path), 0o755))
	ts.Check(os.WriteFile(path, []byte(unescape(ts, args[1])+"\n"), 0o644))
}

// commit commits everything: commit human|agent|dependabot [MESSAGE [GIT-OPTION...]].
func commit(ts *testscript.TestScript, _ bool, args []string) {
	message, options := "Change things", []string{"commit", "-q", "--allow-empty"}
	if len(args) > 1 {
		message, options = unescape(ts, args[1]), append(options, args[2:]...)
	}
	switch args[0] {
	case "human":
	case "agent":
		message = strings.Replace(message+agentTrailer, ">"+agentTrailer, ">"+agentTrailer[1:], 1) // keep trailers in one block
	case "dependabot":
		options = append(options, "--author=dependabot[bot] <49699333+dependabot[bot]@users.noreply.github.com>")
	default:
		ts.Fatalf("unknown writer %q", args[0])
	}
	git(ts, "add", "-A")
	git(ts, append(options, "-m", message)...)
}

// rev sets a variable to a revision's id: rev NAME REVISION.
func rev(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], git(ts, "rev-parse", args[1]))
}

// many adds human commits to the current branch, each with new files in a folder: many COMMITS FILES FOLDER.
func many(ts *testscript.TestScript, _ bool, args []string) {
	branch := git(ts, "symbolic-ref", "HEAD")
	var stream strings.Builder
	for c := range number(ts, args[0]) {
		fmt.Fprintf(&stream, "commit %s\ncommitter Dev <dev@example.com> now\ndata 4\nMore\n", branch)
		if c == 0 {
			fmt.Fprintf(&stream, "from %s^0\n", branch)
		}
		for f := range number(ts, args[1]) {
			name := fmt.Sprintf("%s/%d-%d.txt", args[2], c, f)
			fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", name, len(name), name)
		}
	}
	file := filepath.Join(ts.Getenv("WORK"), "stream")
	ts.Check(os.WriteFile(file, []byte(stream.String()), 0o644))
	git(ts, "-c", "alias.load=!git fast-import --quiet --date-format=now <\"$WORK/stream\"", "load")
	git(ts, "reset", "-q", "--hard")
}
