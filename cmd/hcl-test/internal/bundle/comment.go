package bundle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/affects"
	"github.com/hcl-test/hcl-test/cmd/hcl-test/internal/report"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
	"github.com/hcl-test/hcl-test/internal/wording"
	"github.com/hcl-test/hcl-test/runtime"
)

// Comment is what a reporter pastes beside the attached bundle.
type Comment struct {
	Manifest *Manifest
	Entries  []*report.Entry // one for each of the manifest's runs
	Tree     *scenario.Scenario
	Choices  []scenario.Choice // of the original, which the packed scenario has written in
	ZipName  string
	OnModel  bool // the model can run the bundle

	showings []showing // of each entry
}

// In returns the comment's text.
func (c *Comment) In(m Markup) string {
	c.showings = c.survey()
	told := c.mostTelling()
	parts := []string{c.headline(m)}
	if about := c.about(); about != nil {
		parts = append(parts, m.verbatim(about))
	}
	if expected, actual := contrast(c.Entries[told], c.Tree); expected != nil {
		parts = append(parts,
			m.bold("Expected"), m.verbatim(expected),
			m.bold("Actual")+", on "+ground(c.Manifest.Runs[told]), m.verbatim(actual))
	}
	parts = append(parts,
		m.bold("Releases"), c.releases(m),
		m.bold("To run it")+" (packed by hcl-test "+version(c.Manifest.Build.Version)+")", m.verbatim(c.commands()),
		"The zip holds the scenario, and "+PageName+", which shows the run step by step and needs only a browser.")
	if c.Manifest.Anonymized {
		parts = append(parts, "Hosts, users, groups, queues and apps were renamed.")
	}
	return strings.Join(parts, "\n\n") + "\n"
}

// showing is how much of the bug a run shows.
type showing int

const (
	nothingFails showing = iota
	othersFail
	preconditionFails
	shows
)

var showingWords = [...]string{
	nothingFails: "no", othersFail: "no, but other checks fail", preconditionFails: "unknown: a precondition fails", shows: "yes",
}

// survey tells the bug from its preconditions as affects does. Where that finds
// no bug, as in a file that ends at a refusal, any failure is the bug.
func (c *Comment) survey() []showing {
	results := make([]runtime.Result, len(c.Entries))
	for i, entry := range c.Entries {
		results[i] = entry.Result
	}
	survey := affects.Of(c.Tree, results)
	showings := make([]showing, len(results))
	for i, row := range survey.Rows {
		switch {
		case row.Outcome == affects.Fixed || row.Outcome == affects.NotAffected:
			showings[i] = nothingFails
		case row.Verdict == assertions.VerdictNotApplicable:
			showings[i] = preconditionFails
		case row.Outcome == affects.Affected || len(survey.Symptoms) == 0:
			showings[i] = shows
		case row.Outcome == affects.PreconditionFails:
			showings[i] = preconditionFails
		default:
			showings[i] = othersFail
		}
	}
	return showings
}

// mostTelling is the first run that shows the most, on real Hadoop if it can be.
func (c *Comment) mostTelling() (best int) {
	for i, entry := range c.Entries {
		more := c.showings[i] - c.showings[best]
		if more > 0 || more == 0 && onHadoop(entry.Target) && !onHadoop(c.Entries[best].Target) {
			best = i
		}
	}
	return best
}

func ground(run Run) string {
	switch {
	case run.Target == OwnBuild:
		return "the reporter's own build of Hadoop " + version(run.Release)
	case onHadoop(run.Target):
		return "real Hadoop " + version(run.Release)
	}
	return "the model of Hadoop " + version(run.Release)
}

