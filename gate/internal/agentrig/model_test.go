//go:build agents

package agentrig

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// object is JSON in one of four vendors' shapes, which the tests only write.
type object = map[string]any

// call is one use of a tool. It has either arguments or, for a custom tool, bare text.
type call struct {
	tool      string
	arguments object
	text      string
}

// model answers each request that offers tools with its next call, and any other with the text "done".
type model struct {
	url string
	// beforeDone, if set, is called once, when the script is over and before the model says so.
	beforeDone func()

	mu       sync.Mutex
	script   []call
	made     int
	requests []string
}

func startModel(t *testing.T) *model {
	m := &model{}
	server := httptest.NewServer(m)
	t.Cleanup(server.Close)
	m.url = server.URL
	return m
}

// follow starts a session with a new script.
func (m *model) follow(script []call) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.script, m.made, m.requests = script, 0, nil
}

// heard reports whether a request to the model held some texts, in this order and close together.
func (m *model) heard(texts ...string) bool {
	for i, text := range texts {
		texts[i] = regexp.QuoteMeta(text)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.ContainsFunc(m.requests, regexp.MustCompile(strings.Join(texts, `[^"]*`)).MatchString)
}

func (m *model) isFinished() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.made == len(m.script)
}

// next returns the call that answers a request, or nil, and an id for it.
func (m *model) next(request []byte) (*call, string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, string(request))
	id := fmt.Sprintf("call_%d", len(m.requests))
	var offer struct{ Tools []json.RawMessage }
	if json.Unmarshal(request, &offer) != nil || len(offer.Tools) == 0 {
		return nil, id
	}
	if m.made == len(m.script) {
		if m.beforeDone != nil {
			m.beforeDone()
			m.beforeDone = nil
		}
		return nil, id
	}
	m.made++
	return &m.script[m.made-1], id
}

// wires are the vendors' streaming formats, by the end of the request's path.
var wires = map[string]func(c *call, id string) []object{
	"/messages":              messagesEvents,
	"/responses":             responsesEvents,
	"/chat/completions":      chatEvents,
	":streamGenerateContent": geminiEvents,
}

func (m *model) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for ending, events := range wires {
		if !strings.HasSuffix(r.URL.Path, ending) {
			continue
		}
		request, _ := io.ReadAll(r.Body) // a request that is cut short offers no tools
		w.Header().Set("Content-Type", "text/event-stream")
		var stream strings.Builder
		for _, event := range events(m.next(request)) {
			if kind, ok := event["type"]; ok {
				fmt.Fprintf(&stream, "event: %s\n", kind)
			}
			fmt.Fprintf(&stream, "data: %s\n\n", encode(event))
		}
		if ending == "/chat/completions" {
			stream.WriteString("data: [DONE]\n\n")
		}
		_, _ = io.WriteString(w, stream.String()) // the agent may have hung up
		return
	}
	http.NotFound(w, r)
}

func encode(value object) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func messagesEvents(c *call, id string) []object {
	block, delta, reason := object{"type": "text", "text": ""}, object{"type": "text_delta", "text": "done"}, "end_turn"
	if c != nil {
		block = object{"type": "tool_use", "id": id, "name": c.tool, "input": object{}}
		delta = object{"type": "input_json_delta", "partial_json": encode(c.arguments)}
		reason = "tool_use"
	}
	usage := object{"input_tokens": 1, "output_tokens": 1}
	return []object{
		{"type": "message_start", "message": object{"id": "msg_" + id, "type": "message", "role": "assistant", "model": "m", "content": []object{}, "usage": usage}},
		{"type": "content_block_start", "index": 0, "content_block": block},
		{"type": "content_block_delta", "index": 0, "delta": delta},
		{"type": "content_block_stop", "index": 0},
		{"type": "message_delta", "delta": object{"stop_reason": reason}, "usage": usage},
		{"type": "message_stop"},
	}
}

func responsesEvents(c *call, id string) []object {
	var item object
	switch {
	case c == nil:
		item = object{"type": "message", "role": "assistant", "content": []object{{"type": "output_text", "text": "done", "annotations": []object{}}}}
	case c.text != "":
		item = object{"type": "custom_tool_call", "call_id": id, "name": c.tool, "input": c.text}
	default:
		item = object{"type": "function_call", "call_id": id, "name": c.tool, "arguments": encode(c.arguments)}
	}
	item["id"], item["status"] = "item_"+id, "completed"
	usage := object{"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}
	return []object{
		{"type": "response.created", "response": object{"id": id, "status": "in_progress", "output": []object{}}},
		{"type": "response.output_item.added", "output_index": 0, "item": item},
		{"type": "response.output_item.done", "output_index": 0, "item": item},
		{"type": "response.completed", "response": object{"id": id, "status": "completed", "output": []object{item}, "usage": usage}},
	}
}

func chatEvents(c *call, id string) []object {
	delta, reason := object{"role": "assistant", "content": "done"}, "stop"
	if c != nil {
		function := object{"name": c.tool, "arguments": encode(c.arguments)}
		delta = object{"role": "assistant", "tool_calls": []object{{"index": 0, "id": id, "type": "function", "function": function}}}
		reason = "tool_calls"
	}
	usage := object{"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2}
	return []object{
		{"id": id, "object": "chat.completion.chunk", "choices": []object{{"index": 0, "delta": delta}}},
		{"id": id, "object": "chat.completion.chunk", "choices": []object{{"index": 0, "delta": object{}, "finish_reason": reason}}, "usage": usage},
	}
}

func geminiEvents(c *call, _ string) []object {
	part := object{"text": "done"}
	if c != nil {
		part = object{"functionCall": object{"name": c.tool, "args": c.arguments}}
	}
	return []object{{"candidates": []object{{"content": object{"role": "model", "parts": []object{part}}, "finishReason": "STOP"}}}}
}
