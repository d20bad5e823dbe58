package surface_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/catalogue"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
)

// This file shows that every row of the catalogue is needed by an example. It blanks one row at a time, in a process of its
// own since the tables are indexed once, and expects an example to fail.

var (
	proveRows = flag.String("rows", "", "blank each row whose name matches this pattern, and expect an example to fail")
	blankRow  = flag.Int("blank-row", -1, "the row to blank before the tests run")
	addRecipe = flag.Bool("recipes", false, "add the rows of CONTRIBUTING.md before the tests run")
)

func TestMain(m *testing.M) {
	flag.Parse()
	if *blankRow >= 0 {
		for _, part := range rows()[*blankRow].parts {
			blank(part)
		}
	}
	if *addRecipe {
		withRecipes := append(catalogue.Ecosystems(), &recipes)
		catalogue.Ecosystems = func() []*catalogue.Ecosystem { return withRecipes }
	}
	m.Run()
}

// row is a part of the catalogue that must make a difference.
type row struct {
	name  string
	parts []reflect.Value
	// provers are the rules whose examples should notice. Without any, it is up to those of the programs.
	provers []string
	// isEffect marks a row that the examples of effects should notice instead.
	isEffect bool
}

// blank makes a field or a row do nothing. A row loses what it is found by.
func blank(v reflect.Value) {
	for _, name := range []string{"Paths", "Names", "Options"} {
		if v.Kind() == reflect.Struct && v.FieldByName(name).IsValid() {
			v.FieldByName(name).SetZero()
			return
		}
	}
	if mark, isMark := v.Addr().Interface().(*rule.Mark); isMark {
		mark.Text = "no file has this text"
		return
	}
	v.SetZero()
}

func rows() []row {
	var all []row
	for _, e := range catalogue.Ecosystems() {
		for _, table := range []string{"Programs", "Variables", "Flags"} {
			for _, item := range reflect.ValueOf(e).Elem().FieldByName(table).Seq2() {
				found := row{name: fmt.Sprintf("%s %v", table, item), parts: []reflect.Value{item}}
				if flag, isFlag := item.Interface().(rule.Flag); isFlag {
					found.provers = []string{string(flag.Alarm)}
				}
				all = append(all, found)
			}
		}
	}
	for _, e := range catalogue.Ecosystems() {
		for _, item := range reflect.ValueOf(e.Settings).Seq2() {
			all = append(all, row{name: fmt.Sprintf("Settings %v", item.FieldByName("Paths")), parts: []reflect.Value{item}, isEffect: true})
		}
	}
	for _, table := range []reflect.Value{reflect.ValueOf(catalogue.Conducts), reflect.ValueOf(catalogue.Functions), reflect.ValueOf(catalogue.ActingVariables)} {
		for _, item := range table.Seq2() {
			all = append(all, row{name: fmt.Sprintf("%s %v", item.Type(), item), parts: []reflect.Value{item}, isEffect: true})
		}
	}
	return append(all, ruleRows()...)
}

// ruleRows returns the rules' lists and the rows of their tables. A row that several rules share is blanked in all of them
// at once, and each rule's shared rows together.
func ruleRows() (all []row) {
	var rules []*rule.Rule
	for _, e := range catalogue.Ecosystems() {
		for i := range e.Rules {
			rules = append(rules, &e.Rules[i])
		}
	}
	for _, table := range []string{"Keys", "Runs", "Marks", "Switches", "Cosmetics"} {
		byText := map[string]*row{}
		for _, r := range rules {
			for _, item := range reflect.ValueOf(r).Elem().FieldByName(table).Seq2() {
				text := fmt.Sprint(item)
				byText[text] = cmp.Or(byText[text], &row{name: fmt.Sprintf("%s %s %s", r.ID, table, text)})
				byText[text].parts = append(byText[text].parts, item)
				byText[text].provers = append(byText[text].provers, string(r.ID))
			}
		}
		for _, text := range slices.Sorted(maps.Keys(byText)) {
			all = append(all, *byText[text])
		}
		for _, r := range rules {
			shared := row{name: fmt.Sprintf("%s %s that other rules share", r.ID, table), provers: []string{string(r.ID)}}
			for _, item := range reflect.ValueOf(r).Elem().FieldByName(table).Seq2() {
				if len(byText[fmt.Sprint(item)].parts) > 1 {
					shared.parts = append(shared.parts, item)
				}
			}
			if shared.parts != nil {
				all = append(all, shared)
			}
		}
	}
	for _, r := range rules {
		for _, list := range []string{"Except", "Manifests", "Homes", "Displaces", "Ignore", "Bumps", "Workdir", "Tasks",
			"Reads", "Inert", "Variables", "Inherits", "Projects", "Signs", "Grants", "Trailers", "HasSteps", "ReadAnyway"} {
			if field := reflect.ValueOf(r).Elem().FieldByName(list); !field.IsZero() {
				all = append(all, row{name: fmt.Sprintf("%s %s", r.ID, list), parts: []reflect.Value{field}, provers: []string{string(r.ID)}})
			}
		}
	}
	return all
}

// rerun runs some of the tests in a new process, and returns its output and whether they passed.
func rerun(tests string, args ...string) (output string, passed bool) {
	out, err := exec.Command(os.Args[0], append(args, "-test.run="+tests)...).CombinedOutput()
	return string(out), err == nil
}

func TestEveryRowIsProven(t *testing.T) {
	if *proveRows == "" {
		t.Skip("starts a process for each row; give -rows .")
	}
	if output, passed := rerun("Examples"); !passed {
		t.Fatalf("the examples fail with no row blanked:\n%s", output)
	}
	wanted := regexp.MustCompile(*proveRows)
	tried := 0
	for i, r := range rows() {
		if !wanted.MatchString(r.name) {
			continue
		}
		tests := "TestProgramExamples"
		if r.provers != nil {
			tests = "TestRuleExamples/^(" + strings.Join(r.provers, "|") + ")$"
		}
		if r.isEffect {
			tests = "TestEffectExamples"
		}
		tried++
		output, passed := rerun(tests, fmt.Sprint("-blank-row=", i), "-test.failfast")
		if passed || strings.Contains(output, "panic:") {
			t.Errorf("no example needs %s\n%s", r.name, strings.TrimPrefix(output, "PASS\n"))
		}
	}
	if tried == 0 {
		t.Errorf("no row's name matches %q", *proveRows)
	}
	t.Logf("%d rows", tried)
}
