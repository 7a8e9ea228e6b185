package capacity

import (
	"fmt"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const labelsInfix = ".accessible-node-labels."

// labelsByQueue finds the labels that have keys under each queue's path.
// Mirrors CapacitySchedulerConfiguration.getConfiguredNodeLabelsByQueue.
func (s *scheduler) labelsByQueue() map[string][]string {
	labels := map[string][]string{}
	for _, key := range s.conf.Keys() {
		path, rest, found := strings.Cut(strings.TrimPrefix(key, prefix), labelsInfix)
		if !found {
			continue
		}
		label, _, _ := strings.Cut(rest, ".")
		labels[path] = append(labels[path], label)
		if s.has(release.QueuesSizeThemselves) {
			labels[rootName] = append(labels[rootName], label)
		}
	}
	return labels
}

// configuredLabels lists the queue's partitions in the order of Hadoop's set.
func (q *queue) configuredLabels() []string {
	if labels := q.s.configuredLabels[q.path]; labels != nil {
		return java.HashOrder(append([]string{""}, labels...))
	}
	return []string{""}
}

// readCapacities mirrors CSQueueUtils.loadCapacitiesByLabelsFromConf, and what
// AbstractCSQueue.setupQueueConfigs makes of them.
func (q *queue) readCapacities() {
	s, labels := q.s, q.configuredLabels()
	for _, share := range q.shares {
		share.configured, share.spelledAbsolute, share.weight = false, false, noWeight
		share.capacity, share.maxCapacity, share.absCapacity, share.absMaxCapacity = 0, 0, 0, 0
	}
	for _, label := range labels {
		q.readShare(label)
	}
	q.updateAbsoluteFractions()
	for _, label := range labels {
		if !s.has(release.QueuesSizeThemselves) {
			q.checkMaximum(label)
		}
		q.readAmounts(label)
		if s.has(release.CapacityVectors) {
			q.readVectors(label)
		}
	}
	q.readKind(labels)
}

func (q *queue) readShare(label string) {
	const amPercent = "maximum-am-resource-percent"
	c, p := q.s.conf, q.s.cluster.Partition(label)
	share := q.in(p)
	share.configured, share.listed, share.tracked = true, true, true
	share.amPercent = q.own().Float(amPercent, c.Float(prefix+amPercent, 0.1))
	if label == "" {
		share.capacity, share.maxCapacity = q.percent()/100, q.maxPercent()/100
	} else {
		share.capacity, share.maxCapacity = q.labelPercent(label, capacitySetting, 0)/100, q.labelPercent(label, maximumSetting, 100)/100
		share.amPercent = c.Float(q.labelKey(label, amPercent), share.amPercent)
	}
	share.weight, share.spelledAbsolute = q.readWeight(label), q.s.spellsAbsolute(q.shareText(label, capacitySetting))
}

func (q *queue) labelKey(label, setting string) string {
	return prefix + q.path + labelsInfix + label + "." + setting
}

// percent mirrors CapacitySchedulerConfiguration.getNonLabeledQueueCapacity.
func (q *queue) percent() float32 {
	if q.parent == nil {
		return 100
	}
	if text := q.shareText("", capacitySetting); q.s.spellsResources(text) || q.s.spellsWeight(text) {
		return 0
	}
	unset := float32(-1)
	if q.s.has(release.CapacityDefaultsToZero) {
		unset = 0
	}
	percent := q.own().Float(capacitySetting, unset)
	if percent < 0 || percent > 100 {
		java.Throw("IllegalArgumentException", "Illegal capacity of %s for queue %s", java.FloatText(percent), q.path)
	}
	return percent
}

func (q *queue) maxPercent() float32 {
	if q.s.spellsResources(q.shareText("", maximumSetting)) {
		return 100
	}
	if percent := q.own().Float(maximumSetting, unlimited); percent != unlimited {
		return percent
	}
	return 100
}

// labelPercent mirrors CapacitySchedulerConfiguration.internalGetLabeledQueueCapacity.
func (q *queue) labelPercent(label, setting string, unset float32) float32 {
	if q.parent == nil && q.s.has(release.RootHasAllOfLabels) {
		return 100
	}
	if text := q.shareText(label, setting); q.s.spellsResources(text) && q.s.has(release.LabelsTakeAmounts) || q.s.spellsWeight(text) {
		return unset
	}
	percent := q.s.conf.Float(q.labelKey(label, setting), unset)
	if percent < 0 || percent > 100 {
		java.Throw("IllegalArgumentException", "Illegal capacity of %s for node-label=%s in queue=%s, valid capacity should in range of [0, 100].",
			java.FloatText(percent), label, q.path)
	}
	return percent
}

// checkMaximum mirrors CSQueueUtils.capacitiesSanityCheck.
func (q *queue) checkMaximum(label string) {
	share := q.in(q.s.cluster.Partition(label))
	if share.capacity > share.maxCapacity && q.s.has(release.MaximumBelowCapacityRefused) {
		java.Throw("IllegalArgumentException", "Illegal queue capacity setting, (capacity=%s) > (maximum-capacity=%s). When label=[%s]",
			java.FloatText(share.capacity), java.FloatText(share.maxCapacity), label)
	}
	if share.absCapacity <= share.absMaxCapacity {
		return
	}
	excess := fmt.Sprintf("(abs-capacity=%s) > (abs-maximum-capacity=%s)", java.FloatText(share.absCapacity), java.FloatText(share.absMaxCapacity))
	if q.s.has(release.QueuesByPath) {
		java.Throw("IllegalArgumentException", "Illegal queue capacity setting %s for queue=[%s],label=[%s]", excess, q.path, label)
	}
	java.Throw("IllegalArgumentException", "Illegal queue capacity setting, %s. When label=[%s]", excess, label)
}
