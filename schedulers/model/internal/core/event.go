package core

// EventKind says what an event is. The kinds here are those that the shared
// ledgers post; the ResourceManager numbers its own from FirstOwnKind.
type EventKind uint8

// The events that leave a scheduler.
const (
	AppAccepted EventKind = iota
	AppRejected
	AppAbandoned
	AttemptAdded
	ContainerAllocated
	ContainerFinished
	ContainerRescheduled
	ContainerSpent // the temporary one of a resize is to be released
	LabelsUpdated

	FirstOwnKind
)

// Event is one of Hadoop's events, with the fields that its kind needs.
type Event struct {
	Kind      EventKind
	Urgent    bool // of a resize: its overcommit timeout is zero
	App       *App
	Attempt   *Attempt
	Node      *Node
	Container *Container
	Resource  Resource
}

// EventQueue is first in, first out. Its storage is reused.
type EventQueue struct {
	events []Event
	next   int
}

// Post adds an event.
func (q *EventQueue) Post(event Event) { *q.add() = event }

func (q *EventQueue) add() *Event {
	q.events = append(q.events, Event{})
	return &q.events[len(q.events)-1]
}

// Idle reports whether nothing has been posted since the queue last ran dry.
func (q *EventQueue) Idle() bool { return len(q.events) == 0 }

// Take returns the oldest event, or nil. It lasts until the queue runs dry.
func (q *EventQueue) Take() *Event {
	if q.next == len(q.events) {
		clear(q.events)
		q.events, q.next = q.events[:0], 0
		return nil
	}
	q.next++
	return &q.events[q.next-1]
}
