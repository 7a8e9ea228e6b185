package capacity

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const (
	flexibleSwitch = "auto-queue-creation-v2.enabled"
	legacySwitch   = "auto-create-child-queue.enabled"
	badEdit        = "SchedulerDynamicEditException"

	defaultMaxQueues = 1000
)

func coverCreation(c *conf.Conf, r release.Release, key string) error {
	if strings.HasSuffix(key, legacySwitch) && c.Bool(key, false) && !r.Has(release.QueuesFromTemplates) {
		return conf.Unsupported("auto-created queues in Hadoop %s (%s)", r, key)
	}
	return nil
}

// switchedOn reports whether one of the two ways to create queues is on below this one.
func (q *queue) switchedOn(way string) bool {
	return q.s.has(release.QueuesFromTemplates) && q.own().Bool(way, false)
}

// createsFlexibly mirrors AbstractParentQueue.isEligibleForAutoQueueCreation.
func (q *queue) createsFlexibly() bool {
	return q.leaf == nil && (q.dynamic || q.switchedOn(flexibleSwitch))
}

// findOrCreate returns the queue of that name, or else why none was created, if
// that was tried. Mirrors CapacityScheduler.getOrCreateQueueFromPlacementContext.
func (s *scheduler) findOrCreate(name string) (*queue, *schedulers.Refusal) {
	q, failure := s.tryToCreate(name)
	if isUnchecked(failure) {
		panic(&schedulers.Crash{Message: failure.Error()})
	}
	return q, failure
}

func isUnchecked(failure *schedulers.Refusal) bool {
	return failure != nil && failure.Exception != badEdit && failure.Exception != "IOException"
}

// tryToCreate also returns the unchecked exceptions.
func (s *scheduler) tryToCreate(name string) (q *queue, failure *schedulers.Refusal) {
	parts := strings.Split(name, ".")
	if q = s.find(name); q != nil || len(parts) < 2 || slices.Contains(parts, "") || !s.has(release.QueuesFromTemplates) {
		return q, nil
	}
	failure = java.Try(func() { q = s.create(name) })
	return q, failure
}

// create mirrors CapacitySchedulerQueueManager.createQueue.
func (s *scheduler) create(path string) *queue {
	if parent := s.find(dotted.Parent(path)); parent != nil && s.conf.Original().Bool(parent.key(legacySwitch), false) {
		if !parent.managed {
			java.Throw("ClassCastException", "%s is no ManagedParentQueue", parent.path)
		}
		return parent.createManaged(dotted.Last(path))
	}
	parent, missing := s.missingParents(path)
	if parent.managed {
		java.Throw("ClassCastException", "the ManagedParentQueue %s is no ParentQueue", parent.path)
	}
	if !strings.HasPrefix(path, rootName+".") {
		panic(conf.Unsupported("the queues that Hadoop creates anew for each app that names one without its full path (%s)", path))
	}
	for _, above := range missing {
		parent = parent.createFlexibly(above, false)
	}
	return parent.createFlexibly(path, true)
}

// missingParents returns the nearest queue above a path, and the paths between
// them from the top down. Mirrors CapacitySchedulerQueueManager.determineMissingParents.
func (s *scheduler) missingParents(path string) (nearest *queue, missing []string) {
	above, distance := dotted.Parent(path), 1
	if s.Ambiguous(above) {
		java.Throw(badEdit, "Could not auto-create queue %s due to ParentQueue %s being ambiguous.", path, above)
	}
	for ; above != ""; above, distance = dotted.Parent(above), distance+1 {
		q := s.find(above)
		if nearest == nil {
			if nearest = q; q == nil {
				missing = append(missing, above)
			}
		}
		if q != nil && !q.dynamic {
			break
		}
	}
	switch {
	case above == "":
		java.Throw(badEdit, "Could not auto-create queue %s parent queue does not exist.", path)
	case distance > s.maxDepth(s.find(above).path):
		java.Throw(badEdit, "Could not auto create queue %s. The distance of the LeafQueue from the first static ParentQueue is %d, which is above the limit.", path, distance)
	case nearest.leaf != nil:
		java.Throw(badEdit, "Could not auto create hierarchy of %s. Queue %s is not a ParentQueue.", path, dotted.Parent(path))
	case !nearest.createsFlexibly():
		java.Throw(badEdit, "Auto creation of queue %s is not enabled under parent %s", path, nearest.path)
	}
	slices.Reverse(missing)
	return nearest, missing
}

// createFlexibly mirrors ParentQueue.addDynamicChildQueue.
func (q *queue) createFlexibly(path string, isLeaf bool) *queue {
	s := q.s
	if most := q.own().Int("auto-queue-creation-v2.max-queues", defaultMaxQueues); len(q.children) >= most {
		java.Throw(badEdit, "Cannot auto create queue %s. Max Child Queue limit exceeded which is configured as: %d and number of child queues is: %d",
			path, most, len(q.children))
	}
	if b, err := q.basisOf(q.children); (err != nil || b != byWeight) && s.legacy() {
		java.Throw(badEdit, "Trying to create new queue=%s but not all the queues under parent=%s are using weight-based capacity. Failed to created queue", path, q.path)
	}
	child := s.newQueue(q, dotted.Last(path))
	if child.dynamic = true; isLeaf {
		child.leaf = newLeaf(child)
	}
	if thrown := java.Try(child.configure); thrown != nil && thrown.Exception == "IOException" {
		java.Throw(badEdit, "java.io.%s", thrown)
	} else if thrown != nil {
		panic(thrown)
	}
	q.addChild(child)
	q.lastSubmission = s.cluster.Now
	q.reentitle()
	return child
}

// admitsBeforeCreation reports whether a user may submit to a queue that does not
// exist. Where none could be created, the refusal is left to the scheduler.
// Mirrors CapacitySchedulerQueueManager.getPermissionsForDynamicQueue.
func (s *scheduler) admitsBeforeCreation(user, path string) bool {
	parent := s.directory[dotted.Parent(path)]
	var missing []string
	if !s.has(release.QueuesFromTemplates) || parent == nil && java.Try(func() { _, missing = s.missingParents(path) }) != nil {
		return true
	}
	own := s.flexibleSettings(dotted.Parent(path), true)
	if parent != nil && parent.managed {
		own = s.templates[parent.path+legacyTemplate]
	}
	return s.admits(user, path) || s.lets(own.access(), user) || slices.ContainsFunc(missing, func(above string) bool {
		return s.lets(s.flexibleSettings(dotted.Parent(above), false).access(), user)
	})
}

// outlivesRefresh reports whether a queue that the new tree lacks stays in the
// directory. Mirrors CapacitySchedulerQueueManager.updateQueues.
func (q *queue) outlivesRefresh(parsed directory) bool {
	if q.dynamic {
		parent := q.s.directory[q.parent.path]
		return parsed[q.parent.path] != nil || parent != nil && parent.dynamic
	}
	return q.entitledByPolicy && q.parent.switchedOn(legacySwitch)
}
