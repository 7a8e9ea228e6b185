package capacity

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

var plainUser = lazyregexp.New(`^\w+$`)

// weightsByQueue gathers the users' weights by the path that they are set at.
// Mirrors UserWeights.createByConfig.
func (s *scheduler) weightsByQueue() map[string]map[string]string {
	all := map[string]map[string]string{}
	for key, value := range s.conf.Properties {
		path, setting, _ := strings.Cut(key, ".user-settings.")
		user, isWeight := strings.CutSuffix(setting, ".weight")
		if !isWeight || !s.has(release.SharedUserLimit) {
			continue
		}
		if !s.has(release.WeightsOfAnyName) && !plainUser.MatchString(user) {
			panic(conf.Unsupported("the weight of a user whose name is not one word, in Hadoop %s", s.cluster.Release))
		}
		if path = strings.TrimPrefix(path, prefix); all[path] == nil {
			all[path] = map[string]string{}
		}
		all[path][user] = value
	}
	return all
}

// readUserWeights mirrors AbstractCSQueue.getUserWeightsFromHierarchy.
func (q *queue) readUserWeights() {
	if q.userWeights = nil; q.parent != nil {
		q.userWeights = q.parent.userWeights
	}
	if own := q.s.configuredWeights[q.path]; own != nil {
		inherited := q.userWeights
		q.userWeights = map[string]float32{}
		maps.Copy(q.userWeights, inherited)
		for _, user := range slices.Sorted(maps.Keys(own)) {
			q.userWeights[user] = conf.ParseFloat(own[user])
		}
	}
}

// checkUserWeights mirrors UserWeights.validateForLeafQueue.
func (l *leaf) checkUserWeights() {
	percent := min(l.userPercent, 100)
	for _, user := range slices.Sorted(maps.Keys(l.userWeights)) {
		if weight := l.userWeights[user]; weight < 0 || weight > 100/percent {
			java.Throw("IOException", "Weight (%v) for user %q must be between 0 and 100 / %v (= %v, the number of concurrent active users in %s)",
				weight, user, percent, 100/percent, l.path)
		}
	}
	l.weighActiveUsers()
}

// weight is 1 for a user whom the queue has dropped.
func (m *member) weight() float32 {
	if weight, set := m.leaf.userWeights[m.name]; set && m.user != nil {
		return weight
	}
	return 1
}

// weighActiveUsers mirrors UsersManager.sumActiveUsersTimesWeights.
func (l *leaf) weighActiveUsers() {
	if l.activeWeight = float32(l.numActive); l.userWeights == nil {
		return
	}
	var names []string
	for name, u := range l.present.All() {
		if u.active {
			names = append(names, name)
		}
	}
	l.activeWeight = 0
	for _, name := range java.HashOrder(names) {
		l.activeWeight += l.members[name].weight()
	}
}

// weighted scales the limit that all users share to this one.
func (m *member) weighted(limit resource) resource {
	if m.leaf.userWeights == nil {
		return limit
	}
	return m.leaf.s.calc.MultiplyDown(limit, float64(m.weight()), m.leaf.s.minimum)
}

// limit is the most that the user may hold of a partition.
func (m *member) limit(p core.Partition, how mode) resource {
	return m.weighted(m.leaf.userLimit(p, how))
}

// amWeigher is the member whose weight counts for the AM limit of every user in
// one pass over the waiting applications: Hadoop keeps the first that it works out.
func (l *leaf) amWeigher(p core.Partition, m *member) *member {
	first := l.amWeighers.at(int(p))
	if *first == nil {
		*first = m
	}
	return *first
}

// weightNote ends a reason's list of settings.
func (m *member) weightNote() string {
	if m.leaf.userWeights == nil {
		return ""
	}
	return fmt.Sprintf(", weight %v of %v", m.weight(), m.leaf.activeWeight)
}
