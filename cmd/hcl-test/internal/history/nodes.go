package history

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

type nodeRow struct {
	State       string  `json:"state"`
	Total       []int64 `json:"total"`
	Allocated   []int64 `json:"allocated"`
	Available   []int64 `json:"available"`
	Containers  int     `json:"containers,omitempty"`
	ReservedFor string  `json:"reserved_for,omitempty"`
}

// groupRow is the equal containers of one app on one node.
type groupRow struct {
	App   string  `json:"app"`
	Size  []int64 `json:"size"`
	Count int     `json:"count"`
	AM    bool    `json:"am,omitempty"`
}

type group struct {
	app  schedulers.AppID
	size schedulers.Resource
	am   bool
}

// takeNodes records each node's ledger, and the containers of the first nodes
// that got any.
func (r *Recorder) takeNodes(f *follow.Frame, kept rank) {
	reel, w := r.history.nodes, f.World
	rows := map[schedulers.NodeState]string{} // most nodes are like many others
	listed := map[schedulers.NodeID]map[group]int{}
	var order []*state.Node
	room := r.containers.room - len(r.containers.names)
	for _, node := range r.changedNodes.take() {
		if !r.nodes.admits(node.Name) {
			continue
		}
		ledger := node.NodeState
		ledger.ID = 0
		if rows[ledger] == "" {
			rows[ledger] = encode(r.nodeRow(w, node))
		}
		reel.set(r.nodes, node.Name, rows[ledger])

		if !r.containers.has(node.Name) {
			if node.Live.Count == 0 {
				continue
			}
			if room--; room < 0 {
				r.containers.full = true
				continue
			}
		}
		listed[node.ID], order = map[group]int{}, append(order, node)
	}
	if len(order) > 0 {
		countContainers(w, listed)
	}
	for _, node := range order {
		reel.set(r.containers, node.Name, encode(r.groupRows(w, listed[node.ID])))
	}
	reel.close(frame{step: f.Step, rank: kept})
	reel.fit()
}

func (r *Recorder) nodeRow(w *state.World, node *state.Node) nodeRow {
	row := nodeRow{
		State: node.State, Containers: node.NumContainers,
		Total: r.amounts(node.Total), Allocated: r.amounts(node.Allocated), Available: r.amounts(node.Available),
	}
	if app := w.Submitted(node.ReservedFor); app != nil {
		row.ReservedFor = r.text(app.Name)
	}
	return row
}

func countContainers(w *state.World, listed map[schedulers.NodeID]map[group]int) {
	for _, app := range w.Apps {
		for container := range app.Containers.All() {
			if groups := listed[container.Node]; groups != nil {
				groups[group{app.ID, container.Resource, container.AM}]++
			}
		}
	}
}

// groupRows are by app, with its AM first.
func (r *Recorder) groupRows(w *state.World, groups map[group]int) []groupRow {
	place := func(g group) int {
		if g.am {
			return 0
		}
		return 1
	}
	rows := []groupRow{}
	for _, g := range slices.SortedFunc(maps.Keys(groups), func(x, y group) int {
		if order := cmp.Or(cmp.Compare(x.app, y.app), cmp.Compare(place(x), place(y))); order != 0 {
			return order
		}
		return slices.Compare(r.amounts(x.size), r.amounts(y.size))
	}) {
		rows = append(rows, groupRow{r.text(w.Submitted(g.app).Name), r.amounts(g.size), groups[g], g.am})
	}
	return rows
}
