package surface_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

func costly(t *testing.T) {
	if testing.Short() {
		t.Skip("works up to a limit, which takes seconds")
	}
}

// numbered repeats a text, with a count from 0 for each # in it, and the next number for each #+1.
func numbered(text string, times int) string { return numberedFrom(0, text, times) }

func numberedFrom(first int, text string, times int) string {
	var out strings.Builder
	for i := first; i < first+times; i++ {
		withNext := strings.ReplaceAll(text, "#+1", strconv.Itoa(i+1))
		out.WriteString(strings.ReplaceAll(withNext, "#", strconv.Itoa(i)))
	}
	return out.String()
}

func aliasExplosion() string {
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	return bomb
}

func TestAFilePastALimitIsHeld(t *testing.T) {
	costly(t)
	const deep = 2_000_000
	repeat := strings.Repeat
	for name, file := range map[string][2]string{
		"oversized":            {"package.json", `{"description": "` + repeat("a", surface.MaxBlobSize) + `"}`},
		"JSON brackets":        {"package.json", `{"a":` + repeat("[", deep) + repeat("]", deep) + "}"},
		"JSON under the count": {"package.json", `{"a":` + repeat(`["]",`, 100_000) + "1" + repeat("]", 100_000) + "}"},
		"JSON values":          {"package.json", `{"a":[` + repeat("1,", 7_000_000) + "1]}"},
		"JSON5 brackets":       {"renovate.json5", repeat("[", 400_000)},
		"dotted key":           {".vscode/settings.json", `{"editor.tabSize` + repeat(".a", deep) + `": 1}`},
		"YAML brackets":        {".yarnrc.yml", "a: " + repeat("[", deep)},
		"YAML sequences":       {".yarnrc.yml", "a:\n" + repeat(repeat("- ", 150)+"x\n", 50_000)},
		"YAML aliases":         {".yarnrc.yml", aliasExplosion()},
		"YAML alias to itself": {".yarnrc.yml", "a: &a [*a]"},
		"YAML long aliases":    {".yarnrc.yml", "a: &a " + repeat("x", 1<<20) + "\nb: [" + repeat("*a,", 10_000) + "]"},
		"TOML brackets":        {"Cargo.toml", "a = " + repeat(`["]",`, 200_000)},
		"TOML tables":          {"Cargo.toml", "a = " + repeat("{a=", 400_000)},
		"TOML dotted key":      {"Cargo.toml", repeat("a.", deep) + "a = 1"},
		"XML elements":         {"pom.xml", repeat("<a>", deep)},
		"HCL blocks":           {"main.tf", repeat("a {\n", 100_000)},
		"HCL interpolation":    {"main.tf", "a = " + repeat(`"${`, 400_000)},
		"lines":                {".env", repeat("a\n", 8_000_000)},
	} {
		t.Run(name, func(t *testing.T) {
			if found := compare(t, nil, tree{file[0]: file[1]})[file[0]]; found == nil {
				t.Error("the file passed")
			}
		})
	}
}

