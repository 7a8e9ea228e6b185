package reply

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

// Job is a job of an SLS trace, as AMDefinitionSLS reads it.
type Job struct {
	ID, User, Queue string
	Label           *string
	Count           int
	Start, End      time.Duration
	AM              Size
	Tasks           []Task
}

// Task is a number of equal containers of a job.
type Task struct {
	Count    int
	Size     Size
	Priority int32
	Host     string
	Duration time.Duration
}

// The defaults of SLSConfiguration and MRAMSimulator.
var (
	slsNode      = Size{Memory: 10240, VCores: 10}
	slsContainer = Size{Memory: 1024, VCores: 1}
)

const (
	mapPriority    = 20
	reducePriority = 10
)

// readRack reads an object of a node file, as SLSUtils.parseNodesFromNodeFile does.
func (d *document) readRack(v *value) {
	d.NodesRead = true
	for _, entry := range v.all("nodes") {
		if len(entry.members) == 0 && entry.text == "" || !d.within(len(d.Nodes)+1, "nodes", entry) {
			continue
		}
		d.Nodes = append(d.Nodes, Node{
			Host: d.required(entry, "node", "node"), Rack: v.word("rack"), State: "RUNNING",
			Total: d.slsSize(entry, "", slsNode, "node", "labels"), Labels: d.slsLabels(entry),
		})
	}
}

var slsLabel = lazyregexp.New(`^([^()]*?)\s*(?:\(\s*(?:exclusive\s*=\s*(true|false))?\s*\))?$`)

func (d *document) slsLabels(v *value) (labels []Label) {
	for written := range strings.SplitSeq(strings.Join(v.words("labels"), ","), ",") {
		switch match := slsLabel.FindStringSubmatch(strings.TrimSpace(written)); {
		case match == nil:
			d.fail(v.offset, "a label is written as name or name(exclusive=false), not as %.60q", written)
		case match[1] != "":
			labels = append(labels, Label{Name: match[1], Shared: match[2] == "false"})
		}
	}
	return labels
}

// slsSize reads the members that are named for a resource type after a prefix.
// Those are all but the listed ones.
func (d *document) slsSize(v *value, prefix string, size Size, others ...string) Size {
	for _, member := range v.members {
		name, prefixed := strings.CutPrefix(member.name, prefix)
		switch {
		case !prefixed || slices.Contains(others, strings.ToLower(name)):
		case strings.EqualFold(name, "memory-mb"), strings.EqualFold(name, "memory"): // 3.0 has container.memory
			size.Memory = d.whole(v, member.name, 0)
		case strings.EqualFold(name, "vcores"):
			size.VCores = d.whole(v, member.name, 0)
		case strings.Trim(member.text, "0123456789") != "" || member.text == "":
			d.note("%.60q is no key of SLS, and is left out.", member.name)
		case len(size.Custom) == maxTypes:
			d.fail(member.offset, "there are more than %d resource types, which is the limit", maxTypes)
		default:
			size.add(name, d.whole(v, member.name, 0))
		}
		if d.err != nil {
			break
		}
	}
	d.checkSize(v, size)
	return size
}

// makeUpNodes mirrors SLSUtils.generateNodes.
func (d *document) makeUpNodes(v *value) {
	count, racks := d.count(v, "num.nodes", 0), max(1, d.count(v, "num.racks", 1))
	if !d.within(len(d.JobNodes)+count, "nodes", v) {
		return
	}
	for i := range count {
		d.JobNodes = append(d.JobNodes, Node{Host: fmt.Sprint("node", i), Rack: fmt.Sprint("/rack", i%racks), State: "RUNNING", Total: slsNode})
	}
}

func (d *document) readJob(v *value) {
	if v.has("num.nodes") {
		d.makeUpNodes(v)
	}
	job := Job{
		ID: v.word("job.id"), User: cmp.Or(v.word("job.user"), "default"), Queue: v.word("job.queue.name"),
		Label: label(v, "job.label.expression"), Count: max(1, d.count(v, "job.count", 1)),
		Start: d.milliseconds(v, "job.start.ms"), End: d.milliseconds(v, "job.end.ms"),
		AM: d.slsSize(v, "am.", slsContainer, "type"),
	}
	for _, task := range v.all("job.tasks") {
		job.Tasks = append(job.Tasks, d.task(task))
	}
	if len(job.Tasks) == 0 {
		d.fail(v.offset, "this job has no job.tasks, so SLS would refuse it")
	}
	if d.jobCount += job.Count; d.within(d.jobCount, "jobs", v) {
		d.Jobs = append(d.Jobs, job)
	}
}

// task mirrors TaskContainerDefinition.Builder.
func (d *document) task(v *value) Task {
	task := Task{
		Count: max(1, d.count(v, "count", 1)), Priority: mapPriority,
		Size: d.slsSize(v, "container.", slsContainer,
			"host", "start.ms", "end.ms", "duration.ms", "priority", "type", "execution.type", "allocation.id", "request.delay"),
	}
	switch {
	case v.has("container.duration.ms"):
		task.Duration = d.milliseconds(v, "container.duration.ms")
	case v.has("duration.ms"):
		task.Duration = d.milliseconds(v, "duration.ms")
	case v.has("container.start.ms"):
		task.Duration = d.milliseconds(v, "container.end.ms") - d.milliseconds(v, "container.start.ms")
	}
	if task.Duration <= 0 {
		d.fail(v.offset, "this task needs a container.duration.ms above 0, or a container.end.ms after its container.start.ms")
	}
	if v.is("container.type", "reduce") {
		task.Priority = reducePriority
		d.note("Reduce tasks are requested together with the maps, where SLS would wait for the maps to end.")
	}
	task.Priority = int32(d.count(v, "container.priority", int(task.Priority)))
	if place := v.word("container.host"); place != "" {
		task.Host = path.Base(place)
		if !d.jobHosts[task.Host] && d.within(len(d.JobNodes)+1, "nodes", v) {
			d.jobHosts[task.Host] = true
			d.JobNodes = append(d.JobNodes, Node{Host: task.Host, Rack: strings.Trim(path.Dir(place), "."), State: "RUNNING", Total: slsNode})
		}
	}
	if v.is("container.execution.type", "OPPORTUNISTIC") {
		d.note("Opportunistic tasks get guaranteed containers.")
	}
	if d.whole(v, "container.request.delay", 0) > 0 {
		d.note("container.request.delay is left out: an AM requests all its containers as it starts.")
	}
	return task
}

// milliseconds reads a time, which may be one since 1970.
func (d *document) milliseconds(v *value, name string) time.Duration {
	const latest = 1 << 42
	n := d.whole(v, name, 0)
	if n < 0 || n > latest {
		d.fail(v.get(name).offset, "%s is %.40s, which is no time in milliseconds", name, v.word(name))
		return 0
	}
	return time.Duration(n) * time.Millisecond
}
