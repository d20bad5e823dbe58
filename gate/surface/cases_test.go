package surface_test

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/surface"
)

// The examples are in internal/catalogue/testdata: rules/ID.yml for each rule, and programs/ECOSYSTEM.yml.
const examples = "internal/catalogue/testdata"

// ruleExamples is one rule's file.
type ruleExamples struct {
	Matches      []string
	DoesNotMatch []string `yaml:"does not match"`
	Cases        []changeCase
}

// changeCase is a repository, and changes to it.
type changeCase struct {
	Name      string
	Before    map[string]content
	BaseGains map[string]content `yaml:"the base branch gains"`
	// Listed are globs that the caller gives the rule, which then has none of its own.
	Listed []string `yaml:"the caller lists"`
	// Changes are one pull request, and each of EachAlone is one of its own.
	Changes   []fileChange
	EachAlone []fileChange `yaml:"each alone"`
}

// fileChange has one of the paths set.
type fileChange struct {
	Add, Write, Edit, Delete string
	EditScript               string `yaml:"edit script"`
	Content                  content
	Replace, With            string
	// Expect is "nothing", or the most urgent finding as "TIER [on TRIGGER] [from RULE][ if named]".
	// The rule is the file's unless given, and the file is known to run unless it is only named. With effects alone, any finding will do.
	Expect string
	// Findings, if given, are all of them in order, each as "DETAIL [at LINE] [via FILE > FILE]".
	Findings []string
	// Effects, if given, are all of the file's in any order, each as "KIND [SUBJECT][ (was WAS)] [at LINE|at base LINE]", or "unknown".
	Effects []string
	// AutoRuns is the same for new-auto-run alone, each without the kind.
	AutoRuns []string `yaml:"auto runs"`
}

// content is a file's text, or a mapping that says what else stands at the path.
type content string

func (c *content) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*c = content(n.Value)
		return nil
	}
	if n.Kind != yaml.MappingNode || len(n.Content) != 2 {
		return fmt.Errorf("line %d: want a text, or one key that says what the file is", n.Line)
	}
	kind, value := n.Content[0].Value, n.Content[1].Value
	if kind == "bytes with Go escapes" {
		text, err := strconv.Unquote(`"` + value + `"`)
		*c = content(text)
		return err
	}
	prefix, known := map[string]string{"symlink to": link, "executable": executable, "submodule at": submodule, "too large to read": tooLarge}[kind]
	if !known {
		return fmt.Errorf("line %d: %q is no kind of file", n.Line, kind)
	}
	*c = content(prefix + value)
	return nil
}

func treeOf(files map[string]content) tree {
	t := tree{}
	for path, text := range files {
		t[path] = string(text)
	}
	return t
}

// apply records the change in edits, and returns its path.
func (c fileChange) apply(t testing.TB, base, edits tree) string {
	t.Helper()
	path := cmp.Or(c.Add, c.Write, c.Edit, c.Delete, c.EditScript)
	old, existed := base[path]
	switch {
	case c.Add != "" && !existed:
		edits[path] = "echo hi\n"
	case c.Write != "":
		edits[path] = string(c.Content)
	case c.Edit != "" && c.Replace != "" && strings.Contains(old, c.Replace):
		edits[path] = strings.Replace(old, c.Replace, c.With, 1)
	case c.Delete != "" && existed:
		edits[path] = deleted
	case c.EditScript != "":
		base[path] = cmp.Or(old, "echo hi\n")
		edits[path] = base[path] + "echo hello\n"
	default:
		t.Fatalf("the change %+v doesn't fit the files before it", c)
	}
	return path
}

var expectation = regexp.MustCompile(`^(\w+)(?: on (.+?))?(?: from ([\w-]+))?( if named)?$`)

// check compares a file's findings with what is expected under a rule.
func (c fileChange) check(t *testing.T, id surface.RuleID, path string, got []surface.Finding) {
	t.Helper()
	c.checkEffects(t, path, got)
	if c.Expect == "" && (c.Effects != nil || c.AutoRuns != nil) && got != nil {
		return
	}
	want := expectation.FindStringSubmatch(c.Expect)
	if want == nil {
		t.Fatalf(`%q: write what is expected as "nothing" or "TIER [on TRIGGER] [from RULE][ if named]"`, path)
	}
	isExpected := func(f surface.Finding) bool {
		hasTrigger := want[2] == "" || strings.TrimPrefix(string(f.Trigger), "on ") == strings.TrimPrefix(want[2], "on ")
		hasCertainty := strings.Contains(f.Detail, "named by") == (want[4] != "")
		return hasCertainty && string(f.Tier) == want[1] && f.Tier == topTier(got) && hasTrigger && f.Rule == cmp.Or(surface.RuleID(want[3]), id)
	}
	if c.Expect == "nothing" && got != nil || c.Expect != "nothing" && !slices.ContainsFunc(got, isExpected) {
		t.Errorf("%q: want %s, got %+v", path, c.Expect, got)
	}
	if c.Findings != nil && !slices.Equal(show(got), c.Findings) {
		t.Errorf("%q: want %q, got %q", path, c.Findings, show(got))
	}
	for _, f := range got {
		_, isKnown := surface.Lookup(f.Rule)
		if !isKnown || f.Via == nil || f.Detail == "" || f.Trigger == "" || strings.Contains(f.Detail, "SECRET") {
			t.Errorf("%q: malformed or revealing finding %+v", path, f)
		}
	}
}

