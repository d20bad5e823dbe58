// Command provenance-gate holds a pull request when a coding agent changed a file that runs by itself.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/provenancegate/provenance-gate/gate/cli"
)

// heapFloor is never touched, so it takes no memory. The collector counts it, and so runs less often on a small heap.
const heapFloor = 16 << 20

// delayFirstCollection lets the heap grow by about 30 MB first. Most runs end before that.
func delayFirstCollection() {
	const percentOfUsualStart = 1200 // the usual start is 4 MB, and the floor counts
	usual := debug.SetGCPercent(percentOfUsualStart)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func main() {
	delayFirstCollection()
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
