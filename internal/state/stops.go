package state

import (
	"iter"

	"github.com/hcl-test/hcl-test/schedulers"
)

// stops holds what has stopped on the nodes since the last Settle. Few steps
// need it, so it is two plain lists, in which each node's entries are chained.
type stops struct {
	ended    []endedContainer
	reported []reportedContainer
}

// link is an index in one of the lists, plus one; 0 ends a chain.
type link int32

type endedContainer struct {
	id      schedulers.ContainerID
	kind    int32 // among its application's
	earlier link
}

type reportedContainer struct {
	id      schedulers.ContainerID
	earlier link
}

// NoteReport records the completions in a heartbeat that the target has taken.
func (w *World) NoteReport(heartbeat *schedulers.NodeHeartbeat) {
	if len(heartbeat.Completed) == 0 || heartbeat.Unhealthy {
		return
	}
	node := w.Nodes[heartbeat.Node]
	for _, completion := range heartbeat.Completed {
		w.stops.reported = append(w.stops.reported, reportedContainer{completion.ID, node.lastReported})
		node.lastReported = link(len(w.stops.reported))
	}
	w.touchNode(node)
}

func (w *World) noteEnd(node *Node, id schedulers.ContainerID, kind int32) {
	w.stops.ended = append(w.stops.ended, endedContainer{id, kind, node.lastEnded})
	node.lastEnded = link(len(w.stops.ended))
}

// HasStops reports whether EndedOn or ReportedBy has anything for the node.
func (n *Node) HasStops() bool { return n.lastEnded != 0 || n.lastReported != 0 }

// EndedOn yields the containers on a node that have stopped being live since
// the last Settle, with their sizes.
func (w *World) EndedOn(node *Node) iter.Seq2[schedulers.ContainerID, schedulers.Resource] {
	return func(yield func(schedulers.ContainerID, schedulers.Resource) bool) {
		for at := node.lastEnded; at != 0; at = w.stops.ended[at-1].earlier {
			ended := &w.stops.ended[at-1]
			if !yield(ended.id, w.Submitted(ended.id.App).Containers.kinds[ended.kind].resource) {
				return
			}
		}
	}
}

// ReportedBy yields those that its NodeManager has reported as complete since then.
func (w *World) ReportedBy(node *Node) iter.Seq[schedulers.ContainerID] {
	return func(yield func(schedulers.ContainerID) bool) {
		for at := node.lastReported; at != 0 && yield(w.stops.reported[at-1].id); {
			at = w.stops.reported[at-1].earlier
		}
	}
}
