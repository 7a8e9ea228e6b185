package main

import (
	"os"
	goruntime "runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// leastHeadroom is how far a small heap grows between collections.
	leastHeadroom = 24 << 20

	// Go never collects below this heap, times GOGC as a fraction.
	goMinimumHeap = 4 << 20
)

// paceCollector spaces out the collections of a small heap, which would else
// come every few milliseconds. A large heap keeps Go's default, and so its peak.
func paceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		setPace(0)
	}
}

// setPace runs again after the next collection.
func setPace(live uint64) {
	debug.SetGCPercent(growthPercent(live))
	goruntime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		setPace(sample[0].Value.Uint64())
	}, struct{}{})
}

func growthPercent(live uint64) int {
	return int(max(100*leastHeadroom/max(live, goMinimumHeap), 100))
}
