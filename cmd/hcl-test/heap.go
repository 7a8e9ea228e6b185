package main

import "os"

// ballast is never touched, so it takes no memory, but the collector counts it as live.
var ballast []byte

// collectLessOften lets the heap grow by a fixed amount more between
// collections. Small runs keep so little that Go would collect every few
// milliseconds, and a higher GOGC would multiply the memory of large ones.
func collectLessOften() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 16<<20)
	}
}