func show(findings []surface.Finding) (lines []string) {
	for _, f := range findings {
		line := f.Detail
		if f.Line > 0 {
			line += fmt.Sprintf(" at %d", f.Line)
		}
		if len(f.Via) > 0 {
			line += " via " + strings.Join(f.Via, " > ")
		}
		lines = append(lines, line)
	}
	return lines
}

// pullRequests returns the changes of each pull request that the case describes.
func (c changeCase) pullRequests() [][]fileChange {
	pulls := slices.Collect(slices.Chunk(c.EachAlone, 1))
	if c.Changes != nil {
		pulls = append(pulls, c.Changes)
	}
	return pulls
}

func (c changeCase) run(t *testing.T, id surface.RuleID) {
	if c.pullRequests() == nil {
		t.Error("the case changes nothing")
	}
	for _, changes := range c.pullRequests() {
		base, edits := treeOf(c.Before), tree{}
		var paths []string
		for _, change := range changes {
			paths = append(paths, change.apply(t, base, edits))
		}
		s := newStore()
		comparison := s.comparison(base, edits, treeOf(c.BaseGains))
		for _, glob := range c.Listed {
			comparison.Paths = append(comparison.Paths, surface.PathRule{Rule: id, Glob: glob, Tier: surface.High})
		}
		found, err := surface.Compare(t.Context(), s, comparison)
		if err != nil {
			t.Fatal(err)
		}
		for i, change := range changes {
			change.check(t, id, paths[i], found[paths[i]])
		}
	}
}

func decodeExamples[T any](t testing.TB, data []byte) (value T) {
	t.Helper()
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func readExamples[T any](t testing.TB, file string) T {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return decodeExamples[T](t, data)
}

// exampleFiles returns the files of one folder of examples, by their names without ".yml".
func exampleFiles(t testing.TB, folder string) map[string]string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(examples, folder, "*.yml"))
	if err != nil || files == nil {
		t.Fatal("no examples:", err)
	}
	byName := map[string]string{}
	for _, file := range files {
		byName[strings.TrimSuffix(filepath.Base(file), ".yml")] = file
	}
	return byName
}

func (e ruleExamples) run(t *testing.T, id surface.RuleID) {
	rule, isKnown := surface.Lookup(id)
	if !isKnown {
		t.Fatal("there is no such rule")
	}
	if len(rule.Globs) > 0 && (e.Matches == nil || e.DoesNotMatch == nil) {
		t.Error("give paths that the rule matches, and look-alikes that it doesn't")
	}
	matches := func(path string) bool {
		return slices.ContainsFunc(surface.Match(path), func(r surface.Rule) bool { return r.ID == id })
	}
	for _, path := range e.Matches {
		if !matches(path) || !matches(strings.ToUpper(path)) {
			t.Errorf("the rule doesn't match %s", path)
		}
	}
	for _, path := range e.DoesNotMatch {
		if matches(path) {
			t.Errorf("the rule matches %s", path)
		}
	}
	for _, c := range e.Cases {
		t.Run(c.Name, func(t *testing.T) { c.run(t, id) })
	}
}

func TestRuleExamples(t *testing.T) {
	files := exampleFiles(t, "rules")
	for _, rule := range surface.Rules() {
		if len(rule.Globs) > 0 && files[string(rule.ID)] == "" {
			t.Errorf("the rule %s has no examples; write %s/rules/%[1]s.yml", rule.ID, examples)
		}
	}
	for id, file := range files {
		t.Run(id, func(t *testing.T) { readExamples[ruleExamples](t, file).run(t, surface.RuleID(id)) })
	}
}

// commandCase is a command, and the scripts that it does and doesn't lead to.
type commandCase struct {
	Command string
	Files   map[string]content
	// Runs are known to run, and Names are taken to.
	Runs, Names []string
	DoesNotRun  []string `yaml:"does not run"`
}

// run puts the command in a file that runs on entering the folder, which is more urgent than any install script or task.
func (c commandCase) run(t *testing.T) {
	if c.Runs == nil && c.Names == nil && c.DoesNotRun == nil {
		t.Error("the case names no file")
	}
	base, edits := treeOf(c.Files), tree{}
	base[".envrc"] = c.Command
	for _, path := range slices.Concat(c.Runs, c.Names, c.DoesNotRun) {
		fileChange{EditScript: path}.apply(t, base, edits)
	}
	found := compare(t, base, edits)
	for path := range edits {
		i := slices.IndexFunc(found[path], func(f surface.Finding) bool { return f.Rule == "direnv" })
		isNamed := i >= 0 && strings.Contains(found[path][i].Detail, "named by")
		isRun := i >= 0 && !isNamed
		if isRun != slices.Contains(c.Runs, path) || isNamed != slices.Contains(c.Names, path) {
			t.Errorf("%s: is run is %t, is named is %t, with the findings %+v", path, isRun, isNamed, found[path])
		}
	}
}

func TestProgramExamples(t *testing.T) {
	for ecosystem, file := range exampleFiles(t, "programs") {
		t.Run(ecosystem, func(t *testing.T) {
			for _, c := range readExamples[[]commandCase](t, file) {
				t.Run(c.Command, c.run)
			}
		})
	}
}