func TestAChainPastALimitHoldsTheChange(t *testing.T) {
	costly(t)
	repeat := strings.Repeat
	chain, links, bombs := tree{".envrc": "./s0.sh"}, tree{".envrc": "./l0"}, tree{".envrc": "./s/$x.sh"}
	for i := range 3000 {
		chain[fmt.Sprintf("s%d.sh", i)] = fmt.Sprintf("./s%d.sh", i+1)
		links[fmt.Sprintf("l%d", i)] = fmt.Sprintf("%sl%d", link, i+1)
		bombs[fmt.Sprintf("s/%d.sh", i)] = fmt.Sprintf("for a in %s %d; do\n%sdone", strings.Join(strings.Split("abcdefghijklmnopqrstuvwxyz", ""), " "), i, repeat("sh x $a $a $a\n", 100))
	}
	for name, base := range map[string]tree{
		"scripts":           chain,
		"symbolic links":    links,
		"costly scripts":    bombs,
		"growing link":      {".envrc": "./a/x", "a": link + "a/a"},
		"subshells":         {".envrc": repeat("( ", 200_000) + "x" + repeat(" )", 200_000)},
		"substitutions":     {".envrc": repeat("$(", 300_000)},
		"conditionals":      {".envrc": repeat("if ", 300_000)},
		"arithmetic":        {".envrc": "echo $((" + repeat("1+", 400_000) + "1))"},
		"wrappers":          {".envrc": repeat("env ", 100_000) + "./x"},
		"evals":             {".envrc": repeat("eval ", 1000) + "./x"},
		"lines read again":  {".envrc": "{ " + repeat("read a; ", 2_000) + "} <<E\n" + repeat("\n", 100_000) + "E\n"},
		"places for a name": {".envrc": "parallel echo " + repeat("{}", 15_000) + " ::: " + repeat("a", 15_000)},
		"names for places":  {".envrc": "parallel echo " + repeat("{} ", 5_000) + "::: " + repeat("a ", 20_000)},
		"aliases":           {".gitpod.yml": aliasExplosion()},
		"mapped paths": {
			"tsconfig.json":  `{"compilerOptions": {"baseUrl": "` + repeat("a", 100_000) + `", "paths": {"m": [` + repeat(`"b",`, 10_000) + `"c"]}}}`,
			"vite.config.ts": "import 'm'",
		},
		"long exports": {
			"p/package.json": `{"name": "p", "exports": {"./*": "` + repeat("a", 100_000) + `*"}}`,
			"vite.config.ts": numbered("import 'p/#'\n", 5000),
		},
		"many imports": {
			"package.json":   `{"imports": {"#*": [` + repeat(`"./a*",`, 2000) + `"./b*"]}}`,
			"vite.config.ts": strings.ReplaceAll(numbered("import '@m#'\n", 2000), "@", "#"),
		},
		"a long Go module": {
			"go.mod":      "module m\nreplace x => ./" + repeat("a", 100_000),
			"magefile.go": "package main\n" + numbered("import \"x/p#\"\n", 5000),
		},
		"Rust modules":   {"build.rs": "mod " + repeat("a", 1<<20) + " {" + repeat("mod b;", 50_000)},
		"Rust tokens":    {"build.rs": repeat("(", 3_000_000)},
		"make variables": {"Makefile": "A=" + repeat("$(B)", 200) + "\nB=" + repeat("$(C)", 200) + "\nC=" + repeat("$(D)", 200) + "\nD=\nall:\n\t$(A)"},
	} {
		t.Run(name, func(t *testing.T) {
			found := compare(t, base, tree{"README.md": "hi"})["README.md"]
			if len(found) != 1 || found[0].Rule != "limit-reached" {
				t.Errorf("got %+v", found)
			}
		})
	}
}

func TestLargeButFlatInputIsFollowed(t *testing.T) {
	repeat := strings.Repeat
	for name, base := range map[string]tree{
		"long list":                {".envrc": repeat("true && ", 5_000) + "./x.sh"},
		"too long to parse":        {".envrc": repeat("echo hi\n", 400_000) + "./x.sh"},
		"doubling variables":       {".envrc": "a0=x\n" + numbered("a#+1=$a#$a#\n", 20_000) + "./x.sh"},
		"nested substitutions":     {".envrc": "for a in a b c d e f; do " + repeat("sh $a $(", 30) + repeat(")", 30) + "; done; ./x.sh"},
		"growing options":          {".envrc": repeat("if a; then F=\"$F -$RANDOM\"; else F=\"-b $F\"; fi; env $F\n", 200) + "./x.sh"},
		"growing paths":            {".envrc": "f() { g \"$V\" $(g \"$V\"); }\n" + repeat("if a; then V=\"x/$V\"; fi; f \"$V\"\n", 1_000) + "./x.sh"},
		"reused variable":          {".envrc": repeat("if a; then s=\"$s-\"; fi\n", 50) + "if b; then s=x; \"./$s.sh\"; fi"},
		"many targets":             {"Makefile": numbered("t#: t#+1\n\techo hi\n", 20_000) + "\t./x.sh"},
		"a line too long to split": {".envrc": "lua a.lua", "a.lua": repeat("a,", 600_000) + "os.execute('./x.sh')"},
		"many guesses":             {".envrc": "unlisted " + repeat("node a ", 100) + "x.sh"},
		"directory loop":           {".envrc": "./.claude/x.sh", ".claude": link + "."},
	} {
		t.Run(name, func(t *testing.T) {
			found := compare(t, base, tree{"README.md": "hi", "x.sh": "echo hi"})
			if found["x.sh"] == nil || found["README.md"] != nil {
				t.Errorf("got %+v", found)
			}
		})
	}
}

