package sim

import (
	"slices"

	"github.com/hcl-test/hcl-test/internal/byid"
	"github.com/hcl-test/hcl-test/schedulers"
)

// am is the simulated ApplicationMaster of one attempt.
type am struct {
	app       *app
	container schedulers.Container // its own
	running   bool

	// heartbeat gathers what the AM will send next.
	heartbeat schedulers.Allocate
	standing

	wants      []*want // with requests outstanding, oldest first
	lastWantID int
	tasks      *byid.Table[task] // received or kept, and not heard to have ended
	unfinished int               // of its containers blocks
}

// attemptEnded is what Hadoop throws at an AM whose attempt has ended.
const attemptEnded = "ApplicationAttemptNotFoundException"

// neverAdded lists what AMRMClient throws at a request that it does not take.
// One that the ResourceManager refuses stays in the client.
var neverAdded = []string{"InvalidContainerRequestException", "IllegalArgumentException"}

const (
	exitFailure = 1
	exitStopped = -105 // what a NodeManager reports after stopContainers
)

// startAM starts and registers an AM, which then requests its containers.
func (c *Cluster) startAM(container schedulers.Container) error {
	a := c.submitted[container.ID.App-1]
	m := &am{app: a, container: container, tasks: new(byid.Table[task])}
	if a.am != nil {
		if a.am.running = false; a.KeepContainers {
			m.tasks = a.am.tasks // shared, for the exits that are timed already
		}
	}
	m.heartbeat.App = container.ID.App
	a.am = m
	if !a.Unmanaged {
		c.nodes[container.Node].start(container.ID)
	}

	registration := schedulers.RegisterAM{App: container.ID.App, UsesClient: a.usesClient}
	err := c.call(&registration)
	if isRefusal(err) {
		c.exitAM(m, exitFailure) // its attempt ended as it was launched
		return nil
	} else if err != nil {
		return err
	}
	m.running = true
	at, _ := slices.BinarySearchFunc(c.running, m, func(x, y *am) int { return x.container.ID.Compare(y.container.ID) })
	c.running = slices.Insert(c.running, at, m)

	kept := m.adopt(registration.Reply)
	if len(a.Containers) == 0 {
		return nil
	}
	for i := range a.Containers {
		work := &a.Containers[i]
		m.unfinished += work.Count
		m.request(&work.Demand, work.Count-kept[block(i)], block(i))
	}
	return c.tolerateAM(m, c.heartbeatAM(m))
}

func (c *Cluster) exitAM(m *am, status int32) {
	m.running = false
	if !m.app.Unmanaged {
		c.nodes[m.container.Node].exit(m.container.ID, status)
	}
}

func (c *Cluster) finishAM(m *am) error {
	if err := c.call(&schedulers.FinishAM{App: m.container.ID.App}); err != nil {
		return err
	}
	c.exitAM(m, 0)
	return nil
}

// forgetDeadAMs stops the AMs whose containers the scheduler has taken back.
// The ResourceManager's launcher stops such an AM on its node at once
// (AMLauncher.cleanup), so the node's very next heartbeat reports it.
func (c *Cluster) forgetDeadAMs() {
	for _, changed := range c.World.Changed.Apps {
		if changed.ID == 0 {
			continue
		}
		if m := c.submitted[changed.ID-1].am; m != nil && !m.isWanted() {
			if m.running {
				c.exitAM(m, exitStopped)
			}
			m.heartbeat.Reply = schedulers.AllocateReply{}
			if m.wants = nil; !m.app.KeepContainers {
				*m.tasks = byid.Table[task]{}
			}
		}
	}
}

// isWanted reports whether the scheduler had the AM when last observed.
func (m *am) isWanted() bool {
	if m.app.Unmanaged {
		return m.app.state.Scheduled
	}
	return m.app.isLive(m.container.ID)
}

func (c *Cluster) heartbeatAM(m *am) error {
	c.prepareResend(m)
	return c.afterHeartbeat(m, c.call(&m.heartbeat))
}

// heartbeatAMs gives every running AM its heartbeat of a round.
func (c *Cluster) heartbeatAMs() error {
	c.running = slices.DeleteFunc(c.running, func(m *am) bool { return !m.running })
	c.amCalls = c.amCalls[:0]
	for _, m := range c.running {
		c.prepareResend(m)
		c.amCalls = append(c.amCalls, &m.heartbeat)
	}
	for next := 0; next < len(c.amCalls); {
		done, err := c.callCounting(c.amCalls[next:])
		refusal := refusalIn(err)
		if err != nil && refusal == nil {
			return err
		}
		for i, m := range c.running[next : next+done] {
			var outcome error
			if i == done-1 && refusal != nil {
				if refusal.Exception == attemptEnded {
					c.exitAM(m, exitStopped) // its attempt ended earlier in this round
					continue
				}
				outcome = refusal
			}
			if err := c.tolerateAM(m, c.afterHeartbeat(m, outcome)); err != nil {
				return err
			}
		}
		next += done
	}
	return nil
}

// afterHeartbeat acts on the outcome of an AM's heartbeat.
func (c *Cluster) afterHeartbeat(m *am, outcome error) error {
	sent, view := &m.heartbeat, m.app.state.AMView
	if refusal := refusalIn(outcome); refusal != nil && slices.Contains(neverAdded, refusal.Exception) {
		m.wants = m.wants[:len(m.wants)-len(sent.Add)]
	} else {
		for i := range sent.Add {
			view.Requested += sent.Add[i].Count
		}
	}
	c.noteSent(m, outcome)
	*sent = schedulers.Allocate{
		App: sent.App, Reply: sent.Reply,
		Add: sent.Add[:0], Remove: sent.Remove[:0], Release: sent.Release[:0],
	}
	if outcome != nil {
		c.World.SetAMView(m.app.state, view)
		return outcome
	}

	reply := &sent.Reply
	for i := range reply.Allocated {
		view.Received++
		c.receive(m, &reply.Allocated[i], view.Received)
	}
	if m.app.StartContainers {
		c.startAll(reply.Allocated)
	}
	for _, completion := range reply.Completed {
		m.learnOfEnd(completion)
	}
	c.passOnIncreases(m)
	reply.Allocated, reply.Completed = roomWorthKeeping(reply.Allocated), roomWorthKeeping(reply.Completed)
	view.Headroom, view.ClusterNodes = reply.Headroom, reply.ClusterNodes
	c.World.SetAMView(m.app.state, view)

	if len(m.app.Containers) > 0 && m.unfinished == 0 {
		return c.finishAM(m)
	}
	return nil
}

// roomWorthKeeping lets go of the room that one large reply took.
func roomWorthKeeping[T any](list []T) []T {
	if cap(list) > 8*len(list)+256 {
		return nil
	}
	return list
}
