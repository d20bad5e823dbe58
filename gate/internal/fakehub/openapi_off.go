//go:build !contract

package fakehub

import (
	"net/http"
	"net/http/httptest"
)

// serveAPI answers a request. Only the tag "contract" checks the traffic, as linking the checker doubles the time
// that each of the scenarios' commands takes to start.
func (h *Hub) serveAPI(w *httptest.ResponseRecorder, r *http.Request, api http.Handler) {
	api.ServeHTTP(w, r)
}
