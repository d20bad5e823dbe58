package cli_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/cli"
	"github.com/provenancegate/provenance-gate/gate/internal/audit"
	"github.com/provenancegate/provenance-gate/gate/internal/render"
	"github.com/provenancegate/provenance-gate/gate/internal/setup"
	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

const (
	formats       = "../../testdata/formats/"
	releasedNames = formats + "released-names.txt"
)

var recordRelease = flag.Bool("record-release", false, "add today's names to released-names.txt")

// TestReleasedNamesStillExist looks for every name that users' scripts, workflows and dashboards may rely on.
func TestReleasedNamesStillExist(t *testing.T) {
	current := slices.Concat(
		commandNames(t),
		actionNames(t),
		ruleNames(),
		sarifNames(t),
		fieldNames("report ", reflect.TypeFor[gate.Report]()),
		fieldNames("scan ", reflect.TypeFor[render.Inventory]()),
		fieldNames("audit ", reflect.TypeFor[audit.Result]()),
		fieldNames("doctor ", reflect.TypeFor[setup.Survey]()),
	)
	released := strings.Split(strings.TrimSpace(string(contentOf(t, releasedNames))), "\n")
	for _, name := range released {
		if !slices.Contains(current, name) {
			t.Errorf("%q was released, and is gone", name)
		}
	}
	if *recordRelease {
		all := slices.Compact(slices.Sorted(slices.Values(append(current, released...))))
		if err := os.WriteFile(releasedNames, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// The parser refuses a key that it doesn't know, and each file has every key of its release.
func TestReleasedPolicyKeysStillExist(t *testing.T) {
	files, err := filepath.Glob(formats + "policy-*.yml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no policies: %v", err)
	}
	for _, file := range files {
		if _, err := gate.ParsePolicy(contentOf(t, file)); err != nil {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func contentOf(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

var (
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z-]+)  +[A-Z]`)
	// helpFlag matches a flag's short form, its name, and the words that it takes if they are listed.
	helpFlag = regexp.MustCompile(`(?m)^  (?:(-\w), |    )(--[a-z-]+)(?: (\S+\|\S+))?`)
)

// commandNames reads a command's help, and that of the commands below it.
func commandNames(t *testing.T, words ...string) []string {
	t.Helper()
	var help strings.Builder
	if cli.Run(t.Context(), append(slices.Clone(words), "--help"), nil, nil, &help, &help) != 0 {
		t.Fatal(help.String())
	}
	command := strings.Join(append([]string{"command provenance-gate"}, words...), " ")
	names := []string{command}
	for _, match := range helpFlag.FindAllStringSubmatch(help.String(), -1) {
		short, long, choices := match[1], match[2], match[3]
		names = append(names, command+" "+long, command+" "+cmp.Or(short, long))
		for choice := range strings.FieldsFuncSeq(choices, func(r rune) bool { return r == '|' }) {
			names = append(names, command+" "+long+" "+choice)
		}
	}
	_, below, _ := strings.Cut(help.String(), "Available Commands:")
	for _, match := range helpCommand.FindAllStringSubmatch(below, -1) {
		names = append(names, commandNames(t, append(slices.Clone(words), match[1])...)...)
	}
	return names
}

func actionNames(t *testing.T) (names []string) {
	t.Helper()
	var manifest struct{ Inputs, Outputs map[string]yaml.Node }
	if err := yaml.Unmarshal(contentOf(t, "../../action.yml"), &manifest); err != nil {
		t.Fatal(err)
	}
	for input := range manifest.Inputs {
		names = append(names, "input "+input)
		for _, choice := range workflowfile.Choices[input] {
			names = append(names, "input "+input+" "+choice)
		}
	}
	for output := range manifest.Outputs {
		names = append(names, "output "+output)
	}
	return names
}

func ruleNames() (names []string) {
	for _, rule := range surface.Rules() {
		names = append(names, "rule "+string(rule.ID))
	}
	return names
}

// fieldNames lists the JSON fields of a type, each with the kind of its value.
func fieldNames(path string, of reflect.Type) (names []string) {
	switch {
	case of == reflect.TypeFor[time.Time]():
		return []string{path + " time"}
	case of.Kind() == reflect.Pointer:
		return fieldNames(path, of.Elem())
	case of.Kind() == reflect.Slice:
		return fieldNames(path+"[]", of.Elem())
	case of.Kind() == reflect.Map:
		return fieldNames(path+".*", of.Elem())
	case of.Kind() != reflect.Struct:
		return []string{path + " " + of.Kind().String()}
	}
	for field := range of.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			names = append(names, fieldNames(path, field.Type)...)
		case field.IsExported() && name != "-":
			names = append(names, fieldNames(path+"."+cmp.Or(name, field.Name), field.Type)...)
		}
	}
	return names
}

// sarifNames lists the fields in the SARIF of a stored report, and its fingerprints, by which GitHub knows an alert.
func sarifNames(t *testing.T) []string {
	t.Helper()
	var report gate.Report
	if err := json.Unmarshal(contentOf(t, formats+"report-1.json"), &report); err != nil {
		t.Fatal(err)
	}
	for i := range report.Files {
		report.Files[i].Decision = gate.Review // an approved file has no results
	}
	encoded, err := render.SARIF(report)
	if err != nil {
		t.Fatal(err)
	}
	var sarif any
	if err := json.Unmarshal(encoded, &sarif); err != nil {
		t.Fatal(err)
	}
	return valueNames("sarif ", sarif)
}

func valueNames(path string, value any) (names []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			names = append(names, valueNames(path+"."+key, item)...)
		}
	case []any:
		for _, item := range value {
			names = append(names, valueNames(path+"[]", item)...)
		}
	default:
		if strings.Contains(path, "partialFingerprints") {
			path += fmt.Sprint(" ", value)
		}
		names = []string{path}
	}
	return names
}