func (c *Comment) headline(m Markup) string {
	list := func(hadoop, showed bool) string {
		var releases []string
		for i, run := range c.Manifest.Runs {
			release := version(run.Release)
			if run.Target == OwnBuild {
				release += " (the reporter's own build)"
			}
			if onHadoop(run.Target) == hadoop && (c.showings[i] == shows) == showed && run.Status != assertions.VerdictNotApplicable && !slices.Contains(releases, release) {
				releases = append(releases, release)
			}
		}
		return strings.Join(releases, ", ")
	}
	hadoopShows, hadoopDoesNot, modelShows := list(true, true), list(true, false), list(false, true)
	const model = " The model is hcl-test's own copy of the schedulers, in Go."
	notOnHadoop := " It was not run on real Hadoop."
	if slices.ContainsFunc(c.Manifest.Runs, func(run Run) bool { return onHadoop(run.Target) }) {
		notOnHadoop = " On real Hadoop a precondition fails, so the scenario does not apply."
	}
	switch {
	case hadoopShows != "":
		return m.bold("Shown on real Hadoop "+hadoopShows+".") + " Hadoop's own ResourceManager ran the attached scenario, in virtual time."
	case modelShows != "" && hadoopDoesNot != "":
		return m.bold("Shown only on the model of Hadoop "+modelShows+".") + " Real Hadoop " + hadoopDoesNot + " did not show it." + model
	case modelShows != "":
		return m.bold("Shown only on the model of Hadoop "+modelShows+".") + notOnHadoop + model
	case hadoopDoesNot != "":
		return m.bold("Not shown on real Hadoop " + hadoopDoesNot + ".")
	case list(false, false) == "":
		return m.bold("The scenario does not apply.") + " A precondition fails wherever it ran, so it says nothing about a bug."
	}
	return m.bold("Not shown on the model of Hadoop "+list(false, false)+".") + notOnHadoop + model
}

func (c *Comment) about() (lines []string) {
	if title := strings.Trim(c.Tree.JIRA+": "+c.Tree.Title, ": "); title != "" {
		lines = append(lines, title)
	}
	for _, choice := range c.Choices {
		lines = append(lines, "With "+choice.Name+" = "+choice.Value)
	}
	if skipped := c.Tree.SkipInvariants; len(skipped) > 0 {
		lines = append(lines, "Skips invariants: "+strings.Join(skipped, ", "))
	}
	return brief(lines)
}

func (c *Comment) releases(m Markup) string {
	var rows [][]string
	for i, run := range c.Manifest.Runs {
		on := "the model"
		if run.Target == OwnBuild {
			on = "the reporter's own build, Java " + version(run.Java)
		} else if onHadoop(run.Target) {
			on = "real Hadoop, Java " + version(run.Java)
		}
		rows = append(rows, []string{version(run.Release), on, showingWords[c.showings[i]], wording.Spoken(run.Status)})
	}
	return m.table([]string{"Release", "Ran on", "Shows it", "Result"}, rows)
}

// commands has the reporter's own, and one that needs no Java if that does.
func (c *Comment) commands() []string {
	var flags []string
	if c.Manifest.ExpectFixed {
		flags = append(flags, "--expect-fixed")
	}
	for _, key := range c.Manifest.AllowKeys {
		flags = append(flags, "--allow-key="+shellWord(key))
	}
	name := c.ZipName
	if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	tail, targets, java := strings.Join(append(flags, shellWord(name)), " "), "", false
	for _, run := range c.Manifest.Runs {
		targets, java = targets+"--on "+shellWord(run.Target)+" ", java || onHadoop(run.Target)
	}
	commands := []string{"hcl-test run " + targets + tail}
	if strings.Contains(targets, OwnBuild) {
		commands = slices.Insert(commands, 0, "# in place of OWN_BUILD, name the folder of your build of Hadoop")
	}
	if java && c.OnModel {
		commands = append(commands, "# or without Java, on the model:", "hcl-test run "+tail)
	}
	return commands
}

var plainWord = lazyregexp.New(`^[\w./:+-]+$`)

func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return fmt.Sprintf("'%s'", strings.ReplaceAll(report.Line(text), "'", `'\''`))
}
