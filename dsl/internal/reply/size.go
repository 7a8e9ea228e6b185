package reply

import (
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Size is an amount of resources, with custom types by name.
type Size struct {
	Memory, VCores int64
	Custom         map[string]int64 // without zeros
}

func (s *Size) add(name string, amount int64) {
	switch name {
	case "memory", "memory-mb":
		s.Memory += amount
	case "vcores", "vCores":
		s.VCores += amount
	default:
		if amount == 0 {
			return
		}
		if s.Custom == nil {
			s.Custom = map[string]int64{}
		}
		s.Custom[name] += amount
	}
}

// size reads a ResourceInfo. In 2.7 a request holds a Resource instead, which
// spells its vcores out.
func (d *document) size(v *value) Size {
	size := Size{Memory: d.whole(v, "memory", 0), VCores: d.whole(v, "vCores", d.whole(v, "virtualCores", 0))}
	d.addCustom(&size, v)
	return size
}

func (d *document) addCustom(size *Size, v *value) {
	for _, amount := range v.all("resourceInformations", "resourceInformation") {
		if name := amount.word("name"); name != "memory-mb" && name != "vcores" {
			size.add(name, d.whole(amount, "value", 0))
		}
	}
}

var quotedAmount = lazyregexp.New(`([\w./-]+): ?(\d{1,13})`)

// sizeAfter reads the resource that diagnostics quote after a phrase, as
// Resource.toString writes it: <memory:2048, vCores:1>.
func sizeAfter(diagnostics, phrase string) (size Size, found bool) {
	_, rest, found := strings.Cut(diagnostics, phrase+"<")
	quoted, _, _ := strings.Cut(rest, ">")
	for _, match := range quotedAmount.FindAllStringSubmatch(quoted, -1) {
		amount, _ := strconv.ParseInt(match[2], 10, 64)
		size.add(match[1], amount)
	}
	return size, found
}
