package sim

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/schedulers"
)

// task is a container that an AM has received.
type task struct {
	order  int // of receipt
	node   schedulers.NodeID
	work   block // the one that it serves
	status int32 // of its exit, if that is reported

	fate      fate
	reported  bool // by its node
	withholds bool // its node is told of no increase
}

// block numbers an app's containers blocks.
type block int32

const noBlock block = -1

// heldTask is good until its AM's next heartbeat.
type heldTask struct {
	id schedulers.ContainerID
	*task
}

// fate is what the simulation itself has done to a container.
type fate uint8

const (
	stillRunning fate = iota
	exited
	released
)

// startAll has a loop of its own, in which the processor can fetch many nodes at once.
func (c *Cluster) startAll(containers []schedulers.Container) {
	for i := range containers {
		c.nodes[containers[i].Node].start(containers[i].ID)
	}
}

// receive takes a container that a heartbeat brought.
func (c *Cluster) receive(m *am, container *schedulers.Container, order int) {
	id := container.ID
	t := task{node: container.Node, order: order, work: noBlock}
	if satisfied := m.satisfy(container, &c.nodes[container.Node]); satisfied != nil {
		t.work = satisfied.work
	} else if len(m.app.Containers) > 0 {
		t.fate = released // a surplus
		m.heartbeat.Release = append(m.heartbeat.Release, id)
	}
	m.tasks.Put(id, t)
	if m.app.StartContainers && t.work != noBlock {
		if duration := m.app.Containers[t.work].Duration; duration != nil {
			c.exits.add(c.World.Now, *duration, m, id)
		}
	}
}

func (c *Cluster) exitTask(t heldTask, status int32) {
	t.fate = exited
	c.nodes[t.node].exit(t.id, status)
}

// learnOfEnd takes the news that a container has ended. Work that was lost,
// if only because its node never reported the exit, is requested again.
func (m *am) learnOfEnd(completion schedulers.Completion) {
	t, held := m.tasks.Delete(completion.ID)
	if !held {
		return // an earlier attempt's, or one that the AM never received
	}
	if t.work == noBlock {
		return
	}
	takenAway := completion.Status == schedulers.ExitAborted || completion.Status == schedulers.ExitPreempted
	if t.fate == released || (t.fate == exited && !takenAway) {
		m.unfinished--
	} else {
		m.request(&m.app.Containers[t.work].Demand, 1, t.work)
	}
}

// tasksThat lists some of an AM's tasks, in no fixed order.
func (m *am) tasksThat(qualify func(heldTask) bool) (found []heldTask) {
	for id, t := range m.tasks.All() {
		if held := (heldTask{id, t}); qualify(held) {
			found = append(found, held)
		}
	}
	return found
}

func (m *am) runs(t heldTask) bool { return t.fate == stillRunning && m.app.isLive(t.id) }

// heldByAge returns the app's received live containers, oldest first.
func (a *app) heldByAge() []heldTask {
	if a.am == nil {
		return nil
	}
	held := a.am.tasksThat(a.am.runs)
	slices.SortFunc(held, func(x, y heldTask) int { return cmp.Compare(x.order, y.order) })
	return held
}

// oldest returns that many of the app's received live containers.
func (a *app) oldest(count int) ([]heldTask, error) {
	held := a.heldByAge()
	if len(held) < count {
		return nil, refuse("app %q holds %d received live containers, fewer than %d", a.Name, len(held), count)
	}
	return held[:count], nil
}
