package anonymize

import (
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

func (w *walk) members(acl *scenario.ACL) *scenario.ACL {
	if acl == nil {
		return nil
	}
	return &scenario.ACL{Everybody: acl.Everybody, Users: w.all(user, acl.Users), Groups: w.all(group, acl.Groups)}
}

func (w *walk) access(a scenario.Access) scenario.Access {
	a.Submit, a.Admin = w.members(a.Submit), w.members(a.Admin)
	a.Priorities = mapped(a.Priorities, func(p scenario.PriorityACL) scenario.PriorityACL {
		p.Users, p.Groups = w.all(user, p.Users), w.all(group, p.Groups)
		return p
	})
	a.Weights = mapped(a.Weights, func(weight scenario.UserWeight) scenario.UserWeight {
		weight.User = w.one(user, weight.User)
		return weight
	})
	return a
}

func (w *walk) autoCreate(path string, a *scenario.AutoCreate) *scenario.AutoCreate {
	if a == nil {
		return nil
	}
	renamed := *a
	renamed.Templates = mapped(a.Templates, func(t scenario.Template) scenario.Template {
		t.Settings, t.Below = w.queue(a.TemplatePath(path, &t), t.Settings), w.path(t.Below)
		return t
	})
	return &renamed
}

var templateSuffix = lazyregexp.New(`(\.leaf-queue-template|\.auto-queue-creation-v2\.[\w-]+)?$`)

// settingsPath renames the path of a queue or of a template.
func (w *walk) settingsPath(path string) string {
	end := templateSuffix.FindStringIndex(path)[0]
	return w.path(path[:end]) + path[end:]
}
