package reply

import (
	"bytes"

	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// The limits of all files together. docs/safety.md states them.
const (
	MaxBytes  = 50 << 20
	maxValues = 4_000_000
	maxDepth  = 200
	maxQueues = hadoopconf.MaxQueues

	maxEntries = min(scenario.MaxNodes, scenario.MaxApps)
	maxTypes   = scenario.MaxResourceTypes
)

// fits bounds the size of the tree before it is built, by the marks that can
// start a value.
func (d *document) fits(values int) bool {
	d.bytes, d.values = d.bytes+d.savedBytes, d.values+values
	switch {
	case d.bytes > MaxBytes:
		d.fail(0, "replies and SLS files may have %d MB in all. %s", MaxBytes>>20, fewerApps)
	case d.values > maxValues:
		d.fail(0, "replies and SLS files may have %d values in all. %s", maxValues, fewerApps)
	}
	return d.err == nil
}

const fewerApps = "/apps?states=ACCEPTED,RUNNING leaves out the apps that have ended"

func (d *document) occurrences(mark string) int { return bytes.Count(d.text, []byte(mark)) }

// fitsList stops at a list of too many nodes or apps before the rest is parsed.
func (d *document) fitsList(name string, length int, offset int32) bool {
	if length > maxEntries && (name == "node" || name == "app") {
		return d.within(length, name+"s", &value{offset: offset})
	}
	return true
}

func (d *document) within(entries int, kind string, v *value) bool {
	if entries > maxEntries {
		d.fail(v.offset, "there are more than %d %s, which is the limit", maxEntries, kind)
	}
	return d.err == nil
}

func (d *document) countQueue(v *value) bool {
	if d.queues++; d.queues > maxQueues {
		d.fail(v.offset, "there are more than %d queues, which is the limit", maxQueues)
	}
	return d.err == nil
}
