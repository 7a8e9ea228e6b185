package importer

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/dotted"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// groupsByUser has the groups that a file gives a user, and those that import guesses.
type groupsByUser map[string][]string

// of takes a user who is not listed to be in the group of that name.
func (g groupsByUser) of(user string) []string {
	if groups, listed := g[user]; listed {
		return groups
	}
	return []string{user}
}

// guessGroups puts each user whom the ACLs would shut out into a group that
// lets them in, since Hadoop did. It reports whether that admits every app.
func (m *importer) guessGroups(acls queueACLs) (enough bool) {
	stated, _ := keys.ParseGroups(m.config.Properties[keys.GroupsKey])
	groups, guessed := groupsByUser{}, []string{}
	maps.Copy(groups, stated)
	for _, a := range slices.Concat(m.running, m.waiting) {
		if acls.admit(a, groups.of(a.user)) {
			continue
		}
		group := acls.nearestGroup(a.queue)
		if _, known := stated[a.user]; known || group == "" {
			return false
		}
		if groups[a.user] == nil {
			guessed = append(guessed, a.user)
		}
		groups[a.user] = append(groups.of(a.user), group)
	}
	for _, user := range guessed {
		m.users = append(m.users, scenario.User{Name: user, Groups: groups[user]})
		m.notes.about("No file says who is in a group. Hadoop has let these users' apps in, so their user blocks guess a group from each queue's ACL", user)
	}
	return true
}

var plainGroup = lazyregexp.New(`^\w[\w.-]*$`)

// nearestGroup prefers a queue's own ACLs to those above, and submitting to administering.
func (acls queueACLs) nearestGroup(path string) string {
	for ; path != ""; path = dotted.Parent(path) {
		for _, setting := range []string{"submit_applications", "aclSubmitApps", "administer_queue", "aclAdministerApps"} {
			_, groups, _ := strings.Cut(acls[path][setting], " ")
			if listed := items(groups); slices.ContainsFunc(listed, plainGroup.MatchString) {
				return listed[slices.IndexFunc(listed, plainGroup.MatchString)]
			}
		}
	}
	return ""
}
