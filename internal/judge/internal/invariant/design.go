package invariant

import (
	"slices"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// design holds the ways in which schedulers and releases differ on purpose.
type design struct {
	// memoryOnly: the calculator looks at nothing else, so other amounts may be
	// overcommitted. See DefaultResourceCalculator.
	memoryOnly bool

	// chargesReservations: a reservation counts in a queue's usage and its number
	// of containers. See LeafQueue.allocateResource.
	chargesReservations bool

	// awaitsReports: a node stays charged for a container that was killed or
	// released until its NodeManager reports it. See SchedulerNode.releaseContainer.
	awaitsReports bool

	// killsLazily: the room of a container is given away as it is killed, while its
	// node is still charged for it. See RegularContainerAllocator.assignContainer.
	killsLazily bool

	// recovers: a node may register with containers.
	recovers bool

	// metricsCoverLabels: QueueMetrics count all partitions, and not only the
	// default one.
	metricsCoverLabels bool

	// metricsMayOmitCustom: QueueMetrics may have no gauges for custom types, which
	// then read as zero. 2.10.2 has them, but 3.1.1 does not.
	metricsMayOmitCustom bool
}

const calculatorKey = "yarn.scheduler.capacity.resource-calculator"

var (
	firstToAwaitReports       = []int{2, 8, 0}
	firstWithPartitionMetrics = []int{2, 8, 2}
	firstSureOfCustomMetrics  = []int{3, 2, 4}
)

func designOf(s *scenario.Scenario, release *version.Version) design {
	before := func(first []int) bool { return release != nil && slices.Compare(release.Segments(), first) < 0 }
	capacity := s.Cluster.Scheduler == schedulers.Capacity
	return design{
		memoryOnly:           s.Cluster.Scheduler == schedulers.FIFO || capacity && !alwaysDominant(s),
		chargesReservations:  capacity,
		awaitsReports:        !before(firstToAwaitReports),
		killsLazily:          mayKillLazily(s),
		recovers:             s.Recovers(),
		metricsCoverLabels:   before(firstWithPartitionMetrics),
		metricsMayOmitCustom: before(firstSureOfCustomMetrics),
	}
}

// alwaysDominant reports whether Capacity has the dominant calculator from the
// start and after every restart.
func alwaysDominant(s *scenario.Scenario) bool {
	dominant := s.Cluster.Calculator == "dominant"
	read := func(files *scenario.Config, raw []scenario.Property) {
		for _, property := range files.As(s.Release).Properties {
			if property.Key == calculatorKey && s.Cluster.Calculator == "" {
				dominant = strings.HasSuffix(property.Value, "DominantResourceCalculator")
			}
		}
		for _, property := range raw {
			if property.Key == calculatorKey {
				dominant = strings.HasSuffix(property.Value, "DominantResourceCalculator")
			}
		}
	}
	read(s.Cluster.Config, s.Cluster.Properties)
	if !s.Recovers() {
		return dominant
	}
	for _, action := range s.Refreshes() { // a restart takes up what earlier refreshes have set
		if refresh := action.Arguments.(scenario.Refresh); dominant {
			read(refresh.Config, refresh.Properties)
		}
	}
	return dominant
}

// enforced is how many of a resource's amounts the scheduler keeps within limits.
func (d design) enforced(r schedulers.Resource) int {
	if d.memoryOnly {
		return 1
	}
	return r.Len()
}

// metered returns the part of r that a gauge of QueueMetrics counts.
func (d design) metered(r, gauge schedulers.Resource) schedulers.Resource {
	if d.metricsMayOmitCustom && gauge == builtIn(gauge) {
		return builtIn(r)
	}
	return r
}

func builtIn(r schedulers.Resource) schedulers.Resource {
	return schedulers.Resource{Memory: r.Memory, VCores: r.VCores}
}
