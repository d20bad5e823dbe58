package surface_test

import (
	"fmt"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// monorepo returns a tree with packages that have install scripts, and edits to ordinary source in it.
func monorepo(files, packages, changes int) (base, edits tree) {
	base, edits = tree{".github/workflows/ci.yml": "on: push\njobs:\n  a:\n    steps:\n      - run: npm ci && npm test\n"}, tree{}
	for i := range packages {
		dir := fmt.Sprintf("packages/p%d/", i)
		base[dir+"package.json"] = fmt.Sprintf(`{"name": "p%d", "version": "1.0.0", "dependencies": {"a": "^1.0.0", "b": "^2.0.0"},
			"scripts": {"postinstall": "node scripts/setup.js", "build": "tsc -p .", "test": "jest"}}`, i)
		base[dir+"scripts/setup.js"] = fmt.Sprintf("const fs = require('fs');\nconsole.log(%d);\n", i)
	}
	for i := 0; len(base) < files; i++ {
		path := fmt.Sprintf("packages/p%d/src/Module%d/file%d.%s", i%packages, i%7, i, []string{"ts", "go", "py", "md"}[i%4])
		if base[path] = fmt.Sprintln("one", i); len(edits) < changes {
			edits[path] = fmt.Sprintln("two", i)
		}
	}
	return base, edits
}

func BenchmarkCompare(b *testing.B) {
	for _, size := range []struct{ files, packages, changes int }{{1_000, 10, 16}, {20_000, 200, 10_000}, {200_000, 2_000, 100_000}} {
		b.Run(fmt.Sprintf("%d of %d files", size.changes, size.files), func(b *testing.B) {
			s := newStore()
			c := s.comparison(monorepo(size.files, size.packages, size.changes))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := surface.Compare(b.Context(), s, c); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
