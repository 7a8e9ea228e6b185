package fair

import (
	"math"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/calc"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// markFor marks, for each container that a starved attempt is owed, enough on
// one node to make room for it. Mirrors FSPreemptionThread.identifyContainersToPreempt.
func (s *scheduler) markFor(starved *attempt) (marked []*core.Container) {
	together := s.has(release.FairWeighsVictimsTogether)
	for _, ask := range s.starvedAsks(starved) {
		nodes := s.nodesAt(ask.Location)
		for range ask.Count {
			chosen := s.bestVictims(ask, nodes)
			if chosen == nil || chosen.byApp.Len() == 0 {
				break // nothing has changed, so the rest would fare the same
			}
			for _, containers := range chosen.byApp.All() {
				for _, container := range containers {
					if s.doom(container, starved); together {
						s.mark(container)
					}
				}
				marked = append(marked, containers...)
			}
		}
	}
	if !together {
		for _, container := range marked {
			s.mark(container)
		}
	}
	return marked
}

// nodesAt mirrors ClusterNodeTracker.getNodesByResourceName.
func (s *scheduler) nodesAt(location core.Location) []*core.Node {
	if location == core.Anywhere {
		return s.cluster.ScheduledNodes()
	}
	if node := s.preemption.hosts[location]; node != nil {
		return []*core.Node{node}
	}
	return s.preemption.racks[location]
}

// starvedAsks cuts an attempt's asks down to what it is owed. It leaves out one
// whose container alone is more than that.
// Mirrors FSAppAttempt.getStarvedResourceRequests.
func (s *scheduler) starvedAsks(a *attempt) (asks []core.Ask) {
	owed, seen := a.starvation.total(), visits{}
	for _, ask := range a.AllAsks() {
		if owed == nothing {
			break
		}
		if !seen.admit(ask, s.preemption) {
			continue
		}
		fitting := int(java.Int(math.Floor(float64(s.byMemory.Ratio(owed, ask.Size)))))
		if fitting == 0 {
			continue
		}
		if fitting < ask.Count {
			ask.Count, ask.Relax = fitting, true
		}
		asks = append(asks, ask)
		owed = calc.SubtractNonNegative(owed, ask.Size.Times(int64(ask.Count)))
	}
	return asks
}

// visits keeps a container from being counted for its host, its rack and
// Anywhere alike: whichever level comes first stands for the others.
// Mirrors VisitedResourceRequestTracker.
type visits map[visitedSize]map[core.Location]core.Locality // by rack, or Anywhere

type visitedSize struct {
	priority int32
	size     resource
}

func (v visits) admit(ask core.Ask, p *preemption) bool {
	group := visitedSize{ask.Priority, ask.Size}
	if v[group] == nil {
		v[group] = map[core.Location]core.Locality{}
	}
	seen, place, level := v[group], ask.Location, core.RackLocal
	_, anywhere := seen[core.Anywhere]
	switch {
	case place == core.Anywhere && len(seen) == 0:
		seen[place] = core.OffSwitch
		return true
	case place == core.Anywhere:
		return anywhere
	case p.hosts[place] != nil:
		place, level = p.hosts[place].Rack, core.NodeLocal
	case len(p.racks[place]) == 0:
		return false
	}
	if earlier, visited := seen[place]; anywhere || visited && earlier != level {
		return false
	}
	seen[place] = level
	return true
}

// victims are containers of one node. Mirrors PreemptableContainers.
type victims struct {
	byApp java.HashMap[schedulers.AppID, []*core.Container]
	ams   int
}

// bestVictims leaves the nodes that were asked for only to spare an AM.
// Mirrors FSPreemptionThread.getBestPreemptableContainers.
func (s *scheduler) bestVictims(ask core.Ask, nodes []*core.Node) *victims {
	best := s.victimsAmong(nodes, ask.Size)
	if best == nil || best.ams == 0 || !ask.Relax || ask.Location == core.Anywhere || !s.has(release.FairPreemptsElsewhereToSpareAM) {
		return best
	}
	if !s.has(release.FairComparesSpareVictims) {
		return s.victimsAmong(s.cluster.ScheduledNodes(), ask.Size)
	}
	others := slices.DeleteFunc(s.cluster.ScheduledNodes(), func(n *core.Node) bool { return n.Host == ask.Location || n.Rack == ask.Location })
	if spare := s.victimsAmong(others, ask.Size); spare != nil && spare.ams < best.ams {
		return spare
	}
	return best
}

// victimsAmong takes the first node that costs the fewest AMs.
// Mirrors FSPreemptionThread.identifyContainersToPreemptForOneContainer.
func (s *scheduler) victimsAmong(nodes []*core.Node, size resource) (best *victims) {
	tooManyAMs := math.MaxInt
	for _, node := range nodes {
		if found := s.victimsOn(node, size); found != nil && found.ams < tooManyAMs {
			if best, tooManyAMs = found, found.ams; found.ams == 0 {
				break
			}
		}
	}
	return best
}

// victimsOn takes one container before it looks whether there is room already.
// Mirrors FSPreemptionThread.identifyContainersToPreemptOnNode.
func (s *scheduler) victimsOn(node *core.Node, size resource) *victims {
	held := s.preemption.earmarks[node]
	promised := held.total()
	if node.Reserved != nil {
		promised = promised.Add(node.Reserved.Size())
	}
	room, found := calc.SubtractNonNegative(node.Available, promised), &victims{}
	for _, container := range amsLast(node.Containers()) {
		current := s.cluster.CurrentAttempt(container.ID)
		if held.dooms(container) || current == nil && s.has(release.FairPreemptionSkipsEndedApps) {
			continue
		}
		if current == nil {
			panic(&schedulers.Crash{Message: "NullPointerException: FSPreemptionThread met a container whose application has gone"})
		}
		var app schedulers.AppID // all in one list, where their order is that of the node
		if s.has(release.FairWeighsVictimsTogether) {
			app = container.ID.App
		}
		if chosen := found.byApp.Get(app, java.AppHash(app)); s.mayLose(attemptOf(current), container, chosen) {
			found.byApp.Put(app, java.AppHash(app), append(chosen, container))
			if room = room.Add(container.Size()); container.AM {
				found.ams++
			}
		}
		if calc.Fits(size, room) {
			return found
		}
	}
	return nil
}

// amsLast mirrors SchedulerNode.getRunningContainersWithAMsAtTheEnd.
func amsLast(containers []*core.Container) []*core.Container {
	var others, ams []*core.Container
	for _, container := range containers {
		if container.AM {
			ams = append(ams, container)
		} else {
			others = append(others, container)
		}
	}
	slices.Reverse(others)
	return append(others, ams...)
}

// mayLose reports whether an attempt keeps its fair share without the container
// and those chosen before. Mirrors FSAppAttempt.canContainerBePreempted.
func (s *scheduler) mayLose(a *attempt, container *core.Container, chosen []*core.Container) bool {
	if a.leaf().terms.spared || container.AM && a.sparesAM || !a.IsLive(container) {
		return false
	}
	left := a.usage.Sub(a.losing).Sub(container.Size())
	if s.has(release.FairWeighsVictimsTogether) {
		for _, earlier := range chosen {
			left = left.Sub(earlier.Size())
		}
	}
	return !s.isBelow(a, left, a.share())
}
