package setting

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/provenancegate/provenance-gate/gate/surface/internal/limit"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/model"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/pattern"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/rule"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/syntax"
	"github.com/provenancegate/provenance-gate/gate/surface/internal/view"
)

// hook is one command that an agent or a hook manager runs at an event.
type hook struct {
	// name is its own, or else that of its event.
	event, name string
	// text is what it runs, and words are those of its text and name.
	text  string
	words traits
	line  int
	// disabler is the key that switches it off, or nil.
	disabler *syntax.Node
}

var (
	// hookLists hold the hooks of an event, or of a group within one.
	hookLists = pattern.Values{"hooks", "jobs"}
	// hookTables name each of their hooks by its key.
	hookTables = pattern.Values{"commands", "scripts"}
)

func (d *document) addHooks(key *syntax.Node, when rule.Condition) {
	if when.IsSet() && len(view.Satisfying(key, when)) == 0 {
		return
	}
	// The key is an event, or else it is in a list or a table of hooks that is itself in one.
	event := key
	switch {
	case hookLists.Match(key.Key):
		event = key.Parent
	case hookTables.Match(key.Parent.Key):
		event = key.Parent.Parent
	}
	var add func(n *syntax.Node, off *syntax.Node)
	add = func(n *syntax.Node, off *syntax.Node) {
		for _, item := range view.Items(n) {
			off := cmp.Or(off, disabler(item))
			if group := cmp.Or(item.Get("hooks"), item.Get("group", "jobs")); group != nil {
				add(group, off)
				continue
			}
			h := hook{event: event.Key, name: key.Key, line: item.Line, disabler: off}
			if hookLists.Match(key.Key) {
				h.name = cmp.Or(textOf(item.Get("id")), textOf(item.Get("name")), event.Key)
			}
			h.text = strings.Join(cmp.Or(item.Get("command"), item.Get("run"), item.Get("entry"), item.Get("id"), item).Texts(), " ")
			h.words = wordsOf(strings.Map(blankUnlessAlphanumeric, h.text))
			d.hooks = append(d.hooks, h)
		}
	}
	d.budget.Spend(len(event.Kids))
	add(key, disabler(event))
}

func blankUnlessAlphanumeric(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return r
	}
	return ' '
}

func (d *document) addDisabledHook(n name) {
	d.acts = append(d.acts, model.Act{Kind: model.RemovesCheck, Subject: view.SafeName(n.text), Line: n.node.Line})
}

func (h hook) act() model.Act {
	return model.Act{Kind: model.RemovesCheck, Subject: view.SafeName(h.name), Identity: h.text, Line: h.line, IsCheck: true}
}

// compareHooks finds the hooks that are gone or switched off. One that was edited or renamed is still there.
func (a *Acts) compareHooks(before, after []hook, budget *limit.Budget) {
	before = slices.DeleteFunc(slices.Clone(before), func(h hook) bool { return h.disabler != nil })
	after = slices.Clone(after)
	isAlike := func(old, h hook) bool { return likeness(old.words, h.words, budget) > alike }
	for _, isSame := range []func(old, h hook) bool{
		func(old, h hook) bool { return old.name == h.name && old.text == h.text },
		isAlike,
		func(old, h hook) bool { return old.name == h.name },
	} {
		before = slices.DeleteFunc(before, func(old hook) bool {
			budget.Spend(len(after))
			if budget.Left() < 0 {
				return false
			}
			i := slices.IndexFunc(after, func(h hook) bool { return old.event == h.event && isSame(old, h) })
			if i < 0 {
				return false
			}
			if key := after[i].disabler; key != nil {
				a.gain(model.RemovesCheck, view.SafeName(old.name), "", key.Line)
			}
			after = slices.Delete(after, i, i+1)
			return true
		})
	}
	for _, h := range before {
		a.Before = append(a.Before, h.act())
	}
	for _, h := range after {
		if h.disabler == nil {
			a.After = append(a.After, h.act())
		}
	}
}
