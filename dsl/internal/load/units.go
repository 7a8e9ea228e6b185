package load

import (
	"math/big"
	"strings"
	"time"
	"unicode"

	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

const digits = `(?:\d+\.?\d*|\.\d+)`

var (
	decimal     = lazyregexp.New(`^-?` + digits + `$`)
	sizePattern = lazyregexp.New(`^(?i)(` + digits + `)[\s\p{Zs}]*(?:([kmgtp])(?:i?b|i)?)?$`)
	spacedUnit  = lazyregexp.New(`[\s\p{Zs}]*([a-zµ]+)[\s\p{Zs}]*`)

	// megabyteShifts gives each unit as a power of two MB.
	megabyteShifts = map[string]int{"k": -10, "": 0, "m": 0, "g": 10, "t": 20, "p": 30}
)

// memory takes a number of MB, or a size with a unit.
func memory(value cty.Value) (int64, *problem) {
	var megabytes *big.Float
	if value.Type() == cty.Number {
		megabytes = value.AsBigFloat()
	} else if written, _ := text(value); len(written) < maxNameLength {
		if parts := sizePattern.FindStringSubmatch(strings.TrimSpace(written)); parts != nil {
			megabytes, _ = parseDecimal(parts[1])
			megabytes.SetMantExp(megabytes, megabyteShifts[strings.ToLower(parts[2])])
		}
	}
	if megabytes == nil {
		return 0, invalid(`Memory is a number of MB or a size such as "512MB" or "8GB", not %s.`, describe(value))
	}
	if megabytes.Sign() < 0 || megabytes.Cmp(big.NewFloat(maxInt)) > 0 {
		return 0, invalid("Memory must be from 0 to %d MB, and this is %s MB.", maxInt, numberText(megabytes))
	}
	if !megabytes.IsInt() {
		return 0, invalid("Hadoop counts memory in whole MB, and this is %s MB.", numberText(megabytes))
	}
	n, _ := megabytes.Int64()
	return n, nil
}

var (
	vcores   = whole[int64](0, maxInt)
	priority = whole[int32](-maxInt-1, maxInt)
	duration = word(parseDuration)
)

func parseDuration(written string) (time.Duration, *problem) {
	if len(written) > maxNameLength {
		return 0, invalid("%s is too long for a time.", quote(written))
	}
	compact := strings.ToLower(written)
	if strings.ContainsFunc(compact, unicode.IsSpace) {
		compact = spacedUnit.ReplaceAllString(compact, "$1")
	}
	d, err := time.ParseDuration(compact)
	switch {
	case err != nil && decimal.MatchString(written):
		return 0, mistake("Invalid time", "A time needs a unit.%s", didYouMean(written+"s"))
	case err != nil:
		return 0, mistake("Invalid time", `%s is not a time such as "500ms", "10s" or "1h30m". The largest unit is h.`, quote(written))
	case d < 0 || d > scenario.MaxDuration:
		return 0, mistake("Invalid time", "A time must be from 0s to %.0fh, not %s.", scenario.MaxDuration.Hours(), quote(written))
	case d%time.Millisecond != 0:
		return 0, mistake("Invalid time", "Hadoop's clock counts whole milliseconds, and %s lies between two.", quote(written))
	}
	return d, nil
}
