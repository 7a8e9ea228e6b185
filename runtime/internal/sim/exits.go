package sim

import (
	"time"

	"github.com/hcl-test/hcl-test/schedulers"
)

// exitQueue holds the times at which containers will exit. It has one lane for
// each duration: those of one duration exit in the order in which they started.
type exitQueue struct {
	lanes      []*exitLane
	byDuration map[time.Duration]*exitLane
}

type exitLane struct{ exits []exit }

// exit is that of count containers, whose ids follow one another.
type exit struct {
	at    time.Duration
	am    *am
	first schedulers.ContainerID
	count int64
}

func (e *exit) id(i int64) schedulers.ContainerID {
	id := e.first
	id.Sequence += i
	return id
}

func (q *exitQueue) add(now, duration time.Duration, m *am, id schedulers.ContainerID) {
	lane := q.byDuration[duration]
	if lane == nil {
		if q.byDuration == nil {
			q.byDuration = map[time.Duration]*exitLane{}
		}
		lane = &exitLane{}
		q.byDuration[duration] = lane
	}
	if len(lane.exits) == 0 {
		q.lanes = append(q.lanes, lane)
	} else if last := &lane.exits[len(lane.exits)-1]; last.at == now+duration && last.am == m && last.id(last.count) == id {
		last.count++
		return
	}
	lane.exits = append(lane.exits, exit{now + duration, m, id, 1})
}

// exitDueContainers ends the containers that have run for their duration.
func (c *Cluster) exitDueContainers() {
	busy := c.exits.lanes[:0]
	for _, lane := range c.exits.lanes {
		for len(lane.exits) > 0 && lane.exits[0].at <= c.World.Now {
			c.exitTasks(&lane.exits[0])
			lane.exits = lane.exits[1:]
		}
		if len(lane.exits) > 0 {
			busy = append(busy, lane)
		}
	}
	c.exits.lanes = busy
}

func (c *Cluster) exitTasks(due *exit) {
	for i := range due.count {
		id := due.id(i)
		if t := (heldTask{id, due.am.tasks.Get(id)}); t.task != nil && due.am.runs(t) {
			c.exitTask(t, 0)
		}
	}
}
