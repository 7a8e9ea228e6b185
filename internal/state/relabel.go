package state

import (
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Relabel moves a node, with the live containers on it, to a declared label's partition.
func (w *World) Relabel(id schedulers.NodeID, label string) {
	node := w.Nodes[id]
	from, to := node.Partition, max(slices.Index(w.Partitions, label), 0)
	for _, app := range w.submitted {
		for container := range app.Containers.All() {
			if container.Node == id {
				app.Live[from].add(container.Resource, -1)
				app.Live[to].add(container.Resource, 1)
				w.touchApp(app)
			}
		}
	}
	node.Partition = to
}

func (t *Tally) add(size schedulers.Resource, sign int) {
	t.Resource, t.Count = t.Resource.Add(size.Times(int64(sign))), t.Count+sign
}
