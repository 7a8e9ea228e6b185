// Package core is what YARN's three schedulers share: applications and their
// requests, nodes, containers, metrics and the event queue.
//
// A scheduler changes these ledgers only through their methods, which also
// note what the next observation has to report.
package core

import (
	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
)

// Resource is short for the type of every amount.
type Resource = schedulers.Resource

// Constructor starts a scheduler on a cluster that has no nodes. It calls
// Conf.Cover first, and Cluster.SetMaximumAllocation.
type Constructor func(*Cluster) (Scheduler, error)

// Scheduler is one of YARN's schedulers. An error is a *schedulers.Refusal (see
// java.Exception) or a *schedulers.Unsupported.
type Scheduler interface {
	Admission
	Events
	Recoverer

	// Allocate is YarnScheduler.allocate, for an attempt that is its
	// application's current one. It may have stopped.
	Allocate(*Attempt, *Allocation) error

	// ContainerCompleted is completedContainerInternal. Call it through
	// Cluster.CompleteContainer.
	ContainerCompleted(*Container, Ending)

	// Move is preValidateMoveApplication, in releases that have it, and then
	// moveApplication. It returns the queue's name for App.QueueName.
	Move(app *App, queue string) (string, error)

	// Refresh is reinitialize. Cluster.Conf changes only once it has succeeded.
	Refresh(*conf.Conf) error

	// Update is the FairScheduler's update, and any monitor that is due.
	Update()

	// Explain says why an attempt's ask at one priority is unmet; see Inquiry.
	Explain(*Attempt, *Key) []why.Reason

	// Queues lists every queue, in an order that depends on the run alone.
	// Touched says which of them an observation reads.
	Queues() []Queue
}

// Timed is a scheduler with timers of its own.
type Timed interface {
	// Timers runs those that are due. It is the last part of each Expire.
	Timers()
}

// Guarded is a scheduler whose queues have ACLs.
type Guarded interface {
	// MayEnter reports whether a queue exists and lets a user submit.
	MayEnter(user, queue string) bool
	// MayAdminister reports whether a user may kill or move any application of a queue.
	MayAdminister(user, queue string) bool
}

// Reporting is a scheduler whose usage report can fail. The state store reads
// the report whenever it saves an attempt.
type Reporting interface {
	// ReportUsage is getAppResourceUsageReport, for its exception alone.
	ReportUsage(*Attempt) error
}

// Admission is what the ResourceManager asks a scheduler as it checks a request.
type Admission interface {
	// QueueName puts Submit.Queue or Move.Queue in the form that the release wants.
	QueueName(path string) string

	// Place is RMAppManager.placeApplication, which runs before the AM's
	// request is checked. It may change App.QueueName.
	Place(*App) error

	// Admit is what follows that check: checkAndGetApplicationPriority, which
	// sets App.Priority, and the access check. It may change App.QueueName.
	Admit(*App) error

	// QueueInfo is getQueueInfo; false stands for its IOException.
	QueueInfo(queue string) (QueueInfo, bool)

	// MaximumAllocation is getMaximumResourceCapability(queue).
	MaximumAllocation(queue string) Resource

	// NormalizeAM rounds an AM's size on submission: getNormalizedResource, or
	// in 2.7.2 getResourceCalculator's normalize with the minimum as the step.
	NormalizeAM(size, maximum Resource) Resource
}

// Events are the cases of a scheduler's handle method.
type Events interface {
	// AddApp ends in App.Accept or App.Reject.
	AddApp(*App)
	// RemoveApp ends in App.Remove. It is called only while App.Scheduled.
	RemoveApp(*App, FinalState)
	// AddAttempt calls Attempt.Begin, and ends in Attempt.Added.
	AddAttempt(*Attempt)
	// RemoveAttempt gets the current attempt of a scheduled application, which
	// may have stopped already.
	RemoveAttempt(*Attempt)

	// AddNode, RemoveNode and ResizeNode call the Cluster's method of that name.
	AddNode(*Node)
	RemoveNode(*Node)
	ResizeNode(*Node, Resource)
	// LabelsUpdated is NODE_LABELS_UPDATE, which follows each ActivateLabel and
	// DeactivateLabel. The node keeps its label, and may have been removed.
	LabelsUpdated(*Node)
	// NodeUpdate is the scheduler's turn on a node, after the containers that
	// the node reported have been launched and completed.
	NodeUpdate(*Node)
}

// QueueInfo is what the checks on a request read of a queue.
type QueueInfo struct {
	Name         string
	Labels       []string // the accessible ones; "*" is all
	DefaultLabel string
}

// Queue is a scheduler's queue, as its applications and an observer see it.
type Queue interface {
	Path() string
	Metrics() *Metrics

	// Touch has the next observation read the queue and those above it.
	Touch()

	// AddPending is incPendingResource, or for a negative amount
	// decPendingResource. It is never called in 2.7.2.
	AddPending(Partition, Resource)

	// SetActive is activateApplication or deactivateApplication of the queue's
	// users manager. Either may come twice in a row.
	SetActive(app *App, active bool)

	// Report fills in a zeroed state, all but Path and Metrics. Partitions is
	// empty, and has room for Cluster.Partitions to be appended.
	Report(*schedulers.QueueState)
}

// Allocation is one call of Scheduler.Allocate. The scheduler normalizes Asks
// in place. Leaving the answer alone is Hadoop's EMPTY_ALLOCATION.
type Allocation struct {
	Asks                          []Ask
	Resizes                       []Resize
	Release                       []schedulers.ContainerID
	BlacklistAdd, BlacklistRemove []Location

	Containers []*Container // from Attempt.PullAllocated
	Resized    []schedulers.Resizing
	Headroom   Resource
}
