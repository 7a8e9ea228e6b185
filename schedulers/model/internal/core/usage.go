package core

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Apportioning is a scheduler with queues of less than the whole cluster.
type Apportioning interface {
	// QueuePercent is the part of its queue that an attempt uses, in its usage report.
	QueuePercent(*Attempt) float32
}

// seconds is the memory- and vcore-seconds of a container so far.
func (c *Container) seconds() Resource {
	millis := c.Attempt.cluster.Now - c.Created
	return Resource{Memory: c.Size().Memory * millis / 1000, VCores: c.Size().VCores * millis / 1000}
}

// LiveSeconds is getRunningAggregateAppResourceUsage, without its cache.
func (a *Attempt) LiveSeconds() (sum Resource) {
	for _, c := range a.live.Unordered() {
		sum = sum.Add(c.seconds())
	}
	return sum
}

// secondsCache keeps LiveSeconds for three seconds, or until a container ends.
type secondsCache struct {
	at      int64
	seconds Resource
}

// CachedSeconds is LiveSeconds as the state store reads it.
func (a *Attempt) CachedSeconds() Resource {
	if now := a.cluster.Now; now-a.cache.at > 3000 {
		a.cache = secondsCache{now, a.LiveSeconds()}
	}
	return a.cache.seconds
}

// Usage mirrors SchedulerApplicationAttempt.getResourceUsageReport, less the
// seconds and the queue's percentage.
func (a *Attempt) Usage() schedulers.Usage {
	usage := schedulers.Usage{
		UsedContainers: a.live.Len(), ReservedContainers: a.reservedKeys.Len(), Used: a.Used.Sum(), Reserved: a.Reserved.Sum(),
	}
	if a.cluster.Has(release.UsageOfDefaultPartition) {
		usage.Reserved = a.Reserved.Get(DefaultPartition)
	}
	usage.Needed = usage.Used.Add(usage.Reserved)
	return usage
}

// Divides reports whether a usage report gives percentages of that total.
func (c *Cluster) Divides(calculator *calc.Calculator, total Resource) bool {
	if c.Has(release.UsageOfDefaultPartition) {
		return !calculator.InvalidDivisor(total)
	}
	return !calculator.AllInvalidDivisor(total)
}

// PercentOf is the attempt's usage in percent of a fraction of the cluster.
func (a *Attempt) PercentOf(calculator *calc.Calculator, fraction float32) float32 {
	total := a.cluster.Total
	if !a.cluster.Divides(calculator, total) {
		return 0
	}
	percent := calculator.Divide(total, a.Used.Sum(), calc.Multiply(total, float64(fraction))) * 100
	if math.IsNaN(float64(percent)) || math.IsInf(float64(percent), 0) {
		return 0
	}
	return percent
}
