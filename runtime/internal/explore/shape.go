package explore

import (
	"cmp"

	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// shape is the hash of a rough picture of one queue, app or node, together with
// the kind of step that left it so. It has no names and no exact amounts, so
// that a new shape is a new situation for the scheduler.
type shape uint64

func (s shape) with(n int) shape { return (s ^ shape(n+2)) * 0x100000001b3 }

func (s shape) flag(set bool) shape {
	if set {
		return s.with(1)
	}
	return s.with(0)
}

func (s shape) word(text string) shape {
	for _, letter := range text {
		s = s.with(int(letter))
	}
	return s
}

// few tells none, one and more apart.
func (s shape) few(count int) shape { return s.with(max(min(count, 2), -1)) }

// against says, for memory and vcores, on which side of a bound an amount lies.
func (s shape) against(amount, bound schedulers.Resource) shape {
	return s.with(cmp.Compare(amount.Memory, bound.Memory)).with(cmp.Compare(amount.VCores, bound.VCores))
}

func (s shape) sign(amount schedulers.Resource) shape { return s.with(cmp.Compare(amount.Memory, 0)) }

// eachShape visits those of all that a step has changed.
func eachShape(w *state.World, verb string, refused bool, broken int, visit func(shape)) {
	step := shape(0xcbf29ce484222325).word(verb).flag(refused).few(broken)
	for _, app := range w.Changed.Apps {
		visit(appShape(step.with(1), app))
	}
	for _, queue := range w.Changed.Queues {
		if !queue.Leaf {
			continue
		}
		metrics := &queue.Metrics
		visit(step.with(2).word(queue.State).against(queue.Used, queue.Maximum).sign(queue.Used).sign(metrics.Pending).sign(metrics.Reserved).
			sign(queue.AMUsed.Value).few(metrics.AppsPending).few(metrics.AppsRunning))
		for i := range queue.Partitions {
			p := &queue.Partitions[i]
			visit(step.with(3).flag(i > 0).sign(p.Used).against(p.Used, p.Capacity).against(p.Used, p.Maximum).sign(metrics.Pending))
		}
	}
	for _, node := range w.Changed.Nodes {
		visit(step.with(4).word(node.State).flag(node.Partition > 0).against(node.Allocated, node.Total).few(node.NumContainers).
			flag(node.ReservedFor != 0).with(cmp.Compare(node.NumContainers, node.Live.Count)))
	}
}

func appShape(s shape, app *state.App) shape {
	return s.word(app.State).few(int(app.Attempt)).few(app.Containers.Len()).few(len(app.Reserved)).few(app.PendingContainers).
		flag(app.PendingLabelled > 0).sign(app.AMCharge).sign(app.Headroom).
		with(cmp.Compare(app.Containers.Len()-1, app.Received)).flag(len(app.Preemption.Marked) > 0).
		flag(app.Requested > 0).with(cmp.Compare(app.Received+app.PendingContainers, app.Requested))
}
