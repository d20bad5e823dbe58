package code

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
)

var buildSamples = []struct {
	name string
	lang Lang
	src  string
	// want has each file that runs as PATH@LINE, and then its task if it has one.
	want []string
}{
	{
		"recipes keep their lines", Make,
		"V := $(shell ./v)\na b: c\n\t@./$@ \\\n\t  && ./d\n\n\t-$(E)\nE = sh \\\n e",
		[]string{"v@1", "a@3 a", "d@4 a", "e@6 a", "b@3 b", "d@4 b", "e@6 b"},
	},
	{
		"a macro's lines are those of its call", Make,
		"define m\n./$(1)\n./b\nendef\nall:\n\t$(call m,a)\n\t./c",
		[]string{"a@6 all", "b@6 all", "c@7 all"},
	},
	{
		"every branch counts", Make,
		"ifdef X\nD = a\nelse\nD = b\nendif\nall: ; $(D)/c",
		[]string{"a/c@6 all", "b/c@6 all"},
	},
	{
		"functions on lists", Make,
		"L = x/a.in y/b.txt\nall:\n\tsh $(patsubst %.in,z/%,$(notdir $(filter %.in,$(L))))\n\tsh $(firstword $(L:.in=))",
		[]string{"z/a@3 all", "x/a@4 all"},
	},
	{"a variable in single quotes", Make, "all:\n\techo \"it's\"; '$(D)/a'", []string{"*/a@2 all"}},
	{"another prefix", Make, ".RECIPEPREFIX = >\nall:\n> ./a", []string{"a@3 all"}},
	{"a target's own variable", Make, "S = ./a\nb: S = ./c\nb:\n\t$(S)", []string{"c@4 b"}},
	{"a variable that names itself", Make, "A = $(A) $(B)\nB = $(A)\nall:\n\t./a $(A)", []string{"a@4 all"}},
	{
		"expressions and parameters", Just,
		"d := if os() == 'x' {\n  'a'\n} else { 'b' + \"c\" }\nv := `./v`\n[private]\nr p='e:f': s\n  @{{ d / p }}",
		[]string{"v@4", "a/e:f@7 r", "bc/*@7 r", "bc/e:f@7 r", "a/*@7 r"},
	},
	{"a recipe that is a script", Just, "r:\n  #!/bin/sh\n  cd a\n\n  ./b", []string{"a/b@5 r"}},
	{
		"each command of a target", CMake,
		"set(S a)\nadd_custom_target(t\n  COMMAND sh ${S}\n  COMMAND sh b\n  WORKING_DIRECTORY c)",
		[]string{"c/a@3", "c/b@4"},
	},
	{
		"a function that calls itself", CMake,
		"function(f s)\n  execute_process(COMMAND sh d/${s})\n  f(${s})\nendfunction()\nf(a)",
		[]string{"d/*@2", "d/*@3", "d/a@5"},
	},
	{
		"a target's command", Meson,
		"s = ['sh'] + files('a')\ncustom_target('t',\n  command: s)\nrun_command('sh', true ? 'b' : 'c')",
		[]string{"*/a@3", "*/b@4", "*/c@4"},
	},
	{"a macro's argument", Autoconf, "AC_INIT\nAS_IF([true],\n  [./a], [AC_MSG_WARN([./b])])", []string{"a@3"}},
}

func TestBuildLanguages(t *testing.T) {
	for _, s := range buildSamples {
		r := NewReader(tiny)
		r.Source(s.lang, s.src)
		var got []string
		for _, ref := range r.Refs {
			name := path.Clean(ref.Path.text.from(ref.Dir.text).String())
			found := strings.TrimSpace(fmt.Sprintf("%s@%d %s", name, ref.Line, ref.InTask))
			if ref.Kind == File && !slices.Contains(got, found) {
				got = append(got, found)
			}
		}
		if !slices.Equal(got, s.want) || r.Exceeded {
			t.Errorf("%s: got %q, want %q (past a limit: %v)", s.name, got, s.want, r.Exceeded)
		}
	}
}

func TestBuildLanguagesStopAtLimits(t *testing.T) {
	const depth = 50_000
	for name, s := range map[string]struct {
		lang Lang
		src  string
	}{
		"make's references":   {Make, "all:\n\t" + strings.Repeat("$(a ", depth) + strings.Repeat(")", depth)},
		"make's evals":        {Make, "A = $$(eval $$(A)) $$(eval $$(A))\n$(eval $(A))"},
		"just's parentheses":  {Just, "a := " + strings.Repeat("(", depth) + strings.Repeat(")", depth)},
		"Meson's lists":       {Meson, "a = " + strings.Repeat("[", depth) + strings.Repeat("]", depth)},
		"unclosed m4 macros":  {Autoconf, strings.Repeat("AS_IF(", depth)},
		"unclosed functions":  {CMake, strings.Repeat("function(f)\n", depth)},
		"unclosed Nix arrays": {Nix, strings.Repeat("imports = [ ./a ", depth)},
	} {
		t.Run(name, func(t *testing.T) {
			r := NewReader(tiny)
			r.Source(s.lang, s.src)
			if !r.Exceeded {
				t.Errorf("no limit was reached in %d steps", r.Steps())
			}
		})
	}
}

func FuzzBuildLanguages(f *testing.F) {
	for _, s := range buildSamples {
		f.Add(s.src)
	}
	f.Add("{ imports = [ ./a ./b/${c}.nix ]; }")
	f.Add("exec { workingDir rootDir\n commandLine 'sh', 'a' }")
	f.Add("find_program(A NAMES b PATHS c)\nfile(COPY a DESTINATION b)\nlist(APPEND a b)\ninstall(CODE \"a()\")\nforeach(a IN LISTS b)")
	f.Fuzz(func(t *testing.T, src string) {
		for _, lang := range []Lang{Make, Just, CMake, Meson, Autoconf, Nix, Other} {
			first, second := NewReader(tiny), NewReader(tiny)
			first.Source(lang, src)
			second.Source(lang, src)
			if !slices.Equal(first.Refs, second.Refs) {
				t.Fatalf("two readings as language %d gave %d and %d references", lang, len(first.Refs), len(second.Refs))
			}
		}
	})
}
