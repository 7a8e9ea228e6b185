package scenario

import "time"

// The limits of a file that those who write one must keep too. docs/safety.md states them.
const (
	MaxNodes         = 250_000
	MaxApps          = 250_000
	MaxResourceTypes = 32
	MaxDuration      = 31 * 24 * time.Hour
	MaxRequests      = 10_000_000 // an AMRMClient keeps an object for each
)
