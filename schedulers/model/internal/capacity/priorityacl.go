package capacity

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// priorityACL is AppPriorityACLGroup.
type priorityACL struct {
	who            conf.ACL
	highest, usual *int32
}

var priorityACLEntry = lazyregexp.New(`\[([^\]]+)`)

// readPriorityACLs lists the highest first.
// Mirrors AppPriorityACLConfigurationParser.getPriorityAcl.
func (q *queue) readPriorityACLs() (all []priorityACL) {
	text, _ := q.own().Raw("acl_application_max_priority")
	for _, found := range priorityACLEntry.FindAllStringSubmatch(text, -1) {
		if entry := strings.TrimSpace(found[1]); entry != "" {
			acl := parsePriorityACL(entry)
			*acl.highest = min(*acl.highest, int32(q.s.conf.Int(highestPriorityKey, 0)))
			all = append(all, acl)
		}
	}
	slices.SortStableFunc(all, func(a, b priorityACL) int { return cmp.Compare(*b.highest, *a.highest) })
	return all
}

// parsePriorityACL takes the first list of names for users, even if it is written as groups.
func parsePriorityACL(entry string) (acl priorityACL) {
	var lists []string
	for pair := range strings.SplitSeq(entry, " ") {
		parts := strings.Split(strings.TrimRight(pair, "="), "=")
		if len(parts) < 2 {
			continue
		}
		switch name := strings.ToUpper(strings.TrimSpace(parts[0])); name {
		case "USER", "GROUP":
			lists = append(lists, strings.TrimSpace(parts[1]))
		case "MAX_PRIORITY":
			acl.highest = new(parsePriority(parts[1]))
		case "DEFAULT_PRIORITY":
			acl.usual = new(max(parsePriority(parts[1]), 0))
		default:
			java.Throw("IllegalArgumentException", "No enum constant AppPriorityACLKeyType.%s", name)
		}
	}
	if acl.highest == nil {
		java.Throw("NullPointerException", "the priority ACL [%s] has no max_priority", entry)
	}
	if lists == nil {
		java.Throw("IndexOutOfBoundsException", "the priority ACL [%s] names nobody", entry)
	}
	acl.who = conf.ACL(strings.TrimSpace(strings.Join(lists[:min(len(lists), 2)], " ")))
	return acl
}

func parsePriority(text string) int32 {
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		java.Throw("NumberFormatException", "For input string: %q", text)
	}
	return int32(number)
}

// priorityFor mirrors CapacityScheduler.checkAndGetApplicationPriority.
func (s *scheduler) priorityFor(app *core.App, user string, asked *int32) (int32, error) {
	var priority int32
	id := app.QueueName
	if q := s.find(id); q != nil {
		if id = q.id(); q.leaf != nil {
			priority = q.leaf.defaultPriority
		}
	}
	var listed, own []priorityACL
	if s.cluster.ChecksACLs {
		listed = s.priorityACLs[id]
		own = slices.DeleteFunc(slices.Clone(listed), func(acl priorityACL) bool { return !s.cluster.Allows(acl.who, user) })
	}
	if asked == nil && len(own) > 0 {
		if asked = own[len(own)-1].usual; asked == nil {
			java.Throw("NullPointerException", "the priority ACL of user %s has no default_priority", user)
		}
	}
	if asked != nil {
		priority = *asked
	}
	if priority = min(priority, s.highestPriority); len(listed) > 0 && (len(own) == 0 || priority > *own[0].highest) {
		return 0, conf.Denied("User %s does not have permission to submit/update %s for %d", user, app.ID, priority)
	}
	return priority, nil
}
