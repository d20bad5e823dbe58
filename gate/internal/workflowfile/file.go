// Package workflowfile reads GitHub's workflow files, and finds the gate in them.
//
// That is two questions. File.MayAffectGate says which files to protect, so it errs towards yes.
// Step.RunsGate says which steps to check and to update, so it errs towards no.
package workflowfile

import (
	"path"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/provenancegate/provenance-gate/gate/internal/textenc"
)

// File is a workflow's text, which is parsed once and only if that is needed.
type File struct {
	text  []byte
	parse func() (*yaml.Node, error)
}

// IsPath reports whether GitHub loads the file at name as a workflow.
func IsPath(name string) bool {
	rest, ok := strings.CutPrefix(name, ".github/workflows/")
	return ok && !strings.Contains(rest, "/") && (path.Ext(rest) == ".yml" || path.Ext(rest) == ".yaml")
}

// Read takes a workflow's bytes. Decode says what is wrong with them.
func Read(data []byte) File {
	text, err := textenc.Decode(data)
	return File{text, sync.OnceValues(func() (*yaml.Node, error) {
		if err != nil {
			return nil, err
		}
		root := &yaml.Node{}
		return root, yaml.Unmarshal(text, root)
	})}
}

// Decode fills a struct with the parts of the workflow that it names.
func (f File) Decode(parts any) error {
	root, err := f.parse()
	if err != nil {
		return err
	}
	return root.Decode(parts)
}
