package calc

import (
	"math"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// each builds a result from the amounts that the calculator counts. The memory
// calculator answers with one vcore, whatever it was given.
func (c *Calculator) each(amount func(i int) int64) Resource {
	if !c.Dominant {
		return OfMemory(amount(0))
	}
	return Build(c.Types, amount)
}

func (c *Calculator) up(amount, step int64) int64 {
	if step == 0 && c.Dominant && c.zeroSteps {
		return amount
	}
	return StepUp(amount, step)
}

func (c *Calculator) down(amount, step int64) int64 {
	if step == 0 && c.Dominant && c.zeroSteps {
		return amount
	}
	return StepDown(amount, step)
}

// Normalize raises r to the minimum, rounds it up to the step, and caps it.
func (c *Calculator) Normalize(r, minimum, maximum, step Resource) Resource {
	if !c.Dominant && step.Memory == 0 && c.zeroSteps {
		step = minimum
	}
	return c.each(func(i int) int64 {
		return min(c.up(max(r.Amount(i), minimum.Amount(i)), step.Amount(i)), maximum.Amount(i))
	})
}

// RoundUp is ResourceCalculator.roundUp.
func (c *Calculator) RoundUp(r, step Resource) Resource {
	if !c.Dominant {
		return OfMemory(StepUp(r.Memory, step.Memory))
	}
	return Build(c.Types, func(i int) int64 { return c.up(r.Amount(i), step.Amount(i)) })
}

// RoundDown is ResourceCalculator.roundDown, and normalizeDown.
func (c *Calculator) RoundDown(r, step Resource) Resource {
	if !c.Dominant {
		return OfMemory(StepDown(r.Memory, step.Memory))
	}
	return Build(c.Types, func(i int) int64 { return c.down(r.Amount(i), step.Amount(i)) })
}

// MultiplyUp is multiplyAndNormalizeUp.
func (c *Calculator) MultiplyUp(r Resource, by float64, step Resource) Resource {
	if !c.Dominant {
		return OfMemory(StepUp(java.Long(float64(float64(r.Memory)*by)+0.5), step.Memory))
	}
	return Build(c.Types, func(i int) int64 {
		product := float64(float64(r.Amount(i)) * by)
		if c.wide {
			product = float64(float32(product))
		}
		return c.up(java.Long(math.Ceil(product)), step.Amount(i))
	})
}

// MultiplyDown is multiplyAndNormalizeDown.
func (c *Calculator) MultiplyDown(r Resource, by float64, step Resource) Resource {
	return c.each(func(i int) int64 { return c.down(java.Long(float64(r.Amount(i))*by), step.Amount(i)) })
}

// DivideUp is divideAndCeil by an integer.
func (c *Calculator) DivideUp(r Resource, by int64) Resource {
	if !c.Dominant {
		return OfMemory(DivideUp(r.Memory, by))
	}
	return Build(c.Types, func(i int) int64 { return DivideUp(r.Amount(i), by) })
}

// DivideUpFloat is divideAndCeil by a float, which divides in float32.
func (c *Calculator) DivideUpFloat(r Resource, by float32) Resource {
	return c.each(func(i int) int64 {

		if by == 0 || i >= 2 && c.dropsCustom {
			return 0
		}
		return java.Long(math.Ceil(float64(float32(r.Amount(i)) / by)))
	})
}
