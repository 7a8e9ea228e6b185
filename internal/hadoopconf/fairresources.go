package hadoopconf

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// FairResources is the text of an element such as <maxResources>.
type FairResources struct {
	// Relative makes each amount a fraction of the cluster.
	Relative bool

	// Amounts has memory in MB as "memory-mb", "vcores" and custom types.
	Amounts map[string]Amount

	// Others is the amount of a type that is not named, unless Open says that
	// this is left to the element: none in a minimum, and all in a maximum.
	Others Amount
	Open   bool
}

// Amount is a number of a resource, or a fraction of the cluster's.
type Amount struct {
	Value    int64
	Fraction float64
}

// sentence is an error in Hadoop's words, which start with a capital.
func sentence(format string, args ...any) error { return fmt.Errorf(format, args...) }

// ParseFairResources mirrors FairSchedulerConfiguration.parseResourceConfigValue.
// It takes any name for that of a resource type.
func ParseFairResources(text, release string) (FairResources, error) {
	const longest = 10_000
	strict := fairReadsNamedAmounts.Has(release)
	switch lower := strings.ToLower(text); {
	case len(text) > longest:
		return FairResources{}, sentence("Resources may be written in %d bytes", longest)
	case strict && keys.JavaTrim(text) == "":
		return FairResources{}, sentence("Error reading resource config--the resource string is empty")
	case strict && strings.Contains(text, "="):
		return namedAmounts(text)
	case strings.Contains(text, "%") && fairReadsPercentages.Has(release):
		return percentages(lower, strict)
	default:
		return amounts(lower, release)
	}
}

var (
	spaced     = lazyregexp.New(`-?\d+(?:\.\d*)?\s*[a-z]+\s*`)
	onePercent = lazyregexp.New(`^(-?\d+(?:\.\d*)?)\s*%\s*$`)

	// These are by unit. The strict releases look at the start of the part
	// that has the unit, and the others anywhere.
	wholeAmount    = byUnit(`(\d+)\s*%s`, "mb", "vcores")
	anyAmount      = byUnit(`(\d+)(?:\.\d*)?\s*%s`, "mb", "vcores")
	leadingAmount  = byUnit(`^(-?\d+)(?:\.\d*)?\s*%s`, "mb", "vcores")
	anyPercent     = byUnit(`(\d+(?:\.\d*)?)\s*%%\s*%s`, "", "memory", "cpu")
	exactlyPercent = byUnit(`^(-?\d+(?:\.\d*)?)\s*%%\s*%s$`, "", "memory", "cpu")
)

func byUnit(format string, units ...string) map[string]*lazyregexp.Regexp {
	patterns := map[string]*lazyregexp.Regexp{}
	for _, unit := range units {
		patterns[unit] = lazyregexp.New(fmt.Sprintf(format, unit))
	}
	return patterns
}

// split is Java's String.split, which drops the empty parts at the end.
func split(text, separator string) []string {
	return strings.Split(strings.TrimRight(text, separator), separator)
}

// find returns the number before a unit.
func find(parts []string, unit string, patterns map[string]*lazyregexp.Regexp) (string, error) {
	for _, part := range parts {
		if !strings.Contains(part, unit) {
			continue
		}
		if found := patterns[unit].FindStringSubmatch(keys.JavaTrim(part)); found != nil && !strings.HasPrefix(found[1], "-") {
			return found[1], nil
		}
		return "", sentence("Invalid value: %q", short(keys.JavaTrim(part)))
	}
	return "", sentence("Missing resource: %s", unit)
}

func amounts(text, release string) (FairResources, error) {
	parts, patterns := []string{text}, wholeAmount
	if fairReadsNamedAmounts.Has(release) {
		if parts, patterns = split(text, ","), leadingAmount; len(parts) != 2 {
			parts = spaced.FindAllString(text, 3)
		}
		if !fairRefusesNegatives.Has(release) {
			patterns = anyAmount
		}
		if len(parts) != 2 {
			return FairResources{}, sentence("Cannot parse resource values from input: %s", short(text))
		}
	} else if fairReadsFractions.Has(release) {
		patterns = anyAmount
	}
	read := FairResources{Amounts: map[string]Amount{}}
	for _, r := range [][2]string{{"memory-mb", "mb"}, {"vcores", "vcores"}} {
		number, err := find(parts, r[1], patterns)
		if err != nil {
			return read, err
		}
		value, err := strconv.ParseInt(number, 10, 32)
		if err != nil {
			return read, sentence("Error reading resource config: %s is more than %s can be", short(number), r[1])
		}
		read.Amounts[r[0]] = Amount{Value: value}
	}
	return read, nil
}

func fraction(percent string) Amount {
	number, _ := strconv.ParseFloat(percent, 64)
	return Amount{Fraction: number / 100}
}

func percentages(text string, strict bool) (FairResources, error) {
	read := FairResources{Relative: true, Amounts: map[string]Amount{}}
	parts, patterns, single := split(text, ","), exactlyPercent, len(split(text, ",")) == 1
	if !strict {
		parts, patterns = []string{text}, anyPercent
	}
	if single {
		number, err := find(parts, "", patterns)
		read.Others = fraction(number)
		return read, err
	}
	for _, r := range [][2]string{{"memory-mb", "memory"}, {"vcores", "cpu"}} {
		number, err := find(parts, r[1], patterns)
		if err != nil {
			return read, err
		}
		read.Amounts[r[0]] = fraction(number)
	}
	return read, nil
}

func namedAmounts(text string) (FairResources, error) {
	read := FairResources{Relative: strings.Contains(text, "%"), Amounts: map[string]Amount{}, Others: Amount{Fraction: 1}}
	read.Open = !read.Relative
	wrong := func(why string) (FairResources, error) {
		return read, sentence("Error reading resource config--invalid resource definition: %s. %s", short(text), why)
	}
	for _, part := range split(text, ",") {
		sides := split(part, "=")
		if len(sides) != 2 {
			return wrong("Every resource must be of the form: name=value")
		}
		name, number := keys.JavaTrim(sides[0]), keys.JavaTrim(sides[1])
		if read.Relative {
			found := onePercent.FindStringSubmatch(number)
			if found == nil || fraction(found[1]).Fraction < 0 {
				return wrong("The resource values must all be percentages")
			}
			read.Amounts[name] = fraction(found[1])
		} else if value, err := strconv.ParseInt(number, 10, 64); err == nil && value >= 0 {
			read.Amounts[name] = Amount{Value: value}
		} else {
			return wrong("The resource values must all be integers, and not negative")
		}
	}
	return read, nil
}
