package hadoop

import (
	"maps"
	"math/rand/v2"
	"testing"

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
