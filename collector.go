package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The gate makes much garbage and keeps little, so Go's usual settings would collect far too often. The heap gets some
// headroom on top of those. It grows with each collection, so that only a long run, such as an audit, takes much memory.
const (
	firstHeadroom = 32 << 20
	moreHeadroom  = 16 << 20
	mostHeadroom  = 96 << 20
	// smallestHeap is the size that Go's collector reckons with while the heap is smaller.
	smallestHeap = 4 << 20
)

// tuneCollector leaves the collector alone if the user has set it.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		setHeadroom(firstHeadroom, 0)
	}
}

// setHeadroom applies to the next collection. live is the bytes that survived the last one.
func setHeadroom(headroom, live uint64) {
	const usualPercent = 100
	debug.SetGCPercent(usualPercent + int(100*headroom/max(live, smallestHeap))) //nolint:gosec // it is at most a few thousand
	afterCollection := func(next uint64) { setHeadroom(next, liveHeap()) }
	runtime.AddCleanup(new(*byte), afterCollection, min(headroom+moreHeadroom, mostHeadroom))
}

func liveHeap() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
