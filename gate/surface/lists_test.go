package surface_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// repeatedPart is «ITEM¦SEPARATOR» in the text of a list.
var repeatedPart = regexp.MustCompile(`(?s)«(.*?)¦(.*?)»`)

// withItems repeats each such part. In an item, # is its number, and @ the script tools/script_number_#.sh.
func withItems(text string, count int) string {
	return repeatedPart.ReplaceAllStringFunc(text, func(part string) string {
		match := repeatedPart.FindStringSubmatch(part)
		item, separator := strings.ReplaceAll(match[1], "@", "tools/script_number_#.sh"), match[2]
		return strings.TrimSuffix(numbered(item+separator, count), separator)
	})
}

// pastEachLimit are numbers of items: a few, and then more than a variable's values in branches, its values in all, and its bytes.
var pastEachLimit = []int{3, 13, 70, 400}

// listing is a file that lists scripts. One with an extension of its own is run by .envrc.
type listing struct{ file, content string }

func (l listing) tree(count int) tree {
	runners := map[string]string{
		"a.sh": "sh", "a.js": "node", "a.py": "python", "a.rb": "ruby", "a.pl": "perl", "a.lua": "lua", "a.php": "php",
		"a.ps1": "pwsh", "a.bat": "cmd /c",
	}
	files := tree{l.file: withItems(l.content, count)}
	if runner := runners[l.file]; runner != "" {
		files[".envrc"] = runner + " " + l.file
	}
	return files
}

// editEach adds the listed scripts to a tree, edits them, and counts those with a finding.
func editEach(t *testing.T, base tree, name string, count int) (found int) {
	edits := tree{}
	for _, path := range strings.Fields(withItems("«"+name+"¦ »", count)) {
		base[path], edits[path] = "#!/bin/sh\n", "#!/bin/sh\necho hi\n"
	}
	for path, findings := range compare(t, base, edits) {
		if findings[0].Rule == "limit-reached" {
			t.Fatalf("%s is held by a limit", path)
		}
		found++
	}
	return found
}

