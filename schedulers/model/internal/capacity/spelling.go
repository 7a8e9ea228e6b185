package capacity

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// Hadoop reads a capacity in brackets twice, as absolute resources and as a
// vector, and the two readers accept different texts.
var (
	absoluteSpelling = lazyregexp.New(`^\[[\w.,\-= /]+\]$`)
	vectorSpelling   = lazyregexp.New(`^\[([\w.,\-%/]+=[\w.,\-%/]+)+\]$`)
	unitAtEnd        = lazyregexp.New(`[a-zA-Z]*$`)
)

const (
	capacitySetting = "capacity"
	maximumSetting  = "maximum-capacity"
)

// shareText reads a setting that a queue has for each label.
func (q *queue) shareText(label, setting string) string {
	if label == "" {
		return q.own().Text(setting, "")
	}
	return q.s.conf.Text(q.labelKey(label, setting), "")
}

func (s *scheduler) spellsWeight(text string) bool {
	return s.has(release.QueueWeights) && strings.HasSuffix(text, "w")
}

func (s *scheduler) spellsAbsolute(text string) bool {
	return s.has(release.AbsoluteResources) && strings.HasPrefix(text, "[") && absoluteSpelling.MatchString(text)
}

// spellsResources reports whether either reader takes the text.
func (s *scheduler) spellsResources(text string) bool {
	return s.spellsAbsolute(text) || s.has(release.CapacityVectors) && strings.Contains(text, "[") && vectorSpelling.MatchString(strings.ReplaceAll(text, " ", ""))
}

// bracketed yields the names and amounts between brackets, split as Java splits.
func bracketed(text string) func(yield func(name, amount string) bool) {
	return func(yield func(name, amount string) bool) {
		for pair := range strings.SplitSeq(strings.TrimSpace(text[1:len(text)-1]), ",") {
			if parts := strings.Split(strings.TrimRight(pair, "="), "="); len(parts) > 1 && !yield(parts[0], parts[1]) {
				return
			}
		}
	}
}

// typeIndex is the position of a resource type, or -1.
func (s *scheduler) typeIndex(name string) int {
	if name == "memory" {
		return 0
	}
	i := slices.Index(s.cluster.ResourceTypes, name)
	if i >= 2 && s.conf.Text("yarn.resource-types."+name+".units", "") != "" {
		panic(conf.Unsupported("a queue's amount of a resource type that has units (%s)", name))
	}
	return i
}

// parseAbsolute gives nothing at all where there is no memory. Mirrors
// CapacitySchedulerConfiguration.internalGetLabeledResourceRequirementForQueue.
func (s *scheduler) parseAbsolute(text string) resource {
	if !s.spellsAbsolute(text) {
		return resource{}
	}
	amounts := make([]int64, len(s.cluster.ResourceTypes))
	for name, amount := range bracketed(text) {
		if s.has(release.AbsoluteCustomResources) {
			name = strings.TrimSpace(name)
		} else if name != "memory" && name != "vcores" {
			continue
		}
		i, unit := s.typeIndex(name), unitAtEnd.FindString(amount)
		if _, known := unitSizes[unit]; i < 0 || !known && s.has(release.CapacityVectors) {
			continue
		}
		if i >= 2 && unit != "" {
			panic(conf.Unsupported("a unit on a custom resource in a capacity (%s)", text))
		}
		if amounts[i] = parseLong(strings.TrimSuffix(amount, unit)); unit != "" {
			amounts[i] = inMebi(amounts[i], unit)
		}
	}
	if amounts[0] == 0 {
		return resource{}
	}
	amounts[1] = int64(int32(amounts[1]))
	return schedulers.ResourceOf(amounts...)
}

func parseLong(text string) int64 {
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		java.Throw("NumberFormatException", "For input string: %q", text)
	}
	return number
}

// unitSizes gives each of Hadoop's units as a fraction.
var unitSizes = map[string]struct{ times, over int64 }{
	"p": {1, 1e12}, "n": {1, 1e9}, "u": {1, 1e6}, "m": {1, 1e3}, "": {1, 1},
	"k": {1e3, 1}, "M": {1e6, 1}, "G": {1e9, 1}, "T": {1e12, 1}, "P": {1e15, 1},
	"Ki": {1 << 10, 1}, "Mi": {1 << 20, 1}, "Gi": {1 << 30, 1}, "Ti": {1 << 40, 1}, "Pi": {1 << 50, 1},
}

// inMebi mirrors UnitsConversionUtil.convert to Mi.
func inMebi(amount int64, unit string) int64 {
	size, known := unitSizes[unit]
	if !known {
		java.Throw("IllegalArgumentException", "Unknown unit '%s'", unit)
	}
	if max(amount, -amount) >= math.MaxInt64/size.times {
		panic(conf.Unsupported("an amount as large as %d%s", amount, unit))
	}
	return amount * size.times / (size.over << 20)
}
