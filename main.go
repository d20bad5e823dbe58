// Command provenance-gate holds a pull request when a coding agent changed a file that runs by itself.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

// heapFloor is never touched, so it takes no memory. The collector counts it, and so leaves a short run alone.
const heapFloor = 16 << 20

func main() {
	floor := make([]byte, heapFloor)
	// With SIGPIPE handled, a closed pipe is an error that lets temporary folders be removed.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	code := cli.Run(ctx, os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr)
	stop()
	runtime.KeepAlive(floor)
	os.Exit(code)
}
