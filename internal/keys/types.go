package keys

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Type is the kind of value that a key takes.
type Type struct {
	Name    string   // as the manual and messages call it
	Choices []string // where the values come from a fixed list

	// harmless is set if no choice stands for a class.
	harmless bool

	// normalize returns the form for Hadoop, and whether the value is valid.
	normalize func(string) (string, bool)
}

// Normalize checks a value, and returns it as Java's parsers want it.
func (t Type) Normalize(value string) (string, error) {
	normal, ok := t.normalize(value)
	switch {
	case ok:
		return normal, nil
	case t.Choices != nil:
		return "", fmt.Errorf("%s: %s", t.Name, strings.Join(t.Choices, ", "))
	default:
		return "", errors.New(t.Name)
	}
}

var (
	boolean  = Type{Name: "true or false", normalize: oneOf("true", "false").normalize}
	integer  = wholeNumber("a whole number", 32)
	long     = wholeNumber("a long whole number", 64)
	float    = matching("a number", `[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?`)
	quantity = matching("a whole number, with or without a unit", `\d+ ?[a-zA-Z]*`)
	text     = Type{Name: "text", normalize: func(value string) (string, bool) { return strings.TrimSpace(value), true }}

	// In an ACL a leading space starts the groups, and a lone one means nobody.
	acl = Type{Name: "an ACL", normalize: func(value string) (string, bool) { return value, true }}

	// Hadoop splits these lists at commas, and older releases keep the spaces.
	names = Type{Name: "names, with commas between", normalize: func(value string) (string, bool) {
		if value != "" && strings.TrimSpace(value) == "" {
			return " ", true // Hadoop's way to write an empty list of labels
		}
		return mapItems(value, func(name string) (string, bool) { return name, true })
	}}

	// Share is the type of a queue's capacity and maximum capacity.
	Share = matching(`a percentage, a weight such as "2w", or resources such as "[memory=4096,vcores=4]"`,
		`-?(\d+\.?\d*|\.\d+)w?|\[[\w./=,% -]*\]`)

	// Ordering is the type of a Capacity queue's ordering policy. Hadoop would
	// load any other value as a class.
	Ordering = oneOf("fifo", "fair", "fifo-with-partitions", "fifo-for-pending-apps", "utilization", "priority-utilization")

	// State is the type of a Capacity queue's state.
	State = harmless(oneOf("RUNNING", "STOPPED", "DRAINING"))
)

func wholeNumber(name string, bits int) Type {
	return Type{Name: name, normalize: func(value string) (string, bool) {
		n, err := strconv.ParseInt(strings.TrimSpace(value), 10, bits)
		return strconv.FormatInt(n, 10), err == nil
	}}
}

func matching(name, pattern string) Type {
	whole := lazyregexp.New(`^(` + pattern + `)$`)
	return Type{Name: name, normalize: func(value string) (string, bool) {
		value = strings.TrimSpace(value)
		return value, whole.MatchString(value)
	}}
}

// oneOf takes its choices in any letter case, unless another differs only so.
func oneOf(choices ...string) Type {
	return Type{Name: "one of", Choices: choices, normalize: func(value string) (string, bool) {
		value = strings.TrimSpace(value)
		if slices.Contains(choices, value) {
			return value, true
		}
		found, count := "", 0
		for _, choice := range choices {
			if strings.EqualFold(choice, value) {
				found, count = choice, count+1
			}
		}
		return found, count == 1
	}}
}

func anyOf(choices ...string) Type {
	one := oneOf(choices...)
	return Type{Name: "any of", Choices: choices, normalize: func(value string) (string, bool) {
		return mapItems(value, one.normalize)
	}}
}

func mapItems(list string, normalize func(string) (string, bool)) (string, bool) {
	var items []string
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		normal, ok := normalize(item)
		if !ok {
			return "", false
		}
		items = append(items, normal)
	}
	return strings.Join(items, ","), true
}
