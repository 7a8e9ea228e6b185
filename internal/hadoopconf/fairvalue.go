package hadoopconf

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/hadoopconf/internal/xmltree"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers"
)

// appendValue adds an element that holds one value, if Hadoop reads it here.
func (a *allocations) appendValue(elements []schedulers.Element, node *xmltree.Node, tags map[string]tag) []schedulers.Element {
	tag, known := tags[node.Tag]
	switch {
	case node.Tag == "":
		return elements
	case !known:
		a.ignored(node, tags)
		return elements
	case !tag.releases.Has(a.release):
		a.warn(a.document.place(node), "Not in Hadoop "+a.release, "<%s> is in %s. This release ignores it.", node.Tag, tag.releases)
		return elements
	case tag.content == reservationClass:
		a.warn(a.document.place(node), "Element left out", "<%s> names a class of the reservation system, which is off.", node.Tag)
		return elements
	}
	element := schedulers.Element{Tag: cmp.Or(tag.today, node.Tag)}
	if tag.content == nothing {
		return append(elements, element)
	}
	rejections := a.counts[Rejected]
	if element.Text = a.firstText(a.document, node); a.counts[Rejected] == rejections && tag.content != aclText {
		element.Text = a.value(element.Tag, keys.JavaTrim(element.Text), tag.content, a.document.place(node))
	}
	return append(elements, element)
}

func (a *allocations) ignored(node *xmltree.Node, tags map[string]tag) {
	var hint string
	_, inQueue := queueTags[node.Tag]
	_, atTop := topTags[node.Tag]
	switch {
	case !a.wants(Warning):
	case node.Local() == "include":
		hint = " An allocation file cannot include another."
	case atTop || node.Tag == "user" || node.Tag == "queuePlacementPolicy":
		hint = " It belongs directly in <allocations>."
	case inQueue:
		hint = " It belongs in a <queue>."
	case len(node.Tag) < maxNameLength:
		if meant := closest(node.Tag, append(slices.Sorted(maps.Keys(tags)), "queue"), min(3, len(node.Tag)/4)); meant != "" {
			hint = fmt.Sprintf(" Did you mean <%s>?", meant)
		}
	}
	a.warn(a.document.place(node), "Element without effect", "Hadoop ignores <%s> here.%s", short(node.Tag), hint)
}

// value checks an element's text, and returns it as a target should get it.
func (a *allocations) value(name, text string, holds content, place Place) string {
	valid := true
	switch holds {
	case wholeNumber:
		_, err := strconv.ParseInt(text, 10, 32)
		valid = err == nil
	case longNumber:
		_, err := strconv.ParseInt(text, 10, 64)
		valid = err == nil
	case decimalNumber:
		text, valid = keys.JavaDecimal(text)
	case resources:
		a.checkResources(name, text, place)
	case policyName:
		return a.policy(name, text, place)
	default:
	}
	if !valid {
		a.reject(place, "NumberFormatException", "For input string: %q, in <%s>.", short(text), name)
	}
	return text
}

var oddNumber = lazyregexp.New(`\d[,' ]\d{3}\s*[a-zA-Z]|\.\d|-\d`)

func (a *allocations) checkResources(element, text string, place Place) {
	parsed, err := ParseFairResources(text, a.release)
	if err != nil {
		a.reject(place, badAllocation, "%v, in <%s>.", err, element)
		return
	}
	for _, name := range slices.Sorted(maps.Keys(parsed.Amounts)) {
		if !slices.Contains(a.types, name) {
			a.reject(place, badAllocation, "Error reading resource config--invalid resource definition in <%s>: %q is none of %s.",
				element, short(name), strings.Join(a.types, ", "))
		}
	}
	_, hasVCores := parsed.Amounts["vcores"]
	switch {
	case parsed.Relative && (element == "minResources" || element == "maxContainerAllocation"):
		a.warn(place, "Element without effect", "Hadoop ignores percentages in <%s>.", element)
	case !parsed.Relative && oddNumber.MatchString(text):
		a.warn(place, "Number read in part", "Hadoop reads whole numbers without separators, and so makes %d mb and %d vcores of %q.",
			parsed.Amounts["memory-mb"].Value, parsed.Amounts["vcores"].Value, short(text))
	case parsed.Open && !hasVCores && element != "minResources":
		a.warn(place, "No vcores in a maximum", "Hadoop takes the vcores that <%s> leaves out for -1, and not for any number. Name them too.", element)
	}
}

// policy mirrors SchedulingPolicy.parse.
func (a *allocations) policy(element, text string, place Place) string {
	for name, class := range policies {
		if !strings.EqualFold(text, name) && text != class {
			continue
		}
		if name == "fifo" && text != class && element == "defaultQueueSchedulingPolicy" && fairRefusesFIFODefault.Has(a.release) {
			a.reject(place, badAllocation, "Bad fair scheduler config file: defaultQueueSchedulingPolicy or defaultQueueSchedulingMode can't be FIFO.")
		}
		return name
	}
	if strings.Contains(text, ".") {
		a.add(refused(place, "Unknown class", "Hadoop would load %q as a class. <%s> takes fair, drf or fifo.", short(text), element))
	} else {
		a.reject(place, badAllocation, "%s SchedulingPolicy class not found! The policies are fair, drf and fifo.", short(text))
	}
	return "fair"
}
