package core

// Reserve records a reservation, or counts that it was made again. The
// scheduler itself calls Node.Reserve and Metrics.AddReserved.
// Mirrors SchedulerApplicationAttempt.reserve.
func (a *Attempt) Reserve(c *Container) {
	if c.Pin(); c.State == New {
		a.Reserved.Add(c.Node.Partition, c.Size())
		c.Key.ReReservations, c.State = 0, Reserved
	} else {
		c.Key.ReReservations++
	}
	a.reservedKeys.Put(c.Key, a.keyHash(c.Key.KeyID), c.Key)
	c.Key.Reservations.Put(c.Node, c.Node.Hash, c)
	a.App.Touch()
}

// Unreserve forgets a reservation, lowers Reserved, and returns the container,
// or nil if there was none. Mirrors internalUnreserve, less the metrics and the node.
func (a *Attempt) Unreserve(key *Key, node *Node) *Container {
	c := key.Reservations.Remove(node, node.Hash)
	if c == nil {
		return nil
	}
	if key.Reservations.Len() == 0 {
		a.reservedKeys.Remove(key, a.keyHash(key.KeyID))
		key.Reservations = reservations{} // Hadoop's next map starts small again
	}
	key.ReReservations = 0
	a.Reserved.Sub(node.Partition, c.Size())
	a.App.Touch()
	return c
}

// ReservedContainers is getReservedContainers: a copy, in Hadoop's order.
func (a *Attempt) ReservedContainers() []*Container {
	if a.reservedKeys.Len() == 0 {
		return nil
	}
	all := make([]*Container, 0, a.reservedKeys.Len())
	for key := range a.reservedKeys.All() {
		for _, c := range key.Reservations.All() {
			all = append(all, c)
		}
	}
	return all
}
