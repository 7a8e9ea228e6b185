package generate

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

var containerResizeFeature = feature{
	name:    "container-resize",
	kinds:   []schedulers.Kind{schedulers.Capacity},
	since:   "2.8.0",
	declare: (*generator).declareContainerResize,
	dishes:  []dish{{70, 100, (*generator).resizeContainer}, {35, 100, (*generator).allocate}},
}

func (g *generator) declareContainerResize() {
	g.tuneOnce(tunable{managerKey + "rm.container-allocation.expiry-interval-ms", "1500 3000 4500", 75})
	if g.since("2.9.0") {
		g.tuneOnce(tunable{managerKey + "auto-update.containers", "true", 10})
	}
}

func (g *generator) resizeContainer() *scenario.Action {
	return g.onApp("resize_container", g.holds, func(app *state.App) scenario.Arguments {
		resize := scenario.ResizeContainer{Count: 1, Confirm: g.chance(60)}
		switch {
		case g.chance(20):
			resize.Count = g.fewOf(app)
		case g.chance(40) && app.Containers.Len() > 0:
			resize.ID = pick(g.dice, app.Containers.Sorted()...).ID.Sequence
		}
		if g.chance(90) {
			resize.Memory = schedulers.Some(pick[int64](g.dice, 512, gb, gb, 2*gb, 2*gb, 2500, 3*gb, 4*gb, 4*gb, 5*gb, 6*gb, 8*gb, 100*gb))
		}
		if !resize.Memory.Present || g.chance(15) {
			resize.VCores = schedulers.Some(pick[int64](g.dice, 1, 2, 3, 4))
		}
		return resize
	})
}
