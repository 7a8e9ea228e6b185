package load

import (
	"math"

	"github.com/hashicorp/hcl/v2"
)

// The limits of a file. docs/safety.md states them.
const (
	maxDiagnostics = 100

	maxCases        = 1_000
	maxAxes         = 32
	maxIncludes     = 50
	maxIncludeDepth = 8

	maxNameLength = 255
	maxQueues     = 50_000
	maxLabels     = 1_000

	maxTimes      = 1_000_000
	maxSteps      = 10_000_000
	maxHeartbeats = 5_000_000_000 // of nodes, in all rounds

	// maxValues bounds the values of a file with its counts and locals
	// written out, and maxText their bytes. What takes more room or time
	// counts as several values.
	maxValues        = 3_000_000
	valuesPerBlock   = 4
	valuesPerElement = 4
	valuesPerKey     = 20
	bytesPerValue    = 8 // of a block, each time that a loop reads it
	maxText          = 100_000_000

	maxInt    = math.MaxInt32 // what every release can hold
	maxAmount = 1_000_000_000_000_000
)

const writtenValues = "values, with its counts and locals written out"

// quota counts what the limits bound.
type quota struct{ nodes, apps, queues, labels, steps, values, text int64 }

// spend adds to a count. Past its limit, reading stops.
func (l *loader) spend(count *int64, amount, limit int64, things string, place hcl.Range) bool {
	*count += amount
	if *count > limit {
		l.add(mistake("Scenario too large", "A scenario may have at most %d %s.", limit, things), place)
		l.stopped = true
	}
	return !l.stopped
}

func (l *loader) spendValues(amount int, place hcl.Range) bool {
	return l.spend(&l.quota.values, int64(amount), maxValues, writtenValues, place)
}

func (l *loader) spendText(text string, place hcl.Range) bool {
	return l.spend(&l.quota.text, int64(len(text)), maxText, "bytes of text, with its counts and locals written out", place)
}
