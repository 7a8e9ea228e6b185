package invariant

import (
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

func (a *Auditor) auditApp(app *state.App) {
	of := figure{kind: "app", entity: app.Name}
	a.nonNegative(of, resource("used", app.Used), count("pending_containers", app.PendingContainers))
	if isNegative(app.Headroom, a.enforced(app.Headroom)) && a.watches(scenario.Headroom) {
		a.breach(scenario.Headroom, "%s", a.spell(of, resource("headroom", app.Headroom)))
	}
	var live schedulers.Resource
	for i := range app.Live {
		live = live.Add(app.Live[i].Resource)
	}
	a.sameResource(scenario.AppLedger, &of, "used", app.Used, "its live containers hold", live)
}
