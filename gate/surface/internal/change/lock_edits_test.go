package change

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/tree"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

func lockEdit(name, before, after string) edit {
	return edit{
		View:   view.View{Rule: catalogue.Lookup("lock-file"), Name: name},
		Edit:   tree.Edit{Before: tree.NewContent([]byte(before)), After: tree.NewContent([]byte(after))},
		budget: limit.NewBudget(limit.Compared), tree: &tree.Tree{},
	}
}

// pnpmLock starts with enough entries that leaving them out is worthwhile.
func pnpmLock(parts ...string) string {
	var out strings.Builder
	out.WriteString("lockfileVersion: '9.0'\n\npackages:\n\n")
	for i := range 40 {
		fmt.Fprintf(&out, "  filler%d@1.0.0:\n    resolution: {integrity: sha512-x==}\n    os: [linux]\n\n", i)
	}
	return out.String() + strings.Join(parts, "")
}

var pnpmPart = rapid.Custom(func(t *rapid.T) string {
	draw := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	name := func() string { return draw("one", "two", "it's") }
	quoted := func(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" }
	heading := "  " + quoted(draw("", "", "/")+name()+draw("@1.0.0", "@2.0.0", "/1.0.0")) + ":"
	reference := draw("1.0.0", "2.0.0", "1.0.0_x@1", name()+"@1.0.0", "link:../x", "https://a.example/x.tgz")
	switch rapid.IntRange(0, 9).Draw(t, "kind") {
	case 0, 1, 2:
		return heading + "\n    dependencies:\n      " + quoted(name()) + ": " + reference + "\n"
	case 3, 4:
		return heading + " {}\n"
	case 5, 6, 7:
		return heading + "\n    " + draw(
			"requiresBuild: true", "name: "+name(), "resolution: {tarball: https://a.example/x.tgz}", "deprecated: |-\n      see https://a.example",
			"resolution: {tarball: https://registry.npmjs.org/two/-/two-1.0.0.tgz}", "resolved: a/b", "license: MIT",
		) + "\n"
	case 8:
		return draw("packages:\n", "snapshots:\n", "importers:\n", "other:\n", "---\npackages:\n", "lockfileVersion: 5.4\npackages:\n")
	}
	return draw(
		"  x: '\n", "  x:\n    y: \"\n", "  x:\n    y: [\n", "    ]\n", "  x: &x\n", "  y: *x\n", "  <<: {one@1.0.0: {name: two}}\n",
		"  resolved: a/b\n", "  link:\n    x: true\n", "other: |\n", "# comment\n", "   x: y\n",
	)
})

func yarnLock(parts ...string) string {
	var out strings.Builder
	out.WriteString("# yarn lockfile v1\n\n")
	for i := range 40 {
		fmt.Fprintf(&out, "\"filler%d@npm:^1\":\n  version: 1.0.0\n  resolution: \"filler%[1]d@npm:1.0.0\"\n\n", i)
	}
	return out.String() + strings.Join(parts, "")
}

var yarnPart = rapid.Custom(func(t *rapid.T) string {
	draw := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	name := func() string { return draw("one", "two") }
	if rapid.IntRange(0, 9).Draw(t, "kind") == 9 {
		return draw("# comment\n", "  name two\n", "  dependencies:\n", "    deep: x\n", "x: &x\n", "y: *x\n", "[x]:\n", "x:\r  name one\n")
	}
	heading := `"` + name() + draw("@^1", "@^2", "@npm:"+name()+"@^1", "@^1, "+name()+"@^2") + "\":\n"
	heading = draw(heading, heading, heading, "_readme:\n") // the rule ignores this key
	return heading + "  " + draw(
		`resolution: "`+name()+`@npm:1.0.0"`, `resolution: "`+name()+`@link:x"`, `resolved "https://a.example/x.tgz"`, "name "+name(),
		`resolved "https://registry.yarnpkg.com/one/-/one-1.0.0.tgz"`, "dependencies:\n    one \"github:a/b\"",
	) + "\n"
})

func TestRoutineLockEditsHaveNoFindings(t *testing.T) {
	t.Parallel()
	t.Run("pnpm", rapid.MakeCheck(func(t *rapid.T) { checkRoutineEdits(t, "pnpm-lock.yaml", pnpmLock, pnpmPart) }))
	t.Run("yarn", rapid.MakeCheck(func(t *rapid.T) { checkRoutineEdits(t, "yarn.lock", yarnLock, yarnPart) }))
}

func checkRoutineEdits(t *rapid.T, name string, lock func(...string) string, part *rapid.Generator[string]) {
	before := rapid.SliceOfN(part, 1, 8).Draw(t, "before")
	for range 10 {
		at := rapid.IntRange(0, len(before)).Draw(t, "place")
		end := min(len(before), at+rapid.IntRange(0, 1).Draw(t, "removed"))
		after := slices.Concat(before[:at], rapid.SliceOfN(part, 0, 2).Draw(t, "added"), before[end:])
		short, long := lockEdit(name, lock(before...), lock(after...)), lockEdit(name, lock(before...), lock(after...))
		if !short.isRoutineLockEdit() {
			continue
		}
		if found := long.compareDocuments(); found != nil {
			t.Fatalf("%q to %q has the findings %+v", before, after, found)
		}
		if short.budget.Left() != long.budget.Left() {
			t.Fatalf("%q to %q leaves %d of the budget, want %d", before, after, short.budget.Left(), long.budget.Left())
		}
	}
}

func TestNewVersionInYarnLockIsRoutine(t *testing.T) {
	t.Parallel()
	version := func(v string) string { return yarnLock("one@^1:\n  resolution: \"one@npm:" + v + "\"\n") }
	if !lockEdit("yarn.lock", version("1.0.0"), version("1.0.1")).isRoutineLockEdit() {
		t.Error("the whole file is compared")
	}
}

func TestWhichPnpmEditsAreRoutine(t *testing.T) {
	t.Parallel()
	const alias = "  user@1.0.0:\n    dependencies:\n      one: two@1.0.0\n"
	for _, c := range []struct {
		name, before, after string
		want                bool
	}{
		{"a new version", "  one@1.0.0: {}\n", "  one@2.0.0: {}\n", true},
		{"a new package", "", "  one@1.0.0: {}\n", true},
		{"a new host", "", "  one@1.0.0:\n    resolution: {tarball: https://a.example/x.tgz}\n", false},
		{
			"an entry that moves to a document in the old format",
			"  /one/1.0.0:\n    name: two\n", "---\nlockfileVersion: 5.4\npackages:\n  /one/1.0.0:\n    name: two\n", false,
		},
		{"an alias for a package that an unchanged entry has", "  one@1.0.0: {}\n", "  one@1.0.0: {}\n" + alias, false},
		{"a package for which an unchanged entry has an alias", alias, alias + "  one@1.0.0: {}\n", false},
		{
			"such a package, whose earlier entry had only ignored keys",
			alias + "  one@1.0.0:\n    license: MIT\n", alias + "  one@1.0.0: {}\n", false,
		},
	} {
		if got := lockEdit("pnpm-lock.yaml", pnpmLock(c.before), pnpmLock(c.after)).isRoutineLockEdit(); got != c.want {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}
