package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// The reply gives an app's total and the number of its containers. This file
// turns those into an AM and tasks.

func sortedKeys[V any](of map[string]V) []string { return slices.Sorted(maps.Keys(of)) }

// guess is a way to size the AMs that no reply gives.
type guess int

const (
	usualAMs guess = iota
	largeAMs       // for when the usual ones let waiting apps start
	smallAMs       // for when they keep running apps waiting
)

func (m *importer) guessAMs(g guess) {
	largestIn := map[string]int64{}
	for _, a := range slices.Concat(m.running, m.waiting) {
		if !a.guessed {
			largestIn[a.queue] = max(largestIn[a.queue], a.am.Memory)
		}
	}
	for _, a := range slices.Concat(m.running, m.waiting) {
		if !a.guessed {
			continue
		}
		memory := m.usualAM(a)
		if g == largeAMs {
			memory = max(memory, largestIn[a.queue], a.held.Memory/int64(max(1, a.Containers)))
		} else if g == smallAMs && !a.Waiting() {
			memory = m.smallest
		}
		a.am = m.possibleAM(a, schedulers.Resource{Memory: memory, VCores: 1})
		if g == largeAMs {
			largestIn[a.queue] = max(largestIn[a.queue], a.am.Memory)
		}
	}
	m.matchAMUsage()
}

// usualAM is the framework's default, or the nearest size that leaves equal tasks.
func (m *importer) usualAM(a *app) int64 {
	usual := int64(scenario.DefaultMemory)
	if strings.EqualFold(a.Type, "MAPREDUCE") {
		usual = 1536 // yarn.app.mapreduce.am.resource.mb
	}
	usual = max(roundUp(usual, m.step), m.smallest)
	if tasks := int64(a.Containers - 1); a.showsUsage() && tasks > 0 {
		for _, request := range a.Pending { // it likely holds what it wants more of
			if memory := a.held.Memory - tasks*request.Size.Memory; memory >= m.smallest && memory <= max(4*usual, request.Size.Memory) {
				return memory
			}
		}
		memory := a.held.Memory % (tasks * m.step)
		if memory < usual {
			memory += roundUp(usual-memory, tasks*m.step)
		}
		for _, memory := range []int64{memory, memory - tasks*m.step} {
			if memory >= m.smallest && memory <= max(2*usual, a.held.Memory/(tasks+1)) && a.held.Memory-memory >= tasks*m.smallest {
				return memory
			}
		}
	}
	return usual
}

// possibleAM brings a size within what leaves each task between the smallest
// and the largest container.
func (m *importer) possibleAM(a *app, am schedulers.Resource) schedulers.Resource {
	maximum := m.maximumIn(a.queue)
	am.Memory = roundUp(am.Memory, m.step)
	if tasks := int64(a.Containers - 1); a.showsUsage() {
		am.Memory = min(max(am.Memory, a.held.Memory-tasks*maximum.Memory), a.held.Memory-tasks*m.smallest)
		am.VCores = min(max(am.VCores, a.held.VCores-tasks*maximum.VCores), a.held.VCores-tasks)
	}
	return schedulers.Resource{Memory: max(m.smallest, min(am.Memory, maximum.Memory)), VCores: max(1, min(am.VCores, maximum.VCores))}
}

// matchAMUsage corrects the guesses in each queue whose AM usage a reply gives.
func (m *importer) matchAMUsage() {
	type account struct{ queue, partition string }
	left, guessed := map[account]schedulers.Resource{}, map[account][]*app{}
	for _, a := range m.waiting {
		if a.QueueAMUsed != nil {
			left[account{a.queue, m.partition(a, a.amLabel)}] = m.resource(*a.QueueAMUsed)
		}
	}
	if s := m.read.Scheduler; s != nil {
		for _, queue := range sortedKeys(s.AMUsed) {
			left[account{queue, ""}] = m.resource(s.AMUsed[queue])
		}
	}
	for _, a := range slices.Concat(m.running, m.waiting) {
		key := account{a.queue, m.partition(a, a.amLabel)}
		if _, given := left[key]; given && (!a.Waiting() || a.activationRank() == 0) {
			if left[key] = left[key].Sub(a.am); a.guessed {
				guessed[key] = append(guessed[key], a)
			}
		}
	}
	for key, apps := range guessed {
		rest := left[key]
		for range 2 { // what one app cannot take goes to the others in the second pass
			for i, a := range apps {
				others := int64(len(apps) - i)
				am := m.possibleAM(a, a.am.Add(schedulers.Resource{Memory: rest.Memory / m.step / others * m.step, VCores: rest.VCores / others}))
				rest, a.am = rest.Sub(am.Sub(a.am)), am
			}
			slices.Reverse(apps)
		}
	}
}

// divide cuts what a running app holds besides its AM into tasks.
func (m *importer) divide(a *app) {
	a.tasks = nil
	if !a.showsUsage() || a.Containers == 1 {
		return
	}
	rest, tasks := a.held.Sub(a.am), int64(a.Containers-1)
	if len(a.HeldIn) == 0 {
		a.tasks = m.cut(a, rest, tasks, m.label(a, a.Label))
	}
	amIn := m.partition(a, a.amLabel)
	if _, holds := a.HeldIn[amIn]; !holds && len(a.HeldIn) > 0 {
		amIn = sortedKeys(a.HeldIn)[0] // it has borrowed its place
	}
	for _, partition := range sortedKeys(a.HeldIn) {
		part := m.resource(a.HeldIn[partition])
		if partition == amIn {
			part = part.Sub(a.am)
		}
		if part.Memory > 0 && rest.Memory > 0 {
			n := max(1, int64(float64(tasks)*float64(part.Memory)/float64(rest.Memory)+0.5))
			a.tasks = append(a.tasks, m.cut(a, part, n, m.label(a, &partition))...)
			rest, tasks = rest.Sub(part), tasks-n
		}
	}
	// A scheduler keeps one size for each priority. The large go first, to find room.
	slices.SortStableFunc(a.tasks, func(x, y scenario.Demand) int { return cmp.Compare(y.Resource.Memory, x.Resource.Memory) })
	for i := range a.tasks {
		a.tasks[i].Priority = int32(i + 1)
	}
}

// cut divides a total into n containers that are as equal as can be, or into as
// many as the smallest and the largest container allow.
func (m *importer) cut(a *app, total schedulers.Resource, n int64, label *string) (tasks []scenario.Demand) {
	maximum := m.maximumIn(a.queue)
	n = min(max(n, ceilDiv(total.Memory, maximum.Memory)), total.Memory/m.smallest, scenario.MaxRequests)
	if n <= 0 {
		return nil
	}
	total.Memory, total.VCores = min(total.Memory, n*maximum.Memory)/m.step, min(max(total.VCores, n), n*maximum.VCores)
	if !m.countsVCores() {
		total.VCores = n
	}
	ends := []int64{n} // of each type, the first containers get one unit more
	for i := range total.Len() {
		ends = append(ends, total.Amount(i)%n)
	}
	slices.Sort(ends)
	start := int64(0)
	for _, end := range ends {
		if end <= start {
			continue
		}
		amounts := make([]int64, total.Len())
		for i := range amounts {
			if amounts[i] = total.Amount(i) / n; start < total.Amount(i)%n {
				amounts[i]++
			}
		}
		amounts[0] *= m.step
		tasks = append(tasks, scenario.Demand{Count: int(end - start), Resource: schedulers.ResourceOf(amounts...), Label: label, RelaxLocality: true})
		start = end
	}
	return tasks
}
