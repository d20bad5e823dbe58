package setup

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// model is a template to compare a workflow with.
type model struct {
	*draft
	tree *yaml.Node
}

func (w Wiring) model(name string) (model, error) {
	text, err := w.template(name)
	if err != nil {
		return model{}, err
	}
	d, err := newDraft(name, text)
	if err != nil {
		return model{}, err
	}
	tree, err := parseTree(text)
	return model{d, tree}, err
}

// wiring returns the set-up nearest to a workflow that runs the gate.
func (w *workflow) wiring() Wiring {
	_, isApp := w.gateSteps()[0].appStep()
	switch {
	case !w.On.has(onRun):
		return OneFile
	case isApp:
		return App
	}
	return TwoWorkflows
}

// restoreTriggers gives the gate's workflow and its signal the events of today's templates, since a missed one leaves a
// status stale. It leaves alone a choice of events that init doesn't offer.
func (u *update) restoreTriggers(gate *draft) error {
	if !gate.On.has(onRun) && !gate.On.has(onPull) {
		return nil
	}
	if err := gate.addTriggers(gate.wiring(), gateFile); err != nil {
		return err
	}
	template, err := TwoWorkflows.model(signalFile)
	if err != nil {
		return err
	}
	awaited := gate.On[onRun].Workflows
	signals := u.matching(func(d *draft) bool { return awaited.match(cmp.Or(d.Name, d.path)) })
	if len(signals) == 0 && awaited.match(template.Name) {
		_, err := u.add(gate, signalFile, template.text)
		return err
	}
	for _, signal := range signals {
		if signal.isNamed(signalFile) {
			return signal.addTriggers(TwoWorkflows, signalFile)
		}
	}
	return nil
}

func (d *draft) addTriggers(wiring Wiring, name string) error {
	template, err := wiring.model(name)
	if err != nil || len(d.Jobs) > 1 { // the other jobs would start on the new events too
		return err
	}
	return d.edit(func(tree *yaml.Node) {
		for _, on := range slices.Sorted(maps.Keys(template.On)) {
			has := d.On.types(on)
			missing := slices.DeleteFunc(slices.Clone(template.On[on].Types), func(t string) bool { return slices.Contains(has, t) })
			switch {
			case on == onPull && !d.On.has(onPull) && d.On.has(onPullTarget):
			case !d.On.has(on):
				setKey(triggerMapping(tree), string(on), lookup(template.tree, "on", string(on)))
				d.record("added the trigger %s", on)
			case len(has) > 0 && len(missing) > 0:
				setTypes(lookup(triggerMapping(tree), string(on)), slices.Concat(has, missing))
				d.record("added the types %s to %s", strings.Join(missing, ", "), on)
			}
		}
	})
}

func setTypes(trigger *yaml.Node, types words) {
	list := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, LineComment: lookup(trigger, "types").LineComment}
	for _, name := range types {
		list.Content = append(list.Content, scalar(name))
	}
	setKey(trigger, "types", list)
}

// triggerMapping returns "on", which it first turns into a mapping if it is a name or a list of names.
func triggerMapping(tree *yaml.Node) *yaml.Node {
	on := lookup(tree, "on")
	if on.Kind == yaml.MappingNode {
		return on
	}
	var names words
	_ = on.Decode(&names) // it was parsed as triggers before
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	for _, name := range names {
		setKey(mapping, name, scalar(""))
	}
	setKey(tree, "on", mapping)
	return mapping
}
