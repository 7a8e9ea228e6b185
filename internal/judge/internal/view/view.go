// Package view shows the state of a run to expressions, as cty values. It builds
// only what is read, and notes what that was.
package view

import (
	"time"

	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// View is an expr.State. Its values are good until the world next changes.
type View struct {
	world     *state.World
	scheduler schedulers.Kind
	types     []string // of resources, by number

	now     time.Duration
	cluster schedulers.ClusterState
	queues  queueIndex

	// These grow as the versions of entities do.
	nowVersion, clusterVersion, stepVersion uint64

	appNames, userNames, nodeNames []string // sorted, once they are asked for
	containers                     map[*state.App]*containerList
	containerCounts                map[*state.App]int
	containerCount                 int

	reads *Reads
	roots map[string]cty.Value
}

// New returns the view of a world.
func New(s *scenario.Scenario, w *state.World) *View {
	v := &View{
		world:           w,
		scheduler:       s.Cluster.Scheduler,
		types:           append([]string{"memory", "vcores"}, s.Cluster.ResourceTypes...),
		containers:      map[*state.App]*containerList{},
		containerCounts: map[*state.App]int{},
	}
	v.roots = map[string]cty.Value{
		"app":     expr.RecordVal(apps{v}),
		"node":    expr.RecordVal(nodes{v}),
		"queue":   expr.RecordVal(queues{v}),
		"cluster": clusterTable.of(v, &v.cluster, nil),
	}
	return v
}

// Follow takes in a step, while the world still lists what it changed.
func (v *View) Follow() {
	v.stepVersion++
	if v.cluster != v.world.Cluster {
		v.cluster = v.world.Cluster
		v.clusterVersion++
	}
	for _, app := range v.world.Changed.Apps {
		v.containerCount += app.Containers.Len() - v.containerCounts[app]
		v.containerCounts[app] = app.Containers.Len()
	}
	v.queues.follow(v.world)
}

// SetNow sets the time that expressions see.
func (v *View) SetNow(now time.Duration) {
	if v.now != now {
		v.now = now
		v.nowVersion++
	}
}

// Size implements expr.State.
func (v *View) Size() int {
	return len(v.world.Queues) + len(v.world.Apps) + len(v.world.Nodes) + v.containerCount
}

// Name implements expr.Record.
func (*View) Name() string { return "the state" }

// Keys implements expr.Record.
func (*View) Keys() []string { return []string{"app", "cluster", "node", "now", "queue"} }

// Attr implements expr.Record.
func (v *View) Attr(name string) (cty.Value, bool) {
	switch name {
	case "now":
		return seconds(v.clock()), true
	case "cluster":
		v.reads.note(&v.clusterVersion)
	}
	root, ok := v.roots[name]
	return root, ok
}

// clock reads the time.
func (v *View) clock() time.Duration {
	v.reads.note(&v.nowVersion)
	return v.now
}

var nanosecondsPerSecond = cty.MustParseNumberVal("1e9") // as precise as a literal

func seconds(d time.Duration) cty.Value {
	if d%time.Second == 0 {
		return number(d / time.Second)
	}
	return number(d).Divide(nanosecondsPerSecond)
}

var clusterTable = newTable(func(*View, *schedulers.ClusterState) string { return "cluster" }, columns[*schedulers.ClusterState]{
	"total":              func(v *View, c *schedulers.ClusterState) cty.Value { return v.resource(c.Total) },
	"rejected_proposals": func(_ *View, c *schedulers.ClusterState) cty.Value { return number(c.RejectedProposals) },
	"pending_proposals":  func(_ *View, c *schedulers.ClusterState) cty.Value { return number(c.PendingProposals) },
})
