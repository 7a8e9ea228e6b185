package conf

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

const typesPrefix = "yarn.resource-types."

// boundKeys has the keys of a bound on allocations, for memory and for vcores.
type boundKeys struct {
	name           string
	scheduler, own [2]string
}

func keysOf(bound string) boundKeys {
	return boundKeys{
		name:      bound,
		scheduler: [2]string{"yarn.scheduler." + bound + "-mb", "yarn.scheduler." + bound + "-vcores"},
		own:       [2]string{typesPrefix + "memory-mb." + bound, typesPrefix + "vcores." + bound},
	}
}

var minimumKeys, maximumKeys = keysOf("minimum-allocation"), keysOf("maximum-allocation")

// MinimumAllocation mirrors AbstractYarnScheduler.getMinimumAllocation.
func (c *Conf) MinimumAllocation() schedulers.Resource {
	return c.allocation(&minimumKeys, 1024, 1, 0)
}

// MaximumAllocation is the configured maximum, before any node caps it.
func (c *Conf) MaximumAllocation() schedulers.Resource {
	return c.allocation(&maximumKeys, 8192, c.defaultMaximumVCores(), math.MaxInt64)
}

func (c *Conf) defaultMaximumVCores() int64 {
	if c.release.Has(release.FourVCoresAtMost) {
		return 4
	}
	return 32
}

// allocation mirrors ResourceUtils.getResourceInformationMapFromConfig: a
// resource type's own key beats the scheduler's.
func (c *Conf) allocation(bound *boundKeys, memory, vcores, custom int64) schedulers.Resource {
	amounts := make([]int64, 0, 8)
	amounts = append(amounts, c.Long(bound.scheduler[0], memory), c.Long(bound.scheduler[1], vcores))
	if c.release.Has(release.CustomResources) {
		for i, key := range bound.own {
			if own := c.Long(key, -1); own != -1 {
				amounts[i] = own
			}
		}
	}
	for _, name := range c.types {
		amounts = append(amounts, c.Long(typesPrefix+name+"."+bound.name, custom))
	}
	return schedulers.ResourceOf(amounts...)
}

// CheckBounds mirrors each scheduler's validateConf for one unit, "mb" or
// "vcores": the minimum is at least lowest, and no more than the maximum.
func (c *Conf) CheckBounds(unit string, lowest int) error {
	i, what, minimum, maximum := 0, "memory", 1024, 8192
	if unit == "vcores" {
		i, what, minimum, maximum = 1, unit, 1, int(c.defaultMaximumVCores())
	}
	minKey, maxKey := minimumKeys.scheduler[i], maximumKeys.scheduler[i]
	minimum, maximum = c.Int(minKey, minimum), c.Int(maxKey, maximum)
	if minimum < lowest || minimum > maximum {
		return java.Exception("YarnRuntimeException", "Invalid resource scheduler %s allocation configuration, %s=%d, %s=%d",
			what, minKey, minimum, maxKey, maximum)
	}
	return nil
}
