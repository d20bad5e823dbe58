// Command provenance-gate holds a pull request when a coding agent changed a file that runs automatically.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

func main() {
	tuneCollector()
	// With SIGPIPE handled, a closed pipe is an error that lets temporary folders be removed.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	code := cli.Run(ctx, os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}
