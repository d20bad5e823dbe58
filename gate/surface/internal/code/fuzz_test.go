package code_test

import (
	"slices"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/code"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/conduct"
)

var seeds = map[code.Lang]string{
	code.Shell: "f() { cp \"$1\" b; shift; }; f a.sh; find c -name '*.sh' | xargs sh; cargo run -p d; go build -o e ./f\n" +
		"for g in {a,b}; do for h in {0,1,2,3,4,5,6,7,8,9,10,11,12}.sh; do i=\"$i ${g:-j}/${h#*:}\"; done; done\n" +
		"while IFS=: read -p k l m; do parallel -I % sh % ::: $i $m; done <<E\nn:o.sh\nE",
	code.PowerShell: "#Requires -Modules a\nfunction f($b) { & $b }\nf (Join-Path $PSScriptRoot 'c.ps1')",
	code.Cmd:        "set \"A=%~dp0b\"\nfor /r c %%d in (*.bat) do call %%d > e",
	code.Batch:      "if test -f a; ./b.fish (c); end",
	code.JavaScript: "import a from './a'\nconst b = path.join(__dirname, 'b.sh')\nspawn('sh', [b, `${c}`], {cwd: 'd'})",
	code.Python:     "from . import a\ndef f(b):\n  run(['sh', f'{b}/c.sh'])",
	code.Ruby:       "A = File.join(__dir__, 'a')\n\nDir['b/*.rb'].each { |f| require f }\n`./c #{A}`\nsh(*%w[d e.sh], %x(f))\nsh <<~G\n./h\nG",
	code.Perl:       "use lib \"$FindBin::Bin/a\";\nuse B::C;\nsystem('./d', qw(e/f), q{g/h});",
	code.Go:         "package main\nimport \"a/b\"\nfunc main() { exec.Command(`sh`, \"c\") }",
	code.Rust:       "#[path = \"a.rs\"] mod a;\ninclude!(\"b.rs\");\nCommand::new(r#\"sh\"#).arg(\"c\");",
	code.DotNet:     "#load \"a.csx\"\nProcess.Start(\"sh\", @\"b\\c\");",
	code.Java:       "//SOURCES a.java\nnew ProcessBuilder(\"sh\", \"b\").directory(new File(\"c\"));",
	code.Markdown:   "@a.md !`./b`\n```!\n./c\n```",
	code.Docker:     "ENV A=b\nCOPY $A /c\nRUN --mount=target=/d sh /c \\\n e",
	code.Make:       "define A\n./$(1)\nendef\nb: C += d\nb: $(wildcard *.sh)\n\t$(call A,$<)",
	code.Just:       "a := `./b` / 'c'\nd e='f': (g a)\n  ./{{a}}",
	code.CMake:      "macro(a b)\nexecute_process(COMMAND sh ${b})\nendmacro()\na(c.sh)\nfile(DOWNLOAD d e)",
	code.Meson:      "a = find_program('b.sh')\ncustom_target(input: 'c', command: [a, '@INPUT@'])",
	code.Autoconf:   "AC_CONFIG_AUX_DIR([a]) dnl b\nAS_IF([c], [./d.sh])",
	code.Nix:        "{ imports = [ ./a ./b/${c}.nix ]; shellHook = ''./d''; preBuild = \"./e\"; }",
	code.Other:      "exec { workingDir rootDir\n commandLine 'sh', 'a' }\nbat 'b.bat'\n<!(./c)",
}

func TestEachLanguageHasASeed(t *testing.T) {
	for lang := code.Shell; lang <= code.Other; lang++ {
		if seeds[lang] == "" {
			t.Errorf("language %d has none", lang)
		}
	}
}

// readEveryWay gives a text to each method of the Reader that takes one, and returns the references.
func readEveryWay(r *code.Reader, lang code.Lang, src string) []code.Ref {
	r.Source(lang, src)
	r.SourceInAny([]code.Lang{lang, code.Shell}, src)
	r.Inline(lang, src)
	r.ImportBare(lang, src)
	r.Argv([]string{src, src})
	r.Quoted(src)
	r.Modules(src)
	r.Mentions(src)
	r.WithEachLiteral("${{ '"+src+"' || a }}", r.Name)
	r.Name(src)
	r.Pass("PATH", src)
	r.Set("A", src)
	r.Chdir(src)
	return r.Refs
}

// FuzzEveryReading reads each language precisely, frugally and for a Watcher, with the real catalogue.
func FuzzEveryReading(f *testing.F) {
	for lang := code.Shell; lang <= code.Other; lang++ {
		f.Add(uint8(lang), seeds[lang])
	}
	f.Fuzz(func(t *testing.T, number uint8, src string) {
		lang := code.Lang(number) % (code.Other + 1)
		for _, isFrugal := range []bool{false, true} {
			newReader := func() *code.Reader {
				r := code.NewReader(catalogue.Tools())
				r.IsFrugal = isFrugal
				return r
			}
			first, second := readEveryWay(newReader(), lang, src), readEveryWay(newReader(), lang, src)
			if !slices.Equal(first, second) {
				t.Fatalf("two readings gave %d and %d references", len(first), len(second))
			}
			for _, ref := range first {
				ref.Path.Locate(code.Origin{Dir: "a", StartDir: "b", FileDir: "c", FileName: "d.sh"})
			}

			journal := conduct.NewJournal(catalogue.Conduct(), conduct.Setting{Provides: func(string) bool { return false }})
			watched := newReader()
			watched.Watch(journal)
			readEveryWay(watched, lang, src)
			journal.Finish()
		}
	})
}

// FuzzRunningOut ends the work at each of the first steps in turn. A reading that isn't whole must say so.
func FuzzRunningOut(f *testing.F) {
	for lang := code.Shell; lang <= code.Other; lang++ {
		f.Add(uint8(lang), seeds[lang])
	}
	f.Fuzz(func(t *testing.T, number uint8, src string) {
		const mostSteps = 1000
		lang := code.Lang(number) % (code.Other + 1)
		read := func(steps int) *code.Reader {
			r := code.NewReader(catalogue.Tools())
			r.LeaveSteps(steps)
			r.Source(lang, src)
			r.Chdir("a")
			r.Shell("b=$(cd c)")
			return r
		}
		whole := read(mostSteps)
		for steps := range mostSteps {
			r := read(steps)
			if r.Exceeded {
				continue
			}
			if !slices.Equal(r.Refs, whole.Refs) {
				t.Fatalf("%d steps gave %d of %d references", steps, len(r.Refs), len(whole.Refs))
			}
			return
		}
	})
}
