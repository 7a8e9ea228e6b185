package core

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Recoverer is what a scheduler does when the ResourceManager restarts.
type Recoverer interface {
	// RecoverApp is AddApp for a stored application, whose QueueName is the
	// stored one. With App.Recovering it ends in App.Accept or App.Abandon.
	RecoverApp(*App)

	// RecoverContainer is the queue's and the attempt's own recoverContainer. It
	// follows Attempt.Recover, also for a container that has ended.
	RecoverContainer(*Attempt, *Container)
}

// WaitKey is how long a ResourceManager waits for its nodes when it starts.
const WaitKey = "yarn.resourcemanager.work-preserving-recovery.scheduling-wait-ms"

// epochShift is where a container's sequence number has the count of restarts.
const epochShift = 40

// boot is when and how this ResourceManager came up.
type boot struct {
	Booted int64 // its timers count from here
	Epoch  int64 // the number of restarts

	timestamp int64 // ResourceManager.getClusterTimeStamp
	wait      int64
	recovered bool // its store held an application
}

func (c *Cluster) firstBoot() {
	c.boot = boot{Booted: c.Now, timestamp: schedulers.ClusterTimestamp, wait: c.Conf.Long(WaitKey, 10_000)}
}

// Succeed makes a new cluster the successor of one that has just gone down. It
// gets the same nodes, none of them registered, and no container.
func (c *Cluster) Succeed(old *Cluster, recoversApps bool) {
	c.Now = old.Now
	c.boot = boot{Booted: c.Now, Epoch: old.Epoch + 1, timestamp: c.Now, wait: c.wait, recovered: recoversApps}
	for _, node := range old.Nodes {
		c.NewNode(&schedulers.RegisterNode{
			Node: node.ID, Host: node.Name, Rack: old.LocationName(node.Rack), Label: old.PartitionName(node.label),
		}).Touch()
	}
	for _, app := range old.apps {
		if app != nil && app.Attempt != nil {
			for id := range app.Attempt.live.Unordered() {
				c.Touched.left = append(c.Touched.left, id)
			}
		}
	}
	slices.SortFunc(c.Touched.left, schedulers.ContainerID.Compare)
}

// Age is the time since the cluster timestamp.
func (c *Cluster) Age() int64 { return c.Now - c.timestamp }

// RecoveryWait returns how long the scheduler waits before it allocates, and
// whether it still does. Mirrors isSchedulerReadyForAllocatingContainers.
func (c *Cluster) RecoveryWait() (millis int64, waiting bool) {
	return c.wait, c.recovered && c.Age() <= c.wait
}

// Abandon posts a KILL of the ResourceManager's own, as for a recovered
// application that has no queue.
func (a *App) Abandon(diagnostics string) {
	a.Rejection = diagnostics
	a.Cluster.Events.Post(Event{Kind: AppAbandoned, App: a})
}

// Recover takes in a container that a node reports as it registers. One that
// has ended still makes the attempt count as running.
// Mirrors recoverContainer of SchedulerNode and AppSchedulingInfo.
func (a *Attempt) Recover(c *Container) {
	c.Pin()
	a.App.Touch()
	a.run()
	if c.State == Completed {
		return
	}
	a.cluster.countContainer()
	c.startedOnNode = true
	c.Node.Allocate(c)
	c.Node.Turn.Taker = nil
	a.Queue.Metrics().AddAllocated(c.Node.Partition, 1, c.Size())
	a.live.Put(c.ID, c)
	a.cluster.Touched.enter(c)
}
