package capacity

import (
	"math"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// readMaximumAllocation mirrors QueueAllocationSettings.setupMaximumAllocation.
func (q *queue) readMaximumAllocation() {
	s := q.s
	ceiling := s.conf.MaximumAllocation()
	own := ceiling
	if q.parent != nil && s.has(release.MaximumAllocationInherited) {
		own = q.parent.maximumAllocation
	}
	if list := q.own().Text("maximum-allocation", ""); list != "" && s.has(release.MaximumAllocationInherited) {
		own = s.parseResourceList(list)
	} else {
		if memory := q.own().Int("maximum-allocation-mb", unlimited); memory != unlimited {
			own.Memory = int64(memory)
		}
		if vcores := q.own().Int("maximum-allocation-vcores", unlimited); vcores != unlimited {
			own.VCores = int64(vcores)
		}
	}
	q.maximumAllocation = own
	if !calc.Fits(own, ceiling) {
		java.Throw("IllegalArgumentException", "Queue maximum allocation cannot be larger than the cluster setting for queue %s "+
			"max allocation per queue: %s cluster setting: %s", q.path, s.cluster.Text(own), s.cluster.Text(ceiling))
	}
}

var (
	listedAmount = lazyregexp.New(`^([^=]+)=(\d+)\s?(\w*)$`)
	listedUnits  = map[string]string{"": "", "m": "Mi", "M": "Mi", "g": "Gi", "G": "Gi"}
	listedNames  = map[string]string{"memory": "memory-mb", "gpu": "yarn.io/gpu", "fpga": "yarn.io/fpga"}
)

// parseResourceList gives 0 of what is left out, and takes "memory" without a
// unit for bytes. Mirrors ResourceUtils.createResourceFromString.
func (s *scheduler) parseResourceList(list string) resource {
	amounts := make([]int64, len(s.cluster.ResourceTypes))
	for item := range strings.SplitSeq(strings.TrimRight(list, ","), ",") {
		item = keys.JavaTrim(item)
		parts := listedAmount.FindStringSubmatch(item)
		if parts == nil {
			java.Throw("IllegalArgumentException", "%q is not a valid resource type/amount pair. Please provide key=amount pairs separated by commas.", item)
		}
		name, amount := parts[1], parseLong(parts[2])
		unit, acceptable := listedUnits[parts[3]]
		if !acceptable {
			java.Throw("IllegalArgumentException", "Acceptable units are M/G or empty")
		}
		if name == "memory" || name == "memory-mb" && unit != "" {
			amount = inMebi(amount, unit)
		}
		if full, short := listedNames[name]; short {
			name = full
		}
		i := slices.Index(s.cluster.ResourceTypes, name)
		if i < 0 {
			java.Throw("ResourceNotFoundException", "Unknown resource: %s", name)
		}
		amounts[i] = amount
	}
	amounts[1] = min(amounts[1], math.MaxInt32)
	return schedulers.ResourceOf(amounts...)
}
