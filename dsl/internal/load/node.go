package load

import (
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

var (
	labelShape = shape{label: "x", arguments: []string{"exclusive"}}
	nodeShape  = shape{label: "n1", arguments: []string{"memory", "vcores", "resources", "rack", "label", "count"}}
)

func (l *loader) readLabel(source block) {
	b := l.open(source, labelShape)
	label := schedulers.Label{Name: b.name, Exclusive: getOr(b, "exclusive", boolean, true)}
	if !label.Exclusive {
		l.novelty("A label that is not exclusive", keys.From28, b.place("exclusive"))
	}
	if b.checkName(labelName) && l.spend(&l.quota.labels, 1, maxLabels, "labels", b.header) &&
		l.add(l.labels.declare(b.name, b.header), b.nameRange) {
		l.tree.Labels = append(l.tree.Labels, label)
	}
}

// partition takes a declared label, or "" for the default partition.
func (l *loader) partition(name string) (string, *problem) {
	if name == "" {
		return "", nil
	}
	if l.lenient {
		return plainName.check(name)
	}
	return l.find(&l.labels, name)
}

func (l *loader) readNode(source block) {
	b := l.open(source, nodeShape)
	if !b.checkName(hostName) {
		return
	}
	rack, label := word(parseRack), word(l.partition)
	b.expand(&l.nodes, &l.quota.nodes, scenario.MaxNodes, func(name string) {
		node := scenario.Node{
			Name:     name,
			Rack:     getOr(b, "rack", rack, schedulers.DefaultRack),
			Label:    getOr(b, "label", label, ""),
			Resource: b.customResources(),
		}
		node.Resource.Memory, _ = required(b, "memory", memory)
		node.Resource.VCores = getOr(b, "vcores", vcores, scenario.DefaultNodeVCores)
		if !l.racks.has(node.Rack) {
			l.racks.declare(node.Rack, b.header)
		}
		l.tree.Nodes = append(l.tree.Nodes, node)
	})
}

func parseRack(written string) (string, *problem) {
	name, wrong := rackName.check(written)
	if path := "/" + strings.Trim(written, "/"); wrong != nil && rackName.allows(path) {
		wrong.detail += didYouMean(path)
	}
	return name, wrong
}

// customResources reads the argument resources.
func (b *body) customResources() schedulers.Resource {
	l := b.l
	custom, _ := read(b, "resources", func(value cty.Value, e hclsyntax.Expression) (r schedulers.Resource, ok bool) {
		pairs, ok := l.entries(value, e)
		for _, pair := range pairs {
			amount, _ := apply(l, whole[int64](0, maxAmount), pair.value, pair.valueRange)
			if number, declared := l.resourceTypes.numbers[pair.key]; declared {
				r = r.With(2+number, amount)
			} else {
				l.add(l.unknownResourceType(pair.key), pair.keyRange)
			}
		}
		return r, ok
	})
	return custom
}

func (l *loader) unknownResourceType(name string) *problem {
	if name == "memory" || name == "vcores" {
		return invalid("resources holds only custom types; %s is an argument of its own.", name)
	}
	_, wrong := l.find(&l.resourceTypes, name)
	if wrong != nil {
		wrong.detail += " The cluster block lists them in resource_types."
	}
	return wrong
}