func TestALongStringIsFollowed(t *testing.T) {
	padding := strings.Repeat("./", 2500)
	command := "sh tools/x.sh; echo " + padding
	for name, c := range map[string]struct{ file, content, script string }{
		"an import":            {"vite.config.ts", "import './" + padding + "tools/x.js'", "tools/x.js"},
		"a Python path":        {"setup.py", "exec(open('" + padding + "tools/x.py').read())", "tools/x.py"},
		"a Python command":     {"setup.py", "os.system('" + command + "')", "tools/x.sh"},
		"a Node command":       {"vite.config.ts", "import {execSync} from 'child_process'; execSync('" + command + "')", "tools/x.sh"},
		"a command in parts":   {"setup.py", "os.system('" + command + "' + '" + padding + "')", "tools/x.sh"},
		"a Rust command":       {"build.rs", `fn main() { Command::new("sh").arg("-c").arg("` + command + `"); }`, "tools/x.sh"},
		"a shell variable":     {".envrc", "X='" + command + "'; eval \"$X\"", "tools/x.sh"},
		"a Python variable":    {"setup.py", "x = '" + command + "'\nos.system(x)", "tools/x.sh"},
		"a Python script":      {"setup.py", "x = '''\nset -e\n" + command + "'''\nos.system(x)", "tools/x.sh"},
		"a Node script":        {"vite.config.ts", "const x = `#!/bin/sh\n" + command + "`\nexecSync(x)", "tools/x.sh"},
		"a Jenkins step":       {"Jenkinsfile", "sh '''\necho " + padding + "\nsh tools/x.sh\n'''", "tools/x.sh"},
		"a Jenkins label":      {"Jenkinsfile", "sh(\nlabel: '" + padding + "',\nscript: '''\nsh tools/x.sh\n''')", "tools/x.sh"},
		"a Jenkins bat step":   {"Jenkinsfile", "bat '''\necho " + padding + "\ntools\\\\x.bat\n'''", "tools/x.bat"},
		"a Gradle command":     {"build.gradle", "exec { commandLine 'sh', '-c', 'echo " + padding + "; sh tools/x.sh' }", "tools/x.sh"},
		"a Ruby command":       {"Rakefile", "sh 'echo " + padding + "; sh tools/x.sh'", "tools/x.sh"},
		"a message first":      {".envrc", "X='echo going to build; " + command + "'; eval \"$X\"", "tools/x.sh"},
		"one make command":     {"Makefile", "X = env A=" + padding + " sh tools/x.sh\nall:\n\t$(X)", "tools/x.sh"},
		"a variable beside it": {".envrc", "HOOK=tools/x.sh\nT='echo $HOOK ./" + padding + "'", "tools/x.sh"},
		"a name that it sets":  {".envrc", "D=tools/x.sh\nT='for D in " + numbered("# ", 13) + "; do echo ./" + padding + "; done'\nsh $D", "tools/x.sh"},
		"a Jenkins sum":        {"Jenkinsfile", "sh(script: 'echo going to " + padding + " && ' +\n './tools/x.sh --push to prod')", "tools/x.sh"},
		"a workflow variable":  {".github/workflows/a.yml", "jobs: {a: {env: {X: '" + command + "'}, steps: [run: $X]}}", "tools/x.sh"},
		"a make variable":      {"Makefile", "X = echo " + padding + "; sh tools/x.sh\nall:\n\t$(X)", "tools/x.sh"},
		"a just variable":      {"justfile", "x := '" + command + "'\nall:\n  {{x}}", "tools/x.sh"},
		"a CMake variable":     {"CMakeLists.txt", "set(X \"" + command + "\")\nexecute_process(COMMAND sh -c ${X})", "tools/x.sh"},
		"a Meson command":      {"meson.build", "run_command('sh', '-c', '" + command + "')", "tools/x.sh"},
		"a pwsh variable":      {".github/workflows/a.yml", "jobs: {a: {steps: [{shell: pwsh, run: \"$x = '" + command + "'; sh -c $x\"}]}}", "tools/x.sh"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, content := range []string{strings.ReplaceAll(c.content, padding, ""), c.content} {
				found := compare(t, tree{c.file: content, c.script: ""}, tree{"README.md": "hi", c.script: "echo hi"})
				if found[c.script] == nil || len(found) != 1 {
					t.Errorf("with %d bytes: got %+v", len(content), found)
				}
			}
		})
	}
}

