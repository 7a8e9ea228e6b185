package anonymize

import (
	"encoding/json"
	"strings"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

const rootPrefix = keys.CapacityPrefix + "root."

// property renames within one of Hadoop's keys, and within its value.
func (n *names) property(key, value string) (string, string) {
	match, known := keys.Lookup(key)
	if !known { // --allow-key let it through
		if below, ofQueue := strings.CutPrefix(key, rootPrefix); ofQueue {
			key = rootPrefix + n.literal(below)
		}
		return key, n.literal(value)
	}
	if strings.Contains(match.Pattern, ".user.{name}") || strings.Contains(match.Pattern, ".user-settings.{name}") {
		match.Name = n.one(user, match.Name)
	}
	key = strings.Replace(match.Pattern, "{queue}", n.path(match.Queue), 1)
	key = strings.Replace(key, "{label}", n.one(label, match.Label), 1)
	return strings.Replace(key, "{name}", match.Name, 1), n.value(dotted.Last(match.Pattern), value)
}

// value goes by the last part of a key.
func (n *names) value(setting, value string) string {
	switch setting {
	case "queues":
		return n.each(queue, value, ",")
	case "accessible-node-labels", "default-node-label-expression", "exclusive-enforced-partitions":
		return n.each(label, value, ",")
	case "acl", "acl_submit_applications", "acl_administer_queue":
		return n.acl(value)
	case "acl_application_max_priority":
		return priorityACL.ReplaceAllStringFunc(value, func(part string) string {
			k, list, _ := strings.Cut(part, "=")
			return k + "=" + n.each(kind(strings.TrimSpace(k)), list, ",")
		})
	case "overrides":
		return n.staticGroups(value)
	case "whitelist":
		return n.each(user, value, ",")
	case "queue-mappings", "app-name", "workflow-priority-mappings":
		return strings.Join(mapped(strings.Split(value, ","), n.mapping), ",")
	case "mapping-rule-json":
		return n.mappingRules(value)
	}
	return value
}

var priorityACL = lazyregexp.New(`\b(user|group)\s*=[^\s\]]+`)

// acl reads users, a space and groups, as AccessControlList.buildACL does.
func (n *names) acl(value string) string {
	users, groups, both := strings.Cut(value, " ")
	if users = n.each(user, users, ","); both {
		return users + " " + n.each(group, groups, ",")
	}
	return users
}

// mapping reads u:USER:QUEUE, g:GROUP:QUEUE, APP:QUEUE or WORKFLOW:QUEUE:PRIORITY.
func (n *names) mapping(written string) string {
	parts := strings.Split(written, ":")
	subject, first := app, 0
	if k := map[string]kind{"u": user, "g": group}[strings.TrimSpace(parts[0])]; k != "" && len(parts) > 2 {
		subject, first = k, 1
	}
	parts[first] = n.one(subject, parts[first])
	for i := first + 1; i < len(parts); i++ {
		if isPriority := i == 2 && first == 0 && strings.Trim(parts[i], " \t\r\n-0123456789") == ""; !isPriority {
			parts[i] = n.path(parts[i])
		}
	}
	return strings.Join(parts, ":")
}

// mappingRules keeps only the members that Hadoop reads. Any other might hold a name.
func (n *names) mappingRules(written string) string {
	var file keys.MappingRules
	if written == "" {
		return ""
	} else if json.Unmarshal([]byte(written), &file) != nil {
		return "not valid"
	}
	for i := range file.Rules {
		rule, subject := &file.Rules[i], app
		if k := kind(rule.Type); k == user || k == group {
			subject = k
		}
		rule.Matches = n.one(subject, rule.Matches)
		rule.ParentQueue, rule.Value, rule.CustomPlacement = n.path(rule.ParentQueue), n.path(rule.Value), n.path(rule.CustomPlacement)
	}
	text, _ := json.Marshal(file) // it was just read
	return string(text)
}
