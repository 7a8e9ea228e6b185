package importer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
)

// What the language does not take in each kind of name.
var (
	notInHost  = lazyregexp.New(`^[.-]|[^\w.-]`)
	notInRack  = lazyregexp.New(`[^\w./-]`)
	notInUser  = lazyregexp.New(`^[.\pM-]|[^\pL\pM\pN._-]`)
	notInQueue = lazyregexp.New(`[^\pL\pM\pN._-]`)
	isLabel    = lazyregexp.New(`^[A-Za-z0-9][\w-]*$`)
	notInApp   = lazyregexp.New(`[\pC\pZ]`)
)

// spell returns a name as the language takes it, and notes a change.
func (m *importer) spell(forbidden *lazyregexp.Regexp, name string) string {
	spelt := forbidden.ReplaceAllString(name, "_")
	if spelt != name {
		m.notes.about("Names with characters that a scenario cannot have get underscores", name)
	}
	return spelt
}

func (m *importer) rack(written string) string {
	steps := strings.FieldsFunc(m.spell(notInRack, written), func(r rune) bool { return r == '/' })
	if len(steps) == 0 {
		return schedulers.DefaultRack
	}
	return "/" + strings.Join(steps, "/")
}

// namespace hands out names that differ, also from the instances of a count.
type namespace struct {
	taken map[string]bool
	tries map[string]int
}

// claim returns wanted or a name like it, for a block with that many instances.
func (n *namespace) claim(wanted string, count int) (instances []string) {
	if n.taken == nil {
		n.taken, n.tries = map[string]bool{}, map[string]int{}
	}
	for {
		name := wanted
		if n.tries[wanted]++; n.tries[wanted] > 1 {
			name = fmt.Sprintf("%s_%d", wanted, n.tries[wanted])
		}
		instances = []string{name}
		if count > 1 {
			instances = make([]string, count)
			for i := range instances {
				instances[i] = name + "-" + strconv.Itoa(i)
			}
		}
		if n.takeAll(instances) {
			return instances
		}
	}
}

func (n *namespace) takeAll(names []string) bool {
	for _, name := range names {
		if n.taken[name] {
			return false
		}
	}
	for _, name := range names {
		n.taken[name] = true
	}
	return true
}
