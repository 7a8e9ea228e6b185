package core

import (
	"fmt"
	"time"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// AMState is SchedulerApplicationAttempt.AMState.
type AMState uint8

// How far an AM has come.
const (
	AMInactive AMState = iota + 1
	AMActivated
	AMAssigned
	AMLaunched
)

var amStateTexts = [...]string{
	AMInactive:  "Application is added to the scheduler and is not yet activated. ",
	AMActivated: "Application is Activated, waiting for resources to be assigned for AM. ",
	AMAssigned:  "Scheduler has assigned a container for AM, waiting for AM container to be launched",
	AMLaunched:  "AM container is launched, waiting for AM container to Register with RM",
}

// AMNote is an attempt's AM launch diagnostics, not yet put into words.
type AMNote struct {
	State  AMState // 0 for no note
	Time   int64   // 0 for no date
	Detail fmt.Stringer

	text string // once it has been read
}

// Words is a Detail that is text already.
type Words string

func (w Words) String() string { return string(w) }

// NoteAM mirrors updateAMContainerDiagnostics. The detail, which may be nil, is
// all that follows the state's sentence; it is put into words when observed,
// so it must hold its own figures. Check WaitingForAM before building one.
func (a *Attempt) NoteAM(state AMState, detail fmt.Stringer) {
	if a.WaitingForAM() && a.cluster.Has(release.AMDiagnostics) {
		a.AMNote = AMNote{State: state, Time: a.cluster.Now, Detail: detail}
		a.App.Touch()
	}
}

// Says reports whether NoteAM would repeat the note, if the detail's figures are the same.
func (a *Attempt) Says(state AMState, detail fmt.Stringer) bool {
	return a.AMNote.State == state && a.AMNote.Time == a.cluster.Now && a.AMNote.Detail == detail
}

// NoteWriter puts notes into words. It keeps the last, since all the
// applications that wait in a queue tend to be told the same.
type NoteWriter struct {
	state        AMState
	time         int64
	detail, text string
}

// Text returns the diagnostics that a note stands for.
func (w *NoteWriter) Text(n *AMNote) string {
	if n.text != "" {
		return n.text
	}
	date, detail := make([]byte, 0, 40), ""
	if n.Detail != nil {
		detail = n.Detail.String()
	}
	if n.State != w.state || n.Time != w.time || detail != w.detail {
		if n.Time != 0 {
			date = time.UnixMilli(n.Time).UTC().AppendFormat(date, "[Mon Jan 02 15:04:05 -0700 2006] ")
		}
		*w = NoteWriter{n.State, n.Time, detail, string(date) + amStateTexts[n.State] + detail}
	}
	n.text = w.text
	return n.text
}
