package sim

import (
	"github.com/hcl-test/hcl-test/internal/byid"
	"github.com/hcl-test/hcl-test/schedulers"
)

// adopt leaves a new AM with those of its predecessors' tasks that were kept,
// and returns how many of them serve each containers block.
func (m *am) adopt(kept []schedulers.Container) map[block]int {
	if m.tasks.Len() == 0 {
		return nil
	}
	earlier, serving := *m.tasks, map[block]int{}
	*m.tasks = byid.Table[task]{}
	for _, container := range kept {
		t := earlier.Get(container.ID)
		if t == nil {
			continue
		}
		m.tasks.Put(container.ID, *t)
		serving[t.work]++
		if t.fate == released {
			m.heartbeat.Release = append(m.heartbeat.Release, container.ID)
		}
	}
	return serving
}
