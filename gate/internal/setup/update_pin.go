package setup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/workflowfile"
)

// Form is a way to package the Action.
type Form int

// The forms.
const (
	FormAsIs Form = iota // whichever each step has
	FormNative
	FormDocker
)

// Pin says what the gate's steps are to use after an update.
type Pin struct {
	// Uses names a copy of the Action, or is empty to keep each step's.
	Uses string
	Form Form
}

// replacement returns what is to stand in the place of a step's reference.
func (p Pin) replacement(old workflowfile.Reference) (uses workflowfile.Reference, err error) {
	uses = old
	if p.Uses != "" {
		uses, err = workflowfile.ParseUses(p.Uses)
	}
	switch {
	case err != nil:
		return "", err
	case p.Form == FormDocker:
		return uses.Docker(), nil
	case p.Form == FormAsIs && old.IsNative() && uses.IsImage():
		return "", fmt.Errorf("%s is an image, but the workflow runs without Docker; add --native=false to change that", uses)
	case p.Form == FormNative || old.IsNative():
		return uses.Native()
	}
	return uses, nil
}

// repin changes the "uses" of each step that runs the gate.
func (d *draft) repin(pin Pin) error {
	var pinErr error
	editErr := d.edit(func(tree *yaml.Node) {
		for _, id := range slices.Sorted(maps.Keys(d.Jobs)) {
			for _, node := range lookup(tree, "jobs", id, "steps").Content {
				uses := lookup(node, "uses")
				s := workflowfile.Step{Name: lookup(node, "name").Value, Uses: uses.Value}
				if s.RunsGate() && pinErr == nil {
					pinErr = d.repinStep(uses, pin)
				}
			}
		}
	})
	if err := cmp.Or(pinErr, editErr); err != nil {
		return err
	}
	for _, s := range d.gateSteps() {
		uses := workflowfile.Reference(strings.TrimSpace(s.Uses))
		wanted, err := pin.replacement(uses)
		if err != nil || wanted != uses {
			return fmt.Errorf(`can't change %s in %s; write "uses" out in the gate's step`, uses, d.path)
		}
	}
	return nil
}

func (d *draft) repinStep(uses *yaml.Node, pin Pin) error {
	old := workflowfile.Reference(strings.TrimSpace(uses.Value))
	next, err := pin.replacement(old)
	if err != nil || next == old {
		return err
	}
	replaced := string(old)
	if next.Docker() != old.Docker() { // the comment names the old version
		replaced = strings.TrimSpace(replaced + " " + uses.LineComment)
		uses.LineComment = ""
	}
	uses.Value = string(next)
	d.record("uses %s in place of %s", next, replaced)
	return nil
}
