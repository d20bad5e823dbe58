package syntax

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// flat writes each value as path=text@line.
func flat(root *Node) string {
	var out []string
	for v := range root.Scalars() {
		var keys []string
		for _, n := range v.Path() {
			keys = append(keys, n.Key)
		}
		out = append(out, fmt.Sprintf("%s=%s@%d", strings.Join(keys, "."), v.Text, v.Line))
	}
	return strings.Join(out, " | ")
}

var samples = []struct {
	format    Format
	src, want string
}{
	{JSON, "{\"a\": [1,\n\"//\"], // c\n\"\\u0061\": null,} // d", "a=1@1 | a=//@2 | a=null@3"},
	{JSON5, "{a:'it\\'s', /* c\n */ b: [1,],}", "a=it's@1 | b=1@2"},
	{YAML, "a: &x {b: 1, c: 2}\nd:\n  <<: *x\n  c: 3\n---\ne: !t f", "a.b=1@1 | a.c=2@1 | d.c=3@4 | d.b=1@1 | e=!t f@6"},
	{RC, "a: b", "a=b@1"},
	{Neon, "a:\n\t- %currentWorkingDirectory%/b", "a=./b@2"},
	{TOML, "a.b = 1\n[[c]]\nd = '''\n['''\n[c.e]\nf = {g = [\n\"h\"]}", "a.b=1@1 | c.d=[@3 | c.e.f.g=h@7"},
	{XML, "<a x='1'>\n<b>c</b><![CDATA[d]]></a>", "a.@x=1@1 | a.b=c@2 | a.#text=d@1"},
	{INI, "[a]\nb: 1\n  2\n; c\nd = 3", "a.b=1\n2@2 | a.d=3@5"},
	{Conf, "a[]=1\r  \"b\" = '2'\n[c \"d\"] e = 3", "a=1@1 | b=2@1 | c d.e=3@2"},
	{Properties, "! c\na\\u0062 = 1\\\n  2", "ab=12@2"},
	{Dotenv, "export A=\"1\nB=2\"\nC: 3", "A=\"1\nB=2\"@1 | B=2\"@2 | C=3@3"},
	{Lines, "# c\n a \n", "=a@2"},
	{Fields, "a \"b\" # c", "a=b@1"},
	{Requirements, "a==1 \\\n --hash=x # c\n-ib\n--pre", "requires=a==1@1 | -i=b@3 | --pre=@4"},
	{Lock, "# c\nversion = 1", "version=1@2"},
	{GoMod, "require(\n a v1.0.0 // c\n)\ntool b", "require=a v1.0.0@2 | tool=b@4"},
	{GoMod, "go 1.99\nuse (\n\"./\\x61\"\n./a\n)\nnewer b c", "go=1.99@1 | use=./a@3 | use=./a@4 | newer=b c@6"},
	{Attributes, "*.a -diff filter=b", "diff=-diff *.a@1 | filter=filter=b *.a@1"},
	{Dockerfile, "# escape=`\nrun a `\n# c\n b\nCOPY <<E x\nRUN y\nE", "escape=`@1 | RUN=a b@2 | COPY=<<E x\nRUN y\nE@5"},
	{Dockerfile, "#!/bin/a\r\n# syntax=b\r\nRUN <<-A <<B\r\n\tc\r\n\tA\r\nB\r\nRUN d", "syntax=b@2 | RUN=<<-A <<B\n\tc\nA\nB@3 | RUN=d@7"},
	{Dockerfile, "# c\n# syntax=a\n# escape=`\nRUN b \\\n c", "syntax=# a@2 | escape=# `@3 | RUN=b c@4"},
	{CMake, "#[[ a() ]]\nSET(b \"c)\" [=[)]=] # d\n(e))", "set.b=b \"c)\" [=[)]=] ( e )@2"},
	{HCL, "a \"b\" { # c\n d = [\"${e(\"}\")}\", f]\n g = { h = 1 }\n}", "a.b.d=${e(\"}\")}@2 | a.b.d=f@2 | a.b.g.h=1@3"},
	{HCL, "a { b = -1 }\nc = d.e[0] /* f */ == 1\na {\nb = <<E\n${g}\nE\n}", "a.b=-1@1 | c=d.e [ 0 ] == 1@2 | a.b=<<E\n${g}\nE@4"},
	{HCL, "build {\n provisioner \"shell\" {\n inline = [\"echo \\\"hi\\\"\"]\n }\n}", `build.provisioner.shell.inline=echo "hi"@3`},
	{HCL, "function \"a\" {\n params = [b]\n}\ntarget c {\n args = {\n D = null\n }\n}", "function.a.params=b@2 | target.c.args.D=null@5"},
	{HCL, "include { path = find_in_parent_folders() }\na = provider::b::c(1)", "include.path=find_in_parent_folders ( )@1 | a=provider :: b :: c ( 1 )@2"},
	{YarnLock, "a@1, b@1:\n  resolved \"c\"\n  dependencies:\n    d 1", "a@1, b@1.resolved=c@2 | a@1, b@1.dependencies=@3"},
	{YarnLock, "a@1: {resolution: b}", "a@1.resolution=b@1"},
	{Starlark, "load('a', 'b')\nC = 'd' # e\nf(cmd = C,)", "load=b from a@1 | f.cmd=C\n'd'@3 | f.runs=d@3"},
	{Starlark, "#!/bin/sh\necho $(date)", ""},
	{Elixir, "a = 1\nB.c(\"#{a}\", d: [E]) # f()", "calls.B.c=B.c(\"#{a}\",d:[E])\na=1@2 | options.d=E@2"},
	{Composer, `{"scripts": {"a": "B::c"}, "autoload": {"psr-4": {"": "d"}}}`, "scripts.a=B::c@1 | autoload.psr-4.=d@1 | callbacks.a=d/B.php@1"},
	{FrontMatter, "---\na: b: c\n---\nd: e", "a=b: c@2"},
}

