// Package conf reads Hadoop's keys as its Configuration class does.
package conf

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Conf is a configuration as one release sees it.
type Conf struct {
	schedulers.Config
	Section // of all keys

	release  release.Release
	types    []string
	sorted   []string     // the keys, once asked for
	matches  []keys.Match // likewise
	original *Conf        // see With
}

// New returns the configuration of a cluster with those custom resource types.
func New(config schedulers.Config, r release.Release, types []string) *Conf {
	all := &properties{texts: config.Properties}
	for key := range all.texts {
		all.note(key)
	}
	return &Conf{Config: config, Section: Section{all: all}, release: r, types: types}
}

// Keys returns the keys that are set, sorted. The list is shared.
func (c *Conf) Keys() []string {
	if c.sorted == nil {
		c.sorted = slices.AppendSeq(make([]string, 0, len(c.Properties)), maps.Keys(c.Properties))
		slices.Sort(c.sorted)
	}
	return c.sorted
}

// Matches returns the row of each of Keys, which is nil for one that is unknown.
func (c *Conf) Matches() []keys.Match {
	if c.matches == nil {
		c.matches = make([]keys.Match, len(c.Properties))
		for i, key := range c.Keys() {
			c.matches[i], _ = keys.Lookup(key)
		}
	}
	return c.matches
}

// Under returns the section of the keys that begin with a prefix, a path and a dot.
func (c *Conf) Under(prefix, path string) Section { return Section{c.all, prefix, path} }
