package importer

import (
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/dsl/internal/reply"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// resource numbers the custom types of a size, and declares those that are new.
func (m *importer) resource(size reply.Size) schedulers.Resource {
	r := schedulers.Resource{Memory: max(0, size.Memory), VCores: max(0, size.VCores)}
	for _, name := range slices.Sorted(maps.Keys(size.Custom)) {
		if !slices.Contains(m.types, name) && len(m.types) < scenario.MaxResourceTypes {
			m.types = append(m.types, name)
		}
		if i := slices.Index(m.types, name); i >= 0 {
			r = r.With(2+i, max(0, size.Custom[name]))
		} else {
			m.notes.about("A scenario has at most 32 resource types, so these are left out", name)
		}
	}
	return r
}

func ceilDiv(a, b int64) int64 { return (a + b - 1) / b }

func roundUp(a, step int64) int64 { return ceilDiv(a, step) * step }

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
