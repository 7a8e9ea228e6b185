package capacity

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// basis is how a capacity is given, in the order in which a parent serves them.
type basis int8

const (
	byAmount basis = iota
	byPercent
	byWeight
)

// claim is a queue's capacity or maximum in one resource.
type claim struct {
	basis basis
	value float64
}

// vector is QueueCapacityVector: a claim for each resource type, and then for
// each name that is none of the cluster's. It is nil where nothing is set.
type vector []claim

func (s *scheduler) uniform(value float64, b basis) vector {
	return slices.Repeat(vector{{b, value}}, len(s.cluster.ResourceTypes))
}

func (v vector) uses(b basis) bool {
	return slices.ContainsFunc(v, func(c claim) bool { return c.basis == b })
}

// gives reports whether the vector gives a resource type on that basis.
func (v vector) gives(i int, b basis) bool { return v != nil && v[i].basis == b }

// parseVector mirrors QueueCapacityConfigParser.parse.
func (s *scheduler) parseVector(text string) vector {
	text = strings.ReplaceAll(text, " ", "")
	if strings.HasPrefix(text, "[") && vectorSpelling.MatchString(text) {
		return s.parseBrackets(text)
	}
	suffix := strings.TrimLeft(text, "0123456789.")
	if suffix == text || suffix != "" && suffix != "w" {
		return nil
	}
	value := float64(conf.ParseFloat(strings.TrimSuffix(text, suffix)))
	if suffix == "w" {
		return s.uniform(value, byWeight)
	}
	return s.uniform(value, byPercent)
}

func (s *scheduler) parseBrackets(text string) vector {
	v, strangers := s.uniform(0, byAmount), map[string]int{}
	for name, amount := range bracketed(text) {
		c, readable := parseClaim(amount)
		if !readable {
			continue
		}
		i := s.typeIndex(name)
		if i < 0 {
			if i = strangers[name]; i == 0 {
				i, strangers[name], v = len(v), len(v), append(v, c)
			}
		}
		v[i] = c
	}
	if v[0].value == 0 && !s.has(release.ZeroCapacitiesCount) {
		return nil
	}
	return v
}

func parseClaim(amount string) (claim, bool) {
	suffix := strings.TrimLeft(amount, "0123456789.")
	if strings.ContainsAny(suffix, "0123456789.") {
		return claim{}, false
	}
	value := float64(conf.ParseFloat(strings.TrimSuffix(amount, suffix)))
	switch _, isUnit := unitSizes[suffix]; {
	case suffix == "%":
		return claim{byPercent, value}, true
	case suffix == "w":
		return claim{byWeight, value}, true
	case isUnit && suffix != "":
		value = float64(float32(inMebi(java.Long(value), suffix)))
	}
	return claim{byAmount, value}, true
}

// readVectors mirrors the part of AbstractCSQueue.setupQueueConfigs that reads them.
func (q *queue) readVectors(label string) {
	s, share := q.s, q.in(q.s.cluster.Partition(label))
	if q.parent == nil {
		share.claims, share.maxClaims = s.uniform(100, byPercent), s.uniform(100, byPercent)
		return
	}
	share.claims, share.maxClaims = s.parseVector(q.shareText(label, capacitySetting)), s.parseVector(q.shareText(label, maximumSetting))
	switch {
	case q.dynamic && share.claims == nil:
		share.claims, share.maxClaims = s.uniform(1, byWeight), s.uniform(100, byPercent)
	case share.maxClaims == nil:
		share.maxClaims = s.uniform(0, byAmount)
	}
	if v := share.claims; v.gives(0, byWeight) && !slices.ContainsFunc(v, func(c claim) bool { return c != v[0] }) {
		share.weight = float32(v[0].value)
	}
}
