package expr

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAFileThatIsNotMeasuredIsWithinTheLimits(t *testing.T) {
	pieces := append(strings.Fields(`{ [ ( } ] ) " "${ "%{ ${ "${" 1 . 1. e E+ e-100 999 ! # // /* a =`), "\n", "\r", "\r\n", "\u2028", "<<A\n", "<<A\n${")
	dice, spared, refused := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 5000 {
		var source []byte
		for range 1 + dice.IntN(6) {
			times := []int{1, 1, 1, 33, 49, 50, 51, 99, 100, 101}[dice.IntN(10)]
			source = append(source, strings.Repeat(pieces[dice.IntN(len(pieces))], times)...)
		}
		switch excess := measure(source, "test.hcl"); {
		case excess != nil && !mayMeetALimit(source):
			t.Fatalf("%q would be spared %v", source, excess)
		case excess != nil:
			refused++
		case !mayMeetALimit(source):
			spared++
		}
	}
	if spared < 500 || refused < 500 {
		t.Errorf("only %d files were spared, and %d refused", spared, refused)
	}
}
