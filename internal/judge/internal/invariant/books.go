package invariant

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

type tally state.Tally

func (t tally) plus(other tally, sign int) tally {
	return tally{t.Resource.Add(other.Resource.Times(int64(sign))), t.Count + sign*other.Count}
}

func (t tally) isNegative() bool { return t.Count < 0 || isNegative(t.Resource, t.Resource.Len()) }

// share is what apps hold in one partition.
type share struct {
	live, reserved tally
	am             schedulers.Resource
}

func (s *share) add(other *share, sign int) {
	s.live = s.live.plus(other.live, sign)
	if other.reserved.Count != 0 {
		s.reserved = s.reserved.plus(other.reserved, sign)
	}
	s.am = s.am.Add(other.am.Times(int64(sign)))
}

// holdings is what one app has, or all those in and below a queue.
type holdings struct {
	shares                   []share // by partition
	sum                      share   // see total
	apps                     int
	pending, pendingLabelled int
}

func (h *holdings) add(other *holdings, sign int) {
	for i := range other.shares {
		h.shares[i].add(&other.shares[i], sign)
	}
	h.apps += sign * other.apps
	h.pending += sign * other.pending
	h.pendingLabelled += sign * other.pendingLabelled
}

// total is good until the holdings change.
func (h *holdings) total() *share {
	if len(h.shares) == 1 {
		return &h.shares[0]
	}
	h.sum = share{}
	for i := range h.shares {
		h.sum.add(&h.shares[i], 1)
	}
	return &h.sum
}

// ledger is the part of a queue's figures that its parent sums.
type ledger struct {
	used       tally
	partitions []schedulers.Resource
	apps       int
}

func (l *ledger) add(other *ledger, sign int) {
	l.used = l.used.plus(other.used, sign)
	l.apps += sign * other.apps
	for i, used := range other.partitions {
		l.partitions[i] = l.partitions[i].Add(used.Times(int64(sign)))
	}
}

// account is the auditor's page for a queue path, whether or not it has a queue.
type account struct {
	path   string
	parent *account
	queue  *state.Queue

	held          holdings
	own, children ledger // as last reported
	busy, due     bool
}

type appEntry struct {
	account       *account
	held          holdings
	reserved      []schedulers.Reservation
	unended, busy bool
}

type nodeEntry struct {
	total, allocated schedulers.Resource // as last reported
	reservations     int
	holders          schedulers.AppID // the sum of their apps' ids
	busy             bool

	// stopping holds the containers that are no longer live, but that the node
	// may still be charged for.
	stopping      map[schedulers.ContainerID]schedulers.Resource
	stoppingTally tally
}

func (a *Auditor) account(path string) *account {
	found := a.accounts[path]
	if found == nil {
		partitions := len(a.world.Partitions)
		found = &account{path: path}
		found.held.shares = make([]share, partitions)
		found.own.partitions = make([]schedulers.Resource, partitions)
		found.children.partitions = make([]schedulers.Resource, partitions)
		if dot := strings.LastIndexByte(path, '.'); dot >= 0 {
			found.parent = a.account(path[:dot])
		}
		a.accounts[path] = found
	}
	return found
}

func (a *Auditor) markDue(due *account) {
	if !due.due {
		due.due, a.dueAccounts = true, append(a.dueAccounts, due)
	}
}

// recount keeps count of the flags that are set.
func recount(count *int, flag *bool, set bool) {
	if set && !*flag {
		*count++
	} else if *flag && !set {
		*count--
	}
	*flag = set
}

func (a *Auditor) bookApp(app *state.App) {
	if app.ID == 0 {
		return // not submitted
	}
	for len(a.apps) < int(app.ID) {
		a.apps = append(a.apps, appEntry{held: holdings{shares: make([]share, len(a.world.Partitions))}})
	}
	entry := &a.apps[app.ID-1]
	a.post(entry, -1)
	if entry.account == nil || entry.account.path != app.Queue {
		entry.account = a.account(app.Queue)
	}
	a.measure(app, &entry.held)
	a.post(entry, 1)
	if !slices.Equal(entry.reserved, app.Reserved) {
		a.postReservations(app.ID, entry.reserved, -1)
		a.postReservations(app.ID, app.Reserved, 1)
		entry.reserved = app.Reserved
	}
	recount(&a.unended, &entry.unended, !state.IsFinal(app.State))
	recount(&a.busyEntities, &entry.busy, appLeftover(app).name != "")
}

