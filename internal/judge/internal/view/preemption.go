package view

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

// chosen lists some of an application's live containers.
func (v *View) chosen(app *state.App, ids []schedulers.ContainerID) cty.Value {
	items := make([]cty.Value, len(ids))
	for i, id := range ids {
		items[i] = containerTable.of(v, new(app.Containers.Get(id)), nil)
	}
	return cty.TupleVal(items)
}

func (v *View) preemptedContainers(m metrics) cty.Value {
	if !m.PreemptedContainers.Present {
		return v.lacking(m.of.queue, "metrics.preempted_containers")
	}
	return number(m.PreemptedContainers.Value)
}
