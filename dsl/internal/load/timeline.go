package load

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/internal/scenario"
)

// timeline is what the file says of when its run ends.
type timeline struct {
	end      *time.Duration // the argument duration
	endRange hcl.Range
	latest   time.Duration // of all times that the file mentions

	opening   bool  // a search will carry the run on
	openEnded []int // the windows without an until
}

// mention notes a time of the file, and warns if the run ends before it.
func (l *loader) mention(at time.Duration, consequence string, place hcl.Range) {
	l.timeline.latest = max(l.timeline.latest, at)
	if end := l.timeline.end; end != nil && at > *end {
		l.add(caution("After the end", "%s: the scenario's duration is %s.", consequence, *end), place)
	}
}

func (l *loader) readMoment(source block) {
	b := l.open(source, momentShape)
	moment := scenario.Moment{Range: b.header}
	if at, wrong := parseDuration(strings.TrimSpace(b.name)); b.named && l.add(wrong, b.nameRange) {
		moment.At = at
		l.mention(at, "This block never runs, and its checks do not pass", b.nameRange)
	}
	moment.Items = l.readItems(nil, b.children)
	l.tree.Moments = append(l.tree.Moments, moment)
}

func (l *loader) settleTime() {
	tree := l.tree
	slices.SortStableFunc(tree.Moments, func(a, b scenario.Moment) int { return cmp.Compare(a.At, b.At) })
	tree.Duration = l.timeline.latest
	if l.timeline.end != nil {
		tree.Duration = *l.timeline.end
	}
	if l.timeline.opening && tree.Duration < scenario.MaxDuration && slices.ContainsFunc(tree.Windows, func(w scenario.Window) bool { return w.Until > 0 && w.Until == tree.Duration }) {
		tree.Duration += time.Millisecond // or a search would take that until for none
	}
	for _, i := range l.timeline.openEnded {
		tree.Windows[i].Until = tree.Duration
	}
	if tree.Manual || l.errors > 0 {
		return
	}
	rounds := int64(tree.Duration / time.Second)
	if rounds == 0 && len(tree.Moments) == 0 && !l.timeline.opening {
		l.add(mistake("Nothing would happen", `The first round of heartbeats is at 1s, and the run ends at %s. Give the scenario block a duration, such as "1m", or add an at block.`,
			tree.Duration), l.timeline.endRange)
	}
	l.spend(new(int64), rounds*int64(len(tree.Nodes)), maxHeartbeats, "node heartbeats (nodes times seconds)", l.timeline.endRange)
}
