package git

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

// NewCommit is a commit to create on Branch. From names the branch that a new branch starts at.
type NewCommit struct {
	Branch, From    string
	Author, Message string
	Files           map[string]string
}

// Create makes a bare repository in dir. The same commits always get the same ids.
func Create(ctx context.Context, dir string, env []string, commits []NewCommit) error {
	var stream strings.Builder
	for i, c := range commits {
		fmt.Fprintf(&stream, "commit refs/heads/%s\n", c.Branch)
		fmt.Fprintf(&stream, "committer %s %d +0000\n", c.Author, 1_700_000_000+i)
		fmt.Fprintf(&stream, "data %d\n%s\n", len(c.Message), c.Message)
		if c.From != "" {
			fmt.Fprintf(&stream, "from refs/heads/%s\n", c.From)
		}
		for _, path := range slices.Sorted(maps.Keys(c.Files)) {
			fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", path, len(c.Files[path]), c.Files[path])
		}
	}
	env = append(withoutGitSettings(env, "GIT_EXEC_PATH="), "GIT_DIR="+dir, "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull)
	if _, _, err := (call{env: env, args: []string{"init", "--quiet", "--bare", "--template="}}).run(ctx); err != nil {
		return err
	}
	_, _, err := call{env: env, args: []string{"fast-import", "--quiet"}, stdin: stream.String()}.run(ctx)
	return err
}
