package sim

import (
	"slices"

	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/schedulers"
)

func (c *Cluster) resizeContainers(a *app, resize scenario.ResizeContainer) error {
	if err := a.requireAM(); err != nil {
		return err
	}
	tasks, err := a.toResize(resize)
	if err != nil {
		return err
	}
	m := a.am
	for _, t := range tasks {
		t.withholds = !resize.Confirm
		m.heartbeat.Resize = append(m.heartbeat.Resize, resizing(a.state.Containers.Get(t.id), resize))
	}
	if err := c.heartbeatAM(m); err != nil {
		return err
	}
	if reasons := m.heartbeat.Reply.ResizeErrors; len(reasons) > 0 {
		return &schedulers.Refusal{Exception: "UpdateContainerError", Message: reasons[0]}
	}
	return nil
}

func (a *app) toResize(resize scenario.ResizeContainer) ([]heldTask, error) {
	if resize.ID == 0 {
		return a.oldest(resize.Count)
	}
	// A container that was kept may have the number of a newer one.
	for _, t := range slices.Backward(a.heldByAge()) {
		if t.id.Sequence == resize.ID {
			return []heldTask{t}, nil
		}
	}
	return nil, refuse("app %q holds no received live container with the id %d", a.Name, resize.ID)
}

// resizing counts it as an increase if any amount grows, as AMRMClient does.
func resizing(container schedulers.Container, resize scenario.ResizeContainer) schedulers.Resizing {
	now, size := container.Resource, container.Resource
	if resize.Memory.Present {
		size.Memory = resize.Memory.Value
	}
	if resize.VCores.Present {
		size.VCores = resize.VCores.Value
	}
	return schedulers.Resizing{ID: container.ID, Resource: size, Increase: size.Memory > now.Memory || size.VCores > now.VCores}
}

// passOnIncreases hands the increases that an AM was granted to their nodes.
// The ResourceManager itself tells them of a decrease.
func (c *Cluster) passOnIncreases(m *am) {
	for _, resized := range m.heartbeat.Reply.Resized {
		if t := m.tasks.Get(resized.ID); t != nil && resized.Increase && !t.withholds && t.fate == stillRunning && m.app.StartContainers {
			report := &c.nodes[t.node].heartbeat
			report.Increased = append(report.Increased, resized)
		}
	}
}
