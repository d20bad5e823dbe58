package setup

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate"
	"github.com/provenancegate/provenance-gate/gate/surface"
)

func policySchema(t *testing.T) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join(project, "docs/policy.schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

// agree checks that the schema and the parser both accept a policy, or both refuse it.
func agree(t *testing.T, schema *jsonschema.Schema, text string, valid bool) {
	t.Helper()
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	_, parserErr := gate.ParsePolicy([]byte(text))
	if schemaErr := schema.Validate(value); (schemaErr == nil) != valid || (parserErr == nil) != valid {
		t.Errorf("%s\nwant valid: %t\nschema: %v\nparser: %v", text, valid, schemaErr, parserErr)
	}
}

func TestSchemaAcceptsWhatParses(t *testing.T) {
	schema := policySchema(t)
	policies := []string{
		"", "approval:", "paths:", readProject(t, ".github/provenance-gate.yml"),
		`approval: {from: ["@Ann", bob, "@acme/sec", codeowners], count: 20, independent: false}`, `approval: {from: "@ann"}`,
		`paths: [{glob: "a/**", tier: alarm, reason: why, from: ["@acme/sre"]}]`,
		`exceptions: [{glob: a, reason: why, expires: "2027-06-30"}]`,
		`agents: [{id: a, emails: [a@acme.example], logins: ["a[bot]"], branches: a/}]`,
		readProject(t, "examples/policies/extends.yml"), readProject(t, "examples/central.yml"), "extends: acme/policies:gate/strict.yml",
		"locked: []", "locked: alarm", "exceptions: [{glob: a, reason: why, repos: shop}]",
		"overrides:", "overrides: [{at-least: notify}]", "overrides: [{rule: direnv, at-most: notify, reason: why}]",
		`overrides: [{glob: [a, b], key: "jobs.*.env.LOG_*", via: a, effect: [new-host], origin: [agent, unknown], at-least: block, reason: why}]`,
	}
	for _, preset := range []Preset{Default, Strict, Solo} {
		text := readProject(t, "examples/policies/"+string(preset)+".yml")
		suggestions := strings.NewReplacer("# from:", "from:", "# paths:", "paths:", "# exceptions:", "exceptions:", "#   - ", "  - ", "  # - ", "  - ")
		if policies = append(policies, text, suggestions.Replace(text)); !strings.Contains(text, "$schema="+schema.ID+"\n") {
			t.Errorf("the preset %s doesn't name the schema", preset)
		}
	}
	for _, rule := range surface.Rules() {
		policies = append(policies, "exceptions: [{glob: a, reason: why, rule: "+string(rule.ID)+"}]")
	}
	for _, text := range policies {
		agree(t, schema, text, true)
	}
}

func TestSchemaRefusesWhatDoesNotParse(t *testing.T) {
	schema := policySchema(t)
	for _, text := range []string{
		"extends: acme", "extends: acme/.github@main", "extends: [a/b]", "locked:", "{extends: a/b, locked: [alarm]}",
		"exceptions: [{glob: a, reason: why, repos: []}]", "{extends: a/b, exceptions: [{glob: a, reason: why, repos: shop}]}",
		"[]", "version: 2", "approval: {count: 0}", "approval: {count: 21}", "approval: {from: []}", `approval: {from: ["a@acme.example"]}`,
		"approval: {from: [a/b/c]}", "approval: {independent: maybe}", "paths: [{tier: high}]", `paths: [{glob: "!a"}]`, "exceptions: [{glob: a}]",
		`exceptions: [{glob: a, reason: " "}]`, "exceptions: [{glob: a, reason: why, expires: soon}]", "agents: [{id: a}]",
		"agents: [{id: a, emails: [nobody]}]", "agents: [{logins: [a]}]", `agents: [{id: a, branches: ["a/*"]}]`,
		"overrides: [{glob: a}]", "overrides: [{glob: a, at-most: allow}]", "overrides: [{at-most: allow, reason: why}]",
		"overrides: [{at-least: notify, at-most: review, reason: why}]", "overrides: [{rule: [], at-least: review}]",
		`overrides: [{key: "a b", at-least: review}]`, "overrides: [{effect: [harm], at-least: review}]",
	} {
		agree(t, schema, text, false)
	}
}

// For a word unlike any other the parser lists what it accepts, so every key and choice can be compared.
func TestSchemaHasTheParsersWords(t *testing.T) {
	const odd = "zzzzzzzzzzzz"
	var walk func(s *jsonschema.Schema, before, after string)
	compare := func(text string, words []string) {
		_, err := gate.ParsePolicy([]byte(text))
		if err == nil {
			t.Fatalf("%s parses", text)
		}
		_, list, _ := strings.Cut(err.Error(), "use one of ")
		if parser := strings.Split(list, ", "); !slices.Equal(slices.Sorted(slices.Values(parser)), slices.Sorted(slices.Values(words))) {
			t.Errorf("%s: the schema has %v, but the parser says: %v", text, words, err)
		}
	}
	schema := policySchema(t)
	walk = func(s *jsonschema.Schema, before, after string) {
		if len(s.Properties) > 0 {
			compare(before+"{"+odd+": 1}"+after, slices.Collect(maps.Keys(s.Properties)))
			agree(t, schema, before+"{"+odd+": 1}"+after, false)
		}
		if s.Enum != nil {
			var words []string
			if text, _ := json.Marshal(s.Enum.Values); json.Unmarshal(text, &words) != nil {
				t.Fatalf("%s: choices that are no words", before)
			}
			compare(before+odd+after, words)
		}
		for key, property := range s.Properties {
			walk(property, before+"{"+key+": ", "}"+after)
		}
		if items, ok := s.Items.(*jsonschema.Schema); ok {
			walk(items, before+"[", "]"+after)
		}
		for _, part := range slices.Concat([]*jsonschema.Schema{s.Ref}, s.AllOf, s.AnyOf) {
			if part != nil {
				walk(part, before, after)
			}
		}
	}
	walk(schema, "", "")
}
