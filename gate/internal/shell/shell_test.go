package shell

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The commands that guard answers are in testdata/guard. These are the contents that they would write.
func TestContent(t *testing.T) {
	const old, untold = "a.b a.b\n(c) 1+1\n", "can't be told"
	for command, want := range map[string]string{
		`echo -n a b >f`:                     "a b",
		`echo -e 'a\tb' >>f`:                 old + "a\tb\n",
		`echo 'a\nb' >f`:                     untold,
		`printf '%s-\n' a b >f`:              "a-\nb-\n",
		"v=1; cat >f <<E\n$v \\$v\nE":        "1 $v\n",
		"cat >f <<-'E'\n\t$v\n\tE":           "$v\n",
		`{ echo a; echo b; } | tee f`:        "a\nb\n",
		`echo "$unset" >f`:                   untold,
		`echo a >/dev/null >>f`:              old + "a\n",
		`echo a >f >/dev/null`:               untold,
		`date >f`:                            untold,
		`sed -i 's/a\.b/[&]/' f`:             "[a.b] a.b\n(c) 1+1\n",
		`sed -i 's|(c)|$1|; ' f`:             untold,
		`sed -i -e 's|(c)|$1|' -e s/a/x/g f`: "x.b x.b\n$1 1+1\n",
		`sed -i 's/\(1\)+\1/2/' f`:           untold,
		`sed -i 's/\([0-9]\)+1/\1\/\n/' f`:   "a.b a.b\n(c) 1/\n\n",
		`sed -Ei 's/\((c)\) 1+/\1/' f`:       "a.b a.b\nc+1\n",
		`sed -i '2s/^/>/' f`:                 "a.b a.b\n>(c) 1+1\n",
		`sed -i '0,/a/s/^/>/' f`:             ">a.b a.b\n(c) 1+1\n",
		`sed -i '/c/ s/$/</' f`:              "a.b a.b\n(c) 1+1<\n",
		`sed -i '1,2s/c/d/' f`:               untold,
		`sed -ni 's/c/d/' f`:                 untold,
	} {
		reading, err := Read(command, t.TempDir(), nil)
		if err != nil || len(reading.Changes) != 1 {
			t.Fatalf("%s: %v, %v", command, reading.Changes, err)
		}
		got, isKnown := reading.Changes[0].Apply(old)
		if !isKnown {
			got = untold
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

func TestWriteToAnUnknownPathMayWrite(t *testing.T) {
	for command, want := range map[string]bool{
		`echo a >"$unset"`:         true,
		`cd "$unset" && echo a >f`: true,
		`echo a | tee "$unset"`:    true,
		`echo a >/dev/null`:        false,
	} {
		if reading, _ := Read(command, t.TempDir(), nil); reading.MayWrite != want {
			t.Errorf("%s: MayWrite is %v", command, reading.MayWrite)
		}
	}
}

func TestSkippedHooks(t *testing.T) {
	for command, want := range map[string][]string{
		"git push -u --no-verify origin topic": {"pre-push"},
		"git commit -S -n -m a":                {"pre-commit"},
		"git commit -uno -Sann -m a":           nil,
		"git commit -m -n":                     nil,
	} {
		if reading, _ := Read(command, t.TempDir(), nil); !slices.Equal(reading.SkippedHooks, want) {
			t.Errorf("%s: skips %v, want %v", command, reading.SkippedHooks, want)
		}
	}
}

func TestCurlWritesInItsOutputFolder(t *testing.T) {
	dir := t.TempDir()
	reading, _ := Read("curl --output-dir a -o f -o - https://example.com/1 https://example.com/2", dir, nil)
	if len(reading.Changes) != 1 || filepath.Clean(reading.Changes[0].Path) != filepath.Join(dir, "a", "f") {
		t.Errorf("got %v", reading.Changes)
	}
}

func TestEndlessCommandsEnd(t *testing.T) {
	for _, command := range []string{
		"f() { f; f; }; f",
		"for a in {1..200}; do for b in {1..200}; do echo; done; done",
		strings.Repeat("(", 200_000),
		`x='eval "$x"'; eval "$x"`,
	} {
		if _, err := Read(command, t.TempDir(), nil); err == nil {
			t.Errorf("%.40s: was followed to its end", command)
		}
	}
}

var seedCommands = []string{
	"cd a && sed -i.bak 's/a/b/g' *.txt | tee -a ~/b",
	"for f in {a,b}; do cp -t ${f%a} x; done",
	"git -C a config set a.b c; npm pkg set a.b=c",
	"env -C a xargs -I{} sh -c 'mv {} b' <<<c",
	"printf '%5s' $((1/0)) >$(mktemp)",
	"find . -exec rm {} + ; tar xf a; ln -s a",
	"echo ${(U)x} ${x:h} $x[1] ${+x} ${#${x}} ${$(ls)} *(.) =(ls) <1-2> >!f",
	"() { echo }; for a (b) echo $((a[1]++)) ${x:=1} ${!x} ${x[(r)a]} ${x[1,2]}",
}

// Whatever the command, each change names an absolute path, and can be applied.
func FuzzRead(f *testing.F) {
	for _, seed := range seedCommands {
		f.Add(seed)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, command string) {
		reading, _ := Read(command, dir, []string{"HOME=" + dir})
		for _, c := range reading.Changes {
			if !filepath.IsAbs(c.Path) || !reading.MayWrite {
				t.Fatalf("%+v, which may write: %v", c, reading.MayWrite)
			}
			if c.Apply != nil {
				c.Apply(`{"a": {}}`)
			}
		}
	})
}

// No script hides a plain write on the line after it: the write is seen, or Read returns an error.
func FuzzLaterWriteIsSeen(f *testing.F) {
	for _, seed := range seedCommands {
		f.Add(seed)
	}
	dir := f.TempDir()
	write := "echo hi >'" + filepath.Join(dir, ".envrc") + "'"
	f.Fuzz(func(t *testing.T, earlier string) {
		command := earlier + "\n\n" + write
		file, err := parse(command)
		if err != nil || len(file.Stmts) == 0 {
			return
		}
		lastStart := int(file.Stmts[len(file.Stmts)-1].Pos().Offset())
		if lastStart != len(command)-len(write) { // the line is part of an earlier statement, such as a function
			return
		}
		reading, err := Read(command, dir, []string{"HOME=" + dir})
		isSeen := slices.ContainsFunc(reading.Changes, func(c Change) bool { return filepath.Base(c.Path) == ".envrc" })
		if err == nil && !isSeen {
			t.Fatalf("the write is not among %v", reading.Changes)
		}
	})
}
