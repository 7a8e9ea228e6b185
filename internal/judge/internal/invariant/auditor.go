// Package invariant checks that a scheduler's ledgers agree with each other and
// with the containers that exist. Each rule allows for what Hadoop does by
// design, so that a breach is a bug.
//
// The auditor keeps books of its own, which it brings up to date from what a
// step changed. So a step costs what it touched, and allocates nothing.
package invariant

import (
	"fmt"
	"slices"

	"github.com/hashicorp/go-version"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// Breach is the first time that an invariant did not hold.
type Breach struct {
	Invariant string // without its prefix
	Message   string
	Ledgers   []Ledger // the two that parted, if the invariant compares two
}

// Ledger is one side of a comparison.
type Ledger struct{ Name, Value string }

// Auditor follows one run.
type Auditor struct {
	design
	world *state.World
	types []string // of resources, by number

	accounts map[string]*account // by queue path
	apps     []appEntry          // by AppID - 1
	nodes    []nodeEntry         // by NodeID

	dueAccounts []*account
	dueNodes    []schedulers.NodeID // besides those that changed

	nodeTotal    schedulers.Resource
	unended      int // apps that were submitted and have not ended
	busyEntities int // queues, apps and nodes with a figure that is not zero

	unswept int // entities that changed since the last AuditAll

	silent   []string // invariants that are skipped, or broken already
	breaches []Breach
}

// NewAuditor returns the auditor of a run. A nil release counts as the latest.
func NewAuditor(s *scenario.Scenario, w *state.World, release *version.Version) *Auditor {
	return &Auditor{
		design:   designOf(s, release),
		world:    w,
		types:    append([]string{"memory", "vcores"}, s.Cluster.ResourceTypes...),
		accounts: map[string]*account{},
		nodes:    make([]nodeEntry, len(w.Nodes)),
		silent:   slices.Clone(s.SkipInvariants),
	}
}

// AuditChanges must be called after each step, while the world lists what it
// changed. It returns the invariants that broke for the first time.
func (a *Auditor) AuditChanges() []Breach {
	a.breaches = nil
	changed := &a.world.Changed
	a.unswept += len(changed.Apps) + len(changed.Queues) + len(changed.Nodes)
	for _, app := range changed.Apps {
		a.bookApp(app)
		a.auditApp(app)
	}
	for _, queue := range changed.Queues {
		a.bookQueue(queue)
	}
	for _, node := range changed.Nodes {
		a.auditRoom(node)
		a.bookNode(node)
		a.auditNode(node)
	}
	for _, id := range a.dueNodes {
		a.auditNode(a.world.Nodes[id])
	}
	for _, due := range a.dueAccounts {
		due.due = false
		a.auditQueue(due)
	}
	a.dueAccounts, a.dueNodes = a.dueAccounts[:0], a.dueNodes[:0]
	a.auditCluster()
	return a.breaches
}

// SweepIsDue keeps the cost of AuditAll in proportion to what the steps changed.
func (a *Auditor) SweepIsDue() bool {
	const sweptPerChange = 8
	return sweptPerChange*a.unswept >= len(a.world.Apps)+len(a.world.Nodes)+len(a.world.Queues)
}

// AuditAll looks at everything, between steps. It is a net under AuditChanges,
// and finds nothing new unless that has a fault.
func (a *Auditor) AuditAll() []Breach {
	a.breaches, a.unswept = nil, 0
	for _, app := range a.world.Apps {
		a.auditApp(app)
	}
	for _, node := range a.world.Nodes {
		a.auditNode(node)
	}
	for _, queue := range a.world.Queues {
		a.auditQueue(a.account(queue.Path))
	}
	a.auditCluster()
	return a.breaches
}

func (a *Auditor) auditCluster() {
	a.sameResource(scenario.NodeLedger, &figure{}, "cluster.total", a.world.Cluster.Total, "the nodes' totals come to", a.nodeTotal)
	if a.unended == 0 && a.busyEntities > 0 && a.watches(scenario.ZeroAtEnd) {
		a.findLeftover()
	}
}

func (a *Auditor) watches(invariant string) bool { return !slices.Contains(a.silent, invariant) }

func (a *Auditor) breach(invariant, format string, arguments ...any) {
	a.silent = append(a.silent, invariant)
	a.breaches = append(a.breaches, Breach{Invariant: invariant, Message: fmt.Sprintf(format, arguments...)})
}

// part is a breach by a figure that differs from what its source says.
func (a *Auditor) part(invariant string, f figure, got, source, want string) {
	a.breach(invariant, "%s is %s, but %s %s", f, got, source, want)
	a.breaches[len(a.breaches)-1].Ledgers = []Ledger{{f.String(), got}, {source, want}}
}
