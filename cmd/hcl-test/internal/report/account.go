package report

import (
	"fmt"

	"github.com/hashicorp/hcl/v2"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/wording"
)

// Account is a failure in words, for a format that lays it out itself. All of
// its text has passed through Line.
type Account struct {
	Name, KnownBug string
	When           string    // at 10s, step 7 (heartbeat "n1", line 23)
	Place          hcl.Range // the expression, or for an invariant the step
	Step           int
	Invariant      bool

	Message string
	Facts   []Fact // the values that were read, or an invariant's two ledgers
	Diff    []string
	Causes  []Fact // with the terms unlike, changed, clue, why and earlier
	Stack   string
}

// Fact is a line of an account.
type Fact struct {
	Term, Text string
	Step       int // of which it tells, if that is not 0
}

// Accounts describes a result's failed checks, and then its invariants as they broke.
func Accounts(entry *Entry) (accounts []Account) {
	for _, check := range inReadingOrder(entry.Checks) {
		if check.Failure != nil {
			accounts = append(accounts, accountOf(check, entry))
		}
	}
	return accounts
}

func accountOf(check *assertions.Check, entry *Entry) Account {
	failure := check.Failure
	account := Account{
		Name: Line(check.Name), KnownBug: Line(check.KnownBug), When: Line(describe(failure.Step)),
		Place: placeOf(check), Step: failure.Step.Number, Invariant: isInvariant(check),
		Message: Lines(failure.Message), Diff: splitLines(failure.Diff), Stack: Lines(failure.Stack),
		Causes: causesOf(failure, isModel(entry.Target)),
	}
	for _, value := range failure.Values {
		account.Facts = append(account.Facts, Fact{Term: brief(Excerpt(entry.Source, value.Range)), Text: Line(value.Text)})
	}
	for _, ledger := range failure.Ledgers {
		account.Facts = append(account.Facts, Fact{Term: Line(ledger.Name), Text: Line(ledger.Value)})
		account.Message = "These two should be equal, and part at this step."
	}
	return account
}

func causesOf(failure *assertions.Failure, onModel bool) (causes []Fact) {
	add := func(term, text string, step int) { causes = append(causes, Fact{term, Line(text), step}) }
	if failure.Unlike != "" {
		add("unlike", failure.Unlike, 0)
	}
	for _, history := range failure.Histories {
		if len(history.Changes) == 0 {
			add("changed", fmt.Sprintf("%s: the same since step %d", history.Expression, history.Since.Number), 0)
		}
		for i, change := range history.Changes {
			if i == 0 || len(failure.Histories) == 1 {
				add("changed", history.Expression+": "+transition(change.From, change.To)+" "+describe(change.Step), change.Step.Number)
			}
		}
	}
	for _, clue := range failure.Clues {
		add("clue", spellClue(clue), clue.Step.Number)
	}
	for _, reason := range failure.Reasons {
		who, rule := fmt.Sprintf("app %q", reason.App), reason.Rule.Words()
		if reason.Ask != "" {
			who += " asks for " + reason.Ask
		}
		if !onModel {
			rule += " [" + marks[reason.Source] + "]"
		}
		add("why", who+"; "+rule+": "+reason.Text, 0)
	}
	if failure.MoreWaiting > 0 {
		add("why", "and "+wording.Count(failure.MoreWaiting, "more app"), 0)
	}
	if earlier := failure.Earlier; earlier != nil {
		add("earlier", earlier.Invariant+" broke "+describe(earlier.Step)+": "+earlier.Message, earlier.Step.Number)
	}
	return causes
}
