package history

import (
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

type clusterRow struct {
	Total    []int64 `json:"total"`
	Rejected int64   `json:"rejected"`
}

type queueRow struct {
	State string `json:"state"`
	Leaf  bool   `json:"leaf,omitempty"`

	// Figures has queueFigures for each partition, or for the whole queue if the
	// scheduler has no partitions. What it lacks is null.
	Figures [][][]int64 `json:"figures"`
	Counts  []*int      `json:"counts"`
}

type appRow struct {
	State       string  `json:"state"`
	Queue       string  `json:"queue"`
	Used        []int64 `json:"used"`
	Headroom    []int64 `json:"headroom"`
	Containers  int     `json:"containers,omitempty"`
	Pending     int     `json:"pending,omitempty"`
	Reserved    int     `json:"reserved,omitempty"`
	Requested   int     `json:"requested,omitempty"`
	Received    int     `json:"received,omitempty"`
	Diagnostics string  `json:"diagnostics,omitempty"`
}

// takeMain records the cluster, the queues, the apps and their reasons. Where
// there are more than fit, the room goes to those that come into use.
func (r *Recorder) takeMain(f *follow.Frame, kept rank) {
	reel, w := r.history.main, f.World
	r.rejected, r.history.declared.Queues = w.Cluster.RejectedProposals, max(r.history.declared.Queues, len(w.Queues))
	reel.set(r.cluster, "", encode(clusterRow{r.amounts(w.Cluster.Total), r.rejected}))
	for _, queue := range r.changedQueues.take() {
		idle := queue.NumApps == 0 && queue.Used == schedulers.Resource{}
		if idle && len(w.Queues) > maxQueues/2 && !r.queues.has(queue.Path) {
			r.queues.full = true
		} else if r.queues.admits(queue.Path) {
			reel.set(r.queues, queue.Path, encode(r.queueRow(queue)))
		}
	}
	for _, app := range r.changedApps.take() {
		if app.State != "NEW" && r.apps.admits(app.Name) {
			reel.set(r.apps, app.Name, encode(r.appRow(app)))
		}
	}
	next := frame{step: f.Step, rank: kept, asked: r.takeReasons(f, kept)}
	if f.Refusal != nil {
		next.refusal = r.text(f.Refusal.Error())
	}
	reel.close(next)
	reel.fit()
}

func (r *Recorder) queueRow(queue *state.Queue) queueRow {
	if queue.Removed {
		return queueRow{State: "removed", Leaf: queue.Leaf}
	}
	row := queueRow{State: queue.State, Leaf: queue.Leaf}
	for partition := range partitionsOf(queue) {
		figures := make([][]int64, len(queueFigures))
		for i, figure := range queueFigures {
			if value := figure.read(&queue.QueueState, partition); value.Present {
				figures[i] = r.amounts(value.Value)
			}
		}
		row.Figures = append(row.Figures, figures)
	}
	row.Counts = make([]*int, len(queueCounts))
	for i, count := range queueCounts {
		if value := count.read(&queue.QueueState, 0); value.Present {
			row.Counts[i] = &value.Value
		}
	}
	return row
}

func partitionsOf(queue *state.Queue) int { return max(1, min(len(queue.Partitions), maxPartitions)) }

func (r *Recorder) appRow(app *state.App) appRow {
	return appRow{
		State: app.State, Queue: r.text(app.Queue), Used: r.amounts(app.Used), Headroom: r.amounts(app.Headroom),
		Containers: app.Containers.Len(), Pending: app.PendingContainers, Reserved: len(app.Reserved),
		Requested: app.Requested, Received: app.Received, Diagnostics: r.text(app.Diagnostics),
	}
}

func (r *Recorder) amounts(resource schedulers.Resource) []int64 {
	amounts := make([]int64, len(r.history.types))
	for i := range amounts {
		amounts[i] = resource.Amount(i)
	}
	return amounts
}

func (r *Recorder) text(text string) string {
	if runes := []rune(r.history.clean(text)); len(runes) > maxText {
		return string(runes[:maxText]) + "…"
	}
	return r.history.clean(text)
}
