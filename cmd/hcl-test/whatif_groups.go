package main

import (
	"io"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/impact"
	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/lower"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

var byACL = lazyregexp.New(`does not have permission to submit|cannot submit applications to queue`)

// noteUnknownGroups names the users whom an ACL newly refuses, and of whose
// groups the proposal says nothing.
func noteUnknownGroups(out io.Writer, change *impact.Change, proposed *scenario.Scenario) {
	refused := map[string]bool{}
	for _, harm := range change.Harms {
		refused[harm.Subject] = refused[harm.Subject] || byACL.MatchString(harm.Refusal)
	}
	groups, _ := keys.ParseGroups(lower.Configure(proposed).Properties[keys.GroupsKey])
	var users []string
	for _, app := range proposed.Apps {
		if _, known := groups[app.User]; refused[app.Name] && !known {
			users = append(users, app.User)
		}
	}
	if slices.Sort(users); users != nil {
		users = slices.Compact(users)
		printNotes(out, "An ACL refuses users whose groups the scenario does not give: "+strings.Join(users[:min(len(users), 8)], ", ")+
			`. If they are in any, add a block for each, as in user "`+users[0]+`" { groups = ["staff"] }.`)
	}
}
