package load

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/hadoopconf"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

var (
	placementShape = shape{arguments: []string{"mappings", "override"}, blocks: []string{"rule", "reject"}}
	ruleMatchers   = []string{"user", "group", "app"}
	ruleShape      = shape{label: "root.teams.%user", arguments: append([]string{"create", "create_parent", "otherwise"}, ruleMatchers...)}
	rejectShape    = shape{arguments: ruleMatchers}

	ruleVariables = []string{"%user", "%primary_group", "%secondary_group", "%specified", "%default", "%application"}
	mappingForm   = lazyregexp.New(`^[ug]:[^\s:,$]+:([^\s:,$]+)$`)
)

// placement reads the placement block of the top level or of a refresh, if any.
func (b *body) placement() *scenario.Placement {
	if len(b.each("placement")) == 0 {
		return nil
	}
	l, p := b.l, &scenario.Placement{}
	b = l.open(b.only("placement"), placementShape)
	p.Mappings, p.Override = list(b, "mappings", word(mapping)), optional(b, "override", boolean)
	var rules []*body
	l.readAll(b.each("rule", "reject"), func(source block) {
		opened, rule := l.readRule(source)
		rules, p.Rules = append(rules, opened), append(p.Rules, rule)
	})
	l.placesByUser = true
	switch {
	case l.schedulerInDoubt:
	case l.tree.Cluster.Scheduler == schedulers.Capacity:
		l.checkCapacityPlacement(b, rules)
	case l.tree.Cluster.Scheduler == schedulers.Fair:
		l.checkFairPlacement(b, rules)
	default:
		l.add(mistake("Block of another scheduler", "The FIFO scheduler has one queue, and no rules."), b.header)
	}
	return p
}

func (l *loader) readRule(source block) (*body, scenario.Rule) {
	s := ruleShape
	if source.kind == "reject" {
		s = rejectShape
	}
	b := l.open(source, s)
	if b.named {
		l.add(checkDestination(b.name), b.nameRange)
	}
	if matchers := slices.DeleteFunc(slices.Clone(ruleMatchers), func(name string) bool { return !b.has(name) }); len(matchers) > 1 {
		l.add(mistake("Conflicting arguments", "A rule goes by one of user, group and app."), b.arguments[matchers[1]].NameRange)
	}
	rule := scenario.Rule{
		To:           b.name,
		Create:       optional(b, "create", boolean),
		CreateParent: optional(b, "create_parent", boolean),
		User:         getOr(b, "user", word(userName.check), ""),
		Group:        getOr(b, "group", word(groupName.check), ""),
		App:          getOr(b, "app", word(matchedApp.check), ""),
		Otherwise:    getOr(b, "otherwise", choice("skip", "reject", "default"), ""),
	}
	l.mentionUsers(b.place("user"), rule.User)
	l.mentionGroups(b.place("group"), rule.Group)
	return b, rule
}

// Hadoop would fill in a ${…} from its surroundings.
var matchedApp = spelt(`[^\pC\pZ$]([^\pC$]*[^\pC\pZ$])?`, "A rule matches an app by its name, which here has no dollar sign and no control characters.")

// checkDestination checks a queue whose parts may be variables.
func checkDestination(path string) *problem {
	if len(path) > hadoopconf.MaxPathLength {
		return mistake("Invalid name", "A full path may have %d bytes.", hadoopconf.MaxPathLength)
	}
	for part := range strings.SplitSeq(path, ".") {
		switch _, wrong := queueName.check(part); {
		case slices.Contains(ruleVariables, part):
		case strings.HasPrefix(part, "%"):
			return mistake("Unknown variable", "A rule has no variable %s.", quote(part)).among(part, ruleVariables)
		case wrong != nil:
			return mistake("Invalid name", "%s cannot be used. Each part of a rule's queue is a queue's name or one variable, as in %q.", quote(path), ruleShape.label)
		}
	}
	return nil
}

func mapping(written string) (string, *problem) {
	found := mappingForm.FindStringSubmatch(written)
	if found == nil || notInXML.MatchString(written) {
		return "", invalid(`A mapping is "u:USER:QUEUE" or "g:GROUP:QUEUE", not %s.`, quote(written))
	}
	return written, checkDestination(found[1])
}

func (l *loader) checkCapacityPlacement(b *body, rules []*body) {
	if len(rules) == 0 {
		return
	}
	for _, rule := range rules {
		rule.refuseArguments([]string{"create_parent"}, "Fair")
	}
	l.novelty("A placement rule under Capacity", keys.From34, rules[0].header)
	if b.has("mappings") {
		l.add(mistake("Conflicting arguments", "Hadoop reads mappings or rules, and not both."), b.arguments["mappings"].NameRange)
	}
}
