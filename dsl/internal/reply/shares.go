package reply

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// partitions returns the queue's PartitionQueueCapacitiesInfos. In 2.7 there
// are none, and the queue itself has the figures of the default partition.
func (q capacityQueue) partitions() []*value {
	all := q.all("capacities", "queueCapacitiesByPartition")
	if q.partition("") == q.value {
		all = append(all, q.value)
	}
	return all
}

func (q capacityQueue) partition(name string) *value {
	for _, partition := range q.all("capacities", "queueCapacitiesByPartition") {
		if partition.word("partitionName") == name {
			return partition
		}
	}
	return q.value
}

func (q capacityQueue) hasShareOf(partition *value) bool {
	return q.number(partition, "capacity", 0) > 0 || q.number(partition, "weight", 0) > 0 || q.size(partition.get("configuredMinResource")).Memory > 0
}

func (q capacityQueue) hasLabelledShare() bool {
	return slices.ContainsFunc(q.partitions(), func(p *value) bool { return p.word("partitionName") != "" && q.hasShareOf(p) })
}

// readShares writes the capacities of a queue's children.
func (q capacityQueue) readShares(children []capacityQueue) {
	sums := map[string]float64{}
	for _, child := range children {
		for _, partition := range child.partitions() {
			sums[partition.word("partitionName")] += child.configuredPercentage(partition)
		}
		// The legacy mode has one kind of capacity among siblings, and absolute ones only below their like.
		isAbsolute := child.is("mode", "absolute")
		if child.is("mode", "mixed") || !child.is("mode", children[0].word("mode")) || q.parent != nil && isAbsolute != q.is("mode", "absolute") {
			q.Scheduler.Properties[legacyModeKey] = "false"
		}
	}
	for _, child := range children {
		for _, partition := range child.partitions() {
			child.readShare(partition, sums[partition.word("partitionName")])
		}
	}
}

func (q capacityQueue) readShare(partition *value, siblingSum float64) {
	prefix, name := "", partition.word("partitionName")
	if name != "" {
		if !q.hasShareOf(partition) {
			return
		}
		prefix = "accessible-node-labels." + name + "."
		if share := q.number(partition, "maxAMLimitPercentage", 0); share > 0 {
			q.set(prefix+"maximum-am-resource-percent", decimal(share/100, 6), decimal(q.number(q.partition(""), "maxAMLimitPercentage", 0)/100, 6))
		}
	}

	least, most := q.size(partition.get("configuredMinResource")), q.size(partition.get("configuredMaxResource"))
	maximum := decimal(q.number(partition, "maxCapacity", 100), 4)
	switch weight := q.number(partition, "weight", -1); {
	case q.is("mode", "mixed"):
		q.set(prefix+"capacity", asConfigured.Replace(vectorOf(partition)))
	case weight >= 0 && !q.is("mode", "percentage") && !q.is("mode", "absolute"):
		q.set(prefix+"capacity", decimal(weight, 4)+"w")
	case q.is("mode", "absolute") || !q.has("mode") && least.Memory > 0:
		q.set(prefix+"capacity", bracketed(least))
		if maximum = "100"; most.Memory > 0 {
			maximum = bracketed(most)
		}
	default:
		q.set(prefix+"capacity", decimal(q.percentage(partition, siblingSum), 4))
	}
	q.set(prefix+"maximum-capacity", maximum, "100")
}

const legacyModeKey = keys.CapacityPrefix + "legacy-queue-mode.enabled"

// vectorOf returns a capacity as it was configured, which 3.4 and later show.
func vectorOf(partition *value) string {
	return partition.get("queueCapacityVectorInfo").word("configuredCapacityVector")
}

// Hadoop cannot read a vector as it prints it.
var asConfigured = strings.NewReplacer("memory-mb", "memory", ".0,", ",", ".0]", "]", ".0w", "w", ".0%", "%")

var memoryPercentage = lazyregexp.New(`memory-mb=([\d.]+)%`)

// configuredPercentage prefers the vector, since outside the legacy mode the
// member capacity is worked out from the nodes.
func (q capacityQueue) configuredPercentage(partition *value) float64 {
	if found := memoryPercentage.FindStringSubmatch(vectorOf(partition)); found != nil {
		if percent, err := strconv.ParseFloat(found[1], 64); err == nil {
			return percent
		}
	}
	return q.number(partition, "capacity", 0)
}

// percentage scales capacities that Hadoop would refuse for their sum.
func (q capacityQueue) percentage(partition *value, siblingSum float64) float64 {
	const tolerance = 0.05 // ParentQueue.PRECISION, in percent
	capacity := q.configuredPercentage(partition)
	if siblingSum <= 0 || math.Abs(siblingSum-100) <= tolerance {
		return capacity
	}
	if vectorOf(partition) != "" { // Hadoop has taken them
		q.Scheduler.Properties[legacyModeKey] = "false"
		return capacity
	}
	q.Scheduler.guess(fmt.Sprintf("The capacities below %s add up to %s, which Hadoop would refuse, so they are scaled to 100.",
		q.path[:strings.LastIndexByte(q.path, '.')], decimal(siblingSum, 2)))
	return capacity * 100 / siblingSum
}

func bracketed(size Size) string {
	text := fmt.Sprintf("[memory=%d,vcores=%d", size.Memory, size.VCores)
	for _, name := range slices.Sorted(maps.Keys(size.Custom)) {
		text += fmt.Sprintf(",%s=%d", name, size.Custom[name])
	}
	return text + "]"
}
