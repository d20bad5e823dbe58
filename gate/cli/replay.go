package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/provenancegate/provenance-gate/gate"
)

func (a *app) replayCommand() *cobra.Command {
	var f format
	cmd := &cobra.Command{
		Use:   "replay REPORT",
		Short: "Recompute a saved JSON report's verdict",
		Long: `Recompute the verdict of a saved JSON report from the facts in it, offline. Give "-" to read standard input.

Exit status: 0 if nothing is held, 1 if something is held, 2 if the report doesn't agree with its facts.`,
		Args: takes("REPORT"),
		RunE: func(_ *cobra.Command, args []string) error {
			read := os.ReadFile
			if args[0] == "-" {
				read = func(string) ([]byte, error) { return io.ReadAll(a.stdin) }
			}
			saved, err := read(args[0])
			if err != nil {
				return fmt.Errorf("%w; name a report saved with --format json", err)
			}
			report, err := gate.Replay(saved)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			return a.report(checked{Report: report}, f)
		},
	}
	reportFormatFlag(cmd, &f)
	return cmd
}
