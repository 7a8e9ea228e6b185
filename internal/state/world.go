// Package state keeps the runtime's copy of a cluster: all that a check can
// read. It follows a target's changes, so a step costs what it touched.
package state

import (
	"strings"
	"time"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

// World is the state of one run.
type World struct {
	Now     time.Duration
	Cluster schedulers.ClusterState
	Queues  []*Queue // by path
	Apps    []*App   // as declared
	Nodes   []*Node  // as declared, which is by NodeID

	// Partitions is "" and then the labels, as in QueueState.Partitions.
	Partitions []string

	// ReadUsage asks the target, for Usage.
	ReadUsage func(schedulers.AppID) (usage schedulers.Usage, given bool)

	// Changed lists what differs since the last Settle, each once.
	Changed Changed

	queues      map[string]*Queue
	apps        map[string]*App
	nodes       map[string]*Node
	submitted   []*App // by AppID - 1
	stops       stops
	diagnostics lastText
	digest      uint64 // the sum of the hashes of all entities and containers
}

// Changed lists entities.
type Changed struct {
	Queues []*Queue // a removed one is listed too
	Apps   []*App
	Nodes  []*Node
}

// entity is what queues, apps and nodes share.
type entity struct {
	// Version grows with each change, so that a reader can keep what it built.
	Version uint64

	changed  bool
	nameHash uint64
	hash     uint64
}

// touch reports whether this is the first change since the last Settle.
func (e *entity) touch() bool {
	e.Version++
	first := !e.changed
	e.changed = true
	return first
}

// Tally sums containers.
type Tally struct {
	Resource schedulers.Resource
	Count    int
}

// Queue is a queue that the scheduler has, or had.
type Queue struct {
	entity
	schedulers.QueueState
	Removed bool
}

// Unlabelled returns the queue's share of the default partition, which is zero
// unless the scheduler is Capacity.
func (q *Queue) Unlabelled() *schedulers.PartitionState {
	if q.Partitions == nil {
		return &schedulers.PartitionState{}
	}
	return &q.Partitions[0]
}

// Node is a declared node.
type Node struct {
	entity
	schedulers.NodeState
	Name      string
	Partition int   // in World.Partitions
	Live      Tally // the applications' live containers on it

	lastEnded, lastReported link  // in World.stops
	hashStart               mixer // of its name, state and total; 0 until it is needed
}

// App is a declared application.
type App struct {
	entity
	schedulers.AppState
	AMView
	Lifetime
	Name, User string
	Containers Containers // the live ones
	Live       []Tally    // by the partition of their nodes

	Refusal *schedulers.Refusal // the first that it met; kept in a tolerant run only
}

// AMView is what an application's AMs have done and been told.
type AMView struct {
	Requested, Received int
	Headroom            schedulers.Resource
	ClusterNodes        int
}

// New returns the state before any node has registered.
func New(s *scenario.Scenario) *World {
	w := &World{
		Partitions: []string{""},
		Apps:       make([]*App, 0, len(s.Apps)),
		Nodes:      make([]*Node, 0, len(s.Nodes)),
		Changed:    Changed{Apps: make([]*App, 0, len(s.Apps)), Nodes: make([]*Node, 0, len(s.Nodes))},
		queues:     map[string]*Queue{},
		apps:       make(map[string]*App, len(s.Apps)),
		nodes:      make(map[string]*Node, len(s.Nodes)),
	}
	partitions := map[string]int{}
	for _, label := range s.Labels {
		partitions[label.Name] = len(w.Partitions)
		w.Partitions = append(w.Partitions, label.Name)
	}
	nodes := make([]Node, len(s.Nodes))
	for i, declared := range s.Nodes {
		node := &nodes[i]
		node.Name, node.Partition = declared.Name, partitions[declared.Label]
		node.ID, node.State = schedulers.NodeID(i), "NEW"
		node.nameHash = hashName("node", node.Name)
		w.Nodes, w.nodes[node.Name] = append(w.Nodes, node), node
		w.touchNode(node)
	}
	for i := range s.Apps {
		app := &App{Name: s.Apps[i].Name, User: s.Apps[i].User, Live: make([]Tally, len(w.Partitions))}
		app.State, app.Queue = "NEW", s.Apps[i].Queue
		app.nameHash = hashName("app", app.Name)
		w.Apps, w.apps[app.Name] = append(w.Apps, app), app
		w.touchApp(app)
	}
	return w
}

// Queue returns the queue with that full path, or nil.
func (w *World) Queue(path string) *Queue { return w.queues[path] }

// App returns the application with that name, or nil.
func (w *World) App(name string) *App { return w.apps[name] }

// Node returns the node with that name, or nil.
func (w *World) Node(name string) *Node { return w.nodes[name] }

// Submitted returns the application with that id, or nil.
func (w *World) Submitted(id schedulers.AppID) *App {
	if id < 1 || int(id) > len(w.submitted) {
		return nil
	}
	return w.submitted[id-1]
}

// Parent returns the queue above q, or nil for root.
func (w *World) Parent(q *Queue) *Queue {
	dot := strings.LastIndexByte(q.Path, '.')
	if dot < 0 {
		return nil
	}
	return w.queues[q.Path[:dot]]
}

// NextID gives an application the id of the next submission.
func (w *World) NextID(app *App) schedulers.AppID {
	w.submitted = append(w.submitted, app)
	app.ID = schedulers.AppID(len(w.submitted))
	app.submitted = schedulers.Some(w.Now)
	return app.ID
}

// SetAMView records what an application's AM has done and been told.
func (w *World) SetAMView(app *App, view AMView) {
	if app.AMView != view {
		app.AMView = view
		w.touchApp(app)
	}
}

// NoteRefusal records what an application was refused, unless it has met a refusal before.
func (w *World) NoteRefusal(app *App, refusal *schedulers.Refusal) {
	if app.Refusal == nil {
		app.Refusal = refusal
		w.touchApp(app)
	}
}

func (w *World) touchQueue(q *Queue) {
	if q.touch() {
		w.Changed.Queues = append(w.Changed.Queues, q)
	}
}

func (w *World) touchApp(a *App) {
	if a.touch() {
		w.Changed.Apps = append(w.Changed.Apps, a)
	}
}

func (w *World) touchNode(n *Node) {
	if n.touch() {
		w.Changed.Nodes = append(w.Changed.Nodes, n)
	}
}
