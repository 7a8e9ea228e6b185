package core

// mostSpares is well above what one heartbeat ends.
const mostSpares = 1024

// spares holds the records of containers that have ended, for new ones to use.
// A busy cluster thus leaves no garbage, and finds each record in the cache.
type spares []*Container

// Pin keeps a container's record from ever standing for another container.
// Whatever may hold on to a container after its end must pin it.
func (c *Container) Pin() { c.pinned = true }

// EndedPlainly reports whether a container was observed, ran until its node
// reported its end, and met nothing that pins it.
func (c *Container) EndedPlainly() bool {
	return c.State == Completed && c.visibility == gone && !c.OnNode() && !c.AM && !c.pinned
}

// Forget follows a container's last event, and frees its record if it ended plainly.
func (c *Container) Forget() {
	spares := &c.Attempt.cluster.spares
	if c.EndedPlainly() && len(*spares) < mostSpares {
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
