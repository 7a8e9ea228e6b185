package keys

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// ErrIgnored says that Hadoop takes a value for no value at all.
var ErrIgnored = errors.New("ignored")

var (
	javaDecimal = lazyregexp.New(`^([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)[fFdD]?$|^([-+]?(?:NaN|Infinity))$`)
	hexadecimal = lazyregexp.New(`^-?0[xX][0-9a-fA-F]+$`)
	blankItem   = lazyregexp.New(`(^|,)\s+(,|$)`)

	orderingClasses = map[string]string{
		managerPackage + "scheduler.policy.FifoOrderingPolicy": "fifo",
		managerPackage + "scheduler.policy.FairOrderingPolicy": "fair",
	}
)

// JavaTrim is String.trim, to which a non-breaking space is no space.
func JavaTrim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return r <= ' ' })
}

// JavaDecimal reports whether Double.parseDouble takes a text, and returns it
// without the letter that may end it.
func JavaDecimal(text string) (string, bool) {
	if found := javaDecimal.FindStringSubmatch(text); found != nil {
		return found[1] + found[2], true
	}
	return text, false
}

// FromFile returns a value of one of Hadoop's own files as a target should get
// it. It is normalized only where Hadoop reads both forms alike, and is else
// left for the target to judge. The error is ErrIgnored, or lists the classes
// that the key may name.
func (r *Row) FromFile(value string) (string, error) {
	trimmed := JavaTrim(value)
	normal, err := r.Type.Normalize(trimmed)
	valid := err == nil && strings.TrimSpace(trimmed) == trimmed

	switch r.Type.Name {
	case boolean.Name:
		if !valid {
			return "", ErrIgnored
		}
		return normal, nil
	case integer.Name, long.Name:
		if strings.HasSuffix(r.Pattern, "}.max-parallel-apps") && value != trimmed { // read with Integer.valueOf
			return value, nil
		}
		if number, err := strconv.ParseInt(trimmed, 0, 64); err == nil && hexadecimal.MatchString(trimmed) {
			return strconv.FormatInt(number, 10), nil
		}
	case float.Name, Share.Name:
		if number, ok := JavaDecimal(trimmed); ok {
			return number, nil
		}
		if strings.HasSuffix(trimmed, "w") { // a weight is not trimmed
			return value, nil
		}
	case acl.Name, groups.Name:
		return value, nil
	case names.Name:
		if strings.HasSuffix(r.Pattern, ".queues") && blankItem.MatchString(value) { // a queue without a name
			return value, nil
		}
		if normal == "" && value != "" {
			return " ", nil
		}
	}
	switch {
	case r.Type.Choices != nil:
		return r.Type.choiceFromFile(value, trimmed)
	case valid:
		return normal, nil
	}
	return trimmed, nil
}

func (t Type) choiceFromFile(value, trimmed string) (string, error) {
	if t.harmless {
		if upper := strings.ToUpper(value); slices.Equal(t.Choices, State.Choices) && slices.Contains(t.Choices, upper) {
			return upper, nil
		}
		return value, nil
	}
	if short, isClass := orderingClasses[value]; isClass && slices.Contains(t.Choices, short) {
		return short, nil
	}
	normal, err := t.Normalize(trimmed)
	if err == nil && strings.Join(strings.FieldsFunc(trimmed, func(r rune) bool { return r <= ' ' || r == ',' }), ",") != normal {
		_, err = t.Normalize("?") // Hadoop minds the letter case
	}
	return normal, err
}

// harmless marks choices that stand for no class, so that Hadoop may judge others.
func harmless(t Type) Type {
	t.harmless = true
	return t
}
