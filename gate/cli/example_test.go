package cli_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

// The demo checks a small repository of its own. With "check" and its flags in place of "demo", this judges yours.
func Example() {
	var report bytes.Buffer
	status := cli.Run(context.Background(), []string{"demo"}, os.Environ(), os.Stdin, &report, io.Discard)
	fmt.Println("exit status:", status)
	fmt.Println("names the hook's script:", strings.Contains(report.String(), "scripts/setup.sh"))
	// Output:
	// exit status: 0
	// names the hook's script: true
}
