package load

import (
	"slices"
	"time"

	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

var (
	templateKinds   = []string{"template", "leaf_template", "parent_template"}
	autoCreateShape = shape{arguments: []string{"mode", "max_queues", "max_depth", "overfill"}, blocks: templateKinds}
	relativePath    = spelt(`(\*|[\pL\pM\pN_-]+)(\.(\*|[\pL\pM\pN_-]+))*`, `below is a path from this queue down, where * is any name: "*", "team" or "*.*".`)
)

func templateShape() shape {
	return shape{arguments: slices.Concat(sharedArguments, capacityArguments, []string{"below", "expires"}), blocks: []string{"label", "priority_acl"}}
}

// autoCreate reads a Capacity queue's auto_create block, if any.
func (b *body) autoCreate(path string) *scenario.AutoCreate {
	if len(b.each("auto_create")) == 0 {
		return nil
	}
	l, queue := b.l, b
	b = l.open(queue.only("auto_create"), autoCreateShape)
	a := &scenario.AutoCreate{
		Legacy:    getOr(b, "mode", choice("flexible", "legacy"), "") == "legacy",
		MaxQueues: optional(b, "max_queues", whole(0, maxQueues)),
		MaxDepth:  optional(b, "max_depth", whole(0, hadoopconf.MaxQueueDepth)),
		Overfill:  optional(b, "overfill", boolean),
	}
	l.queues.mayCreate, l.queues.isParent[path] = true, true
	if a.Legacy {
		l.novelty("Legacy creation of queues", keys.From31, b.header)
		b.refuseInMode("flexible", "max_depth", "leaf_template", "parent_template")
		if len(queue.each("queue")) > 0 {
			l.add(caution("Declared queue in the legacy mode", "With a queue block below this one, Hadoop refuses every refresh."), b.header)
		}
	} else {
		l.novelty("Flexible creation of queues", keys.From34, b.header)
		b.refuseInMode("legacy", "overfill")
	}
	seen := namespace{kind: "template"}
	l.readAll(b.each(templateKinds...), func(source block) {
		t := l.readTemplate(a, path, source)
		l.add(seen.declare(a.TemplatePath(path, &t), source.header), source.header)
		a.Templates = append(a.Templates, t)
	})
	return a
}

func (l *loader) readTemplate(a *scenario.AutoCreate, path string, source block) scenario.Template {
	b := l.open(source, templateShape())
	t := scenario.Template{Kind: b.kind, Below: getOr(b, "below", word(relativePath.check), ""), Expires: optional(b, "expires", boolean)}
	if a.Legacy {
		b.refuseInMode("flexible", "below", "expires")
	}
	t.Settings.Preemptable = b.preemptable()
	l.readCapacityQueue(&t.Settings, a.TemplatePath(path, &t), b)
	return t
}

// refuseInMode reports the arguments and blocks that only the other mode has.
func (b *body) refuseInMode(owner string, names ...string) {
	for _, name := range names {
		wrong := mistake("Setting of another mode", "%s belongs to an auto_create whose mode is %q.", name, owner)
		if argument := b.arguments[name]; argument != nil {
			b.l.add(wrong, argument.NameRange)
		} else if nested := b.each(name); nested != nil {
			b.l.add(wrong, nested[0].header)
		}
	}
}

// queueUpkeep reads the cluster's arguments that start the monitors of created queues.
func (b *body) queueUpkeep() scenario.QueueUpkeep {
	if b.l.tree.Cluster.Scheduler != schedulers.Capacity && !b.l.schedulerInDoubt {
		b.refuseArguments([]string{"queue_expiry", "queue_management"}, "Capacity")
	}
	upkeep := scenario.QueueUpkeep{Expiry: optional(b, "queue_expiry", multipleOf(time.Second)), Management: optional(b, "queue_management", multipleOf(time.Millisecond))}
	if upkeep.Expiry != nil {
		b.l.novelty("The expiry of idle queues", keys.From34, b.place("queue_expiry"))
	}
	if upkeep.Management != nil {
		b.l.novelty("The management of created queues", keys.From31, b.place("queue_management"))
	}
	return upkeep
}

// multipleOf takes a time of at least one unit.
func multipleOf(unit time.Duration) parser[time.Duration] {
	return func(value cty.Value) (time.Duration, *problem) {
		d, wrong := duration(value)
		if wrong == nil && (d == 0 || d%unit != 0) {
			wrong = invalid("This must be %s or a multiple of that.", unit)
		}
		return d, wrong
	}
}

func readManageQueues(b *body) scenario.Arguments {
	if b.l.tree.Cluster.Scheduler != schedulers.Capacity && !b.l.schedulerInDoubt {
		b.l.add(mistake("Block of another scheduler", "Only the Capacity scheduler has monitors of the queues that it creates."), b.header)
	}
	return scenario.ManageQueues{}
}
