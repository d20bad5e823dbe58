package guard

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/provenancegate/provenance-gate/gate/internal/environ"
	"github.com/provenancegate/provenance-gate/gate/internal/shell"
)

// moment is when an agent calls its hook.
type moment int

const (
	beforeTool moment = iota
	afterTool
	sessionStart
	turnEnd
	otherMoment
)

// moments has the agents' names for their events, in lower case.
var moments = map[string]moment{
	"pretooluse": beforeTool, "beforetool": beforeTool, "beforeshellexecution": beforeTool,
	"posttooluse": afterTool, "posttoolusefailure": afterTool, "aftertool": afterTool,
	"afterfileedit": afterTool, "aftershellexecution": afterTool,
	"sessionstart": sessionStart,
	"stop":         turnEnd, "agentstop": turnEnd, "afteragent": turnEnd,
}

// Event is one call of an agent's hook.
type Event struct {
	Protocol Protocol
	moment   moment
	// name is the agent's own for the event, and session its id for the conversation. Either may be empty.
	name, session string
	// cwd is where relative paths start. projects are the workspace's folders, if the agent names them.
	cwd      string
	projects []string

	// edits are set for a tool that writes files, and command for one that runs a shell.
	edits               []edit
	command, commandDir string
	// shows is what the command's text shows that it does. unclear is why it couldn't be followed, or nil.
	shows   shell.Reading
	unclear error
	// mode is the agent's permission mode, if it sends one.
	mode string
	// callID distinguishes tool calls that run at the same time. Few agents send one.
	callID string
	// failed and took describe a call that is over, as far as the agent says.
	failed bool
	took   time.Duration
}

// reachesPerson reports whether an "ask" shows a prompt. In other modes, the agent answers yes or no by itself.
func (e Event) reachesPerson() bool {
	return e.Protocol.canAsk && slices.Contains([]string{"", "default", "acceptEdits", "plan"}, e.mode)
}

// CanBlock reports whether the answer decides if a tool runs. An event that can't be read counts as one that does.
func (e Event) CanBlock() bool { return e.moment == beforeTool }

// ReadEvent reads a hook's input. Even with an error, the event has the protocol to answer in.
func ReadEvent(in io.Reader, agent Agent, env environ.List) (Event, error) {
	raw, err := readObject(in)
	e := Event{Protocol: protocolOf(agent, raw, env)}
	if err == nil {
		err = e.fill(raw, env)
	}
	if err != nil {
		err = fmt.Errorf("can't read the event: %w; guard takes a coding agent's hook event on standard input", err)
	}
	return e, err
}

func momentOf(event object) moment {
	if name := hint[string](event, "hook_event_name"); name != "" {
		if known, ok := moments[strings.ToLower(name)]; ok {
			return known
		}
		return otherMoment
	}
	// Copilot's events have no name.
	hasTool := event.has("toolName") || event.has("tool_name")
	switch {
	case hasTool && (event.has("toolResult") || event.has("error")):
		return afterTool
	case hasTool || !event.has("sessionId"):
		return beforeTool
	case event.has("source"):
		return sessionStart
	case event.has("stopReason"):
		return turnEnd
	case event.has("toolArgs"):
		return beforeTool
	}
	return otherMoment
}

func (e *Event) fill(raw object, env environ.List) error {
	e.moment, e.name = momentOf(raw), hint[string](raw, "hook_event_name")
	e.session = cmp.Or(hint[string](raw, "session_id", "sessionId"), hint[string](raw, "conversation_id"))
	switch {
	case e.moment == otherMoment && tools[hint[string](raw, "tool_name", "toolName")] != nil:
		e.moment = beforeTool // the agent may have renamed that event, so the error must block the tool
		return fmt.Errorf("%.40q is not a known event before or after a tool call", e.name)
	case e.moment == otherMoment:
		return nil
	}
	if err := e.readPlaces(raw, env); err != nil {
		return err
	}
	if e.moment == beforeTool || e.moment == afterTool {
		return e.readCall(raw, env)
	}
	return nil
}

func (e *Event) readPlaces(raw object, env environ.List) (err error) {
	if e.cwd, err = optional[string](raw, "cwd"); err != nil {
		return err
	}
	if e.projects, err = optional[[]string](raw, "workspace_roots"); err != nil {
		return err
	}
	for i, root := range e.projects {
		if runtime.GOOS == "windows" && len(root) > 2 && root[2] == ':' {
			e.projects[i] = root[1:] // Cursor writes /C:/project
		}
	}
	if e.Protocol.projectVariable != "" && env.Get(e.Protocol.projectVariable) != "" {
		e.projects = []string{env.Get(e.Protocol.projectVariable)}
	}
	e.cwd, err = filepath.Abs(cmp.Or(e.cwd, cmp.Or(e.projects...)))
	return err
}

func (e *Event) readCall(raw object, env environ.List) (err error) {
	response := hint[object](raw, "tool_response")
	e.callID, e.mode = hint[string](raw, "tool_use_id"), hint[string](raw, "permission_mode")
	e.failed = raw.has("error") || response.has("error")
	e.took = time.Duration(hint[float64](raw, "duration_ms", "duration") * float64(time.Millisecond))

	// These events of Cursor's have the arguments at the top, and no tool's name.
	switch e.name {
	case "beforeShellExecution", "afterShellExecution":
		return e.readCommand("", raw, env)
	case "afterFileEdit":
		e.edits, err = editOf(raw, writing(""), nil)
		return err
	}
	tool, err := field[string](raw, "tool_name", "toolName")
	if err == nil && tool == "" {
		err = errors.New("the tool's name is empty")
	}
	read, isShell := tools[tool], slices.Contains(shellTools, tool)
	if err != nil || read == nil && !isShell {
		return err
	}
	input, err := toolInput(raw)
	if err != nil {
		return err
	}
	if isShell {
		return e.readCommand(tool, input, env)
	}
	// Gemini may correct a path after its first hook, and then names the file that it wrote.
	corrected := hint[string](hint[object](response, "returnDisplay"), "filePath")
	if corrected != "" && e.moment == afterTool {
		e.edits = []edit{{path: corrected, apply: writing("").apply}}
		return nil
	}
	if e.edits, err = read(input); err != nil {
		return fmt.Errorf("%s: %w", tool, err)
	}
	if e.Protocol.agent == Gemini {
		e.edits = withGeminiPaths(e.edits, e.cwd)
	}
	return nil
}

// toolInput takes the arguments as an object, as a string of JSON, or as the bare text of a patch.
func toolInput(event object) (input object, err error) {
	key := "tool_input"
	if event.has("toolName") {
		key = "toolArgs"
	}
	text, err := field[string](event, key)
	if err != nil {
		return field[object](event, key)
	}
	if json.Unmarshal([]byte(text), &input) != nil {
		return object{"patch": event[key]}, nil
	}
	return input, nil
}
