package scenario

import "strings"

// InvariantPrefix starts the name of every built-in check.
const InvariantPrefix = "invariant."

// IsInvariant reports whether a check's full name is that of a built-in one.
func IsInvariant(name string) bool { return strings.HasPrefix(name, InvariantPrefix) }

// The full names of the two invariants that end a run.
const (
	RefusalCheck = InvariantPrefix + NoRefusal
	CrashCheck   = InvariantPrefix + NoCrash
)

// EndsRun reports whether a check's full name is one of those two.
func EndsRun(name string) bool { return name == RefusalCheck || name == CrashCheck }

// The built-in invariants, without their prefix.
const (
	NoRefusal       = "no_refusal"
	NoCrash         = "no_crash"
	NonNegative     = "non_negative"
	Headroom        = "headroom"
	NodeLedger      = "node_ledger"
	AppLedger       = "app_ledger"
	QueueLedger     = "queue_ledger"
	PartitionLedger = "partition_ledger"
	ParentLedger    = "parent_ledger"
	AMUsage         = "am_usage"
	QueueMetrics    = "queue_metrics"
	ZeroAtEnd       = "zero_at_end"
)

// Invariants lists them in the order of a report.
var Invariants = []string{
	NoRefusal, NoCrash, NonNegative, Headroom, NodeLedger, AppLedger, QueueLedger,
	PartitionLedger, ParentLedger, AMUsage, QueueMetrics, ZeroAtEnd,
}
