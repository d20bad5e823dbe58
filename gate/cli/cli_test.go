package cli_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

func TestStoppedCommandsSaySo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	t.Chdir(t.TempDir())
	for _, command := range []string{"audit", "check", "demo", "init", "scan"} {
		var stdout, stderr strings.Builder
		status := cli.Run(ctx, []string{command}, os.Environ(), strings.NewReader(""), &stdout, &stderr)
		if status != 2 || stderr.String() != "provenance-gate: stopped before it finished; run it again\n" {
			t.Errorf("%s: exit status %d, and %q", command, status, stderr.String())
		}
	}
}
