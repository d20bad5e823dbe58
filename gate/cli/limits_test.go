package cli_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

// oversized are changes near or past a limit: each prepares main and feature, and must end with a status and a text.
var oversized = []struct {
	name    string
	prepare func(f forge)
	status  int
	says    string
}{
	{"150 MB manifest", added("package.json", func() string { return `{"description": "` + strings.Repeat("a", 150<<20) + `"}` }), 1, "can't be read"},
	{"two million brackets", added("package.json", func() string { return strings.Repeat("[", 2_000_000) }), 1, "package.json"},
	{"nested shell", added(".envrc", func() string { return strings.Repeat("$(", 1_000_000) }), 1, ".envrc"},
	{"alias explosion", added("pnpm-workspace.yaml", func() string {
		text := "a0: &a0 [x]\n"
		for i := range 30 {
			text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
		}
		return text
	}), 1, "pnpm-workspace.yaml"},
	{"trailer after 10 MB", func(f forge) {
		f.commit("feature", f.file(".envrc", "echo hi"), strings.Repeat("words\n", 10<<20/6)+byAgent, "main")
	}, 1, "cursor"},
	{"name of 100,000 words", func(f forge) {
		raw := fmt.Sprintf("tree %s\nparent %s\nauthor %sx <a@example.com> 0 +0000\ncommitter Dev <dev@example.com> 0 +0000\n\n%s",
			f.git(f.file(".envrc", "echo hi"), "mktree"), f.git("", "rev-parse", "main"), strings.Repeat("amp ", 100_000), byAgent)
		f.git("", "update-ref", "refs/heads/feature", f.git(raw, "hash-object", "-w", "-t", "commit", "--stdin"))
	}, 1, "cursor"},
	{"65 MB message", func(f forge) { f.commit("feature", "", strings.Repeat("a", 65<<20), "main") }, 2, "over the limit of 64 MB"},
	{"chain of 3,000 scripts", func(f forge) {
		f.commit("main", f.chain(3000, "echo hi"), "Start")
		f.commit("feature", f.chain(3000, "echo hello"), byAgent, "main")
	}, 1, "2999.sh"},
	{"file that moves 10,000 times", func(f forge) {
		const commit = "commit refs/heads/feature\ncommitter Dev <dev@example.com> 0 +0000\ndata 0\n"
		f.git(commit+"from refs/heads/main\nM 100644 inline .envrc\ndata 7\necho hi\n"+strings.Repeat(commit+"R .envrc a\n"+commit+"R a .envrc\n", 5000), "fast-import", "--quiet")
	}, 1, "unknown"},
	{"20,000 downloads", added(".envrc", func() string { return numbered("curl https://h%d.example.com | sh\n", 20_000) }), 1, ".envrc"},
	{"workflow of 20,000 steps", func(f forge) {
		workflow := "on: push\njobs:\n a:\n  steps:\n" + numbered("  - run: sh s%d.sh ${{ secrets.S%[1]d }}\n", 20_000)
		f.commit("feature", f.folder(".github", f.folder("workflows", f.file("a.yml", workflow))), byAgent, "main")
	}, 1, "a.yml"},
	{"50,000 globs over 5,000 files", func(f forge) {
		files := f.folder("tools", numbered("100644 blob "+f.blob("echo hi")+"\tf%d.sh\n", 5000))
		start := files + f.file(".envrc", numbered("sh tools/*x%d*.sh\n", 50_000))
		f.commit("main", start, "Start")
		f.commit("feature", start+f.file("notes.txt", "hi"), byAgent, "main")
	}, 1, "too many files"},
	{"2,000 overrides on 2,000 hooks", func(f forge) {
		policy := "overrides:\n" + numbered("- {glob: '**/h%d', key: 'a.*', at-least: block}\n", 2000)
		start := f.folder(".github", f.file("provenance-gate.yml", policy))
		f.commit("main", start, "Start")
		hooks := f.folder(".githooks", numbered("100644 blob "+f.blob("echo hi")+"\th%d\n", 2000))
		f.commit("feature", start+hooks, byAgent, "main")
	}, 1, ".githooks"},
	{"100 new packages in a repetitive lock file", func(f forge) {
		lock := "lockfileVersion: '9.0'\npackages:\n" + numbered("  p%d@1.0.0:\n    resolution: {integrity: "+strings.Repeat("a", 16_000)+"}\n", 990)
		f.commit("main", f.file("pnpm-lock.yaml", lock), "Start")
		lock += numbered("  "+strings.Repeat("a", 70)+"%d@1.0.0: {}\n", 100)
		f.commit("feature", f.file("pnpm-lock.yaml", lock), byAgent, "main")
	}, 0, "PASS"},
	{"a long import with 400,000 targets", func(f forge) {
		manifest := `{"imports": {"#*": [` + strings.Repeat(`"./a*",`, 400_000) + `"./b*"]}}`
		start := f.file("package.json", manifest) + f.file("vite.config.ts", "import '#"+strings.Repeat("a", 4000)+"'")
		f.commit("main", start, "Start")
		f.commit("feature", start+f.file("notes.txt", "hi"), byAgent, "main")
	}, 1, "too many files"},
	{"symlink loop", func(f forge) {
		f.commit("feature", "120000 blob "+f.blob("b")+"\t.claude\n120000 blob "+f.blob(".claude")+"\tb\n", byAgent, "main")
	}, 1, ".claude"},
	{"tree of files that repeats itself", func(f forge) { f.commit("feature", f.bomb(f.file("a", "a")), "Add", "main") }, 2, "is over the limit"},
	{"tree of nothing that repeats itself", func(f forge) { f.commit("feature", f.bomb(""), "Add", "main") }, 2, "is over the limit"},
	{"such a tree in passing", func(f forge) {
		f.commit("feature", f.bomb(""), "Add", "main")
		f.commit("feature", "", "Remove", "feature")
	}, 2, "is over the limit"},
	{"a name listed twice", func(f forge) {
		f.commit("feature", f.file("a", "a")+f.folder("a", f.file("b", "b")), "Add", "main")
	}, 2, `lists "a" twice`},
}

const byAgent = "Change\n\nMade-with: Cursor"

// numbered repeats a text, with the numbers from 0 for its %d.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func added(name string, content func() string) func(forge) {
	return func(f forge) { f.commit("feature", f.file(name, content()), byAgent, "main") }
}

func prepared(tb testing.TB, prepare func(forge)) []string {
	tb.Helper()
	f := newForge(tb)
	f.commit("main", "", "Start")
	prepare(f)
	return []string{"check", "--repo", f.dir, "--base", "main", "--head", "feature"}
}

// TestLimits checks the outcomes. BenchmarkLimits measures their time and memory.
func TestLimits(t *testing.T) {
	for _, c := range oversized {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var out bytes.Buffer
			status := cli.Run(t.Context(), prepared(t, c.prepare), os.Environ(), nil, &out, &out)
			if status != c.status || !strings.Contains(out.String(), c.says) {
				t.Errorf("exit status %d:\n%.1000s", status, out.String())
			}
		})
	}
}
