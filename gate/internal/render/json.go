package render

import (
	"bytes"
	"encoding/json"

	"github.com/provenancegate/provenance-gate/gate/internal/escape"
)

// JSON returns a value as indented JSON that is safe to print in a workflow's log.
func JSON[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return escape.JSON(out.Bytes()), nil
}
