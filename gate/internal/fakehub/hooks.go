package fakehub

import (
	"bytes"
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"time"
)

// Lines of git's protocol, and how often a busy git server sends the second.
const (
	packStart      = "000dpackfile\n"
	keepAlive      = "0005\x01"
	keepAliveEvery = 5 * time.Second
)

// Hook changes how the Hub answers the requests whose "METHOD path" holds Match.
type Hook struct {
	Match string
	// Times is how many more requests it applies to.
	Times int
	// Then runs after the request has been served.
	Then func()
	// Status, when set, replaces the answer. With Served, the request takes effect all the same.
	Status  int
	Served  bool
	Header  http.Header
	Message string
	// Hang holds the request back until the Hub is told to resume, or the client gives up.
	Hang bool
	// Delay holds back an API answer, or a git pack, for which the server sends keep-alives meanwhile.
	Delay time.Duration
	// Cut closes the connection in the middle of the answer.
	Cut bool
}

func (h *Hub) hookFor(call string) Hook {
	for _, hook := range h.Hooks {
		method, path, _ := strings.Cut(hook.Match, " ")
		if hook.Times != 0 && (method == "*" || strings.HasPrefix(call, method+" ")) && strings.Contains(call+"$", path) {
			hook.Times--
			return *hook
		}
	}
	return Hook{}
}

// awaitResume reports whether the Hub was told to resume before the client gave up.
func (h *Hub) awaitResume(ctx context.Context) bool {
	select {
	case h.Hanging <- struct{}{}:
	default:
	}
	select {
	case <-h.Resume:
		return true
	case <-ctx.Done():
		return false
	}
}

// deliver sends an answer. Write errors mean that the client has gone, which is its right.
func (hook Hook) deliver(ctx context.Context, w http.ResponseWriter, answer *httptest.ResponseRecorder) {
	body := answer.Body.Bytes()
	maps.Copy(w.Header(), answer.Header())
	if hook.Cut {
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		body = body[:len(body)/2]
	}
	w.WriteHeader(answer.Code)
	preamble, pack, hasPack := bytes.Cut(body, []byte(packStart))
	switch {
	case hasPack:
		_, _ = io.WriteString(w, string(preamble)+packStart)
		for left := hook.Delay; left > 0; left -= keepAliveEvery {
			_ = http.NewResponseController(w).Flush()
			sleep(ctx, min(left, keepAliveEvery))
			_, _ = io.WriteString(w, keepAlive)
		}
		body = pack
	case strings.Contains(w.Header().Get("Content-Type"), "json"):
		sleep(ctx, hook.Delay)
	}
	_, _ = w.Write(body)
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
