package conf

import "maps"

// With returns the configuration with a key set. The first call copies the keys,
// and later ones change that copy.
func (c *Conf) With(key, value string) *Conf {
	if c.original == nil {
		config, original := c.Config, c
		config.Properties = maps.Clone(c.Properties)
		c = New(config, c.release, c.types)
		c.original = original
	}
	c.Properties[key], c.sorted, c.matches = value, nil, nil
	c.all.note(key)
	return c
}

// Original returns the configuration without what With has set.
func (c *Conf) Original() *Conf {
	if c.original != nil {
		return c.original
	}
	return c
}
