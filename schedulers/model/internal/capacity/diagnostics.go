package capacity

import (
	"cmp"
	"fmt"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// note holds the figures behind an AM's diagnostics, to be put into words only
// if somebody reads them.
type note struct {
	a       *attempt
	why     hold
	waiting bool // for activation

	// As of the note.
	partition   core.Partition
	share       quotedShare
	total       resource
	am          resource
	limit, used resource // the user's

	node                     *core.Node // the one that was passed over, or nil
	nodePartition            core.Partition
	nodeTotal, nodeAvailable resource
}

// quotedShare is what a note quotes of the queue's share.
type quotedShare struct {
	absCapacity, absUsedCapacity, absMaxCapacity float32
	guarantee, used, maximum, amLimit, amUsed    resource
}

var phrases = map[hold]string{
	emptyCluster:   "Skipping AM assignment as cluster resource is empty. ",
	queueAMLimit:   "Queue's AM resource limit exceeded. ",
	userAMLimit:    "User's AM resource limit exceeded. ",
	userLimit:      "User capacity has reached its maximum limit",
	amMayNotBorrow: "Skipping assigning to Node in Ignore Exclusivity mode. ",
	blacklisted:    "Skipped scheduling for this Node as its black listed. ",
	localityDelay:  "Skipping assigning to Node as request locality is not matching. ",
}

// noteInactive mirrors FiCaSchedulerApp.getPendingAppDiagnosticMessage.
func (a *attempt) noteInactive(why hold) {
	if a.WaitingForAM() {
		a.write(core.AMInactive, note{why: why, waiting: true, am: a.amSize, limit: a.leaf().userAMLimit(a.amPartition, a.leaf().memberOf(a).weight())})
	}
}

// noteActive mirrors FiCaSchedulerApp.getActivedAppDiagnosticMessage.
func (a *attempt) noteActive(n note) {
	if a.WaitingForAM() {
		a.write(core.AMActivated, n)
	}
}

// notePassedOver mirrors FiCaSchedulerApp.updateNodeInfoForAMDiagnostics.
func (a *attempt) notePassedOver(node *core.Node) {
	if a.WaitingForAM() {
		a.write(core.AMActivated, note{why: a.skipped, node: node, nodePartition: node.Partition, nodeTotal: node.Total, nodeAvailable: node.Available})
		a.skipped = free
	}
}

// skip keeps a reason for the next note of a node passed over, and returns it.
func (a *attempt) skip(why hold) hold {
	a.skipped = why
	return why
}

func (a *attempt) write(state core.AMState, n note) {
	l := a.leaf()
	s := l.in(a.amPartition)
	n.a, n.partition, n.total = a, a.amPartition, l.s.cluster.PartitionTotal(a.amPartition)
	n.share = quotedShare{s.absCapacity, s.absUsedCapacity, s.absMaxCapacity, s.guarantee, s.used, s.maximum, s.amLimit, s.amUsed}
	if n != a.note || !a.Says(state, &a.note) {
		a.note = n
		a.NoteAM(state, &a.note)
	}
}

// String reuses the words of the queue's last note where they would be the same.
func (n *note) String() string {
	last, figures := &n.a.leaf().worded, *n
	if figures.a = nil; n.why == userLimit || last.text == "" || figures != last.figures {
		last.figures, last.text = figures, n.words()
	}
	return last.text
}

type wordedNote struct {
	figures note
	text    string
}

// words concatenates, which is several times as fast as fmt: an app that waits gets a note at each offer.
func (n *note) words() string {
	cluster, share := n.a.App.Cluster, &n.share
	partition := cmp.Or(cluster.PartitionName(n.partition), "<DEFAULT_PARTITION>")
	if n.waiting {
		return phrases[n.why] + n.cause(cluster) + " Details : AM Partition = " + partition +
			"; AM Resource Request = " + cluster.Text(n.am) + "; Queue Resource Limit for AM = " + cluster.Text(share.amLimit) +
			"; User AM Resource Limit of the queue = " + cluster.Text(n.limit) + "; Queue AM Resource Usage = " + cluster.Text(share.amUsed) + "; "
	}
	var amounts string
	if cluster.Has(release.DiagnosticsQuoteResources) {
		amounts = "Queue's capacity (absolute resource) = " + cluster.Text(share.guarantee) +
			" ; Queue's used capacity (absolute resource) = " + cluster.Text(share.used) +
			" ; Queue's max capacity (absolute resource) = " + cluster.Text(share.maximum) + " ; "
	}
	return phrases[n.why] + n.cause(cluster) + " Details : AM Partition = " + partition + " ; Partition Resource = " + cluster.Text(n.total) +
		" ; Queue's Absolute capacity = " + java.FloatText(share.absCapacity*100) +
		" % ; Queue's Absolute used capacity = " + java.FloatText(share.absUsedCapacity*100) +
		" % ; Queue's Absolute max capacity = " + java.FloatText(share.absMaxCapacity*100) + " % ; " + amounts
}

// cause is what follows the phrase: the node, or the user's figures.
func (n *note) cause(cluster *core.Cluster) string {
	switch {
	case n.node != nil:
		return " Last Node which was processed for the application : " + n.node.String() + " ( Partition : [" + cluster.PartitionName(n.nodePartition) +
			"], Total resource : " + cluster.Text(n.nodeTotal) + ", Available resource : " + cluster.Text(n.nodeAvailable) + " )."
	case n.why != userLimit:
		return ""
	case cluster.Has(release.DiagnosticsQuoteUserLimit):
		return fmt.Sprintf(", user limit is %s, resource used by %s is %s.", cluster.Text(n.limit), n.a.App.User, cluster.Text(n.used))
	}
	return "."
}
