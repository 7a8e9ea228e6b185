package capacity

import (
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const defaultMaxApps = 10000

// appLimitKeys holds the settings from which a leaf's limits on applications follow.
type appLimitKeys struct {
	own, eachQueue, cluster int
}

func (s *scheduler) maxApps() int { return s.conf.Int(prefix+"maximum-applications", defaultMaxApps) }

// readAppLimits mirrors that part of LeafQueue.setupQueueConfigs.
func (l *leaf) readAppLimits() {
	s := l.s
	l.appKeys = appLimitKeys{own: l.own().Int("maximum-applications", unlimited), cluster: s.maxApps()}
	if s.has(release.ClusterAppLimit) {
		l.appKeys.eachQueue = s.conf.Int(prefix+"global-queue-max-application", unlimited)
	}
	switch k := l.appKeys; {
	case s.has(release.AppLimitByLabel): // the rest waits for updateAppLimits, which a refused refresh may not reach
		if l.maxApps = k.own; k.own < 0 && k.eachQueue > 0 {
			l.maxApps = k.eachQueue
		}
	case k.own >= 0:
		l.limitApps(k.own)
	case k.eachQueue > 0:
		l.limitApps(k.eachQueue)
	default:
		l.limitApps(truncate(float32(k.cluster) * l.in(core.DefaultPartition).absCapacity))
	}
}

// updateAppLimits follows a change of the queue's resources.
// Mirrors AbstractLeafQueue.updateMaximumApplications.
func (l *leaf) updateAppLimits() {
	s, k := l.s, l.appKeys
	if !s.has(release.AppLimitByLabel) {
		if l.absolute {
			l.deriveAppLimits()
		}
		return
	}
	base := k.cluster
	if k.eachQueue > 0 {
		base = min(k.eachQueue, base)
	}
	switch {
	case k.own >= 0:
		l.limitApps(k.own)
	case k.eachQueue > 0 && !l.absolute, s.cluster.Total == resource{} && !s.legacy():
		l.limitApps(base)
	default:
		most := k.own
		for _, share := range l.shares {
			if share.configured {
				most = max(most, truncate(float32(base)*share.absCapacity))
			}
		}
		l.limitApps(most)
	}
}

// deriveAppLimits goes by whichever of the parent's labels comes last.
// Mirrors ParentQueue.deriveCapacityFromAbsoluteConfigurations.
func (l *leaf) deriveAppLimits() {
	s, k := l.s, l.appKeys
	labels := l.parent.configuredLabels()
	fraction := l.in(s.cluster.Partition(labels[len(labels)-1])).absCapacity
	switch heeded := s.has(release.AbsoluteQueuesHeedAppLimits); {
	case heeded && k.own >= 0:
		l.limitApps(k.own)
	case heeded && k.eachQueue > 0:
		l.limitApps(truncate(float32(k.eachQueue) * fraction))
	default:
		l.limitApps(truncate(float32(k.cluster) * fraction))
	}
}

func (l *leaf) limitApps(most int) {
	l.maxApps, l.maxAppsPerUser = most, truncate(float32(float32(most)*(l.userPercent/100))*l.userFactor)
	if l.usersUncapped() || l.s.has(release.ClusterAppLimit) && l.maxAppsPerUser > l.maxApps {
		l.maxAppsPerUser = l.maxApps
	}
}

// truncate is Java's cast from float to int.
func truncate(x float32) int { return int(java.Int(float64(x))) }
