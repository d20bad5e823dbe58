package glob

import (
	"io/fs"
	"strconv"
	"strings"
	"testing"
)

func TestTypedGlobs(t *testing.T) {
	for _, typed := range []string{"deploy/**", "./deploy/**", "/deploy/**", "deploy/", "/deploy/", "deploy", " deploy//** ", "deploy/**/"} {
		g, err := Clean(typed)
		if err != nil || !Match(g, "deploy/a/b.sh") || Match(g, "x/deploy/b.sh") || Match(g, "deployment/b.sh") {
			t.Errorf("%q became %q, %v", typed, g, err)
		}
	}
	if !Match("app/[id]/**", "app/[id]/x.sh") {
		t.Error("a name with brackets should match itself")
	}
	for _, typed := range []string{"", ".", "../x", "!x", `deploy\x`, `deploy\**`, `a\*.sh`, "a/[b", strings.Repeat("{a,b}", 9)} {
		if g, err := Clean(typed); err == nil {
			t.Errorf("%q was accepted as %q", typed, g)
		}
	}
}

func TestGlobsOfOtherTools(t *testing.T) {
	for _, c := range []struct{ typed, right, path string }{
		{"*.@(yml|yaml)", "*.{yml,yaml}", "a.yaml"},
		{"**/*.+(sh|bash)", "**/*.{sh,bash}", "x/a.sh"},
		{"a/*.js?(x)", "a/*.js{,x}", "a/b.js"},
		{"@(a|@(b|c))/**", "{a,{b,c}}/**", "c/x"},
		{"(deploy|infra)/**", "{deploy,infra}/**", "infra/x"},
		{"deploy/**|infra/**", "{deploy/**,infra/**}", "infra/x"},
		{"*.{yml|yaml}", "*.{yml,yaml}", "a.yml"},
		{"dir/**.yml", "dir/**/*.yml", "dir/a/b.yml"},
		{"**.tf", "**/*.tf", "a/b.tf"},
		{"dir**", "dir*/**", "dir/a/b"},
		{"dir/***", "dir/**", "dir/a/b"},
		{"dir/**.@(yml|yaml)", "dir/**/*.{yml,yaml}", "dir/a/b.yml"},
		{"^dir/.*$", "dir/**", "dir/a/b"},
		{"^dir/", "dir/**", "dir/a/b"},
		{"dir/.+", "dir/**", "dir/a"},
		{`^\.github/workflows/[^/]+\.ya?ml$`, ".github/workflows/*.y{,a}ml", ".github/workflows/a.yml"},
		{`/^(deploy|infra)\/.*\.tf$/`, "{deploy,infra}/**/*.tf", "infra/a/b.tf"},
		{`\.sh$`, "**/*.sh", "a/b.sh"},
		{"^a/.*$|^b/.*$", "{a/**,b/**}", "b/x"},
		{"**/*.ya?ml", "**/*.y{,a}ml", "a.yaml"},
		{"*.tsx?", "*.ts{,x}", "a.ts"},
		{"v[[:digit:]]/**", "v[0-9]/**", "v1/a"},
		{"v{1..3}/**", "v[1-3]/**", "v2/a"},
		{"v{08..11}/**", "v{08,09,10,11}/**", "v09/a"},
		{"*.{sh, py, rb}", "*.{sh,py,rb}", "a.py"},
		{"deploy/, infra/", "{deploy/**,infra/**}", "infra/a"},
		{"*.sh,*.py", "{*.sh,*.py}", "a.py"},
		{"a/** b/**", "{a/**,b/**}", "b/x"},
		{"a/**\nb/**\n", "{a/**,b/**}", "b/x"},
		{"./tools/...", "tools/**", "tools/a"},
		{`deploy\*`, "deploy/*", "deploy/a"},
		{`.github\workflows\*.yml`, ".github/workflows/*.yml", ".github/workflows/a.yml"},
		{":(glob)deploy/**", "deploy/**", "deploy/a"},
	} {
		if advice := Advice(c.typed); !strings.HasSuffix(advice, "; write "+strconv.Quote(c.right)) || !Match(c.right, c.path) {
			t.Errorf("%q: want %q for %s, got: %s", c.typed, c.right, c.path, advice)
		}
		if g, err := Clean(c.typed); err == nil && Match(g, c.path) {
			t.Errorf("%q matches %s as it is", c.typed, c.path)
		}
	}
	for _, typed := range []string{"src/!(test)/**", "*.!(md)", ":!docs", "v{1..999}", `^a\s+b$`, "glob:/!a", "glob:/ a", "glob:./^a"} {
		if advice := Advice(typed); advice == "" || strings.Contains(advice, `write "`) {
			t.Errorf("%q has no spelling as a glob, but got: %s", typed, advice)
		}
	}
}

func TestOwnGlobsNeedNoAdvice(t *testing.T) {
	for _, g := range []string{
		"**", "**/*", "a/**/b", "{a/**,**/b}", "a/{**,b}", "*.{yml,yaml}", "Dockerfile.*", ".env.*", "**/.*", ".*/**", "a?.sh", "[^a]*",
		"app/(shop)/[id]/+page.ts", "app/@modal/(.)photo/**", "app/[...slug]/**", "routes/$id.tsx", "c++/**", "@types/**",
		"My Documents/**", "**/read me.txt", "a,b.txt", "logs/*.[0-9]", `a\[1\]`,
	} {
		if advice := Advice(g); advice != "" {
			t.Errorf("%q: %s", g, advice)
		}
	}
}

func FuzzRespell(f *testing.F) {
	f.Add("dir/**.@(yml|yaml)")
	f.Add(`^(a|b)?/.*\.sh$`)
	f.Fuzz(func(t *testing.T, typed string) {
		if g, ok := respell(typed); ok {
			if clean, err := Clean(g); err != nil || clean != g || Advice(g) != "" {
				t.Errorf("%q became %q, %v", typed, g, err)
			}
		}
	})
}

func FuzzLiteral(f *testing.F) {
	for _, path := range []string{"app/[id]/x.sh", "!a", " a ", `a\b`, "**", "a*.b", "\xff", "{a,b}", "a\n", "^a$", "a@(b|c).sh", "a, b/c", "a/...", "re:a", `a\.b`, "{1..3}", "a|*,"} {
		f.Add(path)
	}
	f.Fuzz(func(t *testing.T, path string) {
		if path == "." || !fs.ValidPath(strings.ToValidUTF8(path, "x")) {
			t.Skip()
		}
		if g, err := Clean(Literal(path)); err != nil || !Match(g, path) || Advice(Literal(path)) != "" {
			t.Errorf("%q became %q, %v", path, g, err)
		}
	})
}
