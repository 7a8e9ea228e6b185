package capacity

import (
	"cmp"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const (
	submitACL     = "acl_submit_applications"
	administerACL = "acl_administer_queue"
)

// access is a queue's ACLs. Either of the first two lets a user submit.
type access struct {
	submit, administer conf.ACL
	priorities         []priorityACL
}

// authorizer is ConfiguredYarnAuthorizer and AppPriorityACLsManager. They learn
// of ACLs only when the queues are loaded, and forget none.
type authorizer struct {
	acls         map[string]access        // by path
	priorityACLs map[string][]priorityACL // by id
}

// readAccess gives a created queue its template's ACLs, whatever keys it has. It
// mirrors CapacitySchedulerConfiguration.getAcls and getPriorityAcls.
func (q *queue) readAccess(template settings) {
	read := func(setting string) conf.ACL {
		acl, set := q.own().Raw(setting)
		if !set && q.parent == nil {
			return conf.Everybody
		}
		return conf.ACL(acl)
	}
	q.access = access{submit: read(submitACL), administer: read(administerACL)}
	if q.dynamic || q.entitledByPolicy {
		q.access = template.access()
	}
	if q.leaf != nil && q.s.has(release.AppOrderingPolicies) {
		q.access.priorities = q.readPriorityACLs()
	}
}

// publishACLs mirrors CapacitySchedulerQueueManager.setQueueAcls.
func (s *scheduler) publishACLs() {
	if s.acls == nil {
		s.authorizer = authorizer{map[string]access{}, map[string][]priorityACL{}}
	}
	s.root.walk(func(q *queue) {
		if s.acls[q.path] = q.access; q.leaf != nil {
			s.priorityACLs[q.id()] = q.access.priorities
		}
	})
}

// administers reports whether the admin ACL at a path, or at one above, has the user.
// Mirrors ConfiguredYarnAuthorizer.checkPermission.
func (s *scheduler) administers(user, path string) bool {
	return path != "" && (s.cluster.Allows(s.acls[path].administer, user) || s.administers(user, dotted.Parent(path)))
}

// admits is administers for either ACL.
func (s *scheduler) admits(user, path string) bool {
	return path != "" && (s.lets(s.acls[path], user) || s.admits(user, dotted.Parent(path)))
}

func (s *scheduler) lets(a access, user string) bool {
	return s.cluster.Allows(a.submit, user) || s.cluster.Allows(a.administer, user)
}

// MayEnter mirrors CapacityQueueACLsManager.checkAccess for a move's target.
func (s *scheduler) MayEnter(user, name string) bool {
	q := s.find(name)
	return q != nil && s.admits(user, q.path)
}

// MayAdminister mirrors CapacityQueueACLsManager.checkAccess, to which a queue
// that is gone is everybody's.
func (s *scheduler) MayAdminister(user, name string) bool {
	if q := s.find(name); q != nil {
		return s.administers(user, q.path)
	}
	return s.has(release.ACLsCheckedOnSubmission) && !s.Ambiguous(name)
}

// checkAccess mirrors RMAppManager.createAndPopulateNewRMApp.
func (s *scheduler) checkAccess(app *core.App) error {
	if !s.cluster.ChecksACLs || !s.has(release.ACLsCheckedOnSubmission) {
		return nil
	}
	name := cmp.Or(app.Placed, app.QueueName)
	if q := s.find(name); q == nil && s.admitsBeforeCreation(app.User, name) || q != nil && s.admits(app.User, q.path) {
		return nil
	}
	return conf.Denied("User %s does not have permission to submit %s to queue %s", app.User, app.ID, app.QueueName)
}
