package mockrm

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/mockrm/internal/java"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// A class file has room for 65,535 constants, and for as many bytes in a method.
const (
	mostStatements  = 10_000
	mostTokens      = 300_000
	tokensPerMethod = 6_000
)

const (
	needsThread = "MockRM would run it on a thread, by the wall clock"
	needsGroups = "MockRM puts every user in one group, and kills and moves as its administrator"
)

// switches are the keys that cannot be true.
var switches = map[string]string{
	"yarn.resourcemanager.scheduler.monitor.enable":          needsThread,
	"yarn.scheduler.fair.preemption":                         needsThread,
	"yarn.scheduler.fair.continuous-scheduling-enabled":      needsThread,
	"yarn.scheduler.capacity.schedule-asynchronously.enable": needsThread,
	"yarn.scheduler.capacity.multi-node-placement-enabled":   needsThread,
	"yarn.acl.enable": needsGroups,
}

var (
	groupMapping = lazyregexp.New(`(^|,)\s*g\s*:|%(primary|secondary)_group|"(group|(primary|secondary)Group\w*)"`)
	groupRule    = lazyregexp.New(`<rule name="(primaryGroup|secondaryGroupExistingQueue)"`)

	// Fair looks at its ACLs even without yarn.acl.enable.
	closedACL = lazyregexp.New(`<acl(Submit|Administer)Apps>\s*[^*\s]`)
)

// findObstacles notes what keeps the whole scenario from being exported.
func (x *exporter) findObstacles() {
	if !x.Manual {
		x.obstacle(nil, `Periodic heartbeats need a virtual clock, which MockRM lacks. Set heartbeats = "manual" in the scenario block, and write each heartbeat as an action.`)
	}
	var last hcl.Range
	for i := range x.Apps {
		if a := &x.Apps[i]; len(a.Containers) > 0 && a.Range != last {
			last = a.Range
			x.obstacle(&a.Range, "A containers block needs an AM that acts by itself. Use request, allocate, exit and finish actions.")
		}
	}
	if len(x.Apps) > mostStatements {
		x.tooLarge()
	}
	x.checkManners()
	for _, files := range x.Configs() {
		x.checkFiles(files)
	}
	x.checkSettings(lower.Configure(x.Scenario), nil)
}

func (x *exporter) checkFiles(files *scenario.Config) {
	for _, problem := range files.As(x.Release).Problems {
		if problem.Severity != hadoopconf.Warning {
			x.obstacle(&files.Range, "Hadoop %s does not load these files: %v", x.Release, problem)
			return
		}
	}
}

func (x *exporter) checkSettings(config schedulers.Config, place *hcl.Range) {
	if err := lower.RefuseLeftOut(config); err != nil {
		x.obstacle(place, "The scenario has no result to test for: %v.", err)
	}
	for _, key := range slices.Sorted(maps.Keys(config.Properties)) {
		value, reason := config.Properties[key], ""
		switch {
		case value == x.accepted.Properties[key]:
		case limitsLifetime(key, value):
			reason = needsThread
		case isTrue(value):
			reason = switches[key]
		case strings.Contains(key, "mapping") && groupMapping.MatchString(value):
			reason = needsGroups
		}
		if reason != "" {
			x.obstacle(x.placeOf(key, place), "The test cannot set %s: %s.", key, reason)
		}
	}
	allocations := hadoopconf.Marshal("allocations", config.Allocations)
	if closedACL.Match(allocations) {
		x.obstacle(place, "The test cannot have queue ACLs: %s.", needsGroups)
	}
	if groupRule.Match(allocations) {
		x.obstacle(place, "The test cannot place apps by group: %s.", needsGroups)
	}
}

func isTrue(value string) bool { return strings.EqualFold(strings.TrimSpace(value), "true") }

// checkDrain refuses a graceful decommission whose timeout would pass within the run.
func (x *exporter) checkDrain(action *scenario.Action) {
	const byDefault = 3600
	timeout, err := strconv.Atoi(strings.TrimSpace(x.accepted.Properties["yarn.resourcemanager.nodemanager-graceful-decommission-timeout-secs"]))
	if err != nil {
		timeout = byDefault
	}
	if timeout >= 0 && (x.Duration-x.clock.now).Seconds() >= float64(timeout) {
		x.obstacle(&action.Range, "The run lasts until this decommission times out, after %d s, and MockRM times that by the wall clock.", timeout)
	}
}

func (x *exporter) placeOf(key string, refresh *hcl.Range) *hcl.Range {
	at := slices.IndexFunc(x.Cluster.Properties, func(property scenario.Property) bool { return property.Key == key })
	if refresh != nil || at < 0 {
		return refresh
	}
	return &x.Cluster.Properties[at].Range
}

func (x *exporter) checkSize() {
	total, largest := 0, 0
	for _, s := range x.body {
		tokens := java.Tokens(string(s))
		total, largest = total+tokens, max(largest, tokens)
	}
	if largest = max(largest, java.Tokens(x.windows.method())); x.isFull() || total > mostTokens || largest > tokensPerMethod {
		x.tooLarge()
	}
}

func (x *exporter) isFull() bool { return len(x.body) > mostStatements }

func (x *exporter) tooLarge() {
	x.obstacle(nil, "The scenario is too large for a Java class, which takes about %d statements. Cut it down to what shows the bug.", mostStatements)
}
