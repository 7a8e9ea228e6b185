package capacity

import (
	"math"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Refresh mirrors CapacityScheduler.reinitialize. Whatever a refused one has
// changed by then stays changed, unless the release reloads the earlier settings.
func (s *scheduler) Refresh(next *conf.Conf) error {
	if err := cover(next, s.cluster.Release); err != nil {
		return err
	}
	earlier := s.conf.Original()
	s.conf = next
	if err := checkBounds(next); err != nil {
		return err
	}
	s.cluster.SetMaximumAllocation(next.MaximumAllocation())
	if cause := java.Try(s.reloadQueues); cause != nil {
		s.conf = earlier
		if s.has(release.RefreshRollsBack) {
			s.reloadQueues()
			s.readLaziness()
		}
		s.cluster.SetMaximumAllocation(earlier.MaximumAllocation())
		if s.has(release.RefreshQuotesCause) {
			return java.Exception("IOException", "Failed to re-init queues : %s", cause.Message)
		}
		return java.Exception("IOException", "Failed to re-init queues: %s", cause)
	}
	if pace := s.readPace(); s.has(release.RefreshSetsAssignmentLimit) {
		s.pace = pace
	} else {
		s.pace.offSwitch = pace.offSwitch
	}
	s.updateMonitors()
	if s.has(release.ParallelAppLimits) {
		s.release(s.root.heldBackBelow(nil), math.MaxInt)
	}
	return nil
}

// reloadQueues builds a second tree, and lays it over the live one.
// Mirrors CapacitySchedulerQueueManager.reinitializeQueues.
func (s *scheduler) reloadQueues() {
	defer s.index()
	s.configuredLabels, s.configuredWeights, s.templates = s.labelsByQueue(), s.weightsByQueue(), s.templatesByPath()
	parsed := directory{}
	root := s.parse(nil, rootName, parsed)
	for _, id := range s.directory.ids() {
		s.directory[id].checkSuccessor(parsed[id])
	}
	for id, q := range parsed {
		if s.directory[id] == nil {
			s.directory[id] = q
		}
	}
	for _, id := range s.directory.ids() {
		if parsed[id] == nil && !s.directory[id].outlivesRefresh(parsed) {
			delete(s.directory, id)
		}
	}
	s.root.reload(root)
	s.publishACLs()
	s.clusterChanged()
	s.index()
	s.loadRules()
}

// checkSuccessor refuses what a refresh may not do to a live queue.
// Mirrors CapacitySchedulerConfigValidator.validateQueueHierarchy.
func (q *queue) checkSuccessor(next *queue) {
	s := q.s
	cascades, atOnce := s.has(release.QueueStatesCascade), s.has(release.StopAndRemoveAtOnce)
	isStopped := q.state == stopped || atOnce && q.own().Text("state", "") == string(stopped)
	q.checkConversion(next)
	switch {
	case q.entitledByPolicy, next == nil && q.dynamic:
	case next == nil && !cascades:
		java.Throw("IOException", "%s cannot be found during refresh!", q.name)
	case next == nil && isStopped:
	case next == nil && atOnce:
		java.Throw("IOException", "%s cannot be deleted from the capacity scheduler configuration, as the queue is not yet in stopped state. "+
			"Current State : %s", q.path, q.state)
	case next == nil:
		java.Throw("IOException", "%s is deleted from the new capacity scheduler configuration, but the queue is not yet in stopped state. "+
			"Current State : %s", q.path, q.state)
	case next.path != q.path:
		java.Throw("IOException", "%s is moved from:%s to:%s after refresh, which is not allowed.", q.name, q.path, next.path)
	case next.state == stopped && s.has(release.QueuesSizeThemselves):
	case q.leaf != nil && next.leaf == nil && cascades && !isStopped:
		java.Throw("IOException", "Can not convert the leaf queue: %s to parent queue since it is not yet in stopped state. Current State : %s",
			q.path, q.state)
	}
}

// reload mirrors reinitialize of ParentQueue and LeafQueue.
func (q *queue) reload(next *queue) {
	s := q.s
	q.dynamic = q.dynamic && next == q
	switch {
	case q.managed:
		q.manager.reload(next)
		return
	case (q.leaf == nil) != (next.leaf == nil):
		java.Throw("IOException", "Trying to reinitialize %s from %s", q.path, next.path)
	case q.leaf != nil && !calc.Fits(q.maximumAllocation, next.maximumAllocation):
		java.Throw("IOException", "Trying to reinitialize %s the maximum allocation size can not be decreased! Current setting: %s, trying to set it to: %s",
			q.path, s.cluster.Text(q.maximumAllocation), s.cluster.Text(next.maximumAllocation))
	}
	q.configure()
	if q.leaf == nil {
		q.reloadChildren(next)
	} else if !s.has(release.RefreshRollsBack) {
		q.leaf.activateApps()
	}
}

// reloadChildren leaves the children in the order of Hadoop's hash map, which
// from then on breaks ties between them.
func (q *queue) reloadChildren(next *queue) {
	s := q.s
	live, parsed := q.childrenByID(), next.childrenByID()
	for id, child := range live.All() {
		if child.dynamic && parsed.Get(id, java.StringHash(id)) == nil {
			child.reload(child)
		}
	}
	for id, successor := range parsed.All() {
		hash := java.StringHash(id)
		child := live.Get(id, hash)
		if child != nil && ((child.leaf == nil) == (successor.leaf == nil) || !s.has(release.QueueStatesCascade)) {
			child.reload(successor)
			continue
		}
		if child != nil {
			s.directory[id] = successor
		}
		successor.parent = q
		live.Put(id, hash, successor)
	}
	children := slices.DeleteFunc(live.Values(), func(child *queue) bool {
		return !child.dynamic && parsed.Get(child.id(), java.StringHash(child.id())) == nil
	})
	if s.has(release.QueuesSizeThemselves) {
		q.checkSums(children)
	}
	q.setChildren(children)
}

func (q *queue) childrenByID() *java.HashMap[string, *queue] {
	var byID java.HashMap[string, *queue]
	for _, child := range q.childrenInOrder() {
		byID.Put(child.id(), java.StringHash(child.id()), child)
	}
	return &byID
}
