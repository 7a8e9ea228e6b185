package generate

import "github.com/hcl-test/hcl-test/internal/scenario"

// dish is a kind of action. Its maker returns nil if the state offers none.
type dish struct {
	weight int
	chance int // of being on a scenario's menu at all
	make   func(*generator) *scenario.Action
}

// menu is the kinds of action that a scenario, or a leg of one, draws from.
type menu struct {
	dishes []dish
	weight int // of them all
}

func (g *generator) chooseMenu() menu {
	m := menu{dishes: make([]dish, 0, len(dishes))}
	offer := func(d dish) {
		if g.chance(d.chance) {
			m.dishes, m.weight = append(m.dishes, d), m.weight+d.weight
		}
	}
	for i, d := range dishes {
		if i == 0 && !g.Manual {
			d.weight /= 8 // the rounds bring heartbeats enough
		}
		offer(d)
	}
	for _, f := range g.features {
		for _, d := range f.dishes {
			offer(d)
		}
	}
	return m
}

// order draws a dish by weight, and returns what its maker does.
func (g *generator) order(m menu) *scenario.Action {
	i := 0
	for lot := g.IntN(m.weight); lot >= m.dishes[i].weight; i++ {
		lot -= m.dishes[i].weight
	}
	return m.dishes[i].make(g)
}

func (g *generator) nextAction(m menu) *scenario.Action {
	for {
		if action := g.order(m); action != nil {
			return action
		}
	}
}
