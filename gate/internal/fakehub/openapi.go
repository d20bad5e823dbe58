//go:build contract

package fakehub

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
)

// contractDir holds GitHub's description as openapi.json, and gets the GraphQL requests in queries/.
// .ci/stages/contract sets it up.
var contractDir = os.Getenv("FAKEHUB_CONTRACT")

var loadDescription = sync.OnceValues(func() (*description, error) {
	return readDescription(filepath.Join(contractDir, "openapi.json"))
})

// serveAPI answers a request, and records what GitHub's description doesn't allow in either.
func (h *Hub) serveAPI(w *httptest.ResponseRecorder, r *http.Request, api http.Handler) {
	body, _ := io.ReadAll(r.Body) // from memory
	r.Body = io.NopCloser(bytes.NewReader(body))
	api.ServeHTTP(w, r)

	var err error
	if r.URL.Path == "/api/graphql" {
		err = os.WriteFile(filepath.Join(contractDir, "queries", fmt.Sprintf("%x.json", sha256.Sum256(body))), body, 0o600)
	} else {
		err = checkExchange(r, body, w)
	}
	if err != nil {
		h.Traffic.Violations = append(h.Traffic.Violations, fmt.Sprintf("%s %s: %v", r.Method, r.URL.RequestURI(), err))
	}
}

func checkExchange(r *http.Request, body []byte, answer *httptest.ResponseRecorder) error {
	d, err := loadDescription()
	if err != nil {
		return fmt.Errorf("can't read the description: %w", err)
	}
	route, parameters := d.find(r.Method, strings.TrimPrefix(r.URL.Path, apiPrefix))
	if route == nil {
		return errors.New("no such operation is described; if GitHub has it, add its path to .ci/openapi-subset.cjs")
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	if err := checkRequest(&openapi3filter.RequestValidationInput{Request: r, PathParams: parameters, Route: route}, body); err != nil {
		return fmt.Errorf("request: %w", err)
	}
	if err := d.checkAnswer(route.Operation, answer); err != nil {
		return fmt.Errorf("answer %d: %w", answer.Code, err)
	}
	return nil
}

// checkRequest demands all that the description does, and refuses the unknown names that it would let pass.
func checkRequest(in *openapi3filter.RequestValidationInput, body []byte) error {
	in.Options = &openapi3filter.Options{SkipSettingDefaults: true}
	in.Options.WithCustomSchemaErrorFunc(func(e *openapi3.SchemaError) string {
		return strings.Join(e.JSONPointer(), ".") + ": " + e.Reason // without the whole schema
	})
	if err := openapi3filter.ValidateRequest(in.Request.Context(), in); err != nil {
		return err
	}
	operation := in.Route.Operation
	for name := range in.Request.URL.Query() {
		if operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, name) == nil {
			return fmt.Errorf("the parameter %q is not described", name)
		}
	}
	switch {
	case len(body) == 0:
		return nil
	case operation.RequestBody == nil:
		return errors.New("no body is described")
	}
	return checkJSON(operation.RequestBody.Value.Content, body)
}

func (d *description) checkAnswer(operation *openapi3.Operation, answer *httptest.ResponseRecorder) error {
	described := operation.Responses.Status(answer.Code)
	switch {
	case answer.Code >= http.StatusBadRequest: // the description lists only some of each operation's errors
		return checkJSON(openapi3.NewContentWithJSONSchemaRef(d.Components.Schemas["basic-error"]), answer.Body.Bytes())
	case described == nil:
		return errors.New("the status is not described")
	case len(described.Value.Content) == 0 && answer.Body.Len() == 0:
		return nil
	}
	return checkJSON(described.Value.Content, answer.Body.Bytes())
}

func checkJSON(content openapi3.Content, body []byte) error {
	media := content.Get("application/json")
	if media == nil || media.Schema == nil {
		return errors.New("no JSON body is described")
	}
	var value any
	err := json.Unmarshal(body, &value)
	return cmp.Or(err, checkShape(media.Schema.Value, value, "$"))
}