func TestEachScriptOfALongListIsFollowed(t *testing.T) {
	for script, listings := range map[string]map[string]listing{
		"@": {
			"a loop":                    {"a.sh", "for t in «@¦ »; do sh $t; done"},
			"a loop over a variable":    {"a.sh", "L='«@¦ »'; for t in $L; do sh $t; done"},
			"a loop over stems":         {"a.sh", "for t in «#¦ »; do p=tools/script_number_$t; sh $p.sh; done"},
			"an array":                  {"a.sh", `a=(«@¦ »); for t in "${a[@]}"; do sh $t; done`},
			"an item of an array":       {"a.sh", `a=(«@¦ »); sh "${a[$1]}"`},
			"a growing array":           {"a.sh", "a=()\n«a+=(@)¦\n»\nfor t in \"${a[@]}\"; do sh $t; done"},
			"a growing variable":        {"a.sh", "«if a; then L=\"$L @\"; fi¦\n»\nfor t in $L; do sh $t; done"},
			"a case for each":           {"a.sh", "case $1 in\n«c#) s=@;;¦\n»\nesac\nsh $s"},
			"a command for each":        {"a.sh", "case $1 in\n«c#) s='sh @';;¦\n»\nesac\n$s"},
			"lines that are read":       {"a.sh", "while read t; do sh $t; done <<E\n«@¦\n»\nE"},
			"xargs":                     {"a.sh", "printf '%s\\n' «@¦ » | xargs -n1 sh"},
			"a function's arguments":    {"a.sh", `f() { for t in "$@"; do sh $t; done; }; f «@¦ »`},
			"arguments that shift":      {"a.sh", "f() { while [ $1 ]; do sh $1; shift; done; }; f «@¦ »"},
			"a loop over the arguments": {"a.sh", "f() { for t; do sh $t; done; }; f «@¦ »"},
			"an item at a time":         {"a.sh", "«a[k#]=@¦\n»\nfor t in \"${a[@]}\"; do sh $t; done"},
			"labelled items":            {"a.sh", "for t in «n#:@¦ »; do sh ${t##*:}; done"},
			"fields that are read":      {"a.sh", "while IFS=: read n t; do sh $t; done <<E\n«n#:@¦\n»\nE"},
			"an image's variable":       {"Dockerfile", "FROM a\nCOPY . .\nENV L=\"«@¦ »\"\nRUN for t in $L; do sh $t; done"},
			"a here-document for -c":    {"a.rb", "system('sh', '-c', <<~SH)\n«  sh @¦\n»\nSH"},
			"a Node variable":           {"a.js", "const c = '«./@¦ && »'; execSync(c)"},
			"a Ruby list":               {"a.rb", "[«'@'¦, »].each { |t| system('sh', t) }"},
			"Ruby arguments":            {"a.rb", "system('parallel', 'sh', ':::', «'@'¦, »)"},
			"Ruby backticks":            {"a.rb", "`«sh @¦; »`"},
			"a Ruby here-document":      {"a.rb", "sh <<~SH\n«  sh @¦\n»\nSH"},
			"a Perl list":               {"a.pl", "for my $t («'@'¦, ») { system('sh', $t); }"},
			"a Perl here-document":      {"a.pl", "system(<<\"E\");\n«sh @¦\n»\nE"},
			"a PHP list":                {"a.php", "<?php foreach ([«'@'¦, »] as $t) system($t);"},
			"a Lua command":             {"a.lua", "os.execute('«./@¦; »')"},
			"a Gradle list":             {"build.gradle", "[«'@'¦, »].each { t -> exec { commandLine 'sh', t } }"},
			"a PowerShell loop":         {"a.ps1", "foreach ($t in @(«'@'¦,»)) { sh $t }"},
			"PowerShell stems":          {"a.ps1", `foreach ($t in «'#'¦,») { sh "tools/script_number_$t.sh" }`},
			"a PowerShell switch":       {"a.ps1", "switch ($a) {\n«'c#' { $s = '@' }¦\n»\n}\nsh $s"},
			"a cmd loop":                {"a.bat", "for %%t in («@¦ ») do sh %%t"},
			"cmd conditions":            {"a.bat", "«if %1==c# set s=@¦\n»\nsh %s%"},
			"a make list":               {"Makefile", "«T += @¦\n»\nall:\n\tfor t in $(T); do sh $$t; done"},
			"make's foreach":            {"Makefile", "T = «@¦ »\nall:\n\t$(foreach t,$(T),sh $(t);)"},
			"make stems":                {"Makefile", "T = «script_number_#¦ »\nall:\n\t$(foreach t,$(T),sh tools/$(t).sh;)"},
			"make conditions":           {"Makefile", "«ifeq ($(A),#)\nS = @\nendif¦\n»\nall:\n\tsh $(S)"},
			"make targets":              {"Makefile", "T = «@¦ »\nall: $(T)\n$(T):\n\tsh $@"},
			"make prerequisites":        {"Makefile", "all: «@¦ »\n\tfor t in $^; do sh $$t; done"},
			"Automake's tests":          {"Makefile.am", "«TESTS += @¦\n»"},
			"a just variable":           {"justfile", "x := '«@¦ »'\na:\n  for t in {{x}}; do sh $t; done"},
			"a CMake loop":              {"CMakeLists.txt", "foreach(t «@¦ »)\nexecute_process(COMMAND sh ${t})\nendforeach()"},
			"a CMake list":              {"CMakeLists.txt", "«list(APPEND L @)¦\n»\nforeach(t ${L})\nexecute_process(COMMAND sh ${t})\nendforeach()"},
			"CMake conditions":          {"CMakeLists.txt", "«if(A#)\nset(S @)\nendif()¦\n»\nexecute_process(COMMAND sh ${S})"},
			"a Meson loop":              {"meson.build", "foreach t : [«'@'¦,»]\nrun_command('sh', t)\nendforeach"},
			"an item of a Meson list":   {"meson.build", "l = [«'@'¦,»]\nrun_command('sh', l[i])"},
			"Meson conditions":          {"meson.build", "«if a#\ns = '@'\nendif¦\n»\nrun_command('sh', s)"},
			"a Meson program":           {"meson.build", "run_command(find_program(«'@'¦,»))"},
		},
		"jobs/job_number_#": {
			"paths from a variable":      {"a.sh", "for t in «$PWD/jobs/job_number_#¦ »; do $t; done"},
			"paths without an extension": {"a.sh", "for t in «jobs/job_number_#¦ »; do $t; done"},
		},
		"d#/run.sh": {
			"a matrix of folders": job("strategy: {matrix: {d: [«d#¦,»]}}", "steps: [{run: sh run.sh, working-directory: '${{ matrix.d }}'}]"),
		},
		"js/s#.js":    {"Jest's setup files": {"jest.config.js", "module.exports = {setupFiles: [«'./js/s#.js'¦,\n»]}"}},
		"hooks/p#.py": {"pytest's plugins": {"conftest.py", "pytest_plugins = [«'hooks.p#'¦, »]"}},
	} {
		for name, l := range listings {
			for _, count := range pastEachLimit {
				t.Run(fmt.Sprint(name, " of ", count), func(t *testing.T) {
					if found := editEach(t, l.tree(count), script, count); found != count {
						t.Errorf("%d are found", found)
					}
				})
			}
		}
	}
}

