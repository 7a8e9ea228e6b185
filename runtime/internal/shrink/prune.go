package shrink

import (
	"context"
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
)

// Prune removes the actions, apps and properties that the failure can do
// without. It prints and loads nothing, so a search can afford it for many
// runs. It returns nil if s does not meet the goal.
func Prune(ctx context.Context, s *scenario.Scenario, goal Goal) *Result {
	k := &shrinker{Goal: goal, ctx: ctx}
	var ok bool
	if k.best, ok = k.replay(s); !ok {
		return nil
	}
	actions := pruner[*scenario.Action]{list: k.addedActions, without: withoutActions}
	apps := pruner[scenario.App]{list: k.addedApps, without: withoutApps}
	for gained := true; gained; {
		gained = actions.prune(k)
		gained = apps.prune(k) || gained
	}
	if k.Given == nil {
		properties := pruner[scenario.Property]{list: func() []scenario.Property { return k.best.Tree.Cluster.Properties }, without: withoutProperties}
		properties.prune(k)
	}
	k.best.Tree = k.withoutIdleApps(k.best.Tree)
	return &k.best
}

// pruner cuts one list of the best scenario.
type pruner[T any] struct {
	list    func() []T
	without func(*scenario.Scenario, []T) *scenario.Scenario

	vain   map[[2]int]bool // the chunks, by their bounds, that cannot be cut
	vainIn *scenario.Scenario
}

// prune tries ever smaller chunks, each time from the list's end: what comes
// late is seldom needed by what comes early.
func (p *pruner[T]) prune(k *shrinker) (gained bool) {
	for size := max(len(p.list())/3, 1); size > 0; size /= 2 {
		for end := len(p.list()); end > 0 && k.ctx.Err() == nil; end -= size {
			all := p.list()
			end = min(end, len(all))
			if p.cut(k, all, max(end-size, 0), end) {
				gained = gained || len(p.list()) < len(all)
			}
		}
	}
	return gained
}

func (p *pruner[T]) cut(k *shrinker, all []T, start, end int) bool {
	if p.vainIn != k.best.Tree {
		p.vain, p.vainIn = map[[2]int]bool{}, k.best.Tree
	}
	chunk := [2]int{start, end}
	if p.vain[chunk] {
		return false
	}
	played, ok := k.replay(p.without(k.best.Tree, all[start:end]))
	if p.vain[chunk] = !ok; ok {
		k.best = played
	}
	return ok
}

func (k *shrinker) addedActions() []*scenario.Action { return Added(k.best.Tree, k.Given) }

func (k *shrinker) addedApps() []scenario.App {
	return k.withoutIdleApps(k.best.Tree).Apps[k.givenApps():]
}

func withoutItems(s *scenario.Scenario, cut func(*scenario.Action) bool) *scenario.Scenario {
	rest := *s
	rest.Moments = slices.Clone(s.Moments)
	for i := range rest.Moments {
		moment := &rest.Moments[i]
		moment.Items = slices.DeleteFunc(slices.Clone(moment.Items), func(item scenario.Item) bool {
			action, is := item.(*scenario.Action)
			return is && cut(action)
		})
	}
	return &rest
}

func withoutActions(s *scenario.Scenario, cut []*scenario.Action) *scenario.Scenario {
	return withoutItems(s, func(action *scenario.Action) bool { return slices.Contains(cut, action) })
}

func withoutApps(s *scenario.Scenario, cut []scenario.App) *scenario.Scenario {
	isCut := func(name string) bool {
		return slices.ContainsFunc(cut, func(app scenario.App) bool { return app.Name == name })
	}
	rest := withoutItems(s, func(action *scenario.Action) bool { return !action.OnNode() && isCut(action.Subject) })
	rest.Apps = slices.DeleteFunc(slices.Clone(s.Apps), func(app scenario.App) bool { return isCut(app.Name) })
	return rest
}

func withoutProperties(s *scenario.Scenario, cut []scenario.Property) *scenario.Scenario {
	rest := *s
	rest.Cluster.Properties = slices.DeleteFunc(slices.Clone(s.Cluster.Properties), func(p scenario.Property) bool { return slices.Contains(cut, p) })
	return &rest
}
