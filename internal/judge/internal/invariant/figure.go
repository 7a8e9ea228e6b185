package invariant

import (
	"fmt"
	"strconv"

	"github.com/hcl-test/hcl-test/internal/resources"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// figure names an entry of a ledger, in a check's words where it has them. It is
// put into words only for a breach.
type figure struct {
	kind, entity string // "queue", "root.a"
	name         string // "metrics.allocated"

	inPartition bool
	partition   string
}

func (f figure) named(name string) figure {
	f.name = name
	return f
}

func (f figure) within(partition string) figure {
	f.inPartition, f.partition = true, partition
	return f
}

func (f figure) String() string {
	switch {
	case f.kind == "":
		return f.name
	case f.inPartition:
		return fmt.Sprintf("%s %s, partition %q: %s", f.kind, f.entity, f.partition, f.name)
	}
	return fmt.Sprintf("%s %s: %s", f.kind, f.entity, f.name)
}

func (a *Auditor) describe(r schedulers.Resource) string {
	return resources.Describe(r, a.types)
}

// The two comparisons are small enough to be inlined, so that one that holds costs no call.

func (a *Auditor) sameResource(invariant string, of *figure, name string, got schedulers.Resource, source string, want schedulers.Resource) {
	if got != want {
		a.resourcesPart(invariant, of, name, got, source, want)
	}
}

func (a *Auditor) sameCount(invariant string, of *figure, name string, got int, source string, want int) {
	if got != want {
		a.countsPart(invariant, of, name, got, source, want)
	}
}

func (a *Auditor) resourcesPart(invariant string, of *figure, name string, got schedulers.Resource, source string, want schedulers.Resource) {
	if a.watches(invariant) {
		a.part(invariant, of.named(name), a.describe(got), source, a.describe(want))
	}
}

func (a *Auditor) countsPart(invariant string, of *figure, name string, got int, source string, want int) {
	if a.watches(invariant) {
		a.part(invariant, of.named(name), strconv.Itoa(got), source, strconv.Itoa(want))
	}
}

// isNegative looks at the first so many amounts.
func isNegative(r schedulers.Resource, amounts int) bool {
	for i := range amounts {
		if r.Amount(i) < 0 {
			return true
		}
	}
	return false
}

// signOf is negative if any amount is, so that many can be joined with | and tested at once.
func signOf(r *schedulers.Resource) int64 {
	sign := r.Memory | r.VCores
	for i := 2; i < r.Len(); i++ {
		sign |= r.Amount(i)
	}
	return sign
}

// amount is a figure's name and value: a resource, or else a count.
type amount struct {
	name     string
	resource schedulers.Resource
	count    int
}

func resource(name string, r schedulers.Resource) amount { return amount{name: name, resource: r} }

func count(name string, n int) amount { return amount{name: name, count: n} }

func (a *Auditor) spell(of figure, x amount) string {
	if x.count != 0 {
		return fmt.Sprintf("%s is %d", of.named(x.name), x.count)
	}
	return fmt.Sprintf("%s is %s", of.named(x.name), a.describe(x.resource))
}

func (a *Auditor) nonNegative(of figure, amounts ...amount) {
	for i := range amounts {
		x := &amounts[i]
		if (x.count < 0 || signOf(&x.resource) < 0) && a.watches(scenario.NonNegative) {
			a.breach(scenario.NonNegative, "%s", a.spell(of, *x))
		}
	}
}
