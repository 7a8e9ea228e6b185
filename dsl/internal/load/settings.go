package load

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

var (
	settingsShape = shape{arguments: []string{"title", "description", "jira", "hadoop", "heartbeats", "duration", "skip_invariants"}}
	clusterShape  = shape{arguments: []string{"scheduler", "scheduling", "calculator", "mixed_capacities", "max_priority", "resource_types", "acls", "admin_acl", "queue_expiry", "queue_management", "config", "properties"}, blocks: []string{"multi_node", "preemption"}}

	plainVersion   = lazyregexp.New(`^(0|[1-9]\d{0,3})(\.(0|[1-9]\d{0,3})){2}$`)
	schedulerNames = []string{string(schedulers.Capacity), string(schedulers.Fair), string(schedulers.FIFO)}
)

func (l *loader) readSettings(source block) {
	b, tree := l.open(source, settingsShape), l.tree
	tree.Title = getOr(b, "title", text, "")
	tree.Description = getOr(b, "description", text, "")
	tree.JIRA = strings.TrimSpace(getOr(b, "jira", text, ""))
	tree.Release = getOr(b, "hadoop", word(release), scenario.DefaultRelease)
	tree.Manual = getOr(b, "heartbeats", choice("periodic", "manual"), "") == "manual"
	l.timeline.end, l.timeline.endRange = optional(b, "duration", duration), b.place("duration")
	for _, name := range list(b, "skip_invariants", word(skippable)) {
		if !slices.Contains(tree.SkipInvariants, name) {
			tree.SkipInvariants = append(tree.SkipInvariants, name)
		}
	}
}

func release(written string) (string, *problem) {
	if !plainVersion.MatchString(written) {
		return "", invalid(`A release is a plain version of three numbers, such as "3.4.2", not %s.`, quote(written))
	}
	return written, nil
}

func skippable(written string) (string, *problem) {
	name := strings.TrimPrefix(written, scenario.InvariantPrefix)
	if name == scenario.NoRefusal || name == scenario.NoCrash {
		return "", invalid("%s cannot be skipped, since the run ends there. An action that should be refused takes expect_error.", name)
	}
	if !slices.Contains(scenario.Invariants, name) {
		return "", mistake("Unknown invariant", "No invariant is named %s.", quote(name)).among(name, scenario.Invariants)
	}
	return name, nil
}

// readCluster returns the outline of the cluster's files.
func (l *loader) readCluster(source block) *hadoopconf.Reading {
	b, cluster := l.open(source, clusterShape), &l.tree.Cluster
	l.readScheduler(b)
	outline := l.readClusterConfig(b)
	cluster.Scheduling = l.readScheduling(b)
	cluster.MultiNode = l.readMultiNode(b)
	cluster.MixedCapacities = l.readMixedCapacities(b)
	cluster.Calculator = getOr(b, "calculator", choice("memory", "dominant"), "")
	if cluster.Scheduler == schedulers.FIFO && l.schedulerVaries() {
		cluster.Calculator = ""
	} else if cluster.Calculator == "dominant" && cluster.Scheduler == schedulers.FIFO && !l.schedulerInDoubt {
		l.add(mistake("Argument of another scheduler", "The FIFO scheduler always counts memory alone."), b.place("calculator"))
	}
	list(b, "resource_types", word(func(name string) (string, *problem) {
		return name, l.declareResourceType(name, b)
	}))
	if len(l.resourceTypes.names) > 0 {
		l.novelty("A custom resource type", keys.From210, b.place("resource_types"))
	}
	for _, name := range outline.ResourceTypes {
		if !l.resourceTypes.has(name) {
			l.add(l.declareResourceType(name, b), b.place("config"))
		}
	}
	cluster.ResourceTypes = l.resourceTypes.names
	cluster.MaxPriority = b.maxPriority()
	cluster.Access, cluster.Upkeep = b.clusterAccess(), b.queueUpkeep()
	cluster.Preemption = l.readPreemption(b)
	cluster.Properties = b.properties("")
	l.yieldToSwapped()
	return outline
}

func (l *loader) readScheduler(b *body) {
	errors := l.errors
	name, ok := get(b, "scheduler", choice(schedulerNames...))
	if !ok {
		l.schedulerInDoubt = b.muddled || l.errors > errors
		if name = expr.Suggest(strings.Trim(l.textOf(b.place("scheduler")), `"`), schedulerNames); name == "" || !b.has("scheduler") {
			name = string(schedulers.Capacity)
		}
	}
	l.tree.Cluster.Scheduler = schedulers.Kind(name)
}

func (l *loader) declareResourceType(name string, b *body) *problem {
	if slices.Contains([]string{"memory", "memory-mb", "vcores"}, strings.ToLower(name)) {
		return invalid("Memory and vcores are always there. List only the custom types.")
	}
	if len(l.resourceTypes.names) == scenario.MaxResourceTypes {
		l.doubt(name)
		return mistake("Scenario too large", "A scenario may have at most %d resource types.", scenario.MaxResourceTypes)
	}
	if wrong := l.resourceTypes.declare(name, b.place("resource_types")); wrong != nil {
		return wrong
	}
	_, wrong := typeName.check(name)
	return wrong
}
