package cli_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

// costlyFiles are short, and each is within the limits on one file. NUMBER makes their paths and contents differ.
var costlyFiles = []struct{ name, path, content string }{
	{
		"aliases", "NUMBER/compose.yml",
		"a: &a [NUMBER" + strings.Repeat(",1", 9) + "]\n" +
			"b: &b [" + strings.Repeat("*a,", 10) + "]\n" +
			"c: &c [" + strings.Repeat("*b,", 10) + "]\n" +
			"d: [" + strings.Repeat("*c,", 9) + "]",
	},
	{
		"aliased jobs", ".github/workflows/NUMBER.yml",
		"jobs:\n first: &job\n  steps: [&step {run: sh NUMBER.sh}" + strings.Repeat(",*step", 60) + "]\n" + numbered(" j%d: *job\n", 60),
	},
	{
		"a variable inside itself", "NUMBER/mise.toml",
		"vars.a = 'NUMBER" + strings.Repeat("{{vars.a}}", 50) + "'",
	},
	{
		"a task in every package", "NUMBER/package.json",
		`{"name": "pNUMBER", "scripts": {"postinstall": "pnpm -r run tNUMBER", "tNUMBER": "echo hi"}}`,
	},
}

// BenchmarkLimitsOnManyFiles adds so many costly files that only the limits on a whole change end the work.
func BenchmarkLimitsOnManyFiles(b *testing.B) {
	const count = 3000
	binary := buildGate(b)
	for _, c := range costlyFiles {
		b.Run(c.name, func(b *testing.B) {
			var stream strings.Builder
			fmt.Fprintf(&stream, "commit refs/heads/feature\ncommitter Dev <dev@example.com> 0 +0000\ndata <<END\n%s\nEND\n", byAgent)
			stream.WriteString("from refs/heads/main\n")
			file := fmt.Sprintf("M 100644 inline %s\ndata <<END\n%s\nEND\n", c.path, c.content)
			for i := range count {
				stream.WriteString(strings.ReplaceAll(file, "NUMBER", strconv.Itoa(i)))
			}
			measureLimit(b, binary, func(f forge) { f.git(stream.String(), "fast-import", "--quiet") }, 1)
		})
	}
}
