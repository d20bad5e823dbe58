package cli_test

import (
	"fmt"
	"strings"
	"testing"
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
