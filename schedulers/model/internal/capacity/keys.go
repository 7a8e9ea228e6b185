package capacity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const (
	highestPriorityKey = "yarn.cluster.max-application-priority"
	amsMayBorrowKey    = "yarn.resourcemanager.node-labels.am.allow-non-exclusive-allocation"
)

// implemented lists the patterns of the keys that the model acts on.
var implemented = slices.Concat(
	[]string{legacyModeKey, amsMayBorrowKey, failFastKey, keys.Monitors},
	prefixed(prefix,
		"global-queue-max-application", "max-parallel-apps", "maximum-am-resource-percent", "maximum-applications",
		"minimum-user-limit-percent", "node-locality-delay", "per-node-heartbeat.maximum-container-assignments",
		"per-node-heartbeat.maximum-offswitch-assignments", "per-node-heartbeat.multiple-assignments-enabled",
		"rack-locality-additional-delay", "rack-locality-full-reset", "reservations-continue-look-all-nodes",
		"resource-calculator", "user-limit-factor", "user.max-parallel-apps", "user.{name}.max-parallel-apps"),
	prefixed(keys.QueuePrefix,
		"accessible-node-labels", "accessible-node-labels.{label}.capacity",
		"accessible-node-labels.{label}.maximum-am-resource-percent", "accessible-node-labels.{label}.maximum-capacity",
		"allow-zero-capacity-sum", "capacity", "default-application-priority", "default-node-label-expression",
		"max-parallel-apps", "maximum-allocation", "maximum-allocation-mb", "maximum-allocation-vcores", "maximum-am-resource-percent",
		"maximum-applications", "maximum-capacity", "minimum-user-limit-percent", "ordering-policy",
		"ordering-policy.fair.enable-size-based-weight", "priority", "queues", "state", "user-limit-factor"),
	prefixed(keys.QueuePrefix, "acl_administer_queue", "acl_submit_applications", "acl_application_max_priority", "user-settings.{name}.weight"),
	keys.Patterns("queue-mappings", "mapping-rule-", "queue-placement-rules"),
	prefixed(keys.QueuePrefix, "default-application-lifetime", "maximum-application-lifetime"),
	keys.Patterns("multi-node-", "schedule-asynchronously.", keys.SkipReservedNodes, "skip.node.multiplier"),
	keys.Patterns("preemption", "queue-management.", "auto-create-child-queue.", "leaf-queue-template.", "auto-queue-creation-v2."),
)

func prefixed(start string, names ...string) []string {
	for i := range names {
		names[i] = start + names[i]
	}
	return names
}

// cover refuses a configuration that needs something the model lacks.
func cover(c *conf.Conf, r release.Release) error {
	if err := cmp.Or(c.Cover(implemented...), coverMonitors(c, r)); err != nil {
		return err
	}
	for i, key := range c.Keys() {
		match := c.Matches()[i]
		if match.Row == nil || !match.In(r.String()) {
			continue
		}
		if err := cmp.Or(coverValue(c, r, key, match.Pattern), coverMappings(c, r, key), coverCreation(c, r, key)); err != nil {
			return err
		}
	}
	return nil
}

func coverValue(c *conf.Conf, r release.Release, key, pattern string) error {
	value, setting := c.Text(key, ""), strings.TrimPrefix(pattern, keys.QueuePrefix)
	if _, inTemplate, found := strings.Cut(setting, "template."); found {
		setting = inTemplate
	}
	switch {
	case setting == "queues" && slices.ContainsFunc(strings.Split(c.Properties[key], ","), isBlank):
		return conf.Unsupported("the queue without a name that Hadoop makes of the blank in %s = %q", key, c.Properties[key])
	case setting == "ordering-policy" && !slices.Contains([]string{"fifo", "fair", byUtilization, byPriority}, value),
		strings.HasSuffix(setting, "-application-lifetime") && c.Long(key, 0) > 0 && !r.Has(release.QueueLifetimes):
		return conf.Unsupported("%s = %q", key, value)
	}
	return nil
}

func isBlank(item string) bool { return item != "" && strings.TrimSpace(item) == "" }
