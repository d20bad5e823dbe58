package code

import (
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
)

var marks = strings.NewReplacer(Root, "<root>", Here, "<here>", Somewhere, "<?>")

var tiny = NewTools([]Program{
	{Names: []string{"sh", "bash", "."}, Roles: []Role{RunsFile}, Lang: Shell, Options: Options{Code: []string{"-c"}}},
	{Names: []string{"node"}, Roles: []Role{RunsFile}, Lang: JavaScript, Options: Options{Code: []string{"-e"}, Load: []string{"-r"}}},
	{Names: []string{"python"}, Roles: []Role{RunsFile}, Lang: Python, Options: Options{Code: []string{"-c"}, Module: []string{"-m"}}},
	{Names: []string{"npm"}, Roles: []Role{OnlyReads}, Options: Options{Chdir: []string{"--prefix"}}},
	{Names: []string{"npm run"}, Roles: []Role{RunsTask}, Rules: []model.RuleID{"npm"}},
	{Names: []string{"make"}, Roles: []Role{RunsTask}, Rules: []model.RuleID{"make"}, Options: Options{Config: []string{"-f"}}},
}, nil)

var samples = []struct {
	lang      Lang
	src, want string
}{
	{Shell, `cd a && FOO=1 bash -e "b c.sh" d.sh`, "a/b c.sh"},
	{Shell, `(cd a); ./b; cat c | sh`, "./b c"},
	{Shell, `if x; then cd a; fi; ./b`, "./b a/./b"},
	{Shell, `. "$(dirname "$0")/a"; "$GITHUB_WORKSPACE"/b; $X/c; ~/d`, "<here>/a <root>/b <?>/c ~/d"},
	{Shell, `for f in a b; do node "$f.js"; done`, "a.js b.js"},
	{Shell, `npm --prefix a run b -- c; make -f d e F=g`, "a:b d:e"},
	{Shell, `f() { sh "$1"; }; f a.sh`, "<?> a.sh"},
	{Batch, `& "$PSScriptRoot\a.ps1" -B c.ps1`, "<here>/a.ps1"},
	{JavaScript, "import a from './a'\nimport 'b'\nexec(`sh c ${d}`)", "<here>/./a c"},
	{Python, "from . import a\nrun([sys.executable, ROOT / 'b' / 'c.py'])", "<here>/a <?>/b/c.py"},
	{Ruby, `require_relative "a"; system "./b"`, "<?>/a ./b"},
	{Other, `Command::new("sh").arg("a").status();`, "a"},
	{Markdown, "@a.md `@b.md` !`./c`", "<here>/a.md a.md ./c"},
	{Docker, "WORKDIR /w\nCOPY a b\nRUN /w/b", "<?>/a"},
	{CMake, "COMMAND sh a COMMAND cat b", "a"},
}

func TestSource(t *testing.T) {
	for _, s := range samples {
		r := NewReader(tiny)
		r.Source(s.lang, s.src)
		var got []string
		for _, ref := range r.Refs {
			name := strings.TrimSuffix(Join(ref.Dir.text, ref.Path.text), "/")
			if ref.Task != "" {
				name += ":" + ref.Task
			}
			got = append(got, marks.Replace(name))
		}
		if strings.Join(slices.Compact(got), " ") != s.want || r.Exceeded {
			t.Errorf("%s:\n got %q\nwant %q", s.src, got, s.want)
		}
	}
}

func FuzzSource(f *testing.F) {
	for _, s := range samples {
		f.Add(uint8(s.lang), s.src)
	}
	f.Fuzz(func(t *testing.T, lang uint8, src string) {
		first, second := NewReader(tiny), NewReader(tiny)
		for _, r := range []*Reader{first, second} {
			r.Source(Lang(lang)%(Other+1), src)
			r.Mentions(src)
		}
		if !slices.Equal(first.Refs, second.Refs) || len(first.Refs) > limit.References {
			t.Fatalf("two readings gave %d and %d references", len(first.Refs), len(second.Refs))
		}
	})
}
