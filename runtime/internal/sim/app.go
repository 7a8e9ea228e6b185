package sim

import (
	"cmp"
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// app is a declared application, as its client sees it.
type app struct {
	*scenario.App
	state      *state.App
	usesClient bool
	submitted  bool
	am         *am // of the last attempt that was launched

	// unrecovered has the containers that run on nodes that a restart has left unknown.
	unrecovered map[schedulers.ContainerID]bool
}

func (c *Cluster) declareApps() {
	c.apps = make(map[string]*app, len(c.scenario.Apps))
	for i := range c.scenario.Apps {
		declared := &c.scenario.Apps[i]
		a := &app{App: declared, state: c.World.Apps[i], usesClient: len(declared.Containers) > 0}
		c.apps[a.Name] = a
		if a.SubmitAt != nil {
			c.due = append(c.due, a)
		}
	}
	slices.SortStableFunc(c.due, func(x, y *app) int { return cmp.Compare(*x.SubmitAt, *y.SubmitAt) })
	for action := range c.scenario.Actions() {
		if _, ok := action.Arguments.(scenario.Request); ok {
			c.UseClient(action.Subject)
		}
	}
}

// UseClient gives an app's AMs an AMRMClient, for a request action that the
// scenario did not hold at the start.
func (c *Cluster) UseClient(name string) { c.apps[name].usesClient = true }

func (c *Cluster) submit(a *app) error {
	if a.submitted {
		return refuse("app %q is already submitted", a.Name)
	}
	c.submitted = append(c.submitted, a)
	err := c.call(&schedulers.Submit{
		App:         c.World.NextID(a.state),
		Name:        a.Name,
		User:        a.User,
		Queue:       a.Queue,
		Priority:    a.Priority,
		MaxAttempts: a.MaxAttempts,
		AM:          a.AM,
		AMLabel:     a.AMLabel,

		Unmanaged:      a.Unmanaged,
		KeepContainers: a.KeepContainers,
		Lifetime:       a.Lifetime,
	})
	a.submitted = err == nil
	return err
}

func (a *app) requireSubmitted() error {
	if !a.submitted {
		return refuse("app %q has not been submitted", a.Name)
	}
	return nil
}

func (a *app) hasRunningAM() bool { return a.am != nil && a.am.running }

func (a *app) requireAM() error {
	switch {
	case a.hasRunningAM():
		return nil
	case a.am != nil && a.am.isWanted():
		return refuse("app %q has no running AM: it has exited", a.Name)
	case a.state.Diagnostics != "":
		return refuse("app %q has no running AM: it is %s: %s", a.Name, a.state.State, a.state.Diagnostics)
	}
	return refuse("app %q has no running AM: it is %s", a.Name, a.state.State)
}

// isLive reports whether the scheduler had the container when last observed,
// or has yet to hear of it again.
func (a *app) isLive(id schedulers.ContainerID) bool {
	return a.state.Containers.Has(id) || a.unrecovered[id]
}

// HasRunningAM reports whether an app's AM can heartbeat.
func (c *Cluster) HasRunningAM(name string) bool { return c.apps[name].hasRunningAM() }

// Holds returns how many received live containers an app has.
func (c *Cluster) Holds(name string) (count int) {
	if m := c.apps[name].am; m != nil {
		for id, t := range m.tasks.All() {
			if m.runs(heldTask{id, t}) {
				count++
			}
		}
	}
	return count
}