func TestLongDataHoldsNothing(t *testing.T) {
	for name, file := range map[string][2]string{
		"a list of files":      {".envrc", "FILES='src/a.py " + numbered("src/m#.py ", 600) + "'\nflake8 $FILES"},
		"a file on each line":  {".envrc", "FILES='src/a.py\n" + numbered("src/m#.py\n", 600) + "'\nflake8 $FILES"},
		"a list in a makefile": {"Makefile", "define FILES\nsrc/a.py\n" + numbered("src/m#.py\n", 600) + "endef\nall:\n\techo $(FILES)"},
		"a much used list":     {"Makefile", "L = " + numbered("src/mod#/file.c ", 6000) + "\n" + numbered("t#:\n\techo $(L)\n", 300)},
		"JSON in a string":     {"Rakefile", `DATA = "[` + numbered(`{\"text\": \"a message from \", \"id\": #}, `, 4000) + `]"`},
		"settings in a string": {"build.gradle", "exec { commandLine 'echo', '" + strings.Repeat("args ", 10_000) + "' }"},
	} {
		t.Run(name, func(t *testing.T) {
			if found := compare(t, tree{file[0]: file[1], "src/a.py": ""}, tree{"src/a.py": "pass"}); len(found) > 0 {
				t.Errorf("got %+v", found)
			}
		})
	}
}

func TestManyWaysToWriteARecipeMakeNoFolderAProgram(t *testing.T) {
	settings := "«ifdef X#\nA = a#\nB = b#\nendif¦\n»\n"
	recipes := "pc:\n\tsed -e 's|$(A)$(B)|/usr/include|' a.in\ninstall:\n\tinstall a.h /usr/include\n"
	for _, count := range pastEachLimit {
		base := tree{"Makefile": withItems(settings, count) + recipes, "a.h": ""}
		if found := compare(t, base, tree{"a.h": "int a;"}); len(found) > 0 {
			t.Errorf("with %d values: got %+v", count, found)
		}
	}
}

func TestAListTooCostlyToKeepLeavesTheRestPrecise(t *testing.T) {
	costly(t)
	script := numbered("L+=(tools/script_number_#.sh)\n", 700) + "sh ${L[1]}\nfor d in jobs other; do (cd $d; ./gen); done"
	base, edits := tree{".envrc": script}, tree{}
	for _, path := range []string{"jobs/gen", "tools/script_number_1.sh", "tools/script_number_699.sh"} {
		base[path], edits[path] = "#!/bin/sh\n", "#!/bin/sh\necho hi"
	}
	if found := compare(t, base, edits); len(found) != len(edits) {
		t.Errorf("got %+v", found)
	}
}

