package view

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/expr"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

type apps struct{ view *View }

func (apps) Name() string { return "app" }

func (a apps) Keys() []string {
	if a.view.appNames == nil {
		a.view.appNames = sortedNames(a.view.world.Apps, func(app *state.App) string { return app.Name })
	}
	return a.view.appNames
}

func (a apps) Attr(name string) (cty.Value, bool) {
	app := a.view.world.App(name)
	if app == nil {
		return cty.NilVal, false
	}
	return appTable.of(a.view, app, &app.Version), true
}

var appTable = newTable(func(_ *View, a *state.App) string { return fmt.Sprintf("app[%q]", a.Name) }, columns[*state.App]{
	"state":              func(_ *View, a *state.App) cty.Value { return cty.StringVal(a.State) },
	"queue":              func(_ *View, a *state.App) cty.Value { return cty.StringVal(a.Queue) },
	"attempt":            func(_ *View, a *state.App) cty.Value { return number(a.Attempt) },
	"diagnostics":        func(_ *View, a *state.App) cty.Value { return cty.StringVal(a.Diagnostics) },
	"containers":         (*View).containersOf,
	"priority":           (*View).priorityOf,
	"expires_at":         (*View).expiryOf,
	"report":             (*View).reportOf,
	"reserved":           (*View).reservationsOf,
	"marked":             func(v *View, a *state.App) cty.Value { return v.chosen(a, a.Preemption.Marked) },
	"killable":           func(v *View, a *state.App) cty.Value { return v.chosen(a, a.Preemption.Killable) },
	"preempted":          func(_ *View, a *state.App) cty.Value { return number(a.Preemption.Preempted) },
	"used":               func(v *View, a *state.App) cty.Value { return v.resource(a.Used) },
	"pending_containers": func(_ *View, a *state.App) cty.Value { return number(a.PendingContainers) },
	"requested":          func(_ *View, a *state.App) cty.Value { return number(a.Requested) },
	"received":           func(_ *View, a *state.App) cty.Value { return number(a.Received) },
	"headroom":           func(v *View, a *state.App) cty.Value { return v.resource(a.Headroom) },
	"cluster_nodes":      func(_ *View, a *state.App) cty.Value { return number(a.ClusterNodes) },
	"user":               func(_ *View, a *state.App) cty.Value { return cty.StringVal(a.User) },
	"wait_time":          func(v *View, a *state.App) cty.Value { return seconds(a.WaitTime(v.clock())) },
	"run_time":           func(v *View, a *state.App) cty.Value { return seconds(a.RunTime(v.clock())) },
})

// containerList is sorted and built when its elements are first read, and kept
// until the app changes.
type containerList struct {
	view    *View
	app     *state.App
	version uint64
	items   []cty.Value
}

func (v *View) containersOf(app *state.App) cty.Value {
	kept := v.containers[app]
	if kept == nil || kept.version != app.Version {
		kept = &containerList{view: v, app: app, version: app.Version}
		v.containers[app] = kept
	}
	return expr.ListVal(kept)
}

func (l *containerList) Len() int { return l.app.Containers.Len() }

func (l *containerList) Items() []cty.Value {
	if l.items == nil {
		sorted := l.app.Containers.Sorted()
		l.items = make([]cty.Value, len(sorted))
		for i := range sorted {
			l.items[i] = containerTable.of(l.view, &sorted[i], nil)
		}
	}
	return l.items
}

func nameContainer(v *View, c *schedulers.Container) string {
	return fmt.Sprintf("container %d of app[%q]", c.ID.Sequence, v.world.Submitted(c.ID.App).Name)
}

var containerTable = newTable(nameContainer, columns[*schedulers.Container]{
	"id":         func(_ *View, c *schedulers.Container) cty.Value { return number(c.ID.Sequence) },
	"node":       func(v *View, c *schedulers.Container) cty.Value { return cty.StringVal(v.world.Nodes[c.Node].Name) },
	"memory":     func(_ *View, c *schedulers.Container) cty.Value { return number(c.Resource.Memory) },
	"vcores":     func(_ *View, c *schedulers.Container) cty.Value { return number(c.Resource.VCores) },
	"priority":   func(_ *View, c *schedulers.Container) cty.Value { return number(c.Priority) },
	"attempt":    func(_ *View, c *schedulers.Container) cty.Value { return number(c.ID.Attempt) },
	"request_id": func(_ *View, c *schedulers.Container) cty.Value { return ifPresent(c.RequestID, "request_id", number) },
	"am":         func(_ *View, c *schedulers.Container) cty.Value { return cty.BoolVal(c.AM) },
})

func (v *View) reservationsOf(app *state.App) cty.Value {
	items := make([]cty.Value, len(app.Reserved))
	for i := range app.Reserved {
		items[i] = reservationTable.of(v, &app.Reserved[i], nil)
	}
	return cty.TupleVal(items)
}

func nameReservation(v *View, r *schedulers.Reservation) string {
	return fmt.Sprintf("the reservation on node[%q]", v.world.Nodes[r.Node].Name)
}

var reservationTable = newTable(nameReservation, columns[*schedulers.Reservation]{
	"node":     func(v *View, r *schedulers.Reservation) cty.Value { return cty.StringVal(v.world.Nodes[r.Node].Name) },
	"memory":   func(_ *View, r *schedulers.Reservation) cty.Value { return number(r.Resource.Memory) },
	"vcores":   func(_ *View, r *schedulers.Reservation) cty.Value { return number(r.Resource.VCores) },
	"priority": func(_ *View, r *schedulers.Reservation) cty.Value { return number(r.Priority) },
})
