package capacity

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Move mirrors CapacityScheduler.preValidateMoveApplication and moveApplication.
func (s *scheduler) Move(app *core.App, name string) (string, error) {
	a := own(app.Attempt)
	if !app.Scheduled {
		return "", java.Exception("YarnException", "App to be moved %s not found.", app.ID)
	}
	from, err := s.findLeaf(app.Queue.(*queue).id())
	if err != nil {
		return "", err
	}
	to, err := s.findLeaf(name)
	if err != nil {
		return "", err
	}
	if a != nil && s.has(release.MoveChecksLabels) {
		if err := to.checkLabelsOf(a); err != nil {
			return "", err
		}
	}
	if denial := to.enter(app, name); denial != nil {
		return "", denial
	}
	if a != nil {
		s.moveAttempt(a, from, to)
	}
	from.appLeft()
	app.SetQueue(to.queue)
	return name, nil
}

// findLeaf mirrors CapacitySchedulerQueueManager.getAndCheckLeafQueue.
func (s *scheduler) findLeaf(name string) (*leaf, error) {
	switch q := s.find(name); {
	case q == nil:
		return nil, java.Exception("YarnException", "The specified Queue: %s doesn't exist", name)
	case q.leaf == nil:
		return nil, java.Exception("YarnException", "The specified Queue: %s is not a Leaf Queue.", name)
	default:
		return q.leaf, nil
	}
}

// checkLabelsOf mirrors CapacityScheduler.checkQueuePartition, which takes the
// default partition out of the attempt's own set, and so out of its headroom.
func (l *leaf) checkLabelsOf(a *attempt) error {
	a.RequestedPartitions = slices.DeleteFunc(a.RequestedPartitions, func(p core.Partition) bool { return p == core.DefaultPartition })
	var closed []string
	for _, p := range a.RequestedPartitions {
		if !l.in(p).accessible {
			closed = append(closed, l.s.cluster.PartitionName(p))
		}
	}
	if len(closed) == 0 {
		return nil
	}
	return java.Exception("YarnException", "Specified queue=%s can't satisfy following apps label expressions =[%s] accessible node labels =[%s]",
		l.id(), strings.Join(java.HashOrder(closed), ", "), strings.Join(l.labels, ", "))
}

func (s *scheduler) moveAttempt(a *attempt, from, to *leaf) {
	containers := a.LiveContainers()
	if s.has(release.MoveTakesReservations) {
		containers = append(containers, a.ReservedContainers()...)
	}
	for _, c := range containers {
		from.charge(a, c.Node.Partition, c.Size(), -1)
		to.charge(a, c.Node.Partition, c.Size(), 1)
		from.noteBorrowed(c, -1)
		to.noteBorrowed(c, 1)
	}
	switch {
	case !s.has(release.StoppedAttemptStays):
		from.removeAttempt(a)
		a.Move(to.queue)
		to.addAttempt(a, true)
	case a.Stopped:
		a.Move(to.queue)
	default:
		from.removeAttempt(a)
		to.addAttempt(a, true)
		a.Move(to.queue)
		to.stood = standstill{} // the attempt's note quotes the queue that it has left
	}
}