func TestCostlyToolingIsFollowed(t *testing.T) {
	costly(t)
	const upperCase = "uc = $(eval u := $1)$(foreach p,$(letters),$(eval u := $(subst $(firstword $(subst :, ,$p)),$(lastword $(subst :, ,$p)),$(u))))$(u)\n"
	macros := "letters := " + numbered("#:X# ", 26) + "\n" + upperCase + "\ndir := tools\n# ./idle.sh\n" +
		"define tool\n$(call uc,$1) := bin/$1\nbin/$1:\n\t$$(dir)/x.sh $(call uc,$1)\nendef\n" +
		numbered("$(eval $(call tool,t#))\n", 2_000)
	configure := numbered("if a; then F=\"$F -I$s/d#\"; L=\"-l# $L\"; fi\ntry=\"$CC $F a.c $L\"; eval \"$try\"; $CC -o a $F $L; ./a\n", 4_000)
	workspace := tree{"package.json": `{"scripts": {"build": "pnpm --filter 'p0^...' run compile"}}`}
	for i := range 1_500 {
		workspace[fmt.Sprintf("p/%d/package.json", i)] = fmt.Sprintf(`{"name": "p%d", "scripts": {"build": "pnpm --filter 'p%[1]d^...' run compile"}}`, i)
	}
	workspace["p/last/package.json"] = `{"scripts": {"compile": "sh ../../tools/x.sh"}}`
	for name, base := range map[string]tree{
		"macros that call macros":   {"Makefile": macros},
		"many test programs":        {"Makefile": numbered("SRC += src/f#.c\nt#: $(SRC)\n\t$(CC) -o $@ $(SRC)\n\t./t#\n", 600) + "\ttools/x.sh"},
		"a path from variables":     {".envrc": configure + "d=tools; n=x; sh $d/$n.sh"},
		"one of several names":      {".envrc": configure + "for n in w x y; do sh tools/$n.sh; done"},
		"one of several scripts":    {".envrc": configure + "if a; then s=tools/x.sh; else s=b; fi; sh $s"},
		"one of several folders":    {".envrc": configure + "if a; then cd a; fi; if b; then cd tools; fi; ./x.sh"},
		"a function's argument":     {".envrc": configure + "f() { sh \"$1\"; }; f tools/x.sh"},
		"packages that filter each": workspace,
	} {
		t.Run(name, func(t *testing.T) {
			base["tools/x.sh"], base["idle.sh"] = "", ""
			found := compare(t, base, tree{"README.md": "hi", "tools/x.sh": "echo hi", "idle.sh": "echo hi"})
			if found["tools/x.sh"] == nil || len(found) != 1 {
				t.Errorf("got %+v", found)
			}
		})
	}
}

// Only a limit that holds the change may count the work of expanding a tool's own variables.
func TestATaskWithLongVariablesStillGetsItsCallers(t *testing.T) {
	tasks := "vars:\n  A: '" + strings.Repeat("x ", 150) + "'\n  B: '" + strings.Repeat("{{.A}}", 10) + "'\n" +
		"tasks:\n  build: {cmds: [sh $DIR/$NAME]}\n  pad:\n    cmds:\n" + strings.Repeat("      - 'echo {{.B}}'\n", 55)
	base := tree{".husky/pre-commit": "export DIR=lib/x NAME=gen\ntask build\n", "Taskfile.yml": tasks, "lib/x/gen": "echo hi"}
	if compare(t, base, tree{"lib/x/gen": "echo hello"})["lib/x/gen"] == nil {
		t.Error("the script has no finding")
	}
}

func TestAMemoDropsAFileWhosePathsAreTooLongToKeep(t *testing.T) {
	script := "cp a.sh b.sh\nA=" + strings.Repeat("a/", 2000) + "\n" + numbered("sh ${A}#.sh\n", 1000)
	s, memo := newStore(), &surface.Memo{}
	for round := range 2 {
		c := s.comparison(tree{".envrc": script}, tree{"notes.txt": "hi"})
		c.Memo = memo
		if _, err := surface.Compare(t.Context(), s, c); err != nil || s.reads != round+1 {
			t.Fatalf("round %d: %d reads in all, with the error %v", round, s.reads, err)
		}
	}
}

