package hadoop

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hcl-test/hcl-test/schedulers"
)

// A first reading lists every container, and later ones only what differs. The
// two also run in the two kinds of JVM.
func TestReadingsOfContainersAddUpToAFirstReading(t *testing.T) {
	onBothEnds(t, func(t *testing.T, release string) {
		short := setupOf(release, schedulers.Capacity)
		long := short
		long.Heartbeats = longRun
		watched, alone := start(t, shared, short), start(t, shared, long)
		got, want := liveContainers{}, liveContainers{}
		churn(watched, release != oldest, func() { got.apply(t, watched.observe()) })
		churn(alone, release != oldest, func() {})
		want.apply(t, alone.observe())
		if len(want) < 50 || !maps.Equal(got, want) {
			t.Errorf("step by step, the megabytes are\n%v\nand at once\n%v", got, want)
		}
	})
}

// After a submission only some applications are read. Any other call has all read.
func TestReadingAfterASubmissionMissesNothing(t *testing.T) {
	onBothEnds(t, func(t *testing.T, release string) {
		for _, kind := range []schedulers.Kind{schedulers.Capacity, schedulers.Fair} {
			const root = "yarn.scheduler.capacity.root."
			d := start(t, shared, setupOf(release, kind, root+"queues", "default,other",
				root+"default.capacity", "50", root+"other.capacity", "50", root+"default.minimum-user-limit-percent", "25"))
			d.launch()
			d.do(&schedulers.RegisterNode{Node: 1, Host: "n1", Resource: schedulers.Resource{Memory: 80 << 10, VCores: 80}})
			random := rand.New(rand.NewPCG(3, 4))
			for id := schedulers.AppID(2); id < 40; id++ {
				d.now += time.Second
				d.do(&schedulers.NodeHeartbeat{Node: 1})
				d.observe()
				call := submit(id)
				call.User = fmt.Sprint("user", random.IntN(5))
				call.Queue = []string{"root.default", "root.default", "root.other", "root.unknown"}[random.IntN(4)]
				refused := d.try(call).Refusal != nil
				if kind == schedulers.Fair {
					d.do(&schedulers.Update{})
				}
				if len(d.observe().Apps) == 0 && !refused {
					t.Errorf("%s: application %d is not reported", kind, id)
				}
				d.do(&schedulers.ReportUsage{App: 1})
				if missed := d.observe(); len(missed.Apps)+len(missed.Nodes)+len(missed.Allocated)+len(missed.Ended) > 0 {
					t.Errorf("%s: after application %d the reading missed %+v", kind, id, missed)
				}
			}
			must(t, d.Close())
		}
	})
}

// liveContainers has the memory of each.
type liveContainers map[schedulers.ContainerID]int64

func (live liveContainers) apply(t *testing.T, changes schedulers.Changes) {
	t.Helper()
	for _, container := range changes.Allocated {
		if size, known := live[container.ID]; known && size == container.Resource.Memory {
			t.Errorf("%v is reported again", container.ID)
		}
		live[container.ID] = container.Resource.Memory
	}
	for _, id := range changes.Ended {
		if _, known := live[id]; !known {
			t.Errorf("%v ends but is not live", id)
		}
		delete(live, id)
	}
}

// churn has one application take, shrink and release containers, the same each time.
func churn(d *driver, shrinks bool, afterRound func()) {
	random := rand.New(rand.NewPCG(1, 2))
	d.launch()
	d.do(&schedulers.RegisterNode{Node: 1, Host: "n1", Resource: schedulers.Resource{Memory: 1 << 20, VCores: 512}})
	d.do(&schedulers.Allocate{App: 1, Asks: []schedulers.ResourceRequest{
		{Location: schedulers.Anywhere, Priority: 1, Count: 1000, Resource: memory(2048), RelaxLocality: true},
	}})
	var held, fresh []schedulers.ContainerID
	for range 60 {
		allocate := &schedulers.Allocate{App: 1}
		for i := random.IntN(4); i > 0 && len(held) > 0; i-- {
			place := random.IntN(len(held))
			allocate.Release = append(allocate.Release, held[place])
			held[place], held = held[len(held)-1], held[:len(held)-1]
		}
		if shrinks && len(fresh) > 0 {
			allocate.Resize = []schedulers.Resizing{{ID: fresh[0], Resource: memory(1024)}}
		}
		d.do(&schedulers.NodeHeartbeat{Node: 1, Started: fresh})
		for range random.IntN(6) {
			d.do(&schedulers.NodeHeartbeat{Node: 1})
		}
		d.do(allocate)
		held, fresh = append(held, fresh...), nil
		for _, container := range allocate.Reply.Allocated {
			fresh = append(fresh, container.ID)
		}
		afterRound()
	}
}
