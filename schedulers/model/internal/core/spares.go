package core

// mostSpares is well above what one heartbeat ends.
const mostSpares = 1024

// spares holds the records of containers that have ended, for new ones to use.
// A busy cluster thus leaves no garbage, and finds each record in the cache.
type spares []*Container

// Pin keeps a container's record from ever standing for another container.
// Whatever may hold on to a container after its end must pin it.
func (c *Container) Pin() { c.pinned = true }

// Forget follows a container's last event. It frees the record of one that has
// led a plain life: it was observed, it ran, and its node reported its end.
func (c *Container) Forget() {
	spares := &c.Attempt.cluster.spares
	if c.State == Completed && c.visibility == gone && !c.OnNode() && !c.AM && !c.pinned && len(*spares) < mostSpares {
		*spares = append(*spares, c)
	}
}

// take returns a zeroed record.
func (s *spares) take() *Container {
	last := len(*s) - 1
	if last < 0 {
		return new(Container)
	}
	c := (*s)[last]
	*c, *s = Container{}, (*s)[:last]
	return c
}
