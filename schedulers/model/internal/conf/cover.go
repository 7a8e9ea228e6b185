package conf

import (
	"fmt"
	"slices"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Unsupported says that the model does not cover the thing named. Where it
// cannot be returned, it may be raised with panic.
func Unsupported(format string, args ...any) *schedulers.Unsupported {
	return &schedulers.Unsupported{
		Reason: "the model does not cover " + fmt.Sprintf(format, args...),
		Advice: "try --on hadoop",
	}
}

// common lists the keys that hold under every scheduler: those that the model
// implements, and those that act only through a feature that it refuses.
var common = []string{
	ACLsKey,
	keys.GroupsKey,
	"yarn.admin.acl",
	"yarn.am.liveness-monitor.expiry-interval-ms",
	"yarn.cluster.max-application-priority",
	"yarn.fail-fast",
	"yarn.nm.liveness-monitor.expiry-interval-ms",
	"yarn.resource-types.{name}.maximum-allocation",
	"yarn.resource-types.{name}.minimum-allocation",
	"yarn.resourcemanager.am-scheduling.node-blacklisting-disable-threshold",
	"yarn.resourcemanager.am-scheduling.node-blacklisting-enabled",
	"yarn.resourcemanager.am.global.max-attempts",
	"yarn.resourcemanager.am.max-attempts",
	"yarn.resourcemanager.application-timeouts.monitor.interval-ms",
	"yarn.resourcemanager.auto-update.containers",
	"yarn.resourcemanager.decommissioning-nodes-watcher.poll-interval-secs",
	"yarn.resourcemanager.fail-fast",
	"yarn.resourcemanager.max-completed-applications",
	"yarn.resourcemanager.node-labels.am.default-node-label-expression",
	"yarn.resourcemanager.node-removal-untracked.timeout-ms",
	"yarn.resourcemanager.nodemanager-graceful-decommission-timeout-secs",
	"yarn.resourcemanager.nodemanagers.heartbeat-interval-ms",
	"yarn.resourcemanager.rm.container-allocation.expiry-interval-ms",
	"yarn.resourcemanager.scheduler.autocorrect.container.allocation",
	"yarn.resourcemanager.scheduler.monitor.policies",
	"yarn.resourcemanager.work-preserving-recovery.enabled",
	"yarn.scheduler.maximum-allocation-mb",
	"yarn.scheduler.maximum-allocation-vcores",
	"yarn.scheduler.minimum-allocation-mb",
	"yarn.scheduler.minimum-allocation-vcores",
}

// switchedOff gives, for features that the model lacks, the value that leaves them off.
var switchedOff = map[string]string{
	"yarn.node-labels.exclusive-enforced-partitions":                     "",
	"yarn.resourcemanager.node-labels.am.allow-non-exclusive-allocation": "false",
	"yarn.resourcemanager.scheduler.monitor.enable":                      "false",
	"yarn.scheduler.include-port-in-node-name":                           "false",
}

// Cover refuses the first key that could change a decision in this release and
// that neither the ResourceManager nor the scheduler implements. The scheduler
// names its own keys by their patterns in the table of known keys.
func (c *Conf) Cover(patterns ...string) error {
	for i, key := range c.Keys() {
		match := c.Matches()[i]
		if match.Row == nil {
			return Unsupported("the key %s", key)
		}
		if !match.Bears(c.Scheduler) || !match.In(c.release.String()) ||
			slices.Contains(patterns, match.Pattern) || slices.Contains(common, match.Pattern) {
			continue
		}
		if c.changesNothing(key, match) {
			continue
		}
		off, canBeOff := switchedOff[match.Pattern]
		if !canBeOff {
			return Unsupported("the key %s", key)
		}
		if text, _ := c.Lookup(key); text != off {
			return Unsupported("%s = %q", key, text)
		}
	}
	return nil
}

// changesNothing reports whether a key has a value at which it decides nothing.
func (c *Conf) changesNothing(key string, match keys.Match) bool {
	switch match.Pattern {
	case "yarn.resourcemanager.work-preserving-recovery.scheduling-wait-ms":
		return c.release.Has(release.Recovers) || c.Long(key, 0) < schedulers.EpochMillis-schedulers.ClusterTimestamp // it is over at 0s
	case "yarn.resource-types.{name}.units": // amounts are then all in that unit
		return slices.Contains(c.types, match.Name) && slices.Contains(match.Type.Choices, c.Properties[key]) || c.Properties[key] == ""
	case "yarn.resource-types.{name}.type":
		return c.Properties[key] == "COUNTABLE"
	}
	return false
}
