package hadoop

import (
	"fmt"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/hadoop/internal/wire"
)

// phrases tell which rule Hadoop's words mean; the first that matches does. They
// are from ActivityDiagnosticConstant, CSAMContainerLaunchDiagnosticsConstants,
// FSAppAttempt and MaxRunningAppsEnforcer.
var phrases = []struct {
	rule    why.Rule
	pattern *lazyregexp.Regexp
}{
	{why.RunningAppLimit, lazyregexp.New(`runnable applications`)},
	{why.AMLimit, lazyregexp.New(`AM resource limit exceeded|maximum AM resource`)},
	{why.UserLimit, lazyregexp.New(`(?i)user (max-)?capacity`)},
	{why.QueueMaximum, lazyregexp.New(`max-capacity limit|parents maximum resource|headroom`)},
	{why.Blacklist, lazyregexp.New(`black ?listed`)},
	{why.LocalityDelay, lazyregexp.New(`non-partitioned partition first|off-switch delay|locality is not matching|Locality skipped`)},
	{why.StrictLocality, lazyregexp.New(`relax locality`)},
	{why.LabelAccess, lazyregexp.New(`access partition|not match partition|partition of node|access the label|Ignore Exclusivity`)},
	{why.Reservation, lazyregexp.New(`has been reserved|reservation algo`)},
	{why.NodeTooSmall, lazyregexp.New(`total resource is insufficient|available resources for any node`)},
	{why.NoRoom, lazyregexp.New(`sufficient resource|resource is insufficient|available resources of the node`)},
	{why.BehindAnother, lazyregexp.New(`respect FIFO`)},
	{why.NoNode, lazyregexp.New(`cluster resource is empty`)},
}

func ruleOf(text string) why.Rule {
	for _, phrase := range phrases {
		if phrase.pattern.MatchString(text) {
			return phrase.rule
		}
	}
	return why.Other
}

// Listen implements why.Listener.
func (r *run) Listen() error {
	if r.process == nil {
		return errClosed
	}
	return r.explain(r.client.Listen())
}

// Explain implements why.Explainer.
func (r *run) Explain(app schedulers.AppID) ([]why.Reason, error) {
	if r.process == nil {
		return nil, errClosed
	}
	remarks, err := r.client.Remarks(app)
	return reasonsIn(remarks), r.explain(err)
}

// preamble is the date and the AM's state, which say nothing of the cause.
var preamble = lazyregexp.New(`^\[[^]]*\] |Application is added to the scheduler and is not yet activated\.`)

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// reasonsIn leaves out the activities that name no rule, such as "Priority
// skipped", where others do.
func reasonsIn(remarks wire.Remarks) (reasons []why.Reason) {
	if text := preamble.ReplaceAllString(remarks.Diagnostics, ""); oneLine(text) != "" {
		rule := ruleOf(text)
		if rule != why.AMLimit {
			text, _, _ = strings.Cut(text, " Details : ") // the queue's percentages
		}
		reasons = append(reasons, why.Reason{Rule: rule, Text: strings.TrimRight(oneLine(text), " ;"), Source: why.Diagnostics})
		if rule == why.AMLimit {
			return reasons // it is offered no node, whatever its queue met with
		}
	}
	var named, vague []why.Reason
	for _, activity := range remarks.Activities {
		if reason := (why.Reason{Rule: ruleOf(activity.Text), Text: describe(activity), Source: why.Activities}); reason.Rule == why.Other {
			vague = append(vague, reason)
		} else {
			named = append(named, reason)
		}
	}
	if named == nil {
		return append(reasons, vague...)
	}
	return append(reasons, named...)
}

func describe(a wire.Activity) string {
	place := fmt.Sprintf("the last heartbeat of %s, at %s", a.Node, a.Time)
	if a.Nodes > 1 {
		place += fmt.Sprintf(", and of %d more", a.Nodes-1)
	}
	switch {
	case a.Queue != "":
		place = "queue " + a.Queue + "; " + place
	case a.Priority != "":
		place = "priority " + a.Priority + "; " + place
	}
	return fmt.Sprintf("%s (%s)", oneLine(strings.ReplaceAll(a.Text, "\n", ", ")), place)
}
