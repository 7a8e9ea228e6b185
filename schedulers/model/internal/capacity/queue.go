package capacity

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
)

// queue is AbstractCSQueue, with what a parent adds to it.
type queue struct {
	s          *scheduler
	name, path string
	parent     *queue
	leaf       *leaf // nil for a parent
	metrics    *core.Metrics

	shares        []*share // by partition; see in
	numContainers int
	numNamesakes  int       // 0 if it is not in the directory
	limits        limits    // see limitTo
	denied        [2]denial // at the last offer in each mode

	absolute bool // its capacity is an amount of resources
	dynamic  bool // created for an application, by flexible auto-creation
	managed  bool // a parent of legacy auto-created queues

	manager          *manager // of a managed one
	entitledByPolicy bool     // created by the legacy way
	lastSubmission   int64    // or for a parent, when it last created a child

	state             queueState
	labels            []string // the accessible ones
	defaultLabel      string
	maximumAllocation resource
	keepsLooking      bool // reservations-continue-look-all-nodes
	sortsNodes        bool // it has a policy for multi-node placement
	priority          int
	lifetimes         lifetimes
	maxParallelApps   int
	protection
	access      access
	userWeights map[string]float32 // nil if none is set here or above

	// Only for a parent.
	children        []*queue
	byUsage         queueTree // the children, where proposals are not made
	position        int       // among its own parent's children
	ordering        string
	allowsZeroSum   bool
	numApps         int
	numRunnableApps int
}

// share is a queue's part in one partition: its row of QueueCapacities,
// QueueResourceQuotas and ResourceUsage.
type share struct {
	configured bool // by the current configuration
	listed     bool // configured at some time, or used
	limited    bool // in the usage for the sake of its AM limit alone
	tracked    bool // listed by the time of its latest statistics, and so in QueueCapacities
	accessible bool

	capacity, maxCapacity       float32 // of the parent's
	absCapacity, absMaxCapacity float32 // of the partition
	amPercent                   float32

	weight, normalWeight float32  // as configured, and as a fraction of the siblings'
	amount, maxAmount    resource // absolute resources, as configured
	spelledAbsolute      bool     // even if it is an amount of nothing
	scaling              scaling  // of a parent's children
	claims, maxClaims    vector

	entitled    resource // what used capacity is measured against
	guarantee   resource // what user and AM limits start from
	maximum     resource
	maximumDown resource // in whole minimum allocations

	used, pending   resource
	amUsed, amLimit resource

	usedCapacity, absUsedCapacity float32

	// What only preemption reads.
	reserved resource                 // leaves only; a move leaves it behind
	borrowed map[*core.Container]bool // leaves only: those here that asked for no label, and whether they came as reservations
	killable killables

	ordered []*queue // a parent's children by who is served first; empty until needed
	seats   seats

	// pooled is the one Resource that an absolute template hands to all its queues
	// as their guarantee, so that a division's write to one shows in the others.
	pooled *resource
}

// in returns the queue's share of a partition.
func (q *queue) in(p core.Partition) *share {
	if int(p) >= len(q.shares) {
		q.addShares(p)
	}
	return q.shares[p]
}

func (q *queue) addShares(last core.Partition) {
	for p := core.Partition(len(q.shares)); p <= last; p++ {
		q.shares = append(q.shares, &share{weight: noWeight, accessible: q.mayUse(q.s.cluster.PartitionName(p))})
	}
}

// partitions yields each of the queue's shares.
func (q *queue) partitions(yield func(core.Partition, *share) bool) {
	for p, share := range q.shares {
		if !yield(core.Partition(p), share) {
			return
		}
	}
}

const anyLabel = "*"

// mayUse mirrors AbstractCSQueue.accessibleToPartition.
func (q *queue) mayUse(label string) bool {
	return label == "" || slices.Contains(q.labels, anyLabel) || slices.Contains(q.labels, label)
}

// key returns the full key of one of the queue's settings.
func (q *queue) key(setting string) string { return prefix + q.path + "." + setting }

// own reads the queue's settings.
func (q *queue) own() conf.Section { return q.s.conf.Under(prefix, q.path) }

// walk visits the queue and all below it, parents first.
func (q *queue) walk(visit func(*queue)) {
	visit(q)
	for _, child := range q.children {
		child.walk(visit)
	}
}

// countApps is getNumApplications.
func (q *queue) countApps() int {
	if l := q.leaf; l != nil {
		return len(l.waiting.attempts) + len(l.active.attempts) + len(l.heldBack)
	}
	return q.numApps
}

func (q *queue) Path() string { return q.path }

func (q *queue) Metrics() *core.Metrics { return q.metrics }

func (q *queue) AddPending(p core.Partition, amount resource) {
	for ; q != nil; q = q.parent {
		share := q.in(p)
		share.pending, share.listed = share.pending.Add(amount), true
	}
}

func (q *queue) SetActive(app *core.App, active bool) {
	if member := q.leaf.member(app.User); active {
		member.startAsking(app.ID)
		q.leaf.active.wake(own(app.Attempt))
	} else {
		member.stopAsking(app.ID)
	}
}
