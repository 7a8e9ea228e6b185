package core

import "slices"

// Unclaimed is ContainerAllocationExpirer: the containers that an AM has
// collected and no node has reported, oldest first.
type Unclaimed struct {
	waiting []unclaimed // removed ones leave gaps, until those are half of it
	first   uint32      // the claim of waiting[0]
	gaps    int
}

type unclaimed struct {
	container *Container // nil in a gap
	since     int64
}

func (u *Unclaimed) add(c *Container, now int64) {
	if u.gaps > len(u.waiting)/2 {
		u.waiting, u.gaps = slices.DeleteFunc(u.waiting, func(w unclaimed) bool { return w.container == nil }), 0
		for i, w := range u.waiting {
			w.container.claim = u.first + uint32(i)
		}
	}
	c.unclaimed, c.claim = true, u.first+uint32(len(u.waiting))
	u.waiting = append(u.waiting, unclaimed{c, now})
}

// Remove stops watching a container.
func (u *Unclaimed) Remove(c *Container) {
	if c.unclaimed {
		c.unclaimed, u.waiting[c.claim-u.first].container = false, nil
		u.gaps++
	}
}

// TakeBefore removes and returns those collected before that time, by id.
func (u *Unclaimed) TakeBefore(time int64) []*Container {
	var due []*Container
	for ; len(u.waiting) > 0 && u.waiting[0].since < time; u.waiting, u.first = u.waiting[1:], u.first+1 {
		if c := u.waiting[0].container; c != nil {
			c.unclaimed = false
			due = append(due, c)
		} else {
			u.gaps--
		}
	}
	slices.SortFunc(due, func(a, b *Container) int { return a.ID.Compare(b.ID) })
	return due
}