func (a *Auditor) measure(app *state.App, held *holdings) {
	*held = holdings{shares: held.shares, pending: app.PendingContainers, pendingLabelled: app.PendingLabelled}
	if app.Scheduled {
		held.apps = 1
	}
	for i, name := range a.world.Partitions {
		if held.shares[i] = (share{live: tally(app.Live[i])}); name == app.AMPartition {
			held.shares[i].am = app.AMCharge
		}
	}
	for _, reservation := range app.Reserved {
		reserved := &held.shares[a.world.Nodes[reservation.Node].Partition].reserved
		*reserved = reserved.plus(tally{reservation.Resource, 1}, 1)
	}
}

func (a *Auditor) post(entry *appEntry, sign int) {
	for above := entry.account; above != nil; above = above.parent {
		above.held.add(&entry.held, sign)
		a.markDue(above)
	}
}

func (a *Auditor) postReservations(app schedulers.AppID, reservations []schedulers.Reservation, sign int) {
	for _, reservation := range reservations {
		entry := &a.nodes[reservation.Node]
		entry.reservations += sign
		entry.holders += schedulers.AppID(sign) * app
		a.dueNodes = append(a.dueNodes, reservation.Node)
	}
}

func (a *Auditor) bookQueue(queue *state.Queue) {
	booked := a.account(queue.Path)
	a.postLedger(booked, -1)
	booked.queue, booked.own = nil, ledger{partitions: booked.own.partitions}
	clear(booked.own.partitions)
	if !queue.Removed {
		booked.queue = queue
		booked.own.used, booked.own.apps = tally{queue.Used, queue.NumContainers.Value}, queue.NumApps
		for i := range queue.Partitions {
			booked.own.partitions[i] = queue.Partitions[i].Used
		}
	}
	a.markDue(booked)
	a.postLedger(booked, 1)
	recount(&a.busyEntities, &booked.busy, !queue.Removed && (queue.NumApps != 0 || queueLeftover(queue).name != ""))
}

func (a *Auditor) postLedger(child *account, sign int) {
	if child.parent != nil {
		child.parent.children.add(&child.own, sign)
		a.markDue(child.parent)
	}
}

func (a *Auditor) bookNode(node *state.Node) {
	entry := &a.nodes[node.ID]
	registered := entry.total == none
	if entry.total != node.Total {
		a.nodeTotal = a.nodeTotal.Sub(entry.total).Add(node.Total)
	}
	entry.total, entry.allocated = node.Total, node.Allocated
	a.bookStopping(node, entry, registered)
	recount(&a.busyEntities, &entry.busy, node.NumContainers != 0 && entry.stoppingTally.Count <= 0 || a.nodeLeftover(node).name != "")
}

func (a *Auditor) bookStopping(node *state.Node, entry *nodeEntry, registered bool) {
	if !a.awaitsReports || !node.Scheduled || node.NumContainers == node.Live.Count {
		if entry.stopping != nil {
			entry.stopping, entry.stoppingTally = nil, tally{}
		}
		return
	}
	if entry.stopping == nil {
		entry.stopping = map[schedulers.ContainerID]schedulers.Resource{}
	}
	if registered && a.recovers { // what was recovered and ended within this step was never seen live
		entry.stoppingTally = tally{node.Allocated, node.NumContainers}.plus(tally(node.Live), -1)
	}
	for id, size := range a.world.EndedOn(node) {
		entry.stopping[id] = size
		entry.stoppingTally = entry.stoppingTally.plus(tally{size, 1}, 1)
	}
	for id := range a.world.ReportedBy(node) {
		if size, ok := entry.stopping[id]; ok {
			delete(entry.stopping, id)
			entry.stoppingTally = entry.stoppingTally.plus(tally{size, 1}, -1)
		}
	}
}
