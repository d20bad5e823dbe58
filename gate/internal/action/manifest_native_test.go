package action

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"
)

// gateStep returns the native action's step that runs the binary.
func gateStep(t *testing.T) compositeStep {
	t.Helper()
	steps := readManifestAt(t, "native/action.yml").Runs.Steps
	if len(steps) == 0 {
		t.Fatal("native/action.yml has no steps")
	}
	return steps[len(steps)-1]
}

func TestNativeActionHasTheSameInputs(t *testing.T) {
	root := readManifest(t).Inputs
	native := readManifestAt(t, "native/action.yml").Inputs
	if !maps.Equal(root, native) {
		t.Errorf("action.yml has the inputs\n%+v\nand native/action.yml has\n%+v", root, native)
	}
}

func TestNativeActionMapsTheSameOutputs(t *testing.T) {
	want := readManifest(t).Outputs
	for name, output := range want {
		output.Value = "${{ steps." + gateStep(t).ID + ".outputs." + name + " }}"
		want[name] = output
	}
	got := readManifestAt(t, "native/action.yml").Outputs
	if !maps.Equal(got, want) {
		t.Errorf("native/action.yml has the outputs\n%+v\nwant\n%+v", got, want)
	}
}

func TestNativeActionPassesEachInputOn(t *testing.T) {
	step := gateStep(t)
	// Like dash, this shell drops the names with a hyphen.
	env := maps.Clone(step.Env)
	maps.DeleteFunc(env, func(name, _ string) bool { return strings.Contains(name, "-") })
	words, err := shell.Fields(step.Run, func(name string) string { return env[name] })
	if err != nil {
		t.Fatal(err)
	}

	var command []string
	for _, word := range words {
		name, value, isVariable := strings.Cut(word, "=")
		if isVariable {
			env[name] = value
		} else {
			command = append(command, word)
		}
	}
	want := []string{"exec", "env", "${{ steps.install.outputs.binary }}", "action"}
	if !slices.Equal(command, want) {
		t.Errorf("the step runs %q, want %q", command, want)
	}
	for name := range readManifest(t).Inputs {
		variable := "INPUT_" + strings.ToUpper(name)
		if env[variable] != "${{ inputs."+name+" }}" {
			t.Errorf("the binary gets %s=%q, which is not the input %q", variable, env[variable], name)
		}
	}
}

func TestNativeActionRunsOnlyItsOwnFixedScripts(t *testing.T) {
	for _, step := range readManifestAt(t, "native/action.yml").Runs.Steps {
		if step.Uses != "" {
			t.Errorf("the step %q uses %s, which an offline runner can't fetch", step.ID, step.Uses)
		}
		if strings.Contains(step.Run, "${{") {
			t.Errorf("the step %q has an expression in its script; pass the value in env", step.ID)
		}
	}
}
