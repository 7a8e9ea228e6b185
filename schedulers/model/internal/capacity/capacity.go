// Package capacity models Hadoop's CapacityScheduler.
//
// A heartbeat offers its node to the tree of queues (offer.go) and in a leaf to
// each application's requests (request.go). The first that may have it makes a
// proposal, which is checked again and committed (commit.go). Every rule that
// can refuse has a name in hold.go. Releases from before proposals allocate on
// the way down instead (direct.go).
package capacity

import (
	"cmp"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/capacity/internal/mapping"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

type resource = schedulers.Resource

const prefix = keys.CapacityPrefix

// scheduler is CapacityScheduler.
type scheduler struct {
	cluster *core.Cluster
	conf    *conf.Conf // a refused refresh can leave it ahead of the cluster's
	calc    *calc.Calculator
	minimum resource

	root             *queue
	directory        directory
	paths            map[string]*queue
	namesakes        map[string][]*queue // by last name
	listing          []core.Queue
	metrics          map[string]*core.Metrics // by path; they outlive their queues
	configuredLabels map[string][]string      // by path

	onlyFractions   bool // every queue's resources follow from the cluster's alone
	startedLegacy   bool // see followDivision
	highestPriority int32
	amsMayBorrow    bool // an AM may run on a non-exclusive label that it did not ask for
	userMetrics     bool

	authorizer
	templates         map[string]settings // by path
	rules             mapping.Rules
	configuredWeights map[string]map[string]string // by path and user

	pace     pace
	parallel parallelApps
	proposal proposal

	threads
	multi *multiNode // nil without multi-node placement
	lists *nodeLists
	monitoring
	laziness
}

// New starts a CapacityScheduler. Mirrors CapacityScheduler.initScheduler.
func New(cluster *core.Cluster) (core.Scheduler, error) {
	if err := cmp.Or(cover(cluster.Conf, cluster.Release), checkBounds(cluster.Conf)); err != nil {
		return nil, err
	}
	c := cluster.Conf
	s := &scheduler{
		cluster: cluster, conf: c, minimum: c.MinimumAllocation(),
		calc:    cluster.Calculator(c.Text(prefix+"resource-calculator", "") == keys.DominantCalculator),
		metrics: map[string]*core.Metrics{},

		amsMayBorrow: cluster.Has(release.AMsMayBorrow) && c.Bool(amsMayBorrowKey, false),
		userMetrics:  c.Bool(prefix+"user-metrics.enable", false),
		parallel:     parallelApps{},
	}
	if !s.calc.Dominant && len(cluster.ResourceTypes) > 2 {
		return nil, java.Exception("YarnRuntimeException",
			"RM uses DefaultResourceCalculator which used only memory as resource-type but invalid resource-types specified. "+
				"Use DominantResourceCalculator instead")
	}
	if s.has(release.AppOrderingPolicies) {
		s.highestPriority = int32(c.Int(highestPriorityKey, 0))
	}
	cluster.SetMaximumAllocation(c.MaximumAllocation())
	s.pace = s.readPace()
	if refusal := java.Try(s.loadQueues); refusal != nil {
		if s.has(release.StartWrapsRefusal) {
			refusal = java.Exception("YarnException", "Failed to initialize queues: %s", refusal)
		}
		return nil, refusal
	}
	s.updateMonitors()
	if err := cmp.Or(s.readThreads(), s.readMultiNode()); err != nil {
		return nil, err
	}
	return s, nil
}

func checkBounds(c *conf.Conf) error {
	return cmp.Or(c.CheckBounds("mb", 1), c.CheckBounds("vcores", 1))
}

func (s *scheduler) has(b *release.Behaviour) bool { return s.cluster.Has(b) }

// compare orders two amounts as the calculator does in the whole cluster.
func (s *scheduler) compare(a, b resource) int { return s.calc.Compare(s.cluster.Total, a, b) }

func (s *scheduler) less(a, b resource) bool {
	if s.calc.Dominant {
		return s.compare(a, b) < 0
	}
	return a.Memory < b.Memory
}

func (s *scheduler) positive(r resource) bool {
	if s.calc.Dominant {
		return s.compare(r, resource{}) > 0
	}
	return r.Memory > 0
}

func (s *scheduler) lesser(a, b resource) resource {
	if s.less(b, a) {
		return b
	}
	return a
}

func (s *scheduler) greater(a, b resource) resource {
	if s.less(a, b) {
		return b
	}
	return a
}

// within reports whether an amount is inside a bound: in every resource if the
// release has that behaviour, or else by dominant share.
func (s *scheduler) within(onEveryResource *release.Behaviour, amount, bound resource) bool {
	if s.has(onEveryResource) {
		return s.calc.FitsIn(amount, bound)
	}
	return !s.less(bound, amount)
}

// Queues lists the tree, parents first.
func (s *scheduler) Queues() []core.Queue { return s.listing }
