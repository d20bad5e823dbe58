package code

import (
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
)

// windowsSamples give the files that are known to run, and after a bar those that are only named.
var windowsSamples = []struct {
	lang      Lang
	src, want string
}{
	// Comments, strings and messages run nothing.
	{PowerShell, "<#\n./a.ps1\n#> ./b.ps1 # ./c.ps1\n@'\n./d.ps1\n'@\nthrow \"./e.ps1\"; Write-Host ./f.ps1", "b.ps1"},
	{PowerShell, "@\"\nit's \"./a.ps1\" $(./b.ps1)\n\"@\n'it''s'; \"`\"\"; ./c.ps1", "b.ps1 c.ps1"},
	{PowerShell, "node `\r\n  a.js\r./b.ps1 # c\r./c.ps1", "a.js b.ps1 c.ps1"},
	{PowerShell, "Write-Host “it #is” ; ./a.ps1", "a.ps1"},
	{PowerShell, "$a = 'b\n./c.ps1", "c.ps1"},

	// Statements.
	{PowerShell, "if (./a.ps1) { ./b.ps1 }\nelse\n{ ./c.ps1 } ./d.ps1 && ./e.ps1 2>&1 > f.ps1", "a.ps1 b.ps1 c.ps1 d.ps1 e.ps1"},
	{PowerShell, "switch ($x) { 'a' { ./a.ps1 } default { ./b.ps1 } }; do { ./c.ps1 } while ($x)\n./d.ps1", "a.ps1 b.ps1 c.ps1 d.ps1"},
	{PowerShell, "class A { [void] B() { ./a.ps1 } }; $t = @{ b = { ./b.ps1 } }; [int]$c = ./c.ps1; return ./d.ps1", "a.ps1 b.ps1 c.ps1 d.ps1"},
	{PowerShell, "pushd a; try { cd b; ./c.ps1 } finally { Pop-Location }; ./d.ps1", "a/b/c.ps1 d.ps1"},

	// Variables and paths.
	{PowerShell, `$script:Dir = 'a'; & "${dir}\b.ps1"; $env:x = 'c'; . $Env:X/d.ps1`, "a/b.ps1 c/d.ps1"},
	{PowerShell, "[CmdletBinding()] param([Parameter(Mandatory)]\n[string]$a = 'a.ps1', $b = 'b.ps1')\n& $a", "a.ps1"},
	{PowerShell, `$d = if ($x) { 'a' } else { 'b' }; & ($d + '/c.ps1'); & ('{0}/{1}.ps1' -f 'd', 'e')`, "a/c.ps1 b/c.ps1 d/e.ps1"},
	{PowerShell, `& (Join-Path -ChildPath a.ps1 -Path ($PSCommandPath | Split-Path)); & "$((gi $PSScriptRoot).Parent.FullName)/b/c.ps1"`, "<here>/a.ps1 <here>/../b/c.ps1"},
	{PowerShell, `$r = git rev-parse --show-toplevel; & ([System.IO.Path]::Combine($r, 'a', 'b.ps1')); ${{ github.workspace }}\c.ps1`, "<root>/a/b.ps1 <root>/c.ps1"},
	{PowerShell, "$all = @(\n'a.ps1'\n'b.ps1'\n); $all += 'c.ps1'; foreach ($s in $all) { & $s }", "a.ps1 b.ps1 c.ps1"},
	{PowerShell, `@(@{ Run = 'a.ps1'; Doc = 'b.ps1' }, @{ Run = 'c.ps1' }) | % { & $_.run }`, "a.ps1 c.ps1"},
	{PowerShell, `$a = @(); $a += '-u'; $a += 'b.py'; python @a; $c = @('d'); & "$c/e.ps1"`, "b.py d/e.ps1"},
	{PowerShell, `$words = 'a.py', '-v'; & $python @words; $unused = 'b.ps1'`, "a.py | b.ps1"},
	{PowerShell, `gci $PSScriptRoot/a -Recurse -Include *.ps1 | ? { $_ } | % { . $_.FullName }; gci b/*.ps1 | % { Add-Signature $_ }`, "<here>/a/*.ps1 <here>/a/**/*.ps1"},

	// Functions, cmdlets and modules.
	{PowerShell, `function Run($Label, $File) { & $File; Write-Host $Label }; Run -File a.ps1 b.ps1`, "a.ps1"},
	{PowerShell, `function Top { return "$PSScriptRoot/a" }; function Later { & $tool }; $tool = Join-Path (Top) b.ps1`, "<here>/a/b.ps1"},
	{PowerShell, `$p = @{ FilePath = 'node'; ArgumentList = 'a.js', '-v'; WorkingDirectory = 'b' }; Start-Process @p; ./c.ps1`, "b/a.js c.ps1"},
	{PowerShell, `$c = gc a.ps1 -Raw; iex $c; iex "./b.ps1 -c"; gc d.ps1; icm -FilePath e.ps1; Invoke-Thing -Script:f.ps1`, "a.ps1 b.ps1 e.ps1 | f.ps1"},
	{PowerShell, "using module ./a.psm1\nipmo -Force -Scope Global -Name b/C", "<here>/a.psm1 b/C/C.psd1 b/C/C.psm1"},
	{PowerShell, "@{\nRootModule = 'a.psm1'\nNestedModules = @('b.psm1',\n'c.ps1')\nFileList = 'd.ps1'\n}", "<here>/a.psm1 <here>/b.psm1 <here>/c.ps1"},
	{PowerShell, "#Requires -Modules ./a.psm1, 'b/c.psd1'\n# Requires -Modules ./d.psm1", "<here>/a.psm1 <here>/b/c.psd1"},
	{PowerShell, `Write-Host "##vso[task.prependpath]a"; echo "##vso[task.setvariable variable=Hook]b.ps1"`, "a/* | b.ps1"},
	{PowerShell, `$files = gc a.txt; iex "./b.ps1 $files"; $code = gc c.ps1; iex "cd d; $code"`, "b.ps1 c.ps1"},
	{PowerShell, `gci a/*.ps1 | % { $text.Append("./b.ps1 '$_'") }`, "| b.ps1"},
	{Other, "bat 'eng\\\\a.bat'\npwsh '. (Join-Path eng b.ps1)'", "eng/a.bat eng/b.ps1"},

	{Cmd, "@echo off\r\nrem a.bat & b.bat\r\n:: c.bat\r\necho run d.bat ^& e.bat & CALL f.bat\r\nnode ^\r\n g.js > h.bat 2>&1", "f.bat g.js"},
	{Cmd, "set \"Dir=%~dp0a\"\ncall \"%DIR%\\b.cmd\"\n!dir!\\c.cmd\nset unused=d.bat", "<here>/a/b.cmd <here>/a/c.cmd | d.bat"},
	{Cmd, "if /i not \"%1\" == \"a.bat\" (\n b.bat\n) else if exist c.bat (d.bat) else e.bat\nif %x% neq 0 f.bat", "b.bat d.bat e.bat f.bat"},
	{Cmd, "for %%f in (a.bat,\n b\\*.cmd) do (call %%f)\nfor /f \"delims=\" %%i in ('c.bat') do echo %%i", "a.bat b/*.cmd c.bat"},
	{Cmd, "for %%i in (\"%~dp0..\") do set top=%%~fi\n%top%\\a.bat", "<here>/../a.bat"},
	{Cmd, "pushd a\ncd /d b\nc.bat\npopd\nstart \"\" /wait /d d e.bat\nf.bat", "a/b/c.bat d/e.bat f.bat"},
	{Cmd, "start /min \"Title\" a.bat", "a.bat"},
	{Cmd, ":; ./a.sh; exit\nb.cmd", "a.sh b.cmd"},
	{Cmd, "type a.py | python\ncall :run b.bat\ncopy /y c.bat d.bat", "a.py | b.bat"},
}

