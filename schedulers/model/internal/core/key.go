package core

import (
	"iter"
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// Ask is a ResourceRequest.
type Ask struct {
	KeyID
	Size     Resource
	Count    int
	Location Location
	Label    Partition
	Relax    bool
	arrival  uint32 // see stamp
}

// Key is a SchedulerRequestKey with all that an attempt keeps under it. It
// lasts as long as the attempt.
type Key struct {
	KeyID

	// Partition is getPrimaryRequestedNodePartition.
	Partition Partition

	// Counters that the schedulers keep.
	Opportunities, MissedUnlabelled, ReReservations int
	LastScheduled                                   int64 // 0 for never

	// Reservations is the key's entry in reservedContainers. Read it only.
	Reservations reservations

	Own any // the scheduler's own record of it

	anywhere    Ask
	hasAnywhere bool
	local       map[Location]*Ask
	arrival     uint32 // see stamp
	lastTaken   *takenAsks
	lastSizing  *sizing
	askedAfter  int64 // the last Turn before its count rose from zero
}

type reservations = java.HashMap[*Node, *Container]

// Any returns the request for Anywhere, or nil. Read it only.
func (k *Key) Any() *Ask {
	if !k.hasAnywhere {
		return nil
	}
	return &k.anywhere
}

// At returns the request for a location, or nil. Read it only.
func (k *Key) At(location Location) *Ask {
	if location == Anywhere {
		return k.Any()
	}
	if len(k.local) == 0 {
		return nil
	}
	return k.local[location]
}

// Count is getOutstandingAsksCount.
func (k *Key) Count(location Location) int {
	if ask := k.At(location); ask != nil {
		return ask.Count
	}
	return 0
}

// NumLocations is getUniqueLocationAsks, which counts Anywhere too.
func (k *Key) NumLocations() int {
	if k.hasAnywhere {
		return len(k.local) + 1
	}
	return len(k.local)
}

// LocalAsks yields the requests for hosts and racks, in no fixed order.
func (k *Key) LocalAsks() iter.Seq[*Ask] { return maps.Values(k.local) }

// CanDelayTo is canDelayTo: no request at that location forbids relaxing to it.
func (k *Key) CanDelayTo(location Location) bool {
	ask := k.At(location)
	return ask == nil || ask.Relax
}

// CanAllocate is AppSchedulingInfo.checkAllocation.
func (k *Key) CanAllocate(locality Locality, node *Node) bool {
	return k.Count(Anywhere) > 0 &&
		(locality == OffSwitch || k.Count(node.Rack) > 0) &&
		(locality != NodeLocal || k.Count(node.Host) > 0)
}

func (k *Key) put(ask Ask) {
	if ask.Location == Anywhere {
		k.anywhere, k.hasAnywhere, k.Partition = ask, true, ask.Label
		return
	}
	if k.local == nil {
		k.local = map[Location]*Ask{}
	}
	stored := ask
	k.local[ask.Location] = &stored
}

func (k *Key) forget() { k.hasAnywhere, k.local, k.Partition = false, nil, DefaultPartition }

// Key returns the attempt's key with that id.
func (a *Attempt) Key(id KeyID) *Key {
	i, found := slices.BinarySearchFunc(a.allKeys, id, (*Key).Compare)
	if !found {
		a.allKeys = slices.Insert(a.allKeys, i, &Key{KeyID: id})
	}
	return a.allKeys[i]
}

// list puts a key among Keys, or takes it out.
func (a *Attempt) list(key *Key, listed bool) {
	switch i, found := slices.BinarySearchFunc(a.Keys, key.KeyID, (*Key).Compare); {
	case listed && !found:
		a.Keys = slices.Concat(a.Keys[:i], []*Key{key}, a.Keys[i:])
	case !listed && found:
		a.Keys = slices.Concat(a.Keys[:i], a.Keys[i+1:])
	}
}
