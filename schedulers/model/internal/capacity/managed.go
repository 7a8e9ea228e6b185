package capacity

import (
	"cmp"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// manager is what ManagedParentQueue adds to a parent: the legacy way to create
// queues, which have the template's capacity or none.
type manager struct {
	*queue
	template     *queue // in no tree; it only holds capacities
	failWhenFull bool

	// GuaranteedOrZeroCapacityOverTimePolicy's ledgers.
	active map[*share]bool
	handed byIndex[float32] // by partition: the absolute capacity of the active children
}

func (q *queue) readsFailWhenFull() bool {
	return q.own().Bool("auto-create-child-queue.fail-on-exceeding-parent-capacity", false)
}

// manage mirrors the constructor of ManagedParentQueue, for a configured queue.
func (q *queue) manage() {
	q.manager = &manager{queue: q, failWhenFull: q.readsFailWhenFull()}
	q.manager.readTemplate()
	q.manager.resetPolicy()
}

// readTemplate mirrors ManagedParentQueue.initializeLeafQueueConfigs.
func (m *manager) readTemplate() {
	s, t := m.s, &queue{s: m.s, path: m.path + legacyTemplate, parent: m.queue}
	for _, label := range t.configuredLabels() {
		share := t.in(s.cluster.Partition(label))
		share.amount, share.maxAmount = s.parseAbsolute(t.shareText(label, capacitySetting)), s.parseAbsolute(t.shareText(label, maximumSetting))
		if !m.absolute && share.amount != (resource{}) {
			java.Throw("IOException", "Managed Parent Queue %s config type is different from leaf queue template config type", m.path)
		}
		t.readShare(label)
	}
	m.template = t
	m.deriveTemplateFractions()
}

// deriveTemplateFractions mirrors ManagedParentQueue.updateQueueCapacities.
func (m *manager) deriveTemplateFractions() {
	if !m.absolute {
		return
	}
	s := m.s
	for _, p := range m.template.trackedPartitions() {
		t, own := m.template.in(p), m.in(p)
		t.capacity = s.calc.Divide(s.cluster.Total, t.amount, own.amount)
		t.maxCapacity = s.calc.Divide(s.cluster.Total, s.lesser(cmp.Or(t.maxAmount, own.maxAmount), own.maxAmount), own.maxAmount)
		t.absCapacity, t.absMaxCapacity = t.capacity*own.absCapacity, t.maxCapacity*own.absMaxCapacity
	}
}

// resetPolicy mirrors init and reinitialize of GuaranteedOrZeroCapacityOverTimePolicy.
func (m *manager) resetPolicy() {
	for _, p := range m.template.trackedPartitions() {
		label := m.s.cluster.PartitionName(p)
		if !m.mayUse(label) || m.mayUse(anyLabel) && !m.in(p).listed {
			java.Throw("IOException", "Invalid node label %s on configured leaf template on parent queue %s", label, m.path)
		}
	}
	m.active, m.handed = map[*share]bool{}, nil
}

// reload mirrors ManagedParentQueue.reinitialize, which adds and removes no child.
func (m *manager) reload(next *queue) {
	if !next.managed {
		java.Throw("IOException", "Trying to reinitialize %s from %s", m.path, next.path)
	}
	own, sum := m.in(core.DefaultPartition).capacity, sumCapacities(m.children, core.DefaultPartition)
	if m.failWhenFull = m.readsFailWhenFull(); m.failWhenFull && own < sum {
		java.Throw("IOException", "Total of Auto Created leaf queues guaranteed capacity : %s exceeds Parent queue's %s guaranteed capacity %s."+
			"Cannot enforce policy to auto create queues beyond parent queue's capacity", java.FloatText(sum), m.path, java.FloatText(own))
	}
	m.readTemplate()
	m.configure()
	for _, child := range m.children {
		if child.reload(child); child.entitledByPolicy {
			m.emptyOut(child)
		}
	}
	m.resetPolicy()
	if refusal := m.apply(m.plan()); refusal != "" {
		java.Throw("IOException", "org.apache.hadoop.yarn.server.resourcemanager.scheduler.%s: %s", badEdit, refusal)
	}
}

// createManaged mirrors CapacitySchedulerQueueManager.createLegacyAutoQueue and
// ManagedParentQueue.addChildQueue.
func (q *queue) createManaged(name string) *queue {
	s, m := q.s, q.manager
	child := s.newQueue(q, name)
	child.leaf, child.entitledByPolicy = newLeaf(child), true
	child.configure()
	m.emptyOut(child)
	m.checkRoomFor(child)
	m.template.updateAbsoluteFractions()
	q.addChild(child)
	m.deriveTemplateFractions()
	var first []grant
	for _, p := range m.template.trackedPartitions() {
		if q.in(p).absCapacity-*m.handed.at(int(p))+epsilon >= m.template.in(p).absCapacity {
			first = append(first, m.fullGrant(p))
			m.setActive(child, p, true)
		} else {
			first = append(first, m.emptyGrant(child, p))
		}
	}
	m.give(child, first)
	q.reentitle()
	return child
}

func (m *manager) checkRoomFor(child *queue) {
	if most := m.own().Int("auto-create-child-queue.max-queues", defaultMaxQueues); len(m.children) >= most {
		java.Throw(badEdit, "Cannot auto create leaf queue %s.Max Child Queue limit exceeded which is configured as : %d and number of child queues is : %d",
			child.path, most, len(m.children))
	}
	var sum float32
	for _, sibling := range m.children {
		sum += sibling.in(core.DefaultPartition).absCapacity
	}
	if m.failWhenFull && m.template.in(core.DefaultPartition).absCapacity+sum > m.in(core.DefaultPartition).absCapacity {
		java.Throw(badEdit, "Cannot auto create leaf queue %s. Child queues capacities have reached parent queue : %s's guaranteed capacity", child.path, m.path)
	}
}

// emptyOut gives the default partition the maximum of whichever label comes
// last, which is 0 for one that the template lacks. It mirrors AutoCreatedLeafQueue.updateCapacitiesToZero.
func (m *manager) emptyOut(child *queue) {
	unlabelled := child.in(core.DefaultPartition)
	for _, p := range m.trackedPartitions() {
		share, most := child.in(p), m.template.in(p).maxCapacity
		if most < 0 || most > 1 {
			java.Throw("IllegalArgumentException", "Illegal value of maximumCapacity %s used in call to setMaxCapacity for queue %s", java.FloatText(most), child.path)
		}
		share.capacity, share.absCapacity, share.listed = 0, m.in(p).absCapacity*0, true
		unlabelled.maxCapacity, unlabelled.absMaxCapacity = most, m.in(core.DefaultPartition).absMaxCapacity*most
		unlabelled.maxClaims = m.s.uniform(float64(most*100), byPercent)
		share.claims, share.maxClaims = m.s.uniform(0, byPercent), m.s.uniform(float64(share.maxCapacity*100), byPercent)
		child.updateStatistics(p)
	}
}

// give mirrors ManagedParentQueue.setLeafQueuesCapacityVector and AutoCreatedLeafQueue.mergeCapacities.
func (m *manager) give(child *queue, grants []grant) {
	s, t := m.s, m.template
	for _, label := range m.configuredLabels() {
		share := child.in(s.cluster.Partition(label))
		share.claims = s.parseVector(cmp.Or(t.shareText(label, capacitySetting), "0"))
		if share.maxClaims = s.parseVector(cmp.Or(t.shareText(label, maximumSetting), "100")); share.maxClaims == nil {
			share.maxClaims = s.uniform(0, byAmount)
		}
	}
	for _, g := range grants {
		share, total := child.in(g.partition), s.cluster.PartitionTotal(g.partition)
		share.capacity, share.maxCapacity, share.absCapacity, share.absMaxCapacity = g.capacity, g.maxCapacity, g.absCapacity, g.absMaxCapacity
		share.tracked, share.listed = true, true
		s.entitle(share, calc.Multiply(total, float64(g.absCapacity)), calc.Multiply(total, float64(g.absMaxCapacity)))
		if child.absolute && g.absCapacity > 0 {
			share.poolWith(t.in(g.partition))
		}
	}
	m.forgetOrder()
}

// poolWith makes the template's amount, as divisions have left it, the share's guarantee.
func (sh *share) poolWith(template *share) {
	if template.pooled == nil {
		template.pooled = new(template.amount)
	}
	sh.pooled = template.pooled
	sh.followPool()
}

func (sh *share) followPool() {
	if sh.pooled != nil {
		sh.entitled, sh.guarantee = *sh.pooled, *sh.pooled
	}
}

// checkConversion mirrors CapacitySchedulerConfigValidator.validateParentQueueConversion.
func (q *queue) checkConversion(next *queue) {
	switch {
	case q.leaf != nil || next == nil || q.managed == next.managed:
	case next.managed:
		java.Throw("IOException", "Can not convert parent queue: %s to auto create enabled parent queue since it could have other "+
			"pre-configured queues which is not supported", q.path)
	default:
		java.Throw("IOException", "Cannot convert auto create enabled parent queue: %s to leaf queue. Please check  parent queue's "+
			"configuration %s is set to true", q.path, legacySwitch)
	}
}
