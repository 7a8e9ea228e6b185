package conf

import "maps"

// With returns the configuration with a key set. The first call copies the keys,
// and later ones change that copy.
func (c *Conf) With(key, value string) *Conf {
	if c.original == nil {
		amended := *c
		amended.Properties, amended.original = maps.Clone(c.Properties), c
		amended.all = amended.Properties
		c = &amended
	}
	c.Properties[key], c.sorted = value, nil
	return c
}

// Original returns the configuration without what With has set.
func (c *Conf) Original() *Conf {
	if c.original != nil {
		return c.original
	}
	return c
}
