package hooks

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/guard"
	"github.com/provenancegate/provenance-gate/gate/internal/jsonedit"
	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

// timeoutSeconds is longer than guard's own deadline.
const timeoutSeconds = 30

// settings is a JSON file with a list of entries for each event under "hooks".
type settings struct {
	// protocol is given to guard, unless it is empty.
	protocol                guard.Agent
	toolEvents, otherEvents []string
	// tools is the matcher for toolEvents.
	tools string
	entry func(matcher, command string) entry
	// isVersioned is set when the file needs "version": 1.
	isVersioned bool
	// mustNotFail is an event that the agent repeats while the hook fails. A missing program would make it loop forever.
	mustNotFail string
}

// neverFails ends a command, in a POSIX shell and in PowerShell.
const neverFails = "; exit 0"

// entry is a hook, or a group of hooks with one matcher. It has the fields of every agent's form.
type entry struct {
	Type       string  `json:"type,omitempty"`
	Matcher    string  `json:"matcher,omitempty"`
	Command    string  `json:"command,omitempty"`
	Bash       string  `json:"bash,omitempty"`
	PowerShell string  `json:"powershell,omitempty"`
	Timeout    float64 `json:"timeout,omitempty"`
	TimeoutSec float64 `json:"timeoutSec,omitempty"`
	Hooks      []entry `json:"hooks,omitempty"`
}

func grouped(timeout float64) func(matcher, command string) entry {
	return func(matcher, command string) entry {
		return entry{Matcher: matcher, Hooks: []entry{{Type: "command", Command: command, Timeout: timeout}}}
	}
}

func copilotEntry(matcher, command string) entry {
	return entry{Type: "command", Matcher: matcher, Bash: command, PowerShell: "& " + command, TimeoutSec: timeoutSeconds}
}

func cursorEntry(matcher, command string) entry {
	return entry{Matcher: matcher, Command: command, Timeout: timeoutSeconds}
}

var (
	guardCommand = lazyregexp.New(`^('[^']+'|"[^"]+"|\S+) guard((?: [^;&|]*)?)(?:` + neverFails + `)?$`)
	agentOption  = lazyregexp.New(` --agent[ =]\S+`)
)

// guardCall is a hook that runs guard. options are the user's own, such as --policy.
type guardCall struct{ program, options string }

// call finds guard in an entry. self is this program, which may have another name.
func (e entry) call(self string) (guardCall, bool) {
	for _, hook := range e.Hooks {
		if call, ok := hook.call(self); ok {
			return call, true
		}
	}
	match := guardCommand.FindStringSubmatch(strings.TrimSpace(cmp.Or(e.Command, e.Bash)))
	if match == nil {
		return guardCall{}, false
	}
	program, options := strings.Trim(match[1], `'"`), match[2]
	isOurs := program == self || strings.TrimSuffix(path.Base(program), ".exe") == programName
	return guardCall{program, agentOption.ReplaceAllString(options, "")}, isOurs
}

// entryAt returns the zero entry for a form that isn't known, which is then someone else's.
func entryAt(n jsonedit.Node) (e entry) {
	if n.Decode(&e) != nil {
		return entry{}
	}
	return e
}

// guardEntries returns an event's entries that run guard.
func guardEntries(root jsonedit.Node, event, self string) (found []entry) {
	for _, item := range entriesOf(root, event) {
		if _, ok := entryAt(item).call(self); ok {
			found = append(found, entryAt(item))
		}
	}
	return found
}

func entriesOf(root jsonedit.Node, event string) []jsonedit.Node {
	hooks, ok := root.Get("hooks")
	if !ok {
		return nil
	}
	list, ok := hooks.Get(event)
	if !ok || !list.IsArray() {
		return nil
	}
	return list.Items()
}

func (s settings) events() []string { return slices.Concat(s.toolEvents, s.otherEvents) }

func (s settings) firstCall(root jsonedit.Node, self string) guardCall {
	for _, event := range s.events() {
		if found := guardEntries(root, event, self); len(found) > 0 {
			call, _ := found[0].call(self)
			return call
		}
	}
	return guardCall{}
}

