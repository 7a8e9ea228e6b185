package invariant

import (
	"fmt"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
)

// auditRoom looks for a node that was given more than it had. One that shrank
// keeps its containers, so it may have less than nothing free, but it must not
// get more. It compares with the books, so it comes before bookNode.
func (a *Auditor) auditRoom(node *state.Node) {
	before := &a.nodes[node.ID]
	if a.recovers && before.total == none {
		return // it has registered again, with whatever it runs
	}
	for i := range a.enforced(node.Available) {
		if node.Available.Amount(i) >= 0 || node.Total.Amount(i) < before.total.Amount(i) {
			continue
		}
		if a.killsLazily && node.Live.Resource.Amount(i) <= node.Total.Amount(i) {
			continue
		}
		if node.Allocated.Amount(i) > before.allocated.Amount(i) && a.watches(scenario.NonNegative) {
			a.breach(scenario.NonNegative, "node %s: available is %s, since allocated rose to %s of a total of %s",
				node.Name, a.describe(node.Available), a.describe(node.Allocated), a.describe(node.Total))
		}
	}
}

func (a *Auditor) auditNode(node *state.Node) {
	entry := &a.nodes[node.ID]
	if node.Allocated == node.Live.Resource && node.NumContainers == node.Live.Count && addsUp(node) &&
		node.ReservedFor == entry.holders && entry.reservations <= 1 && !isNegative(node.Total, node.Total.Len()) {
		return // the usual case, for each node in each round
	}
	of := figure{kind: "node", entity: node.Name}
	a.nonNegative(of, resource("total", node.Total), resource("allocated", node.Allocated), count("num_containers", node.NumContainers))
	a.auditCharge(of, node, entry.stoppingTally)
	a.sameResource(scenario.NodeLedger, &of, "available", node.Available, "total less allocated is", node.Total.Sub(node.Allocated))
	if (node.ReservedFor != entry.holders || entry.reservations > 1) && a.watches(scenario.NodeLedger) {
		a.part(scenario.NodeLedger, of.named("reserved_for"), a.reservedFor(node), "the apps with a reservation on it are", fmt.Sprintf("%q", a.holders(node)))
	}
}

// auditCharge wants a node charged for its live containers, and at most for
// those too that are stopping. One that never started is refunded at once.
func (a *Auditor) auditCharge(of figure, node *state.Node, stopping tally) {
	if stopping.Count == 0 {
		a.sameResource(scenario.NodeLedger, &of, "allocated", node.Allocated, "the live containers on it hold", node.Live.Resource)
		a.sameCount(scenario.NodeLedger, &of, "num_containers", node.NumContainers, "the live containers on it number", node.Live.Count)
		return
	}
	excess := tally{node.Allocated, node.NumContainers}.plus(tally(node.Live), -1)
	if (excess.isNegative() || stopping.plus(excess, -1).isNegative()) && a.watches(scenario.NodeLedger) {
		a.part(scenario.NodeLedger, of.named("allocated"), fmt.Sprintf("%s in %d containers", a.describe(node.Allocated), node.NumContainers),
			fmt.Sprintf("%d live ones hold", node.Live.Count),
			fmt.Sprintf("%s, and %d that are stopping %s", a.describe(node.Live.Resource), stopping.Count, a.describe(stopping.Resource)))
	}
}

func addsUp(node *state.Node) bool {
	for i := max(node.Total.Len(), node.Allocated.Len(), node.Available.Len()) - 1; i >= 2; i-- {
		if node.Allocated.Amount(i)+node.Available.Amount(i) != node.Total.Amount(i) {
			return false
		}
	}
	return node.Allocated.Memory+node.Available.Memory == node.Total.Memory && node.Allocated.VCores+node.Available.VCores == node.Total.VCores
}

func (a *Auditor) reservedFor(node *state.Node) string {
	if app := a.world.Submitted(node.ReservedFor); app != nil {
		return fmt.Sprintf("%q", app.Name)
	}
	return "null"
}

func (a *Auditor) holders(node *state.Node) (names []string) {
	for _, app := range a.world.Apps {
		for _, reservation := range app.Reserved {
			if reservation.Node == node.ID {
				names = append(names, app.Name)
			}
		}
	}
	return names
}
