package capacity

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// users is a leaf's UsersManager.
type users struct {
	members map[string]*member
	byName  []*member
	present java.HashMap[string, *user] // its order decides a float sum

	numAsking    int              // members with an application that asks for something
	numActive    int              // users in the active set, which loses those that are dropped
	activeWeight float32          // the sum of their weights
	amWeighers   byIndex[*member] // by partition

	// numOnlyWaiting counts the users whose applications all await activation.
	// Hadoop counts them only when it works out a user limit.
	numOnlyWaiting, numOnlyWaitingSeen int

	activeUsed core.ByPartition // by the users in the active set
	usageRatio byIndex[float32] // by partition: a running sum of all users' ratios

	version int64 // grows whenever a user limit may have changed
	passes  int64
	cached  byIndex[cachedLimit] // by slot

	cachedAmongAll byIndex[cachedLimit] // by partition
}

// member is a name that a leaf has met. It lasts while the user behind it is
// dropped and added again, so an attempt can keep a pointer to it.
type member struct {
	leaf     *leaf
	name     string
	user     *user // nil while dropped
	asking   map[schedulers.AppID]bool
	verdicts byIndex[verdict] // by slot
}

// user is UsersManager.User.
type user struct {
	member                  *member
	used, amUsed            core.ByPartition
	usageRatio              byIndex[float32]
	waitingApps, activeApps int
	active                  bool
}

// byIndex is a list that grows to hold any small index.
type byIndex[T any] []T

func (list *byIndex[T]) at(i int) *T {
	if i >= len(*list) {
		*list = append(*list, make([]T, i+1-len(*list))...)
	}
	return &(*list)[i]
}

func (u *user) numApps() int { return u.waitingApps + u.activeApps }

func (u *user) onlyWaiting() bool { return u.waitingApps > 0 && u.activeApps <= 0 }

func (l *leaf) member(name string) *member {
	if l.members[name] == nil {
		l.members[name] = &member{leaf: l, name: name, asking: map[schedulers.AppID]bool{}}
		at, _ := slices.BinarySearchFunc(l.byName, name, func(m *member, name string) int { return strings.Compare(m.name, name) })
		l.byName = slices.Insert(l.byName, at, l.members[name])
	}
	return l.members[name]
}

// memberOf is member for an attempt's user, without the look-up.
func (l *leaf) memberOf(a *attempt) *member {
	if a.member == nil || a.member.leaf != l {
		a.member = l.member(a.App.User)
	}
	return a.member
}

// enrol mirrors UsersManager.getUserAndAddIfAbsent.
func (m *member) enrol() *user {
	if m.user == nil {
		m.user = &user{member: m}
		m.leaf.present.Put(m.name, java.StringHash(m.name), m.user)
	}
	return m.user
}

// drop mirrors UsersManager.removeUser. The member goes on asking, and so does
// not rejoin the active set when a later attempt asks.
func (m *member) drop() {
	m.countApps(-m.user.waitingApps, -m.user.activeApps)
	if m.user.active {
		m.leaf.numActive--
	}
	m.leaf.present.Remove(m.name, java.StringHash(m.name))
	m.user, m.leaf.active.dormant = nil, 0
	m.leaf.weighActiveUsers()
}

func (m *member) countApps(waiting, active int) {
	u := m.user
	if u.onlyWaiting() {
		m.leaf.numOnlyWaiting--
	}
	u.waitingApps += waiting
	u.activeApps += active
	if u.onlyWaiting() {
		m.leaf.numOnlyWaiting++
	}
}

// startAsking mirrors UsersManager.activateApplication.
func (m *member) startAsking(app schedulers.AppID) {
	l := m.leaf
	if m.user != nil && m.user.activeApps <= 0 && l.s.has(release.WaitingUsersAreNotActive) {
		return
	}
	if len(m.asking) == 0 {
		l.numAsking++
		l.version++
		l.setActive(m.enrol(), true)
	}
	m.asking[app] = true
}

// stopAsking mirrors UsersManager.deactivateApplication.
func (m *member) stopAsking(app schedulers.AppID) {
	if !m.asking[app] {
		return
	}
	if delete(m.asking, app); len(m.asking) == 0 {
		m.leaf.numAsking--
		m.leaf.version++
		m.leaf.setActive(m.user, false)
	}
}

func (l *leaf) setActive(u *user, active bool) {
	if u == nil || u.active == active {
		return
	}
	sign := -1
	if u.active = active; active {
		sign = 1
	}
	l.numActive += sign
	l.weighActiveUsers()
	for p := range l.partitions {
		l.activeUsed.Add(p, u.used.Get(p).Times(int64(sign)))
	}
}

// addUsed mirrors UsersManager.updateUserResourceUsage.
func (m *member) addUsed(p core.Partition, amount resource) {
	l, u := m.leaf, m.enrol()
	u.used.Add(p, amount)
	if u.active {
		l.activeUsed.Add(p, amount)
	}
	l.version++
	before := *u.usageRatio.at(int(p))
	*l.usageRatio.at(int(p)) += l.updateRatio(u, p) - before
}

func (l *leaf) updateRatio(u *user, p core.Partition) float32 {
	ratio := l.s.calc.Ratio(u.used.Get(p), l.s.cluster.PartitionTotal(p))
	*u.usageRatio.at(int(p)) = ratio
	return ratio
}

// recountUsageRatios mirrors UsersManager.updateUsageRatio.
func (l *leaf) recountUsageRatios() {
	for p := range l.partitions {
		var sum float32
		for _, u := range l.present.All() {
			sum += l.updateRatio(u, p)
		}
		*l.usageRatio.at(int(p)) = sum
	}
}
