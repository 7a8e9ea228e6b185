package capacity

import (
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// ManageQueues implements core.Managing.
func (s *scheduler) ManageQueues() (on bool) {
	for _, class := range [...]string{keys.QueueManagementMonitor, keys.QueueExpiryMonitor} {
		if policy := s.policy(class); policy != nil {
			on = true
			_ = java.Try(policy.edit) // its thread logs an exception and goes on
		}
	}
	s.handlePosted()
	return on
}

// management is QueueManagementDynamicEditPolicy.
type management struct {
	s      *scheduler
	period int64
}

func newManagement(s *scheduler) editPolicy {
	return &management{s, s.conf.Long(keys.QueueManagementKey, 1500)}
}

func (p *management) interval() int64 { return p.period }

func (p *management) edit() {
	for _, id := range p.s.directory.ids() {
		if m := p.s.directory[id].manager; m != nil && !m.failWhenFull {
			if grants := m.plan(); len(grants) > 0 {
				p.s.post(func() { m.apply(grants) })
			}
		}
	}
}

// expiry is AutoCreatedQueueDeletionPolicy. It removes a queue that two passes
// in a row have found empty, if nothing was submitted to it for long enough.
type expiry struct {
	s      *scheduler
	period int64
	marked map[string]bool
	due    []string
}

func newExpiry(s *scheduler) editPolicy {
	p := &expiry{s: s, period: 1000 * s.expirySeconds()}
	p.mark()
	return p
}

func (s *scheduler) expirySeconds() int64 { return s.conf.Long(keys.QueueExpiryKey, 300) }

func (p *expiry) interval() int64 { return p.period }

// mark mirrors AutoCreatedQueueDeletionPolicy.prepareForAutoDeletion.
func (p *expiry) mark() {
	marked := map[string]bool{}
	for _, id := range p.s.directory.ids() {
		switch {
		case !p.s.directory[id].mayExpire():
		case p.marked[id]:
			p.due = append(p.due, id)
		default:
			marked[id] = true
		}
	}
	p.marked = marked
}

func (p *expiry) edit() {
	p.mark()
	for _, id := range java.HashOrder(p.due) {
		p.s.post(p.s.directory[id].expire)
	}
	p.due = nil
}

// mayExpire mirrors isEligibleForAutoDeletion.
func (q *queue) mayExpire() bool {
	return q.dynamic && len(q.children) == 0 && (q.leaf == nil || q.countApps() == 0) &&
		q.own().Bool("auto-queue-creation-v2.queue-auto-removal.enable", true)
}

// expire mirrors CapacityScheduler.removeAutoCreatedQueue.
func (q *queue) expire() {
	if s := q.s; q.mayExpire() && (s.cluster.Now-q.lastSubmission)/1000 > s.expirySeconds() {
		q.parent.removeChild(q)
		q.parent.reentitle()
	}
}
