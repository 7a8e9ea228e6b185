package layout

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// WithInlineConfig copies a tree, with each config written afresh as its release
// reads it. The copy is only good for printing.
func WithInlineConfig(tree *scenario.Scenario) (inlined *scenario.Scenario, err error) {
	inlined = tree.WithConfigs(func(config *scenario.Config) *scenario.Config {
		if err == nil {
			config, err = inlineConfig(config, tree.Release)
		}
		return config
	})
	return inlined, err
}

func inlineConfig(c *scenario.Config, release string) (*scenario.Config, error) {
	if !slices.ContainsFunc(c.Entries, func(entry scenario.ConfigEntry) bool { return entry.Text == "" }) {
		return c, nil
	}
	read := c.As(release)
	if fault := read.Fault(); fault != nil {
		return nil, fault
	}
	inline, err := Inline(OfItsKinds(c, read)...)
	if err == nil {
		inline.ImpliedLabels = c.ImpliedLabels
	}
	return inline, err
}

// OfItsKinds writes a reading as the kinds of file that c has, since a refresh
// replaces only the kinds that it names.
func OfItsKinds(c *scenario.Config, read *hadoopconf.Reading) []hadoopconf.Document {
	documents := read.Documents() // the site's, and then the one of the queues
	isRefresh, hasSiteKeys := c.Before != nil && !c.Swapped, len(read.ResourceTypes) > 0 || slices.ContainsFunc(read.Properties, isOfSite)
	switch {
	case isRefresh && !c.Own.HasQueuesOf(read.Scheduler):
		return documents[:1]
	case len(documents) > 1 && !c.Own.HasSite() && (isRefresh || !hasSiteKeys):
		return documents[1:]
	}
	return documents
}

func isOfSite(p hadoopconf.Property) bool { return !strings.HasPrefix(p.Key, keys.CapacityPrefix) }
