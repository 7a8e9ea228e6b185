package fair

import (
	"fmt"
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// A rule is a reason for which an attempt does not get a container on a node.
type rule uint8

const (
	noRule rule = iota
	nothingAsked
	blacklisted
	strictLocality
	localityDelay
	nodeTooSmall

	// An AM's diagnostics tell of these.
	runningAppLimit
	userAppLimit
	amShareLimit
	queueMaximum
	nodeFull
	nodeFullAndReserved
)

// A hold is a rule with the figures at the time.
type hold struct {
	cluster     *core.Cluster
	rule        rule
	queue, user string
	size        resource
	maxShare    resource
}

// holdBack is told of every rule that stands in an attempt's way.
// Mirrors FSAppAttempt.updateAMDiagnosticMsg.
func (s *scheduler) holdBack(a *attempt, why rule, q *queue, size resource) {
	if why >= runningAppLimit && a.WaitingForAM() && s.has(release.FairExplainsWaitingAM) {
		if held := (hold{s.cluster, why, q.name, a.App.User, size, q.maxShare}); held != a.held || !a.Says(core.AMInactive, &a.held) {
			a.held = held
			a.NoteAM(core.AMInactive, &a.held)
		}
	}
}

func (h *hold) String() string {
	request := " (Resource request: " + h.cluster.Text(h.size) + " exceeds "
	switch h.rule {
	case runningAppLimit:
		return fmt.Sprintf(`The queue "%s" has reached the maximum limit of runnable applications.`, h.queue)
	case userAppLimit:
		return fmt.Sprintf(`The user "%s" has reached the maximum limit of runnable applications.`, h.user)
	case amShareLimit:
		return request + "maximum AM resource allowed)."
	case queueMaximum:
		return request + "current queue or its parents maximum resource allowed)." + h.quotedMaximum()
	case nodeFullAndReserved:
		return request + "the available resources of the node and the request is reserved)"
	default:
		return request + "the available resources of the node and the request cannot be reserved)"
	}
}

func (h *hold) quotedMaximum() string {
	if !h.cluster.Has(release.FairQuotesMaxShare) {
		return ""
	}
	shown := h.maxShare
	shown.VCores = min(shown.VCores, math.MaxInt32)
	return " Max share of queue: " + h.cluster.Text(shown)
}
