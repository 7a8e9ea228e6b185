package core

// A sizing is a container's size, and what resizing has left. The containers of
// an ask share one, so it is replaced and never changed.
type sizing struct {
	size      Resource
	resized   bool
	version   int
	confirmed Resource // lastConfirmedResource, which no decrease lowers
}

func (k *Key) sizingOf(size Resource) *sizing {
	if k.lastSizing == nil || k.lastSizing.size != size {
		k.lastSizing = &sizing{size: size}
	}
	return k.lastSizing
}

// ownSizing returns a copy that the container alone has, to be changed.
func (c *Container) ownSizing() *sizing {
	c.sizing = new(*c.sizing)
	return c.sizing
}

// Size is the container's resource.
func (c *Container) Size() Resource { return c.sizing.size }

func (c *Container) setSize(size Resource) { c.ownSizing().size = size }

// Version counts the new sizes that the container's AM was told of.
func (c *Container) Version() int { return c.sizing.version }

// SetVersion comes before the change of size that it counts.
func (c *Container) SetVersion(version int) {
	own := c.ownSizing()
	if !own.resized {
		own.resized, own.confirmed = true, own.size
	}
	own.version = version
}
