package capacity

import (
	"math"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// configure reads the queue's settings, once its parent has read its own. It
// throws what Hadoop would. Mirrors AbstractCSQueue.setupQueueConfigs.
func (q *queue) configure() {
	s := q.s
	var template settings
	if q.dynamic || q.entitledByPolicy {
		template = q.applyTemplate()
	}
	q.readLabels()
	q.readCapacities()
	q.readMaximumAllocation()
	q.readState()
	q.readAccess(template)
	q.readUserWeights()
	if !s.has(release.EffectiveResources) {
		q.measure()
	}
	q.updateAllStatistics()
	q.checkLabelsInParent()
	q.readSorting()
	q.readProtection()
	q.keepsLooking = s.conf.Bool(prefix+"reservations-continue-look-all-nodes", true)
	q.priority = q.own().Int("priority", 0)
	q.readLifetimes()
	q.maxParallelApps = q.own().Int("max-parallel-apps", s.conf.Int(prefix+"max-parallel-apps", math.MaxInt32))
	if q.leaf != nil {
		q.leaf.configure()
	} else {
		q.readQueueOrdering()
	}
}

// readLabels mirrors QueueNodeLabelsSettings.
func (q *queue) readLabels() {
	const accessKey = "accessible-node-labels"
	_, ownLabels := q.own().Lookup(accessKey)
	switch listed := q.own().List(accessKey); {
	case q.parent == nil || slices.Contains(listed, anyLabel):
		q.labels = []string{anyLabel}
	case ownLabels:
		q.labels = java.HashOrder(listed)
	default:
		q.labels = q.parent.labels
	}
	var ownDefault bool
	q.defaultLabel, ownDefault = q.own().Lookup("default-node-label-expression")
	if !ownDefault && q.parent != nil && len(missingFrom(q.labels, q.parent.labels)) == 0 {
		q.defaultLabel = q.parent.defaultLabel
	}
	for p, share := range q.partitions {
		share.accessible = q.mayUse(q.s.cluster.PartitionName(p))
	}
}

// missingFrom returns the labels that a list lacks.
func missingFrom(list, labels []string) []string {
	return slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return slices.Contains(list, label) })
}

func (q *queue) checkLabelsInParent() {
	if q.parent == nil || q.parent.mayUse(anyLabel) {
		return
	}
	if q.mayUse(anyLabel) {
		java.Throw("IOException", "Parent's accessible queue is not ANY(*), but child's accessible queue is *")
	}
	if extra := missingFrom(q.parent.labels, q.labels); len(extra) > 0 {
		java.Throw("IOException", "Some labels of child queue is not a subset of parent queue, these labels=[%s]", strings.Join(extra, ","))
	}
}
