package core

import (
	"slices"
	"strconv"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Cluster is Hadoop's RMContext, and the state of AbstractYarnScheduler.
type Cluster struct {
	Release    release.Release
	Conf       *conf.Conf
	ChecksACLs bool      // yarn.acl.enable, as of the start
	Scheduler  Scheduler // nil while its constructor runs
	Now        int64     // Hadoop's wall clock, in milliseconds

	// ResourceTypes names every amount of a resource, memory and vcores first.
	ResourceTypes []string

	// TypeOrder numbers those amounts in the order in which Hadoop walks them.
	TypeOrder []int

	// RejectedProposals is for the scheduler to raise.
	RejectedProposals int64

	// AutoCorrection is the switch for AutoCorrect, as it was at the start.
	AutoCorrection bool

	// AutoUpdates has the ResourceManager itself tell nodes of an increase.
	AutoUpdates bool

	Events      EventQueue
	Touched     Touched
	Unclaimed   Unclaimed
	Unconfirmed Unconfirmed

	boot
	tracker
	labels
	locations
	groups         map[string][]string // by user
	liveContainers int
	spares         spares
	read           int // by ReadAhead, whose reads the compiler would otherwise drop
	turns          int64
	apps           []*App // by id - 1
}

// NewCluster returns a cluster with no scheduler, nodes or applications.
func NewCluster(r release.Release, setup *schedulers.Setup) *Cluster {
	c := &Cluster{
		Release:       r,
		Conf:          conf.New(setup.Config, r, setup.ResourceTypes),
		Now:           schedulers.EpochMillis,
		ResourceTypes: append([]string{"memory-mb", "vcores"}, setup.ResourceTypes...),
	}
	c.TypeOrder = typeOrder(c.ResourceTypes)
	c.firstBoot()
	c.declareLabels(setup.Labels)
	c.readGroups()
	return c
}

// typeOrder mirrors ResourceUtils.updateKnownResources: custom types follow the
// two that are built in, as a HashMap of all their names has them.
func typeOrder(types []string) []int {
	order := []int{0, 1}
	if len(types) > len(order) {
		for _, name := range java.HashOrder(types) {
			if i := slices.Index(types, name); i > 1 {
				order = append(order, i)
			}
		}
	}
	return order
}

// Has reports whether the cluster's release behaves in that way.
func (c *Cluster) Has(b *release.Behaviour) bool { return c.Release.Has(b) }

// Calculator returns a new calculator for the cluster's resources.
func (c *Cluster) Calculator(dominant bool) *calc.Calculator {
	return calc.New(c.Release, dominant, c.TypeOrder)
}

// Text is Resource.toString.
func (c *Cluster) Text(r Resource) string {
	text := strconv.AppendInt(append(make([]byte, 0, 64), "<memory:"...), r.Memory, 10)
	text = strconv.AppendInt(append(text, ", vCores:"...), r.VCores, 10)
	for _, i := range c.TypeOrder[2:] {
		if r.Amount(i) != 0 {
			text = strconv.AppendInt(append(text, ", "+c.ResourceTypes[i]+": "...), r.Amount(i), 10)
		}
	}
	return string(append(text, '>'))
}

// CurrentAttempt is getCurrentAttemptForContainer. It may be nil, or a later
// attempt than the container's own.
func (c *Cluster) CurrentAttempt(id schedulers.ContainerID) *Attempt {
	if id.App < 1 || int(id.App) > len(c.apps) || c.apps[id.App-1] == nil {
		return nil
	}
	return c.apps[id.App-1].Attempt
}

// Container is getRMContainer: the live container with that id, or nil.
func (c *Cluster) Container(id schedulers.ContainerID) *Container {
	if attempt := c.CurrentAttempt(id); attempt != nil {
		return attempt.live.Get(id)
	}
	return nil
}

// CompleteContainer mirrors AbstractYarnScheduler.completedContainer. It does
// nothing for nil.
func (c *Cluster) CompleteContainer(container *Container, ending Ending) {
	if container == nil {
		return
	}
	c.Scheduler.ContainerCompleted(container, ending)
	c.dropReservedIncrease(container, ending)
	if container.taken != nil && c.Has(release.AsksReturnOnAnyEnd) &&
		(container.State != Expired || !c.autoCorrects()) {
		c.ReturnAsks(container)
	}
}

// ReleaseContainers mirrors AbstractYarnScheduler.releaseContainers.
func (c *Cluster) ReleaseContainers(ids []schedulers.ContainerID) {
	for _, id := range ids {
		c.CompleteContainer(c.Container(id), ReleasedByAM)
	}
}

// KillContainers ends an attempt's live containers and then its reserved ones,
// as each scheduler does when it removes the attempt.
func (c *Cluster) KillContainers(attempt *Attempt) {
	for _, container := range attempt.LiveContainers() {
		if !attempt.Bequeaths || container.State != Running {
			c.CompleteContainer(container, AppCompleted)
		}
	}
	for _, container := range attempt.ReservedContainers() {
		c.CompleteContainer(container, AppCompleted)
	}
}

// EmptyNode ends a node's containers and then its reservation, as Capacity and
// Fair do when they remove the node.
func (c *Cluster) EmptyNode(node *Node) {
	for _, container := range node.Containers() {
		c.CompleteContainer(container, NodeLost)
		if c.Has(release.NodeWaitsForStop) {
			node.Release(container, true)
		}
	}
	c.CompleteContainer(node.Reserved, NodeLost)
}
