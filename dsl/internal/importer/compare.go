package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// difference is one way in which the rebuilt cluster is not the reply's.
type difference struct {
	weight int
	text   string
}

// What the scenario is for is the waiting apps, so those count most.
const (
	otherCount  = 1
	otherUsage  = 100
	otherReason = 1000
	otherState  = 10_000
	otherQueue  = 10_001 // or none
)

// causes are Hadoop's phrases for why an AM waits. Of those that one text may
// hold together, the more telling comes first.
var causes = []struct{ phrase, cause string }{
	{"cluster resource is empty", "a cluster with nodes"},
	{"Queue's AM resource limit exceeded", "the queue's AM limit"},
	{"exceeds maximum AM resource allowed", "the queue's AM limit"},
	{"User's AM resource limit exceeded", "the user's AM limit"},
	{"The user \"", "the user's limit on running apps"},
	{"maximum limit of runnable applications", "the queue's limit on running apps"},
	{"its parents maximum resource allowed", "the queue's maximum"},
	{"exceeds the available resources of the node", "room on a node"},
	{"User capacity has reached its maximum limit", "the user limit"},
	{"waiting for resources to be assigned for AM", "room for its AM"},
}

func causeOf(diagnostics string) string {
	for _, c := range causes {
		if strings.Contains(diagnostics, c.phrase) {
			return c.cause
		}
	}
	return ""
}

func (m *importer) compare(rebuilt map[string]*state.App) (all []difference) {
	for _, a := range slices.Concat(m.running, m.waiting) {
		if weight, text := m.compareApp(a, rebuilt[a.name]); weight > 0 {
			all = append(all, difference{weight, a.name + " " + text})
		}
	}
	return all
}

func (m *importer) compareApp(a *app, rebuilt *state.App) (weight int, text string) {
	cause, rebuiltCause := causeOf(a.Diagnostics), causeOf(rebuilt.Diagnostics)
	waitsFor := func(cause string) string {
		if cause == "" {
			return "waits"
		}
		return "waits for " + cause
	}
	switch {
	case rebuilt.State != "ACCEPTED" && rebuilt.State != "RUNNING":
		return otherQueue, fmt.Sprintf("is %s in the reply, and %s in the scenario: %.300s", a.State, rebuilt.State, strings.Join(strings.Fields(rebuilt.Diagnostics), " "))
	case strings.HasPrefix(a.queue, "root.") && rebuilt.Queue != a.queue:
		return otherQueue, fmt.Sprintf("is in %s in the reply, and in %s in the scenario.", a.queue, rebuilt.Queue)
	case a.Waiting() && rebuilt.State == "RUNNING":
		return otherState, fmt.Sprintf("%s in the reply, and starts in the scenario.", waitsFor(cause))
	case a.Waiting() && cause != "" && rebuiltCause != "" && cause != rebuiltCause:
		return otherReason, fmt.Sprintf("%s in the reply, and %s in the scenario.", waitsFor(cause), waitsFor(rebuiltCause))
	case a.Waiting():
		return 0, ""
	case rebuilt.State == "ACCEPTED":
		return otherReason, fmt.Sprintf("runs in the reply, and %s in the scenario.", waitsFor(rebuiltCause))
	case !a.showsUsage() || rebuilt.Used == a.held && rebuilt.Containers.Len() == a.Containers:
		return 0, ""
	case rebuilt.Used.Memory == a.held.Memory:
		weight = otherCount
	default:
		weight = otherUsage
	}
	return weight, fmt.Sprintf("holds %s in %s in the reply, and %s in %d in the scenario.",
		m.describe(a.held), wording.Count(a.Containers, "container"), m.describe(rebuilt.Used), rebuilt.Containers.Len())
}

func (m *importer) summary() string {
	var held int64
	for _, a := range m.running {
		held += a.held.Memory
	}
	return fmt.Sprintf("%d running, with %d MB, and %d waiting", len(m.running), held, len(m.waiting))
}
