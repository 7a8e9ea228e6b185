package conf

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/schedulers"
)

func TestASectionReadsWhatThePropertiesHold(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	word := func() string {
		return strings.Repeat("long", 50*dice.IntN(2)) + "abc"[dice.IntN(3):] + "xy"[:dice.IntN(3)]
	}
	for range 200 {
		given := map[string]string{}
		for range dice.IntN(20) {
			given["p."+word()+"."+word()] = word()
		}
		c := New(schedulers.Config{Properties: given}, 0, nil)
		for range dice.IntN(3) {
			c = c.With("p."+word()+"."+word(), word())
		}
		for range 50 {
			path, setting := word(), word()
			want, set := c.Properties["p."+path+"."+setting]
			whole, wholeSet := c.Raw("p." + path + "." + setting)
			if part, partSet := c.Under("p.", path).Raw(setting); whole != want || wholeSet != set || part != want || partSet != set {
				t.Fatalf("%s.%s is %q, but reads as %q and %q", path, setting, want, whole, part)
			}
		}
	}
}
