package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// forge writes git objects directly, which allows what no work tree could hold.
type forge struct {
	testing.TB
	dir string
}

func newForge(tb testing.TB) forge {
	tb.Helper()
	f := forge{tb, tb.TempDir()}
	f.git("", "init", "-q", "--bare", "-b", "main")
	return f
}

func (f forge) git(stdin string, args ...string) string {
	f.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=Dev", "-c", "user.email=dev@example.com"}, args...)...)
	cmd.Dir, cmd.Stdin, cmd.Env = f.dir, strings.NewReader(stdin), []string{"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	out, err := cmd.Output()
	if err != nil {
		f.Fatalf("git %v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

func (f forge) blob(content string) string { return f.git(content, "hash-object", "-w", "--stdin") }

func (f forge) file(name, content string) string {
	return "100644 blob " + f.blob(content) + "\t" + name + "\n"
}

func (f forge) folder(name, entries string) string {
	return "040000 tree " + f.git(entries, "mktree") + "\t" + name + "\n"
}

// commit moves a branch to a commit with the given root entries.
func (f forge) commit(branch, entries, message string, parents ...string) {
	args := []string{"commit-tree", f.git(entries, "mktree")}
	for _, p := range parents {
		args = append(args, "-p", p)
	}
	f.git("", "update-ref", "refs/heads/"+branch, f.git(message, args...))
}

// bomb returns a folder that repeats its content 10^12 times.
func (f forge) bomb(content string) string {
	for range 12 {
		entry := f.folder("", content)
		content = ""
		for i := range 10 {
			content += fmt.Sprintf("%s%d\n", strings.TrimSuffix(entry, "\n"), i)
		}
	}
	return f.folder("bomb", content)
}

// chain returns a hook and the scripts that it runs, one after another. The last one says last.
func (f forge) chain(length int, last string) string {
	var stream strings.Builder
	stream.WriteString("commit refs/heads/chain\ncommitter Dev <dev@example.com> 0 +0000\ndata 0\nM 100644 inline .envrc\ndata 7\nsh 0.sh\n")
	for i := range length {
		text := fmt.Sprintf("sh %d.sh", i+1)
		if i == length-1 {
			text = last
		}
		fmt.Fprintf(&stream, "M 100644 inline %d.sh\ndata %d\n%s\n", i, len(text), text)
	}
	f.git(stream.String(), "fast-import", "--quiet", "--force")
	return f.git("", "ls-tree", "chain") + "\n"
}
