package sim

import (
	"fmt"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// settle makes a step of each heartbeat, and of a pass of the scheduling thread
// after each round. To go past the limit is a refusal.
func (c *Cluster) settle(action *scenario.Action, settle scenario.Settle) error {
	c.resumeDigests()
	quiet, restless := 0, ""
	for range settle.Limit {
		quiet++
		for _, name := range c.nodesToSettle(settle) {
			before := c.World.Standing()
			heartbeat := scenario.Action{Verb: action.Verb, Subject: name, Arguments: scenario.Heartbeat{Times: 1}, Range: action.Range}
			if err := c.steps(&heartbeat); err != nil {
				return err
			}
			if c.World.Standing() != before {
				quiet, restless = 0, fmt.Sprintf("at node %q", name)
			}
		}
		if before := c.World.Standing(); c.passes > 0 {
			if err := c.steps(&scenario.Action{Verb: action.Verb, Arguments: scenario.Schedule{}, Range: action.Range}); err != nil {
				return err
			}
			if c.World.Standing() != before {
				quiet, restless = 0, "in a pass of the scheduling thread"
			}
		}
		if quiet == settle.Quiet {
			return nil
		}
	}
	return refuse("the cluster did not settle in %s of heartbeats: it last changed in round %d, %s. "+
		"If it is still filling up, raise the limit", wording.Count(settle.Limit, "round"), settle.Limit-quiet, restless)
}

func (c *Cluster) nodesToSettle(settle scenario.Settle) []string {
	if settle.Nodes != nil {
		return settle.Nodes
	}
	var names []string
	for i := range c.nodes {
		if n := &c.nodes[i]; n.beats() {
			names = append(names, n.Name)
		}
	}
	return names
}
