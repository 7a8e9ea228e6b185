package core

import (
	"cmp"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// KeyID is a SchedulerRequestKey.
type KeyID struct {
	Priority  int32
	RequestID int64
	Grows     *Container // the container that it is an increase of, or nil
}

// Compare gives the order in which keys are served. Increases come last.
func (k KeyID) Compare(other KeyID) int {
	order := cmp.Or(cmp.Compare(k.Priority, other.Priority), cmp.Compare(k.RequestID, other.RequestID))
	switch {
	case k.Grows == other.Grows:
		return order
	case k.Grows == nil:
		return -1
	case other.Grows == nil:
		return 1
	}
	return cmp.Or(order, k.Grows.ID.Compare(other.Grows.ID))
}

// RequestID returns the id of a ResourceRequest, which may have been given none.
func (c *Cluster) RequestID(given *int64) int64 {
	switch {
	case given != nil:
		return *given
	case c.Has(release.ClientHasOwnKeys):
		return -1
	}
	return 0
}

// keyHash is the hash code of a SchedulerRequestKey, or of a bare Priority.
func (a *Attempt) keyHash(id KeyID) int32 {
	if !a.cluster.Has(release.AsksByKey) {
		return java.PriorityHash(id.Priority)
	}
	var grown int32
	if id.Grows != nil {
		grown = java.ContainerHash(id.Grows.ID)
	}
	return java.KeyHash(id.Priority, id.RequestID, grown)
}

func (c *Container) requestID() schedulers.Optional[int64] {
	return schedulers.Optional[int64]{Value: c.Key.RequestID, Present: c.Attempt.cluster.Has(release.RequestIDs)}
}
