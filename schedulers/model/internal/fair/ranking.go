package fair

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// A contender is a queue or an attempt, as its parent's policy sees it.
// Mirrors Schedulable.
type contender struct {
	// One of these is set.
	queue   *queue
	attempt *attempt

	name    string
	started int64 // 0 for queues
	weight  float32

	demand    resource // as of the last update
	minShare  resource
	fairShare resource

	key     []float64  // see policy.go
	keyRoom [5]float64 // for the usual keys

	// These lie together, since they are all that a neighbour's move reads.
	figure    float64 // the first of the key that may differ from the others'
	seniority int32   // its place by started and name
	moved     bool    // usage has changed since key was worked out
	rankedIn  *ranking
	usage     resource
}

// addUsage changes the usage, and notes that the contender may have to move.
func (c *contender) addUsage(delta resource) {
	c.usage = c.usage.Add(delta)
	if c.rankedIn != nil && !c.moved {
		c.moved = true
		c.rankedIn.moved = append(c.rankedIn.moved, c)
	}
}

// A ranking holds a parent's children or a leaf's runnable attempts.
//
// Hadoop sorts them for every allocation. While the policy orders them
// totally, any sort gives the same answer, so the ranking keeps that answer
// and moves only those whose usage has changed.
type ranking struct {
	members []*contender // in the order of Hadoop's list

	sorted    []*contender
	moved     []*contender
	common    []float64 // what all keys in sorted start with, short of their last figures
	keyLength int
	seated    bool // each member knows its seniority
	epoch     int  // sorted is good, but for moved, while this is the scheduler's
}

const noEpoch = 0

func (r *ranking) add(c *contender) {
	r.members, r.epoch, r.seated = append(r.members, c), noEpoch, false
	c.rankedIn, c.moved, c.key = r, false, c.keyRoom[:0]
}

func (r *ranking) remove(c *contender) {
	r.members, r.epoch = without(r.members, c), noEpoch
	r.moved = without(r.moved, c)
	c.rankedIn = nil
}

func without[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// inOrder returns a queue's members in the order in which they are offered a
// node. Mirrors the sorting in FSParentQueue.assignContainer and
// FSLeafQueue.assignContainer.
func (s *scheduler) inOrder(q *queue) []*contender {
	r := &q.ranking
	if r.epoch == s.epoch && len(r.moved) == 0 {
		return r.sorted
	}
	if (r.epoch != s.epoch || !s.reposition(q)) && !s.rankAfresh(q) {
		return s.sortAsJavaDoes(q)
	}
	if q.sortsInPlace {
		copy(r.members, r.sorted)
	}
	return r.sorted
}

// reposition moves those whose usage has changed. It gives up, and returns
// false, when the order stops being total.
func (s *scheduler) reposition(q *queue) bool {
	r := &q.ranking
	for _, c := range r.moved {
		c.moved = false
		if !s.renewKey(c, q.policy) {
			return false
		}
		r.move(c)
	}
	r.moved = r.moved[:0]
	return true
}

// move takes a contender whose key is new to its place.
func (r *ranking) move(c *contender) {
	sorted := r.sorted
	from, last := slices.Index(sorted, c), len(sorted)-1
	r.noteFigure(c)
	switch {
	case from < last && r.precedes(sorted[last], c): // as one that was just served does, among its equals
		copy(sorted[from:], sorted[from+1:])
		sorted[last] = c
	case from < last && r.precedes(sorted[from+1], c):
		to := from + 1 + r.countBefore(c, sorted[from+2:last+1])
		copy(sorted[from:to], sorted[from+1:])
		sorted[to] = c
	default:
		to := r.countBefore(c, sorted[:from])
		copy(sorted[to+1:], sorted[to:from])
		sorted[to] = c
	}
}

// noteFigure follows the renewal of a member's key.
func (r *ranking) noteFigure(c *contender) {
	for i, figure := range r.common {
		if figure != c.key[i] {
			r.common = r.common[:i]
			for _, member := range r.members {
				member.figure = member.key[i]
			}
			return
		}
	}
	if len(c.key) > 0 {
		c.figure = c.key[len(r.common)]
	}
}

// precedes is compareContenders for two members of sorted.
func (r *ranking) precedes(a, b *contender) bool {
	if a.figure != b.figure {
		return a.figure < b.figure
	}
	for i := len(r.common) + 1; i < r.keyLength; i++ {
		if a.key[i] != b.key[i] {
			return a.key[i] < b.key[i]
		}
	}
	return a.seniority < b.seniority
}

// countBefore counts the contenders of a sorted list that come before c.
func (r *ranking) countBefore(c *contender, sorted []*contender) (count int) {
	for high := len(sorted); count < high; {
		if middle := int(uint(count+high) / 2); r.precedes(sorted[middle], c) {
			count = middle + 1
		} else {
			high = middle
		}
	}
	return count
}

// rankAfresh renews every key, and sorts if the order is total.
func (s *scheduler) rankAfresh(q *queue) bool {
	r := &q.ranking
	r.moved, r.epoch = r.moved[:0], noEpoch
	total := true
	for _, c := range r.members {
		c.moved = false
		total = s.renewKey(c, q.policy) && total
	}
	if total {
		r.sort()
		r.epoch = s.epoch
	}
	return total
}

// sort orders the members by their keys, which have no NaN.
func (r *ranking) sort() {
	r.sorted = append(r.sorted[:0], r.members...)
	if len(r.sorted) == 0 {
		return
	}
	if !r.seated {
		slices.SortFunc(r.sorted, compareSeniority)
		for i, c := range r.sorted {
			c.seniority = int32(i)
		}
		r.seated = true
	}
	key := r.sorted[0].key
	r.common, r.keyLength = append(r.common[:0], key[:max(len(key)-1, 0)]...), len(key)
	for _, c := range r.sorted {
		c.figure = 0
		r.noteFigure(c)
	}
	slices.SortFunc(r.sorted, func(a, b *contender) int {
		if r.precedes(a, b) {
			return -1
		}
		return 1
	})
}

func compareSeniority(a, b *contender) int {
	if a.started != b.started {
		return cmp.Compare(a.started, b.started)
	}
	return strings.Compare(a.name, b.name)
}

// sortAsJavaDoes is for comparisons that tie or contradict each other, where
// the answer depends on the algorithm and on the order before.
func (s *scheduler) sortAsJavaDoes(q *queue) []*contender {
	r, compare := &q.ranking, s.comparator(q.policy)
	if q.sortsInPlace {
		java.Sort(r.members, compare)
		return r.members
	}
	var set java.TreeSet[*contender]
	for _, c := range r.members {
		if !s.isSatisfied(c) {
			set.Add(c, compare)
		}
	}
	r.sorted = slices.AppendSeq(r.sorted[:0], set.All)
	return r.sorted
}