func readWindows(lang Lang, src string) *Reader {
	tools := *tiny
	tools.words.Reading = []string{"write*"}
	r := NewReader(&tools)
	r.Source(lang, src)
	return r
}

func TestWindowsSource(t *testing.T) {
	tidy := strings.NewReplacer("/./", "/", "//", "/", started.source()+"/", "")
	for _, s := range windowsSamples {
		r := readWindows(s.lang, s.src)
		var run, named []string
		for _, ref := range r.Refs {
			name := strings.TrimPrefix(marks.Replace(tidy.Replace(ref.Path.text.from(ref.Dir.text).source())), "./")
			switch {
			case ref.Kind == Command || ref.IsCandidate || !ref.CopiedTo.IsZero() || slices.Contains(run, name):
			case ref.IsGuess && s.lang == Other:
			case ref.IsGuess:
				named = append(named, name)
			default:
				run = append(run, name)
			}
		}
		if named != nil {
			run = slices.Concat(run, []string{"|"}, named)
		}
		if got := strings.Join(run, " "); got != s.want || r.Exceeded {
			t.Errorf("%s:\n got %q, exceeded %v\nwant %q", s.src, got, r.Exceeded, s.want)
		}
	}
}

func TestWindowsLines(t *testing.T) {
	for lang, src := range map[Lang]string{
		PowerShell: "<#\n#>\n./3.ps1 `\n-a\nfunction Run($f) {\n./6.ps1\n& $f }\nRun 8.ps1\n$a = @'\n'@\n./11.ps1",
		Cmd:        "echo ^\nhi\n3.bat\nif a==b (\n\n6.bat\n)\n8.bat\nfor %%a in (\nb) do echo\n11.bat",
	} {
		var lines []int
		for _, ref := range readWindows(lang, src).Refs {
			if ref.Kind == File && !slices.Contains(lines, ref.Line) {
				lines = append(lines, ref.Line)
			}
		}
		if want := []int{3, 6, 8, 11}; !slices.Equal(lines, want) {
			t.Errorf("%q: got lines %v, want %v", src, lines, want)
		}
	}
}

func TestWindowsNestingPastTheLimitIsNotPassed(t *testing.T) {
	for lang, pieces := range map[Lang][]string{
		PowerShell: {"(", "{", `"$(`, "$a=", "@{a=", "$a[", "[a("},
		Cmd:        {"(", "if a==b ", "for %%a in (b) do "},
	} {
		for _, piece := range pieces {
			if !readWindows(lang, strings.Repeat(piece, 10*limit.Nesting)).Exceeded {
				t.Errorf("%q: not exceeded", piece)
			}
		}
	}
}

func FuzzWindowsSource(f *testing.F) {
	for _, s := range windowsSamples {
		f.Add(s.src)
	}
	f.Fuzz(func(t *testing.T, src string) {
		for _, lang := range []Lang{PowerShell, Cmd} {
			first, second := readWindows(lang, src), readWindows(lang, src)
			if !slices.Equal(first.Refs, second.Refs) {
				t.Fatalf("two readings gave %d and %d references", len(first.Refs), len(second.Refs))
			}
		}
	})
}
