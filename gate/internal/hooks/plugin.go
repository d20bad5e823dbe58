package hooks

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/internal/lazyregexp"
)

//go:embed opencode.js
var pluginSource string

// plugin is the file through which OpenCode, which has no hooks, calls guard.
type plugin struct{}

var (
	programLine = lazyregexp.New(`(?m)^const program = (".*")$`)
	// optionsLine is the user's to edit.
	optionsLine = lazyregexp.New(`(?m)^const options = .*$`)
)

func (plugin) isOurs(content []byte) bool {
	header, _, _ := strings.Cut(pluginSource, "\n")
	return bytes.HasPrefix(content, []byte(header))
}

func (p plugin) with(content []byte, program string) ([]byte, error) {
	if len(content) > 0 && !p.isOurs(content) {
		return nil, errors.New(`it was not written by "hooks install"`)
	}
	name, err := json.Marshal(program)
	source := programLine.ReplaceAllLiteralString(pluginSource, "const program = "+string(name))
	if options := optionsLine.FindString(string(content)); options != "" {
		source = optionsLine.ReplaceAllLiteralString(source, options)
	}
	return []byte(source), err
}

func (p plugin) without(content []byte, _ string, _ []string) ([]byte, error) {
	if p.isOurs(content) {
		return nil, nil
	}
	return content, nil
}

func (p plugin) read(content []byte, _ string) (found installation, err error) {
	match := programLine.FindStringSubmatch(string(content))
	if !p.isOurs(content) || match == nil {
		return found, nil
	}
	if err := json.Unmarshal([]byte(match[1]), &found.program); err != nil {
		return found, err
	}
	current, err := p.with(content, found.program)
	if !bytes.Equal(current, content) {
		found.missing = []string{"this version's events"}
	}
	return found, err
}