func TestManyLargeFilesAreHeldWithoutComparingEach(t *testing.T) {
	costly(t)
	s, content := newStore(), `{"a": [`+strings.Repeat("1,", 400_000)+"1]}"
	version := s.version(tree{"": content}, "")
	var c surface.Comparison
	for i := range 10_000 {
		path := fmt.Sprintf("%05d/package.json", i)
		c.Head, c.Changes = append(c.Head, surface.Entry{Path: path, Version: version}), append(c.Changes, surface.Change{Path: path, After: version})
	}
	found, err := surface.Compare(t.Context(), s, c)
	if err != nil || found["00000/package.json"] != nil || found["09999/package.json"] == nil {
		t.Errorf("%d files held, %v", len(found), err)
	}
}

func TestEveryFindingIsReturned(t *testing.T) {
	var scripts []string
	for i := range 50_000 {
		scripts = append(scripts, fmt.Sprintf(`"s%d": "echo hi"`, i))
	}
	found := compare(t, tree{"CLAUDE.md": "@package.json"}, tree{"package.json": `{"scripts": {` + strings.Join(scripts, ",") + `, "install": "echo hi"}}`})["package.json"]
	imported := slices.ContainsFunc(found, func(f surface.Finding) bool { return f.Rule == "agent-instructions" })
	if len(found) != 50_002 || found[0].Detail != "scripts.install added" || !imported {
		t.Errorf("got %d findings, the first %+v", len(found), found[0])
	}
}

func TestReadsComeInFewBatches(t *testing.T) {
	s := newStore()
	base, edits := monorepo(5_000, 100, 400)
	if _, err := surface.Compare(t.Context(), s, s.comparison(base, edits)); err != nil {
		t.Fatal(err)
	}
	// The workflow, each package's manifest and script, and the new side of each changed Go file.
	if want := 1 + 2*100 + 400/4; s.calls != 2 || s.reads != want {
		t.Errorf("%d calls for %d blobs, want 2 for %d", s.calls, s.reads, want)
	}
}

type brokenStore struct{ err error }

func (s brokenStore) Read(context.Context, []surface.BlobID, func(surface.BlobID, surface.Blob)) error {
	return s.err
}

func TestAStoreThatFailsNeverGivesAPass(t *testing.T) {
	c, failure := newStore().comparison(nil, tree{"a.go": "package a"}), errors.New("no route")
	if _, err := surface.Compare(t.Context(), brokenStore{failure}, c); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	if found, err := surface.Compare(t.Context(), brokenStore{}, c); err != nil || found["a.go"] == nil {
		t.Errorf("a blob that never came gave %+v, %v", found, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := surface.Compare(ctx, brokenStore{}, c); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// expiring is a context that ends once it has been asked so many times.
type expiring struct {
	context.Context
	left *atomic.Int64
}

func (e expiring) Err() error {
	if e.left.Add(-1) < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestADeadlineEndsTheSearchInsideAFile(t *testing.T) {
	const references = 50
	base := tree{".envrc": numbered("sh #/../a.sh\n", references) + "sh $DIR/b.sh", "a.sh": "", "deep/b.sh": ""}
	for checks := range int64(10 * references) {
		s, ctx := newStore(), expiring{t.Context(), &atomic.Int64{}}
		ctx.left.Store(checks)
		found, err := surface.Compare(ctx, s, s.comparison(base, tree{"deep/b.sh": "echo hi"}))
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		if err != nil || found["deep/b.sh"] == nil || checks < references {
			t.Fatalf("a deadline after %d checks gave %v and %v", checks, found, err)
		}
		return
	}
	t.Error("the search never ended")
}
