package hadoopconf

import (
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

const (
	maxSubstitutions = 20 // Configuration.MAX_SUBST

	// maxExpansion bounds the bytes that filling in all references may copy.
	maxExpansion = 100 << 20
)

var (
	reference   = lazyregexp.New(`\$\{([^}$ ]+)\}`)
	secret      = lazyregexp.New(`(?i)passw|passphrase|pwd|secret|credential|token|oauth|jaas|(access|api|private)key|(^|[._-])(key|pass|pw|auth|sas)([._-]|$)|zk[.-]acl`)
	environment = lazyregexp.New(`(?s)^env\.[^-]*-(.*)$`)
)

// values is a loaded Configuration: every key, known or not.
type values struct {
	*problems
	order  []string // the keys, by their first appearance
	byKey  map[string]*setting
	copied int
}

// load mirrors Configuration.loadResources.
func (f *Files) load(found *problems) *values {
	v := &values{problems: found, byKey: map[string]*setting{}}
	for _, d := range f.documents {
		if d.kind != allocationFile {
			walk(d, found, v.set)
		}
	}
	return v
}

// set mirrors Configuration.loadProperty. It renames no key, since Hadoop's
// table of old names has none that bears on scheduling.
func (v *values) set(next setting) {
	earlier := v.byKey[next.Key]
	switch {
	case earlier == nil:
		v.order, v.byKey[next.Key] = append(v.order, next.Key), &next
	case !next.hasValue:
		earlier.final = earlier.final || next.final
	case earlier.final:
		if isKnown(next.Key) && next.Value != earlier.Value {
			v.warn(next.Place, "Key without effect", "%s is final at %s, so Hadoop ignores this value.", short(next.Key), earlier.Place)
		}
	default:
		if earlier.hasValue && next.Value != earlier.Value && isKnown(next.Key) {
			v.warn(earlier.Place, "Key without effect", "%s is set again at %s, and the last value counts.", short(next.Key), next.Place)
		}
		*earlier = next
	}
}

// get mirrors Configuration.get, with no system properties and no environment.
func (v *values) get(key string) (Property, bool) {
	found := v.byKey[key]
	if found == nil || !found.hasValue {
		return Property{}, false
	}
	property := found.Property
	for range maxSubstitutions {
		if len(property.Value) > maxValueLength {
			v.add(refused(found.Place, tooLarge, "The value of %s may have %d MB.", short(key), maxValueLength>>20))
			return Property{}, false
		}
		at := reference.FindStringSubmatchIndex(property.Value)
		if at == nil {
			return property, true
		}
		value, bound := v.variable(property.Value[at[2]:at[3]], found.Place)
		if !bound {
			return property, true
		}
		if knowsEnvironment.Has(v.release) && strings.Contains(value, property.Value[at[0]:at[1]]) {
			return found.Property, true
		}
		if v.copied += len(property.Value) + len(value); v.copied > maxExpansion {
			v.add(refused(found.Place, tooLarge, "Filling in ${…} may copy %d MB in all.", maxExpansion>>20))
			return Property{}, false
		}
		property.Value = property.Value[:at[0]] + value + property.Value[at[1]:]
	}
	v.reject(found.Place, "IllegalStateException", "Variable substitution depth too large: %d in %s. Keys may refer to each other in a circle.", maxSubstitutions, short(key))
	return Property{}, false
}

func (v *values) variable(name string, used Place) (string, bool) {
	if fallback := environment.FindStringSubmatch(name); fallback != nil && knowsEnvironment.Has(v.release) {
		v.warn(used, "Environment not read", "${%s} takes its default, since no environment variable is read.", short(name))
		return fallback[1], true
	}
	if secret.MatchString(name) && !isKnown(name) { // a queue may be named tokens
		v.add(refused(used, "Reference not filled in", "${%s} may be a secret, and its value could end up in a report.", short(name)))
		return "", false
	}
	if found := v.byKey[name]; found != nil && found.hasValue {
		return found.Value, true
	}
	return "", false
}
