package fakehub

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"time"
)

const apiPrefix = "/api/v3"

func (h *Hub) handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a short body fails in the handler
		r.Body, r.ContentLength, r.TransferEncoding = io.NopCloser(bytes.NewReader(body)), int64(len(body)), nil
		hook := h.receive(r)
		if hook.Hang && !h.awaitResume(r.Context()) {
			return
		}
		answer := httptest.NewRecorder()
		h.serve(answer, r, body, hook)
		hook.deliver(r.Context(), w, answer)
	})
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func isREST(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, apiPrefix) }

func isWrite(r *http.Request) bool { return isREST(r) && r.Method != http.MethodGet }

// receive counts a request, and returns the Hook that applies to it.
func (h *Hub) receive(r *http.Request) Hook {
	h.Lock()
	defer h.Unlock()
	call := r.Method + " " + strings.TrimPrefix(r.URL.Path, apiPrefix)
	if isAPI(r) {
		h.Traffic.Calls = append(h.Traffic.Calls, call)
	}
	if isWrite(r) {
		h.Traffic.Writes = append(h.Traffic.Writes, call)
	}
	return h.hookFor(call)
}

func (h *Hub) serve(w *httptest.ResponseRecorder, r *http.Request, body []byte, hook Hook) {
	h.Lock()
	defer h.Unlock()
	if hook.Then != nil {
		defer hook.Then()
	}
	target := h.addressed(r, body)
	api := target.apiHandler()
	withinLimit := !isREST(r) || h.spendCall(w.Header())
	switch {
	case !withinLimit:
		h.Traffic.OverLimit++
		refuse(w, http.StatusForbidden, "API rate limit exceeded")
	case hook.Status != 0:
		if hook.Served {
			api.ServeHTTP(httptest.NewRecorder(), r)
		}
		maps.Copy(w.Header(), hook.Header)
		refuse(w, hook.Status, hook.Message)
	case !isAPI(r):
		target.serveGit(w, r)
	case r.Header.Get("Authorization") != "Bearer "+Token:
		refuse(w, http.StatusUnauthorized, "Bad credentials")
	case isWrite(r) && h.ReadOnly:
		refuse(w, http.StatusForbidden, "Resource not accessible by integration")
	default:
		h.serveAPI(w, r, api)
	}
}

// spendCall takes one call from the rate limit, and reports whether there was one.
func (h *Hub) spendCall(header http.Header) bool {
	if h.CallsLeft == nil {
		return true
	}
	reset := time.Now().Add(time.Hour)
	if w := h.Window; w != nil {
		if !time.Now().Before(w.end) {
			*h.CallsLeft, w.end = w.Calls, time.Now().Add(w.Length).Truncate(time.Second)
		}
		reset = w.end
	}
	*h.CallsLeft--
	header.Set("X-RateLimit-Remaining", strconv.Itoa(max(*h.CallsLeft, 0)))
	header.Set("X-RateLimit-Reset", strconv.FormatInt(reset.Unix(), 10))
	return *h.CallsLeft >= 0
}

func reply[T any](w http.ResponseWriter, status int, value T) {
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // into a recorder
}

func refuse(w http.ResponseWriter, status int, message string) {
	reply(w, status, map[string]string{"message": message})
}

// requestedSize returns the size of a page: 30 items unless asked, and never over 100.
func requestedSize(r *http.Request) int {
	size, _ := strconv.Atoi(r.URL.Query().Get("per_page"))
	if size < 1 {
		return 30
	}
	return min(size, 100)
}

// replyPage answers with one page of a list.
func replyPage[T any](w http.ResponseWriter, r *http.Request, items []T) {
	number, _ := strconv.Atoi(r.URL.Query().Get("page"))
	number = max(number, 1)
	replyFrom(w, r, items, (number-1)*requestedSize(r), "page", number+1)
}

// replyAfterCursor is replyPage for a list that has cursors in place of page numbers.
func replyAfterCursor[T any](w http.ResponseWriter, r *http.Request, items []T) {
	start, _ := strconv.Atoi(r.URL.Query().Get("after"))
	replyFrom(w, r, items, start, "after", start+requestedSize(r))
}

// replyFrom answers with the page that begins at start. The link to the following page has parameter set to next.
func replyFrom[T any](w http.ResponseWriter, r *http.Request, items []T, start int, parameter string, next int) {
	start = min(start, len(items))
	end := min(start+requestedSize(r), len(items))
	if end < len(items) {
		query := r.URL.Query()
		query.Set(parameter, strconv.Itoa(next))
		w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?%s>; rel="next"`, r.Host, r.URL.Path, query.Encode()))
	}
	reply(w, http.StatusOK, append([]T{}, items[start:end]...))
}

// decode reads a request's JSON, or answers that it can't.
func decode[T any](w http.ResponseWriter, r *http.Request) (value T, ok bool) {
	if err := json.NewDecoder(r.Body).Decode(&value); err != nil {
		refuse(w, http.StatusBadRequest, "Problems parsing JSON")
		return value, false
	}
	return value, true
}
