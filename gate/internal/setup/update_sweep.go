package setup

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// separateSweep moves the sweep's triggers out of the gate's workflow, and returns the workflow that then has them.
func (u *update) separateSweep(gate *draft) (*draft, error) {
	sweep := u.findSweep(gate)
	if sweep == nil {
		var err error
		sweep, err = u.copyAsSweep(gate)
		if err != nil {
			return nil, err
		}
	}
	for _, on := range []event{onSchedule, onDispatch} {
		if err := moveTrigger(on, gate, sweep); err != nil {
			return nil, err
		}
	}
	return sweep, nil
}

// findSweep returns the sweep under init's name for it, or else one that sets the gate's status, or else nil.
func (u *update) findSweep(gate *draft) (found *draft) {
	status := gate.gateSteps()[0].context()
	for _, d := range u.drafts {
		steps := d.gateSteps()
		switch {
		case len(steps) == 0 || d == gate:
		case d.isNamed(sweepFile):
			return d
		case d.isSweep() && strings.EqualFold(steps[0].context(), status):
			found = d
		}
	}
	return found
}

func moveTrigger(on event, gate, sweep *draft) error {
	if !gate.On.has(on) {
		return nil
	}
	var moved *yaml.Node
	err := gate.edit(func(tree *yaml.Node) {
		triggers := triggerMapping(tree)
		moved = lookup(triggers, string(on))
		deleteKey(triggers, string(on))
	})
	if err != nil {
		return err
	}
	return sweep.edit(func(tree *yaml.Node) {
		if !sweep.On.has(on) {
			setKey(triggerMapping(tree), string(on), moved)
			sweep.record("added the trigger %s", on)
		}
		if sameValue(lookup(triggerMapping(tree), string(on)), moved) {
			gate.record("moved %s to %s", on, sweep.path)
		} else {
			gate.record("removed %s (%s), as %s has its own", on, strings.Join(scalars(moved), " "), sweep.path)
		}
	})
}

// copyAsSweep makes the sweep from the gate's workflow, so that it has the same runner, steps, environment and inputs.
func (u *update) copyAsSweep(gate *draft) (*draft, error) {
	gateModel, err := gate.wiring().model(gateFile)
	if err != nil {
		return nil, err
	}
	sweepModel, err := gate.wiring().model(sweepFile)
	if err != nil {
		return nil, err
	}
	text := sweepModel.header() + strings.Replace(gate.text, gateModel.header(), "", 1)
	text = strings.Replace(text, gateModel.line("on:"), sweepModel.line("on:"), 1)
	sweep, err := u.add(gate, sweepFile, text)
	if err != nil {
		return nil, err
	}
	sweep.record("copied the jobs of %s", gate.path)
	return sweep, sweep.edit(func(tree *yaml.Node) {
		setKey(tree, "name", scalar(sweepModel.Name))
		keepSweepTriggers(tree, gate.On, sweepModel)
		for id := range gate.Jobs {
			fitJobToSweep(lookup(tree, "jobs", id), gateModel, sweepModel)
		}
	})
}

func keepSweepTriggers(tree *yaml.Node, on triggers, sweepModel model) {
	if !on.has(onSchedule) && !on.has(onDispatch) {
		setKey(tree, "on", lookup(sweepModel.tree, "on"))
		return
	}
	for name := range on {
		if !name.startsSweep() {
			deleteKey(triggerMapping(tree), string(name))
		}
	}
}

// fitJobToSweep replaces what the template has for events. A condition or a group of the user's own stays.
func fitJobToSweep(job *yaml.Node, gateModel, sweepModel model) {
	eventJob, sweepJob := lookup(gateModel.tree, "jobs", templateJob), lookup(sweepModel.tree, "jobs", templateJob)
	if sameValue(lookup(job, "if"), lookup(eventJob, "if")) {
		deleteKey(job, "if")
	}
	group := lookup(job, "concurrency", "group")
	if group.Value == lookup(eventJob, "concurrency", "group").Value {
		group.Value = lookup(sweepJob, "concurrency", "group").Value
	}
}

// templateJob is the id of the job that runs the gate in every template.
const templateJob = "evaluate"

// header returns the comment at the template's top.
func (m model) header() string {
	comment, _, _ := strings.Cut(m.text, "\nname:")
	return comment + "\n"
}

// line returns the template's first line that starts with prefix.
func (m model) line(prefix string) string {
	for line := range strings.Lines(m.text) {
		if strings.HasPrefix(line, prefix) {
			return line
		}
	}
	return ""
}
