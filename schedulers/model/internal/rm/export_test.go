package rm

import "github.com/hcl-test/hcl-test/schedulers"

// Everything reads all queues, apps, nodes and live containers, touched or not.
func Everything(running schedulers.ResourceManager) (all schedulers.Changes) {
	m := running.(*manager)
	for _, queue := range m.Scheduler.Queues() {
		var state schedulers.QueueState
		report(queue, &state)
		all.Queues = append(all.Queues, state)
	}
	for _, a := range m.apps {
		if a == nil {
			continue
		}
		all.Apps = append(all.Apps, m.appState(a))
		if a.Attempt != nil {
			for _, container := range a.Attempt.LiveContainers() {
				all.Allocated = append(all.Allocated, container.Record())
			}
		}
	}
	for _, n := range m.Nodes {
		if n.State != 0 {
			all.Nodes = append(all.Nodes, nodeState(n))
		}
	}
	return all
}
