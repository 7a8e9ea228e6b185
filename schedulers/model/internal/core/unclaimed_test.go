package core

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestUnclaimedHoldsWhatAPlainListHolds(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var u Unclaimed
	var plain []*Container // each was collected at its sequence number
	for now := range int64(5000) {
		switch roll := dice.IntN(20); {
		case roll < 10 || len(plain) == 0:
			c := new(Container)
			c.ID.Sequence, plain = now, append(plain, c)
			u.add(c, now)
		case roll < 19:
			at := dice.IntN(len(plain))
			u.Remove(plain[at])
			u.Remove(plain[at])
			plain = slices.Delete(plain, at, at+1)
		default:
			deadline, due := now-dice.Int64N(200), 0
			for due < len(plain) && plain[due].ID.Sequence < deadline {
				due++
			}
			if got := u.TakeBefore(deadline); !slices.Equal(got, plain[:due]) {
				t.Fatalf("at %d, %d are due, want %d", now, len(got), due)
			}
			plain = plain[due:]
		}
	}
}
