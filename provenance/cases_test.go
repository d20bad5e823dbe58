package provenance

import (
	"encoding/json"
	"os"
	"slices"
	"testing"
)

// TestLabelledCommits holds the detector to every row of the model-labelled cases.
func TestLabelledCommits(t *testing.T) {
	for _, name := range []string{"commits.jsonl", "commits-unlisted.jsonl"} {
		t.Run(name, func(t *testing.T) { checkCases(t, "../testdata/cases/"+name) })
	}
}

func checkCases(t *testing.T, path string) {
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	d, right := New(), map[Origin]int{}
	for rows := json.NewDecoder(file); rows.More(); {
		var row struct {
			ID, Message    string
			AuthorName     string `json:"author_name"`
			AuthorEmail    string `json:"author_email"`
			CommitterName  string `json:"committer_name"`
			CommitterEmail string `json:"committer_email"`
			Label          Origin
			Agent          AgentID
		}
		if err := rows.Decode(&row); err != nil {
			t.Fatal(err)
		}
		got := d.Commit(Commit{Identity{row.AuthorName, row.AuthorEmail}, Identity{row.CommitterName, row.CommitterEmail}, row.Message})
		if got.Origin != row.Label || row.Agent != "" && !slices.Contains(Agents(got.Evidence), row.Agent) {
			t.Errorf("%s: got %s %v, want %s %s", row.ID, got.Origin, got.Evidence, row.Label, row.Agent)
			continue
		}
		right[row.Label]++
	}
	if len(right) != 3 {
		t.Errorf("the cases should cover agents, bots and humans: %v", right)
	}
	t.Log(right)
}
