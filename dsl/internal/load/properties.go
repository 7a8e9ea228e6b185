package load

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

const maxKeyLength = 1_000

var (
	keyPattern = lazyregexp.New(`^[\pL\pM\pN_./*@-]+$`)
	notInXML   = lazyregexp.New(`[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]`)

	// ownKeys are those that the language has an argument for instead.
	ownKeys = map[string]string{
		"yarn.resourcemanager.scheduler.class": "scheduler",
		"yarn.resource-types":                  "resource_types",
	}
)

// keyUse is a known key, kept until all that it may name is declared.
type keyUse struct {
	keys.Match
	place hcl.Range
}

// properties reads raw keys, which Hadoop gets with the prefix in front.
func (b *body) properties(prefix string) []scenario.Property {
	l := b.l
	properties, _ := read(b, "properties", func(value cty.Value, e hclsyntax.Expression) (all []scenario.Property, _ bool) {
		pairs, ok := l.entries(value, e)
		seen := namespace{kind: "key"}
		for _, pair := range pairs {
			pair.key = strings.TrimSpace(pair.key)
			if l.full() || !l.add(seen.declare(pair.key, pair.keyRange), pair.keyRange) {
				continue
			}
			if value, ok := l.property(prefix, pair); ok {
				all = append(all, scenario.Property{Key: pair.key, Value: value, Range: pair.keyRange})
			}
		}
		return all, ok
	})
	return properties
}

// property checks one key, and returns its value as Hadoop wants it.
func (l *loader) property(prefix string, pair entry) (string, bool) {
	key := prefix + pair.key
	if len(key) > maxKeyLength || !keyPattern.MatchString(pair.key) {
		return "", l.add(mistake("Invalid key", "%s cannot be a Hadoop key, which is a dotted name of at most %d bytes.", quote(pair.key), maxKeyLength), pair.keyRange)
	}
	if !l.spendText(key, pair.keyRange) || !l.spendValues(valuesPerKey, pair.keyRange) {
		return "", false
	}
	value, ok := apply(l, propertyValue, pair.value, pair.valueRange)
	if part, asked := keys.LeftOutBy(key, value); part != nil {
		if asked {
			l.warnLeftOut(part, pair.keyRange)
		}
		return value, ok && asked // one that is switched off goes no further
	}
	if slices.Contains(l.allowedKeys, key) {
		return value, ok
	}
	match, known := keys.Lookup(key)
	if !known || prefix != "" && strings.HasPrefix(pair.key, "yarn.") {
		return "", l.add(unknownKey(prefix, pair.key), pair.keyRange)
	}
	if !ok {
		return "", false
	}
	normal, err := match.Type.Normalize(value)
	if err != nil {
		return "", l.add(invalid("This key takes %s; it is %s.", err, quote(value)), pair.valueRange)
	}
	l.keyUses = append(l.keyUses, keyUse{match, pair.keyRange})
	l.novelty("The key "+key, match.Releases, pair.keyRange)
	l.noteQueueKey(match, normal, pair.valueRange)
	return normal, true
}

func propertyValue(value cty.Value) (string, *problem) {
	written, wrong := text(value)
	switch {
	case strings.Contains(written, "${"):
		return "", invalid("A value cannot hold ${…}, which Hadoop would fill in from its surroundings. Use a local to repeat a value.")
	case notInXML.MatchString(written):
		return "", invalid("A value cannot hold control characters.")
	}
	return written, wrong
}

func unknownKey(prefix, written string) *problem {
	if argument, own := ownKeys[written]; own {
		return mistake("Unsupported key", "The cluster block sets this with its argument %s.", argument)
	}
	if prefix != "" && strings.HasPrefix(written, "yarn.") {
		return mistake("Unsupported key", "A queue's keys are written without the prefix %s, and full keys go in the cluster's or the refresh's properties.", quote(prefix))
	}
	key := prefix + written
	wrong := mistake("Unknown key", "%s is not among the keys that are known to be safe.", key)
	wrong.hint = func(r *report) string {
		advice := " If you trust this file, --allow-key " + key + " lets it through."
		if closest := r.closest(written, keys.Near(key, prefix)); closest != "" {
			return didYouMean(closest) + advice
		}
		return advice
	}
	return wrong
}

// checkKeyUses warns of the keys that Hadoop would pass over in silence.
func (l *loader) checkKeyUses() {
	for _, use := range l.keyUses {
		if !l.schedulerInDoubt && (use.ReadBy(l.tree.Cluster.Scheduler) || !l.schedulerVaries()) {
			l.add(l.idleKey(use.Match), use.place)
		}
	}
}

func (l *loader) idleKey(match keys.Match) *problem {
	const summary = "Key without effect"
	switch {
	case !match.ReadBy(l.tree.Cluster.Scheduler):
		return caution(summary, "Only the %s scheduler reads this key.", match.Scheduler)
	case match.Queue != "" && !l.queues.has(match.Queue) && !l.queues.mayCreate:
		return caution(summary, "This key is for the queue %s, which is not declared.", match.Queue).among(match.Queue, l.queues.paths)
	case match.Label != "" && !l.labels.has(match.Label):
		return caution(summary, "This key is for the label %s, which is not declared.", match.Label).among(match.Label, l.labels.names)
	case strings.HasPrefix(match.Pattern, "yarn.resource-types.") && match.Name != "memory-mb" && match.Name != "vcores" && !l.resourceTypes.has(match.Name):
		types := append([]string{"memory-mb", "vcores"}, l.resourceTypes.names...)
		return caution(summary, "This key is for the resource type %s, which is not declared.", match.Name).among(match.Name, types)
	}
	return nil
}
