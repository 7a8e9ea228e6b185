package capacity

import (
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// leaf is what LeafQueue adds to a queue.
type leaf struct {
	*queue
	users

	waiting, active    appOrder   // before and after activation
	runnable, heldBack []*attempt // by max-parallel-apps
	stood              standstill
	worded             wordedNote

	// offeredLimit is how far the parent last let the queue grow, and
	// headroomLimit what that was when a headroom was last set.
	offeredLimit, headroomLimit resource

	appKeys                 appLimitKeys
	maxApps, maxAppsPerUser int
	defaultPriority         int32
	userPercent, userFactor float32
	delays                  localityDelays
	spareFactor             float32 // minimumAllocationFactor
}

const unlimited = -1

// configure mirrors LeafQueue.setupQueueConfigs.
func (l *leaf) configure() {
	s := l.s
	l.offeredLimit, l.headroomLimit = s.cluster.Total, s.cluster.Total
	l.readOrdering()
	l.readUserLimits()
	l.readAppLimits()
	for label := range strings.SplitSeq(l.defaultLabel, "&&") {
		if !l.mayUse(strings.TrimSpace(label)) {
			java.Throw("IOException", "Invalid default label expression of  queue=%s doesn't have permission to access all labels "+
				"in default label expression. labelExpression of resource request=%s. Queue labels=%s",
				l.id(), l.defaultLabel, strings.Join(l.labels, ","))
		}
	}
	l.delays = s.readLocalityDelays()
	l.spareFactor = s.calc.Ratio(l.maximumAllocation.Sub(s.minimum), l.maximumAllocation)
	l.checkUserWeights()
	l.version++
}

func (l *leaf) readUserLimits() {
	const percent, factor = "minimum-user-limit-percent", "user-limit-factor"
	c := l.s.conf
	if l.s.has(release.OpenUserLimits) {
		l.userPercent = l.own().Float(percent, c.Float(prefix+percent, 100))
		l.userFactor = l.own().Float(factor, c.Float(prefix+factor, 1))
		return
	}
	l.userPercent, l.userFactor = float32(l.own().Int(percent, 100)), l.own().Float(factor, 1)
}

// usersUncapped reports whether user-limit-factor is switched off.
func (l *leaf) usersUncapped() bool {
	return l.userFactor == unlimited && l.s.has(release.OpenUserLimits)
}