func (s settings) with(content []byte, program string) ([]byte, error) {
	doc, err := jsonedit.Parse(content)
	if err != nil {
		return nil, err
	}
	root := doc.Root()
	command := quoted(program) + " guard"
	if s.protocol != "" {
		command += " --agent " + string(s.protocol)
	}
	command += s.firstCall(root, program).options
	if _, has := root.Get("version"); s.isVersioned && !has {
		if _, err := root.Add("version", 1); err != nil {
			return nil, err
		}
	}
	for _, event := range s.events() {
		wanted := s.entry("", command)
		if slices.Contains(s.toolEvents, event) {
			wanted = s.entry(s.tools, command)
		}
		if event == s.mustNotFail {
			wanted = s.entry("", command+neverFails)
		}
		if reflect.DeepEqual(guardEntries(root, event, program), []entry{wanted}) {
			continue
		}
		list, err := listFor(root, event)
		if err != nil {
			return nil, err
		}
		removeGuard(list, program)
		if _, err := list.Add("", wanted); err != nil {
			return nil, err
		}
	}
	return doc.Bytes(), nil
}

// listFor returns an event's entries, and makes a place for them if there is none.
func listFor(root jsonedit.Node, event string) (list jsonedit.Node, err error) {
	hooks, ok := root.Get("hooks")
	if !ok {
		if hooks, err = root.Add("hooks", struct{}{}); err != nil {
			return list, err
		}
	}
	if !hooks.IsObject() {
		return list, errors.New(`"hooks" is not an object`)
	}
	list, ok = hooks.Get(event)
	if !ok {
		return hooks.Add(event, []entry{})
	}
	if !list.IsArray() {
		return list, fmt.Errorf("%q is not a list", "hooks."+event)
	}
	return list, nil
}

// removeGuard takes guard out of a list, and a group with it only if that has no other hook.
func removeGuard(list jsonedit.Node, self string) (removed bool) {
	for i := len(list.Items()) - 1; i >= 0; i-- {
		item := list.Items()[i]
		if _, isOurs := entryAt(item).call(self); !isOurs {
			continue
		}
		removed = true
		group, isGroup := item.Get("hooks")
		if isGroup {
			removeGuard(group, self)
		}
		if !isGroup || len(group.Items()) == 0 {
			list.Remove(i)
		}
	}
	return removed
}

func (s settings) without(content []byte, program string, kept []string) ([]byte, error) {
	doc, err := jsonedit.Parse(content)
	if err != nil {
		return nil, err
	}
	root := doc.Root()
	hooks, ok := root.Get("hooks")
	if !ok {
		return content, nil
	}
	isChanged := false
	for _, event := range hooks.Keys() {
		list, ok := hooks.Get(event)
		if !ok || !list.IsArray() || !removeGuard(list, program) {
			continue
		}
		isChanged = true
		if len(list.Items()) == 0 && !slices.Contains(kept, event) {
			hooks.Delete(event)
		}
	}
	if !isChanged {
		return content, nil
	}
	if len(hooks.Items()) == 0 && !slices.Contains(kept, "hooks") {
		root.Delete("hooks")
		if s.isVersioned && !slices.Contains(kept, "version") {
			root.Delete("version")
		}
	}
	if len(root.Items()) == 0 && !doc.HasComments() && !slices.Contains(kept, wholeFile) {
		return nil, nil
	}
	return doc.Bytes(), nil
}

func (s settings) read(content []byte, program string) (installation, error) {
	doc, err := jsonedit.Parse(content)
	if err != nil {
		return installation{}, err
	}
	root := doc.Root()
	found := installation{program: s.firstCall(root, program).program}
	if _, has := root.Get("version"); has {
		found.parts = append(found.parts, "version")
	}
	if hooks, has := root.Get("hooks"); has {
		found.parts = append(found.parts, "hooks")
		found.parts = append(found.parts, slices.DeleteFunc(hooks.Keys(), s.isOtherKey)...)
	}
	for _, event := range s.events() {
		covers := func(e entry) bool { return !slices.Contains(s.toolEvents, event) || s.matchesEveryTool(e.Matcher) }
		if !slices.ContainsFunc(guardEntries(root, event, program), covers) {
			found.missing = append(found.missing, event)
		}
	}
	return found, nil
}

func (s settings) isOtherKey(key string) bool { return !slices.Contains(s.events(), key) }

func (s settings) matchesEveryTool(matcher string) bool {
	if matcher == "" || matcher == "*" {
		return true
	}
	pattern, err := regexp.Compile("^(?:" + matcher + ")$")
	return err == nil && !slices.ContainsFunc(strings.Split(s.tools, "|"), func(tool string) bool { return !pattern.MatchString(tool) })
}
