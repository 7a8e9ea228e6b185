package capacity

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
)

// What follows a parent's path in the keys of its templates.
const (
	flexibleInfix  = ".auto-queue-creation-v2."
	anyTemplate    = flexibleInfix + "template"
	leafTemplate   = flexibleInfix + "leaf-template"
	parentTemplate = flexibleInfix + "parent-template"
	legacyTemplate = ".leaf-queue-template"
)

var templateKey = lazyregexp.New(`^(.*?\.(?:leaf-queue-template|auto-queue-creation-v2\.(?:leaf-|parent-)?template))\.(.*)$`)

// settings holds keys without the prefix of a queue.
type settings map[string]string

// templatesByPath gathers the templates by their paths, such as root.a.leaf-queue-template.
func (s *scheduler) templatesByPath() map[string]settings {
	all := map[string]settings{}
	for key, value := range s.conf.Properties {
		if !strings.Contains(key, "template.") {
			continue
		}
		if found := templateKey.FindStringSubmatch(strings.TrimPrefix(key, prefix)); found != nil {
			if all[found[1]] == nil {
				all[found[1]] = settings{}
			}
			all[found[1]][found[2]] = value
		}
	}
	return all
}

// flexibleSettings returns what a parent gives a new child. A template for the
// kind of child beats a general one, and then fewer wildcards beat more.
// Mirrors AutoCreatedQueueTemplate.
func (s *scheduler) flexibleSettings(parent string, isLeaf bool) settings {
	parts := strings.Split(parent, ".")
	paths := []string{parent}
	for level := range min(len(parts)-1, s.maxDepth(parent)) {
		parts[len(parts)-1-level] = "*"
		paths = append(paths, strings.Join(parts, "."))
	}
	own, merged := parentTemplate, settings{}
	if isLeaf {
		own = leafTemplate
	}
	for _, kind := range [...]string{anyTemplate, own} {
		for _, path := range slices.Backward(paths) {
			maps.Copy(merged, s.templates[path+kind])
		}
	}
	return merged
}

func (s *scheduler) maxDepth(path string) int {
	const setting = flexibleInfix + "maximum-queue-depth"
	c := s.conf.Original()
	return c.Int(prefix+path+setting, c.Int(prefix+setting[1:], 2))
}

func (t settings) access() access {
	return access{submit: conf.ACL(t[submitACL]), administer: conf.ACL(t[administerACL])}
}

// applyTemplate writes a created queue's settings into the configuration, where
// they stay until the next refresh. It returns the template.
// Mirrors parseAndSetDynamicTemplates and ManagedParentQueue.setLeafQueueConfigs.
func (q *queue) applyTemplate() (template settings) {
	s, labelsAt := q.s, q.parent.path+legacyTemplate
	if template = s.templates[labelsAt]; q.dynamic {
		template, labelsAt = s.flexibleSettings(q.parent.path, q.leaf != nil), q.parent.path+anyTemplate
	}
	if q.dynamic && q.leaf != nil {
		s.conf = s.conf.With(q.key("user-limit-factor"), "-1").With(q.key("maximum-am-resource-percent"), "1")
	}
	for setting, value := range template {
		if _, own := s.conf.Original().Lookup(q.key(setting)); !own || !q.dynamic {
			s.conf = s.conf.With(q.key(setting), value)
		}
	}
	if labels := s.configuredLabels[labelsAt]; labels != nil {
		s.configuredLabels[q.path] = labels
	}
	return template
}
