package load

import "testing"

func TestSpellingsAgreeOnASCII(t *testing.T) {
	all := []spelling{hostName, rackName, labelName, queueName, userName, groupName, typeName, bugName, plainName, relativePath, matchedApp, queueReference}
	for _, s := range all {
		for b := range 256 {
			one := string([]byte{byte(b)})
			for _, name := range []string{one, one + "a", "a" + one, "a" + one + "a"} {
				if got, want := s.allows(name), s.pattern.MatchString(name); got != want {
					t.Errorf("%q is allowed: %t, want %t, under the rule: %s", name, got, want, s.rule)
				}
			}
		}
	}
}
