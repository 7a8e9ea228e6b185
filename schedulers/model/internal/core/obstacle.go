package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
)

// This file has the obstacles that the schedulers share.

// Turn is what came of a node's last heartbeat. No decision depends on it.
type Turn struct {
	Number   int64    // among the heartbeats of all nodes, from 1
	Taker    *Attempt // the last to get a container
	Rejected *Attempt // the last whose proposal was rejected
}

// BeginTurn comes before the scheduler sees a node's heartbeat.
func (c *Cluster) BeginTurn(node *Node) {
	c.turns++
	node.Turn = Turn{Number: c.turns}
}

// Fits reports whether the ask fits in that much.
func (q Inquiry) Fits(room Resource) bool {
	return q.Size.Memory <= room.Memory && (q.MemoryOnly || calc.Fits(q.Size, room))
}

// HasReserved reports whether the node is reserved for this very ask.
func (q Inquiry) HasReserved(node *Node) bool {
	return node.Reserved != nil && node.Reserved.Key == q.Key
}

// WentUnused reports whether the node has sent a heartbeat since the ask, and
// no app got anything of the last one.
func (q Inquiry) WentUnused(node *Node) bool {
	return node.Turn.Number > q.Key.askedAfter && node.Turn.Taker == nil
}

// Blacklisted is for a node that the attempt avoids.
func (q Inquiry) Blacklisted() *Obstacle {
	return &Obstacle{why.Blacklist, func(nodes string) string {
		if q.Attempt.WaitingForAM() {
			return "the ResourceManager avoids " + nodes + " for this AM, after an earlier attempt failed"
		}
		return "its AM has blacklisted " + nodes
	}}
}

// Barred is for a node that relax_locality = false rules out.
func (q Inquiry) Barred() *Obstacle {
	return &Obstacle{why.StrictLocality, func(nodes string) string {
		return fmt.Sprintf("it asks for %s without relaxing locality, which rules out %s", q.Places(), nodes)
	}}
}

// Places names the hosts that the ask prefers, or else the racks.
func (q Inquiry) Places() string {
	var hosts, racks []string
	for ask := range q.Key.LocalAsks() {
		switch name := q.Attempt.cluster.LocationName(ask.Location); {
		case ask.Count <= 0:
		case strings.HasPrefix(name, "/"):
			racks = append(racks, name)
		default:
			hosts = append(hosts, name)
		}
	}
	if len(hosts) == 0 {
		hosts = racks
	}
	const named = 3
	switch slices.Sort(hosts); {
	case len(hosts) == 0:
		return "places that have no ask left"
	case len(hosts) > named:
		return fmt.Sprintf("%s or %d more", strings.Join(hosts[:named], ", "), len(hosts)-named)
	}
	return strings.Join(hosts, " or ")
}

// TooSmall is for a node that could not hold the ask if it were empty.
func (q Inquiry) TooSmall(node *Node) *Obstacle {
	return &Obstacle{why.NodeTooSmall, func(string) string {
		return fmt.Sprintf("it needs %s, and the largest node that it may use, %s, has %s in all", q.Amount(q.Size), node.Name, q.Amount(node.Total))
	}}
}

// Occupied returns what keeps the ask from a node that is too full, or is
// reserved for another. It is nil if the node is neither.
func (q Inquiry) Occupied(node *Node) *Obstacle {
	fits, held := q.Fits(node.Available), node.Reserved
	switch {
	case fits && (held == nil || q.HasReserved(node)):
		return nil
	case fits:
		return &Obstacle{why.Reservation, func(string) string {
			return fmt.Sprintf("%s has %s free, but is reserved for %s at priority %d of app %s",
				node.Name, q.Amount(node.Available), q.Amount(held.Size()), held.Key.Priority, held.Attempt.App.Name)
		}}
	}
	return &Obstacle{why.NoRoom, func(string) string {
		room := fmt.Sprintf("has %s free of %s", q.Amount(node.Available), q.Amount(node.Total))
		if q.HasReserved(node) {
			return fmt.Sprintf("it needs %s and has reserved %s, which %s", q.Amount(q.Size), node.Name, room)
		}
		if held != nil {
			room += ", and is reserved for app " + held.Attempt.App.Name
		}
		return fmt.Sprintf("it needs %s, and the emptiest node that it may use, %s, %s", q.Amount(q.Size), node.Name, room)
	}}
}

// OldSize is for a node that is offered to an ask for its host or rack, if that
// keeps a size which the priority had earlier, and which does not fit.
func (q Inquiry) OldSize(node *Node) *Obstacle {
	local := q.Key.At(node.Rack)
	if local == nil || local.Count <= 0 {
		return nil
	}
	if q.Key.Count(node.Host) > 0 {
		local = q.Key.At(node.Host)
	}
	if q.Size = local.Size; q.Fits(node.Available) {
		return nil
	}
	return Bar(why.NoRoom, "its ask for %s keeps the earlier size of %s, and %s has %s free",
		q.Attempt.cluster.LocationName(local.Location), q.Amount(q.Size), node.Name, q.Amount(node.Available))
}

// BehindOwn returns the first more urgent priority that goesFirst, as an obstacle.
func (q Inquiry) BehindOwn(goesFirst func(*Key) bool) *Obstacle {
	for _, key := range q.Attempt.Keys {
		if key.Compare(q.Key.KeyID) < 0 && key.Count(Anywhere) > 0 && goesFirst(key) {
			return &Obstacle{why.BehindAnother, func(string) string {
				return fmt.Sprintf("its own ask for %s is served first", q.words(key))
			}}
		}
	}
	return nil
}

// awaitTurn is for a node on which nothing stands in the way.
func (q Inquiry) awaitTurn(node *Node) *Obstacle {
	rule, turn := why.AwaitsTurn, node.Turn
	if turn.Number <= q.Key.askedAfter {
		rule = why.NoHeartbeat
	}
	return &Obstacle{rule, func(string) string {
		room := fmt.Sprintf("%s has %s free", node.Name, q.Amount(node.Available))
		switch {
		case rule == why.NoHeartbeat:
			return room + ", but has not sent a heartbeat since the ask"
		case turn.Taker == q.Attempt:
			return room + ", and its last heartbeat gave this app a container; the rest wait for later heartbeats"
		case turn.Taker != nil:
			return fmt.Sprintf("%s, but its last heartbeat went to app %s", room, turn.Taker.App.Name)
		}
		return room + ", and no rule is in the way now; it waits for that node's next heartbeat"
	}}
}
