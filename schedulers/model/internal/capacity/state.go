package capacity

import (
	"cmp"
	"strings"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// queueState is QueueState. It is empty until a queue is first configured.
type queueState string

const (
	running  queueState = "RUNNING"
	draining queueState = "DRAINING"
	stopped  queueState = "STOPPED"
)

// readState mirrors QueueStateHelper.setQueueState.
func (q *queue) readState() {
	text, _ := q.own().Raw("state")
	wanted := queueState(strings.ToUpper(text))
	cascades := q.s.has(release.QueueStatesCascade)
	switch {
	case wanted == draining && cascades:
		java.Throw("IllegalArgumentException", "Invalid queue state configuration. We can only use RUNNING or STOPPED.")
	case wanted != "" && wanted != running && wanted != stopped:
		java.Throw("IllegalArgumentException", "No enum constant org.apache.hadoop.yarn.api.records.QueueState.%s", wanted)
	case !cascades:
		q.state = cmp.Or(wanted, running)
	case q.state == "":
		q.state = q.firstState(wanted)
	case q.state == running && wanted == stopped:
		q.walk((*queue).stop)
	case q.state != running && wanted == running:
		q.resume()
	}
}

func (q *queue) firstState(wanted queueState) queueState {
	switch {
	case q.parent == nil || q.parent.state == running:
		return cmp.Or(wanted, running)
	case wanted == running && q.s.has(release.QueuesByPath):
		java.Throw("IllegalArgumentException", "The parent queue:%s cannot be STOPPED as the child queue:%s is in RUNNING state.", q.parent.path, q.path)
	case wanted == running:
		java.Throw("IllegalArgumentException", "The parent queue:%s state is STOPPED, child queue:%s state cannot be RUNNING.", q.parent.name, q.name)
	}
	return stopped
}

// stop mirrors stopQueue.
func (q *queue) stop() {
	if q.state = stopped; q.countApps() > 0 {
		q.state = draining
	}
}

// resume mirrors AbstractCSQueue.activateQueue.
func (q *queue) resume() {
	if q.state == draining && q.s.has(release.DrainingCannotResume) {
		java.Throw("IllegalArgumentException", "The queue:%s is in the Stopping process. Please wait for the queue getting fully STOPPED.", q.name)
	}
	if q.parent != nil && q.parent.state != running {
		java.Throw("IllegalArgumentException", "The parent Queue:%s is not running. Please activate the parent queue first", q.parent.id())
	}
	q.state = running
}

// appLeft counts an application out of the leaf's ancestors, and stops whatever
// has now drained. Mirrors ParentQueue.finishApplication and appFinished.
func (l *leaf) appLeft() {
	for q := l.queue; q != nil; q = q.parent {
		if q.leaf == nil {
			q.numApps--
		}
		if q.state == draining && q.countApps() == 0 {
			q.state = stopped
		}
	}
}
