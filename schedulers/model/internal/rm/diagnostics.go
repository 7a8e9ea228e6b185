package rm

import (
	"fmt"

	"github.com/hcl-test/hcl-test/schedulers/model/internal/core"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/release"
)

// reportedDiagnostics mirrors RMAppImpl.getDiagnostics.
func (m *manager) reportedDiagnostics(a *app) string {
	current := a.current()
	switch {
	case a.diagnostics != "" || current == nil || !m.Has(release.AMDiagnostics):
		return a.diagnostics
	case current.diagnostics != "":
		return current.diagnostics
	}
	return m.notes.Text(&current.AMNote)
}

func (m *manager) killedText(a *app) string {
	if a.Rejection != "" {
		return a.Rejection
	}
	if !m.Has(release.ReworkedFailureText) {
		return "Application killed by user."
	}
	return fmt.Sprintf("Application %s was killed by user %s", a.ID, a.killer)
}

// failedText mirrors RMAppImpl.getAppAttemptFailedDiagnostics.
func (m *manager) failedText(a *app, last *attempt) string {
	if a.Unmanaged {
		return fmt.Sprintf("Unmanaged application %s failed due to %s. Failing the application.", a.ID, last.diagnostics)
	}
	limits := ""
	if a.maxAttempts != m.mostAttempts && m.Has(release.ReworkedFailureText) {
		limits = fmt.Sprintf(" (global limit =%d; local limit is =%d)", m.mostAttempts, a.maxAttempts)
	}
	return fmt.Sprintf("Application %s failed %d times%s due to %s. Failing the application.", a.ID, a.maxAttempts, limits, last.diagnostics)
}

var endingTexts = [...]string{
	core.ReportedByNode:  "",
	core.ByApplication:   "Container released by application",
	core.ByExpiry:        "Container expired since it was unused",
	core.ByAppCompletion: "Container of a completed application",
	core.ByNodeLoss:      "Container released on a *lost* node",
	core.ByUnreserving:   "Container reservation no longer required.",
	core.ByPreemption:    "Container preempted by scheduler",
}

// crashedText mirrors RMAppAttemptImpl.getAMContainerCrashedDiagnostics.
func (m *manager) crashedText(t *attempt, ending core.Ending) string {
	exit := fmt.Sprintf("AM Container for %s exited with  exitCode: %d\n", t.Attempt, ending.Status)
	page, reason := "http://localhost:8088/cluster/app/"+t.App.ID.String(), endingTexts[ending.Reason]
	if !m.Has(release.ReworkedFailureText) {
		return exit + "For more detailed output, check application tracking page:" + page +
			"Then, click on links to logs of each attempt.\nDiagnostics: " + reason + "Failing this attempt"
	}
	return exit + "Failing this attempt.Diagnostics: " + reason +
		"For more detailed output, check the application tracking page: " + page + " Then click on links to logs of each attempt.\n"
}
