package report

import (
	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/expr"
)

// JSONFailure is the first time that a check did not hold.
type JSONFailure struct {
	Step    JSONStep    `json:"step"`
	Message string      `json:"message,omitempty"`
	Values  []JSONValue `json:"values,omitempty"`
	Diff    string      `json:"diff,omitempty"`
	Stack   string      `json:"stack,omitempty"`
	Unlike  string      `json:"unlike,omitempty"`

	Ledgers     []JSONLedger  `json:"ledgers,omitempty"`
	Histories   []JSONHistory `json:"histories,omitempty"`
	Clues       []JSONClue    `json:"clues,omitempty"`
	Reasons     []JSONReason  `json:"reasons,omitempty"`
	MoreWaiting int           `json:"more_waiting_apps,omitempty"`
	Earlier     *JSONEarlier  `json:"earlier,omitempty"`
}

// JSONStep is a point in a run.
type JSONStep struct {
	Number  int     `json:"number"`
	Seconds float64 `json:"virtual_seconds"`
	Action  string  `json:"action"`
	Subject string  `json:"subject,omitempty"`
	File    string  `json:"file,omitempty"`
	Line    int     `json:"line,omitempty"`
}

// JSONValue is what a part of an expression came to.
type JSONValue struct {
	Expression string `json:"expression"`
	Value      string `json:"value"`
}

// JSONLedger is one side of a broken invariant.
type JSONLedger struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// JSONHistory says how a value came to be what a failed check saw.
type JSONHistory struct {
	Expression string       `json:"expression"`
	Since      JSONStep     `json:"followed_since"`
	Changes    []JSONChange `json:"changes,omitempty"`
}

// JSONChange is a step that changed a value.
type JSONChange struct {
	Step JSONStep `json:"step"`
	From string   `json:"from,omitempty"`
	To   string   `json:"to,omitempty"`
}

// JSONClue is something odd, and the step at which it began.
type JSONClue struct {
	Step JSONStep `json:"step"`
	Text string   `json:"text"`
}

// JSONReason says what keeps an ask from being met.
type JSONReason struct {
	App    string `json:"app"`
	Ask    string `json:"ask,omitempty"`
	Rule   string `json:"rule"`
	Text   string `json:"text"`
	Source string `json:"source"`
}

// JSONEarlier is the first invariant that was broken when a check failed.
type JSONEarlier struct {
	Invariant string   `json:"invariant"`
	Step      JSONStep `json:"step"`
	Message   string   `json:"message"`
}

func toJSONStep(step assertions.Step) JSONStep {
	return JSONStep{step.Number, step.Time.Seconds(), step.Verb, step.Subject, expr.SetUpFile(step.Range), step.Range.Start.Line}
}

func toJSONFailure(failure *assertions.Failure, source Sources) *JSONFailure {
	if failure == nil {
		return nil
	}
	converted := &JSONFailure{
		Step: toJSONStep(failure.Step), Message: failure.Message, Diff: failure.Diff, Stack: failure.Stack,
		Unlike: failure.Unlike, MoreWaiting: failure.MoreWaiting,
	}
	for _, value := range failure.Values {
		converted.Values = append(converted.Values, JSONValue{Excerpt(source, value.Range), value.Text})
	}
	for _, ledger := range failure.Ledgers {
		converted.Ledgers = append(converted.Ledgers, JSONLedger(ledger))
	}
	for _, history := range failure.Histories {
		added := JSONHistory{Expression: history.Expression, Since: toJSONStep(history.Since)}
		for _, change := range history.Changes {
			added.Changes = append(added.Changes, JSONChange{toJSONStep(change.Step), change.From, change.To})
		}
		converted.Histories = append(converted.Histories, added)
	}
	for _, clue := range failure.Clues {
		converted.Clues = append(converted.Clues, JSONClue{toJSONStep(clue.Step), clue.Text})
	}
	for _, reason := range failure.Reasons {
		converted.Reasons = append(converted.Reasons, JSONReason{reason.App, reason.Ask, string(reason.Rule), reason.Text, string(reason.Source)})
	}
	if earlier := failure.Earlier; earlier != nil {
		converted.Earlier = &JSONEarlier{earlier.Invariant, toJSONStep(earlier.Step), earlier.Message}
	}
	return converted
}
