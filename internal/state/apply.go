package state

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers"
)

// Apply takes in a target's changes. An error means that the target named
// something that it was never given.
func (w *World) Apply(changes *schedulers.Changes) error {
	w.Cluster = changes.Cluster
	w.applyQueues(changes)
	for i := range changes.Nodes {
		next := &changes.Nodes[i]
		if !w.hasNode(next.ID) {
			return fmt.Errorf("the target reports node %d, which never registered", next.ID)
		}
		if node := w.Nodes[next.ID]; node.NodeState != *next {
			if node.State != next.State || node.Total != next.Total {
				node.hashStart = 0
			}
			node.NodeState = *next
			w.touchNode(node)
		}
	}
	for i := range changes.Apps {
		next := &changes.Apps[i]
		app := w.Submitted(next.ID)
		if app == nil {
			return fmt.Errorf("the target reports %s, which was never submitted", next.ID)
		}
		if !sameApp(&app.AppState, next) {
			app.AppState = *next
			app.reached(next.State, w.Now)
			w.touchApp(app)
		}
	}
	return w.applyContainers(changes)
}

func (w *World) hasNode(id schedulers.NodeID) bool { return id >= 0 && int(id) < len(w.Nodes) }

func (w *World) applyQueues(changes *schedulers.Changes) {
	reshaped := false
	for _, path := range changes.RemovedQueues {
		if queue := w.queues[path]; queue != nil {
			delete(w.queues, path)
			queue.Removed, reshaped = true, true
			w.touchQueue(queue)
		}
	}
	for i := range changes.Queues {
		next := &changes.Queues[i]
		queue := w.queues[next.Path]
		if queue == nil {
			queue = &Queue{entity: entity{nameHash: hashName("queue", next.Path)}}
			w.queues[next.Path], w.Queues, reshaped = queue, append(w.Queues, queue), true
		}
		if !queue.Equal(next) {
			queue.QueueState = *next
			w.touchQueue(queue)
		}
	}
	if reshaped {
		w.Queues = slices.DeleteFunc(w.Queues, func(q *Queue) bool { return q.Removed })
		slices.SortFunc(w.Queues, func(x, y *Queue) int { return strings.Compare(x.Path, y.Path) })
	}
}

func (w *World) applyContainers(changes *schedulers.Changes) error {
	for i := range changes.Allocated {
		container := &changes.Allocated[i]
		app := w.Submitted(container.ID.App)
		if app == nil || !w.hasNode(container.Node) {
			return fmt.Errorf("the target reports %s, of an unknown app or node", container.ID)
		}
		if app.Containers.Has(container.ID) { // it has been resized
			w.count(app, new(app.Containers.Get(container.ID)), -1)
		}
		app.Containers.put(container)
		w.count(app, container, 1)
	}
	w.stops.ended = slices.Grow(w.stops.ended, len(changes.Ended))
	for _, id := range changes.Ended {
		app := w.Submitted(id.App)
		if app == nil {
			return fmt.Errorf("the target reports the end of %s, of an unknown app", id)
		}
		placed, live := app.Containers.table.Delete(id)
		if !live {
			return fmt.Errorf("the target reports the end of %s, which was not live", id)
		}
		container := app.Containers.unpack(id, placed)
		w.count(app, &container, -1)
		w.noteEnd(w.Nodes[placed.node], id, placed.kind)
	}
	return nil
}

// count adds a container to the tallies and the digest, or with -1 takes it out.
func (w *World) count(app *App, container *schedulers.Container, sign int) {
	node := w.Nodes[container.Node]
	node.Live.add(container.Resource, sign)
	app.Live[node.Partition].add(container.Resource, sign)
	w.digest += uint64(sign) * hashContainer(app, node, container)
	w.touchApp(app)
	w.touchNode(node)
}

func sameApp(x, y *schedulers.AppState) bool {
	return x.State == y.State && x.Attempt == y.Attempt && x.Diagnostics == y.Diagnostics &&
		x.Priority == y.Priority && x.Expiry == y.Expiry &&
		x.Queue == y.Queue && x.Scheduled == y.Scheduled && x.Used == y.Used &&
		x.PendingContainers == y.PendingContainers && x.PendingLabelled == y.PendingLabelled &&
		x.AMCharge == y.AMCharge && x.AMPartition == y.AMPartition && slices.Equal(x.Reserved, y.Reserved) &&
		x.Preemption.Equal(&y.Preemption)
}
