package importer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hcl-test/hcl-test/dsl/internal/reply"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// jobs returns the apps of an SLS trace that starts at a time, and a time by
// which they should have ended.
func (m *importer) jobs(start time.Duration) (apps []scenario.App, end time.Duration) {
	if len(m.read.Jobs) == 0 {
		return nil, 0
	}
	if first := slices.MinFunc(m.read.Jobs, func(a, b reply.Job) int { return cmp.Compare(a.Start, b.Start) }).Start; first > scenario.MaxDuration/2 {
		start -= first
		m.notes.add("The jobs' times count from the start of the first.")
	}
	var work float64 // MB times seconds
	var containers int
	for i := range m.read.Jobs {
		job := &m.read.Jobs[i]
		wanted := m.spell(notInApp, cmp.Or(job.ID, fmt.Sprint("job_", i+1)))
		queue, found := m.queueOf(job.Queue)
		if !found {
			m.notes.about("The configuration has no leaf queue "+job.Queue+", so its jobs are left out", wanted)
			continue
		}
		declared := scenario.App{
			Queue: queue, User: m.spell(notInUser, job.User), MaxAttempts: 1, RemoveSatisfied: true, StartContainers: true,
			SubmitAt: new(start + job.Start), AM: schedulers.Resource{Memory: job.AM.Memory, VCores: job.AM.VCores}, AMLabel: job.Label,
			Containers: m.work(job, wanted),
		}
		if len(job.AM.Custom) > 0 {
			m.notes.about("An AM has only memory and vcores in a scenario, so its other resources are left out", wanted)
		}
		for _, name := range m.appNames.claim(wanted, job.Count) {
			declared.Name = name
			apps = append(apps, declared)
		}
		for _, task := range job.Tasks {
			work += float64(job.Count) * float64(task.Count) * float64(task.Size.Memory+job.AM.Memory) * task.Duration.Seconds()
			end, containers = max(end, start+job.End, start+job.Start+task.Duration), containers+job.Count*task.Count
		}
	}
	// Should the jobs all compete, the cluster still gets through their work.
	var memory float64
	for _, n := range m.nodes {
		memory += float64(n.Resource.Memory)
	}
	seconds := end.Seconds() + work/max(1, memory) + float64(containers/max(1, len(m.nodes)))
	return apps, min(scenario.MaxDuration, time.Duration(min(seconds, scenario.MaxDuration.Seconds())/60+2)*time.Minute)
}

// work folds a job's equal tasks.
func (m *importer) work(job *reply.Job, name string) (work []scenario.Work) {
	type kind struct {
		size     schedulers.Resource
		priority int32
	}
	type equal struct {
		kind
		node     string
		duration time.Duration
	}
	numbers, priorities, taken := map[equal]int{}, map[kind]int32{}, map[int32]bool{}
	for _, task := range job.Tasks {
		key := equal{kind: kind{m.resource(task.Size), task.Priority}, duration: task.Duration}
		if n := m.nodeOf(task.Host); n != nil && job.Label == nil {
			key.node = n.Name
		} else if task.Host != "" {
			m.notes.about("Tasks go anywhere if their host is not among the nodes, or their job has a label", task.Host)
		}
		if _, known := priorities[key.kind]; !known {
			priority := task.Priority
			for taken[priority] {
				priority++
				m.notes.about("A scheduler keeps one size for each priority, so tasks of further sizes get the next priority", name)
			}
			priorities[key.kind], taken[priority] = priority, true
		}
		if _, known := numbers[key]; !known {
			numbers[key] = len(work)
			work = append(work, scenario.Work{Duration: &key.duration, Demand: scenario.Demand{
				Resource: key.size, Priority: priorities[key.kind], Label: job.Label, RelaxLocality: true,
			}})
			if key.node != "" {
				work[numbers[key]].Nodes = []string{key.node}
			}
		}
		work[numbers[key]].Count += task.Count
	}
	return work
}
