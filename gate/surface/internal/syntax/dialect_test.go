package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

var dialectSamples = []struct {
	dialect Dialect
	format  Format
	src     string
	// want is each value at the keys, as TEXT@LINE.
	keys, want []string
}{
	{
		Task, YAML, "vars: {A: a, B: '{{.A}}/b'}\ntasks:\n  t:\n    cmds:\n      - sh {{.B}}/{{.C | default \"c\"}}\n      - {for: [d, e], cmd: 'sh {{.ITEM}}'}",
		[]string{"tasks", "t", "cmds"}, []string{"sh a/b/c@5", "sh d@6", "sh e@6"},
	},
	{
		Mise, TOML, "vars.a = '{{config_root}}/a'\ntasks.t = '{{vars.a}} {{env.B}} {{exec(command=\"c\")}}'",
		[]string{"tasks"}, []string{"${_project}/a ${B} $(c)@2"},
	},
	{
		Tox, INI, "[testenv]\nchangedir = a\ncommands =\n  # b\n  py3: c \\\n    -d\n\n  - e {env:F:g}",
		[]string{"testenv", "commands"}, []string{"cd a@2", "c  -d@5", "e g@8"},
	},
	{
		Tox, TOML, "[tool.tox]\nlegacy_tox_ini = '''\n[testenv]\ncommands = {envpython} a\n'''",
		[]string{"tool", "tox", "legacy_tox_ini"}, []string{"python a@4"},
	},
	{
		Maven, XML, "<c><executable>${a.b}</executable><arguments><argument>c d</argument></arguments></c>",
		[]string{"c"}, []string{`${a_b} "c d"@1`},
	},
	{MSBuild, XML, `<a b="$([System.IO.Path]::Combine('$(C)', 'd'))"/>`, []string{"a"}, []string{"${C}/d@1"}},
}

func TestDialects(t *testing.T) {
	for _, s := range dialectSamples {
		root, err := Parse(s.format, s.src)
		if err != nil {
			t.Fatal(err)
		}
		written := root.Texts()
		values := limit.NewBudget(0)
		translated, err := s.dialect.AsShell(root, s.src, values)
		if values.Left() != 0 {
			t.Errorf("%s: %d values were charged", s.src, -values.Left())
		}
		var got []string
		for value := range translated.Get(s.keys...).Scalars() {
			got = append(got, fmt.Sprintf("%s@%d", value.Text, value.Line))
		}
		if err != nil || !slices.Equal(got, s.want) {
			t.Errorf("%s:\ngot %q (%v), want %q", s.src, got, err, s.want)
		}
		if !slices.Equal(root.Texts(), written) {
			t.Errorf("%s: the document itself was changed", s.src)
		}
	}
}

func TestDialectStopsAtLimit(t *testing.T) {
	src := "vars.a = '" + strings.Repeat("{{vars.a}}", 50) + "'"
	root, err := Parse(TOML, src)
	if err != nil {
		t.Fatal(err)
	}
	values := limit.NewBudget(10_000)
	if _, err := Mise.AsShell(root, src, values); !errors.Is(err, limit.ErrExceeded) || values.Left() >= 0 {
		t.Errorf("got %v with %d values left, want a limit and none", err, values.Left())
	}
}

func FuzzDialects(f *testing.F) {
	for _, s := range dialectSamples {
		f.Add(uint8(s.dialect), uint8(s.format), s.src)
	}
	f.Fuzz(func(t *testing.T, dialect, format uint8, src string) {
		root, err := Parse(Format(format)%(INI+1), src)
		if err != nil {
			return
		}
		translated, err := (Dialect(dialect) % (MSBuild + 1)).AsShell(root, src, limit.NewBudget(0))
		if err == nil && translated == nil {
			t.Fatal("neither a document nor an error")
		}
	})
}
