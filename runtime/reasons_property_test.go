package runtime_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hcl-test/hcl-test/dsl"
	"github.com/hcl-test/hcl-test/internal/follow"
	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/internal/why"
	"github.com/hcl-test/hcl-test/runtime"
	"github.com/hcl-test/hcl-test/schedulers"
	"github.com/hcl-test/hcl-test/schedulers/model"
)

// barring lists the rules that, if named first, leave an ask no node at all.
var barring = []why.Rule{
	why.RunningAppLimit, why.AMLimit, why.UserLimit, why.QueueMaximum, why.LabelAccess,
	why.Blacklist, why.StrictLocality, why.NodeTooSmall, why.NoRoom, why.Reservation,
}

// offHeartbeat matches the reasons that do not wait for that very node's heartbeat.
var offHeartbeat = regexp.MustCompile(`scheduling thread|backlog|in that partition`)

// sceptic asks for every reason at every step, and tests each.
type sceptic struct {
	t       *testing.T
	tested  map[*regexp.Regexp]int
	barred  map[*state.App]map[int32]why.Reason // at the last step, by priority
	open    map[string]why.Reason               // at the last step, by the node that nothing kept an ask from
	holding map[*state.App][]schedulers.Container

	rejected int64
}

func (s *sceptic) visit(frame *follow.Frame) {
	s.checkBars(frame)
	clear(s.open)
	s.rejected = frame.World.Cluster.RejectedProposals
	for _, app := range frame.World.Apps {
		s.holding[app], s.barred[app] = app.Containers.Sorted(), map[int32]why.Reason{}
		explained, ask := 0, ""
		for _, reason := range frame.Reasons(app) {
			if reason.Source != why.Model || strings.Contains(reason.Text, "%!") {
				s.t.Errorf("step %d: %+v", frame.Step.Number, reason)
			}
			s.checkNumbers(frame, reason)
			if reason.Ask == ask {
				continue
			}
			count, priority := 1, int32(0)
			if ask = reason.Ask; !strings.HasPrefix(ask, "its AM") {
				_, _ = fmt.Sscan(ask[:strings.IndexByte(ask, ' ')]+ask[strings.LastIndexByte(ask, ' '):], &count, &priority)
			}
			if explained += count; slices.Contains(barring, reason.Rule) {
				s.barred[app][priority] = reason
			} else if node, _, _ := strings.Cut(reason.Text, " "); reason.Rule == why.AwaitsTurn && !offHeartbeat.MatchString(reason.Text) {
				s.open[node] = reason
			}
		}
		if explained != max(app.PendingContainers, 0) {
			s.t.Errorf("step %d: %s waits for %d containers, and has reasons for %d: %+v", frame.Step.Number, app.Name, app.PendingContainers, explained, frame.Reasons(app))
		}
	}
}

func (s *sceptic) checkNumbers(frame *follow.Frame, reason why.Reason) {
	for pattern, holds := range truths {
		match := matchOnce(pattern, reason.Text)
		if match == nil {
			continue
		}
		c := claim{frame.World, map[string]string{}}
		for i, name := range pattern.SubexpNames() {
			c.parts[name] = match[i]
		}
		if s.tested[pattern]++; !holds(c) {
			s.t.Errorf("step %d: untrue: %+v", frame.Step.Number, reason)
		}
	}
}

// checkBars holds the last step's reasons against a heartbeat that freed nothing.
// A barred ask gets no container from it, and an open node is put to use or
// no longer called open.
func (s *sceptic) checkBars(frame *follow.Frame) {
	changed := &frame.World.Changed
	if frame.Step.Verb != "heartbeat" || slices.ContainsFunc(changed.Nodes, (*state.Node).HasStops) {
		return
	}
	var given []schedulers.Container
	for _, app := range changed.Apps {
		for container := range app.Containers.All() {
			if !slices.ContainsFunc(s.holding[app], func(had schedulers.Container) bool { return had.ID == container.ID }) {
				given = append(given, container)
			}
		}
	}
	node := frame.World.Node(frame.Step.Subject)
	if node.State != "RUNNING" { // one that is draining may be offered once more
		return
	}
	if reason, open := s.open[node.Name]; open && len(given) == 0 && node.ReservedFor == 0 && frame.World.Cluster.RejectedProposals == s.rejected {
		if slices.Contains(frame.Reasons(frame.World.App(reason.App)), reason) {
			s.t.Errorf("step %d gave no container, and still %+v", frame.Step.Number, reason)
		}
	}
	if len(given) == 1 {
		reason, barred := s.barred[frame.World.Submitted(given[0].ID.App)][given[0].Priority]
		_, size, _ := strings.Cut(reason.Ask, "× ")
		// Hadoop may hand out the size that an ask had earlier; see examples/faults.
		if barred && readAmounts(size).are(given[0].Resource) {
			s.t.Errorf("step %d gave a container in spite of %+v", frame.Step.Number, reason)
		}
	}
}