func TestNoScriptOfAListThatIsOnlyReadIsFollowed(t *testing.T) {
	for name, l := range map[string]listing{
		"a loop":                    {"a.sh", "for t in «@¦ »; do shellcheck $t; done"},
		"a variable":                {"a.sh", "L='«@¦ »'; shellcheck $L"},
		"conditions":                {"a.sh", "case $1 in\n«c#) s=@;;¦\n»\nesac\ncat $s"},
		"a command":                 {"a.sh", "C='shellcheck «@¦ »'; $C"},
		"a command for each":        {"Makefile", "«ifeq ($(A),#)\nS = cat @\nendif¦\n»\nall:\n\t$(S)"},
		"a CMake command":           {"CMakeLists.txt", "set(L shellcheck «@¦ »)\nexecute_process(COMMAND ${L})"},
		"a PowerShell loop":         {"a.ps1", `foreach ($t in «'@'¦,») { Write-Host "$t $t" }`},
		"after a PHP here-document": {"a.php", "<?php system(<<<E\necho hi\nE, $rc);\n«// @¦\n»"},
		"a make list":               {"Makefile", "«T += @¦\n»\nall:\n\ttar cf a.tar $(T)"},
		"a CMake list":              {"CMakeLists.txt", "«list(APPEND L @)¦\n»\nforeach(t ${L})\ninstall(FILES ${t})\nendforeach()"},
		"a Meson list":              {"meson.build", "install_data([«'@'¦,»])"},
		"a Ruby list":               {"a.rb", "spec.files = [«'@'¦, »]"},
	} {
		for _, count := range pastEachLimit {
			t.Run(fmt.Sprint(name, " of ", count), func(t *testing.T) {
				if found := editEach(t, l.tree(count), "@", count); found > 0 {
					t.Errorf("%d are found", found)
				}
			})
		}
	}
}

func TestALoopOverATestSuiteIsOrdinaryUnlessItRunsUnasked(t *testing.T) {
	const loop = "for t in «tests/t#.sh¦ »; do sh $t; done"
	task := listing{"Makefile", "all:\n\t" + strings.ReplaceAll(loop, "$", "$$")}
	for name, c := range map[string]struct {
		listing
		count, want int
	}{
		"a few":          {task, 64, 64},
		"a suite":        {task, 65, 1},
		"a line each":    {listing{"Jenkinsfile", "sh '''\n«sh tests/t#.sh¦\n»'''"}, 65, 65},
		"on shell start": {listing{".envrc", loop}, 65, 65},
	} {
		t.Run(name, func(t *testing.T) {
			if found := editEach(t, c.tree(c.count), "tests/t#.sh", c.count); found != c.want {
				t.Errorf("%d are found, want %d", found, c.want)
			}
		})
	}
}

func TestAScriptBesideALongLoopIsNoPartOfATestSuite(t *testing.T) {
	for name, script := range map[string]string{
		"it runs each test":    "for t in «tests/t#.sh¦ »; do sh tests/run.sh $t; done",
		"it is also run":       "for t in «tests/t#.sh¦ » tests/run.sh; do sh $t; done; sh tests/run.sh",
		"the others are tools": "for t in «@¦ » tests/run.sh; do sh $t; done",
		"the rest are options": "if a; then t=tests/a.sh; else t=tests/run.sh; fi; for o in «-o#¦ »; do sh $t $o; done",
	} {
		t.Run(name, func(t *testing.T) {
			base := tree{".gitlab-ci.yml": "a: {script: sh a.sh}", "a.sh": withItems(script, 100), "tests/run.sh": ""}
			if compare(t, base, tree{"tests/run.sh": "echo hi"})["tests/run.sh"] == nil {
				t.Error("the script has no finding")
			}
		})
	}
}

func TestEachScriptOfAListFromAnotherFileIsFollowed(t *testing.T) {
	for name, files := range map[string]tree{
		"make":   {"v.mk": "L = «@¦ »\nshow:\n\techo $(L)", "Makefile": "include v.mk\nall:\n\tfor t in $(L); do sh $$t; done"},
		"shell":  {"v.sh": "L='«@¦ »'; echo $L", ".envrc": ". ./v.sh; for t in $L; do sh $t; done"},
		"a case": {"v.sh": "case $1 in\n«c#) s=@;;¦\n»\nesac\necho $s", ".envrc": ". ./v.sh; sh $s"},
	} {
		for _, count := range pastEachLimit {
			t.Run(fmt.Sprint(name, " of ", count), func(t *testing.T) {
				base := tree{}
				for path, content := range files {
					base[path] = withItems(content, count)
				}
				if found := editEach(t, base, "@", count); found != count {
					t.Errorf("%d are found", found)
				}
			})
		}
	}
}

func TestATaskThatIsChosenAmongManyIsFollowed(t *testing.T) {
	choice := "case $1 in\n«c#) c='npm run t#';;¦\n»\nesac\n$c"
	base := tree{".envrc": withItems(choice, 20), "package.json": `{"scripts": {"t0": "sh tools/x.sh"}}`, "tools/x.sh": ""}
	found := compare(t, base, tree{"tools/x.sh": "echo hi"})["tools/x.sh"]
	if len(found) == 0 || found[0].Via[0] != ".envrc" {
		t.Errorf("got %+v", found)
	}
}
