package provenance

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// noteSession is the part of a git-ai session or prompt record that names the tool.
type noteSession struct {
	Agent struct {
		Tool string `json:"tool"`
	} `json:"agent_id"`
}

// Note reads a git-ai note (refs/notes/ai) and returns the evidence for each file that it gives to an agent.
// For a malformed note it returns an error together with the evidence that could be read.
func (d *Detector) Note(note string) (map[string][]Evidence, error) {
	note = "\n" + strings.ReplaceAll(note, "\r\n", "\n")
	attestations, metadata, divided := strings.Cut(note, "\n---\n")
	var records struct {
		Prompts  map[string]noteSession `json:"prompts"`
		Sessions map[string]noteSession `json:"sessions"`
	}
	var problem error
	if !divided {
		problem = errors.New(`it has no "---" line`)
	} else if json.NewDecoder(strings.NewReader(metadata)).Decode(&records) != nil {
		problem = errors.New("its metadata isn't the expected JSON")
	}

	files := map[string][]Evidence{}
	path := ""
	for number, line := range strings.Split(attestations, "\n") {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0:
		case line[0] != ' ' && line[0] != '\t':
			path = strings.TrimSuffix(strings.TrimPrefix(line, `"`), `"`)
		case strings.HasPrefix(fields[0], "h_"): // a human's lines
		case path == "" || !isAgentKey(fields[0]):
			problem = fmt.Errorf("line %d is not an attestation", number)
		default:
			session, _, _ := strings.Cut(fields[0], "::")
			tool := records.Sessions[session].Agent.Tool + records.Prompts[session].Agent.Tool
			e := Evidence{SignalNote, "refs/notes/ai", Declared, d.toolOrOther(clip(tool))}
			if !slices.Contains(files[path], e) {
				files[path] = append(files[path], e)
			}
		}
	}
	return files, problem
}

// isAgentKey reports whether key is a session's, or the hexadecimal hash of a prompt.
func isAgentKey(key string) bool {
	return strings.HasPrefix(key, "s_") || len(key) >= 7 && strings.Trim(key, "0123456789abcdef") == ""
}