func TestParse(t *testing.T) {
	for _, s := range samples {
		if root, err := Parse(s.format, s.src); err != nil {
			t.Errorf("%q: %v", s.src, err)
		} else if got := flat(root); got != s.want {
			t.Errorf("%q:\n got %q\nwant %q", s.src, got, s.want)
		}
	}
}

func TestWhatCannotBeReadSafelyIsASyntaxError(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		format Format
		src    string
	}{
		"UTF-16 without a mark":    {Dotenv, "A\x00=\x001\x00"},
		"repeated attribute":       {HCL, "a = 1\na = 2"},
		"HCL brackets":             {HCL, "a = " + repeat("(", 400_000) + "1" + repeat(")", 400_000)},
		"HCL negations":            {HCL, "a = " + repeat("!", 900_000) + "b"},
		"HCL conditions":           {HCL, "a = " + repeat("b?c:", 200_000) + "d"},
		"HCL namespaces":           {HCL, "a = " + repeat("b::", 100_000) + "c()"},
		"HCL here-document":        {HCL, "a = <<E\n" + repeat("b\n", 100_000) + "E\n"},
		"long HCL":                 {HCL, repeat(" ", maxCostlyText+1)},
		"open here-document":       {Dockerfile, "RUN <<E\necho hi"},
		"long Dockerfile line":     {Dockerfile, "FROM a\nLABEL a=" + repeat("b", 1<<16) + "\nRUN echo hi"},
		"nested Dockerfile braces": {Dockerfile, "RUN <<E " + repeat("${a:-\\\n", 100_000) + "\nE"},
		"open go.mod block":        {GoMod, "replace (\n"},
		"go.mod block of two":      {GoMod, "replace a (\n=> ./b\n)"},
	} {
		if _, err := Parse(c.format, c.src); !errors.Is(err, ErrSyntax) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestVariablesAndTargetsCannotMultiplyTheWork(t *testing.T) {
	many := func(text string) string { return strings.Repeat(text, 10_000) }
	for name, c := range map[string]struct {
		format Format
		src    string
	}{
		"Starlark tools":     {Starlark, many("f(name='a', srcs=[])\n") + "g(tools=[" + many("':a',") + "])"},
		"Starlark variables": {Starlark, many("A = 'b'\n") + many("f(cmd=A)\n")},
		"Elixir variables":   {Elixir, many("a = b\n") + many("F.g(a)\n")},
	} {
		if _, err := Parse(c.format, c.src); !errors.Is(err, limit.ErrExceeded) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSumIgnoresLayoutButNotMeaning(t *testing.T) {
	sum := func(src string) uint64 {
		root, err := Parse(JSON, src)
		if err != nil {
			t.Fatal(err)
		}
		return root.Sum()
	}
	if sum(`{"a": 1, "b": [2]}`) != sum(`{"b":[2],"a":1}`) {
		t.Error("key order counts")
	}
	for _, pair := range [][2]string{{`[1, 2]`, `[2, 1]`}, {`false`, `"false"`}, {`{}`, `[]`}, {`{"a": 1, "a": 2}`, `{"a": 2, "a": 1}`}} {
		if sum(pair[0]) == sum(pair[1]) {
			t.Errorf("%s and %s are the same", pair[0], pair[1])
		}
	}
}

func TestGetIgnoresCase(t *testing.T) {
	keys := []string{"", "k", "K", "\u212a", "s", "ſ", "é", "É", "@", "`", "ka"}
	for _, written := range keys {
		root := &Node{Kind: Map}
		root.Add(written, text("", 1))
		for _, asked := range keys {
			if isFound := root.Get(asked) != nil; isFound != strings.EqualFold(written, asked) {
				t.Errorf("%q is found as %q: %v", written, asked, isFound)
			}
		}
	}
}

func TestPlainYAMLKeysAreReadAsAnyOthers(t *testing.T) {
	keys := []string{"a", "'a'", `"\x61"`, "!!str 1", "! a", "!t a", "1", "~", "<<", "'<<'", "&x a", "[a]", "!!binary YQ=="}
	for _, first := range keys {
		for _, second := range keys {
			var document yaml.Node
			if err := yaml.Unmarshal([]byte(first+":\n  b: c\n"+second+": d"), &document); err != nil {
				t.Fatal(err)
			}
			if y := document.Content[0]; hasOnlyPlainKeys(y) {
				short, long := yamlReader{budget: 100}, yamlReader{budget: 100}
				var got, want Node
				short.readPlainMap(&got, y, 0)
				long.readMap(&want, y, 0)
				if outline(&got) != outline(&want) || short != long {
					t.Errorf("%s, %s:\n got %s\nwant %s", first, second, outline(&got), outline(&want))
				}
			}
		}
	}
}

// FuzzParse calls the parsers directly, so that Parse can't turn a panic into an error.
func FuzzParse(f *testing.F) {
	for _, s := range samples {
		f.Add(uint8(s.format), s.src)
	}
	f.Fuzz(func(t *testing.T, format uint8, src string) {
		HCLMayHaveKey(src, func(string) bool { return false })
		root, err := parser(Format(format) % (FrontMatter + 1))(src)
		if err != nil {
			if !errors.Is(err, ErrSyntax) && !errors.Is(err, limit.ErrExceeded) {
				t.Fatalf("the error %q could quote the file", err)
			}
			return
		}
		for v := range root.Scalars() {
			if path := v.Path(); v.Line < 0 || v.Line > len(src)+1 || len(path) > 2*limit.Nesting+2 {
				t.Fatalf("a value at line %d, %d keys deep", v.Line, len(path))
			}
		}
		if split, err := SplitDots(root); err == nil && len(split.Texts()) != len(root.Texts()) {
			t.Fatal("splitting keys lost a value")
		}
	})
}