func generated(t *testing.T, recipe runtime.Recipe) *dsl.Scenario {
	t.Helper()
	loaded, err := runtime.Generate(t.Context(), recipe, model.New(recipe.Release))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestEveryUnmetAskHasATrueReasonAndAskingChangesNothing(t *testing.T) {
	const seedsOfEachRelease = 15
	tested := map[*regexp.Regexp]int{}
	for r, release := range model.Releases() {
		for seed := r * seedsOfEachRelease; seed < (r+1)*seedsOfEachRelease; seed++ {
			t.Run(fmt.Sprint(release, "/", seed), func(t *testing.T) {
				loaded, options := generated(t, runtime.Recipe{Seed: uint64(seed), Release: release}), runtime.Options{Explain: runtime.ExplainNothing}
				s := &sceptic{t, tested, map[*state.App]map[int32]why.Reason{}, map[string]why.Reason{}, map[*state.App][]schedulers.Container{}, 0}
				asked := runtime.Follow(t.Context(), loaded, model.New(release), options, follow.Query{Visit: s.visit})
				if left := runtime.Run(t.Context(), loaded, model.New(release), options); asked.TraceHash != left.TraceHash {
					t.Error("asking for reasons changed the run")
				}
			})
		}
	}
	for pattern := range truths {
		if tested[pattern] == 0 {
			t.Errorf("no reason matched %s", pattern)
		}
	}
}

func TestRecordingActivitiesChangesNothingOnHadoop(t *testing.T) {
	const seeds = 2
	for _, release := range []string{"3.1.1", "3.4.2"} {
		t.Run(release, func(t *testing.T) {
			target, activities := realHadoop(t, release), 0
			for seed := range uint64(seeds) {
				loaded := generated(t, runtime.Recipe{Seed: seed, Release: release, Scheduler: schedulers.Capacity})
				asked := runtime.Follow(t.Context(), loaded, target, runtime.Options{ExpectFixed: true, Model: model.New, Explain: runtime.ExplainNothing}, follow.Query{Visit: func(frame *follow.Frame) {
					for _, app := range frame.World.Apps {
						for _, reason := range frame.Reasons(app) {
							if reason.Source == why.Activities {
								activities++
							}
						}
					}
				}})
				left := runtime.Run(t.Context(), loaded, target, runtime.Options{Explain: runtime.ExplainNothing})
				if asked.TraceHash != left.TraceHash || asked.TargetError != nil {
					t.Errorf("seed %d: asking for reasons changed the run: %v", seed, asked.TargetError)
				}
			}
			if activities == 0 {
				t.Error("Hadoop recorded no activity")
			}
			wantNoReasonFromAnotherPartition(t, target)
		})
	}
}

// wantNoReasonFromAnotherPartition has a queue turned away on a node that its
// waiting app could not use anyway.
func wantNoReasonFromAnotherPartition(t *testing.T, target schedulers.Target) {
	loaded := parse(t, `
scenario { duration = "3s" }
label "gpu" {}
node "plain" { memory = "16GB" }
node "labelled" {
  memory = "8GB"
  label  = "gpu"
}
queue "default" {
  capacity     = 100
  max_am_share = 1
}
app "picky" {}
app "wants_gpu" {
  am { label = "gpu" }
}
at "2s" {
  blacklist "picky" { add = ["plain"] }
  ask "picky" {}
}`)
	var reasons []why.Reason
	result := runtime.Follow(t.Context(), loaded, target, runtime.Options{Model: model.New, Explain: runtime.ExplainNothing}, follow.Query{Visit: func(frame *follow.Frame) {
		reasons = frame.Reasons(frame.World.App("picky"))
	}})
	if len(reasons) == 0 || slices.ContainsFunc(reasons, func(reason why.Reason) bool { return reason.Rule == why.QueueMaximum }) {
		t.Errorf("the run is %s, and the reasons are %+v", result.Verdict, reasons)
	}
}
