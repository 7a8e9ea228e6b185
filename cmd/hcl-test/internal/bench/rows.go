package main

import (
	"bytes"
	"context"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
)

// The sizes at a scale of 1.
const (
	suiteFiles    = 2000
	sampleFiles   = 100 // what a JVM runs of a suite
	exploreRuns   = 20_000
	modelNodes    = 10_000
	realNodes     = 1000
	scenarioSteps = 40
	starts        = 5
	repeats       = 3
)

// goal is how many times better than MockRM a figure must be, and should be.
type goal struct{ must, aim float64 }

type row struct {
	name    string
	measure func(context.Context, *bench) error
}

var rows = []row{
	{"model-suite", func(ctx context.Context, b *bench) error { return b.suite(ctx, "model", suiteFiles, goal{300, 1000}) }},
	{"model-churn", func(ctx context.Context, b *bench) error {
		return b.churns(ctx, "model", modelNodes, goal{30, 100}, goal{5, 10})
	}},
	{"model-first", func(ctx context.Context, b *bench) error { return b.first(ctx, "model", goal{200, 500}) }},
	{"explore", func(ctx context.Context, b *bench) error { return b.explore(ctx, goal{1000, 5000}) }},
	{"hadoop-suite", func(ctx context.Context, b *bench) error { return b.suite(ctx, "hadoop", sampleFiles, goal{3, 10}) }},
	{"hadoop-first", func(ctx context.Context, b *bench) error { return b.first(ctx, "hadoop", goal{1.5, 3}) }},
	{"hadoop-churn", func(ctx context.Context, b *bench) error {
		return b.churns(ctx, "hadoop", realNodes, goal{0.5, 1}, goal{})
	}},
	{"growth", func(ctx context.Context, b *bench) error { return b.growth(ctx) }},
}

// bench measures the two sides in turn, never at once.
type bench struct {
	root, dir, binary string
	scale             float64
	peer              *peer
	figures           []figure
	grown             []pair

	// MockRM's figures that two rows share; 0 until they are measured.
	peerSuite, peerFirst float64
}

func (b *bench) scaled(size int) int { return max(1, int(math.Round(float64(size)*b.scale))) }

func (b *bench) example() string {
	return filepath.Join(b.root, "examples", "founding", "yarn-6378-negative-used.hcl")
}

// hclTest runs the product, and wants it to print summary.
func (b *bench) hclTest(ctx context.Context, summary, target string, arguments ...string) (outcome, error) {
	done, err := execute(ctx, b.dir, b.binary, append(arguments, "--on", target+":"+release)...)
	if err == nil && !bytes.Contains(done.output, []byte(summary)) {
		err = fmt.Errorf("hcl-test does not say %q:\n%s", summary, done.output)
	}
	return done, err
}

func (b *bench) run(ctx context.Context, target, path string, files int, flags ...string) (outcome, error) {
	return b.hclTest(ctx, fmt.Sprintf("\n%d passed in ", files), target, append([]string{"run", path}, flags...)...)
}

// cost is the median time of a few runs, and the highest peak among them.
func (b *bench) cost(ctx context.Context, target, path string, files int) (seconds, peakMB float64, err error) {
	seconds, err = median(b.scaled(repeats), func() (float64, error) {
		done, err := b.run(ctx, target, path, files)
		peakMB = max(peakMB, done.peakMB)
		return done.elapsed.Seconds(), err
	})
	return seconds, peakMB, err
}

// prime fetches and compiles what the target needs, so that no row times that.
func (b *bench) prime(ctx context.Context, target string) error {
	_, err := b.run(ctx, target, b.example(), 1)
	return err
}

func (b *bench) suite(ctx context.Context, target string, size int, wanted goal) error {
	folder := filepath.Join(b.dir, target+"-suite")
	paths, err := writeMoves(folder, b.scaled(size), false)
	if err != nil {
		return err
	}
	if b.peerSuite == 0 {
		if b.peerSuite, err = b.peer.warmRate(ctx, paths[:b.scaled(sampleFiles)]); err != nil {
			return err
		}
	}
	if err = b.prime(ctx, target); err != nil {
		return err
	}
	return b.scenarioRates(fmt.Sprintf("%s, suite of %d", target, len(paths)), b.peerSuite, wanted, func(flags ...string) (float64, error) {
		done, err := b.run(ctx, target, folder, len(paths), flags...)
		return float64(len(paths)) / done.elapsed.Seconds(), err
	})
}

// scenarioRates measures the product as it is used, on every core, and then one scenario at a time, as MockRM plays them.
func (b *bench) scenarioRates(work string, theirs float64, wanted goal, rate func(flags ...string) (float64, error)) error {
	ours, err := median(b.scaled(repeats), func() (float64, error) { return rate() })
	if err != nil {
		return err
	}
	b.addRate(work, "scenarios/s", ours, theirs, wanted)
	if ours, err = rate("--jobs", "1"); err != nil {
		return err
	}
	b.addRate(work+", one job", "scenarios/s", ours, theirs, goal{})
	return nil
}

func (b *bench) first(ctx context.Context, target string, wanted goal) (err error) {
	if b.peerFirst == 0 {
		if b.peerFirst, err = b.peer.firstResult(ctx, b.example(), b.scaled(starts)); err != nil {
			return err
		}
	}
	seconds, err := medianSeconds(b.scaled(starts), func() (outcome, error) { return b.run(ctx, target, b.example(), 1) })
	if err != nil {
		return err
	}
	b.addCost(target+", first result", "ms", 1000*seconds, 1000*b.peerFirst, wanted)
	return nil
}

// MockRM cannot search, so it plays ready-made scenarios of 40 steps on clusters like the symptom's.
func (b *bench) explore(ctx context.Context, wanted goal) error {
	folder, symptom := filepath.Join(b.dir, "long"), filepath.Join(b.dir, "symptom.hcl")
	paths, err := writeMoves(folder, b.scaled(sampleFiles), true)
	if err != nil {
		return err
	}
	if _, err = b.run(ctx, "model", folder, len(paths)); err != nil {
		return err
	}
	theirs, err := b.peer.warmRate(ctx, paths)
	if err != nil {
		return err
	}
	if err = writeWorkload(symptom, "symptom", nthMove(2, false)); err != nil {
		return err
	}
	// Without faults the symptom never shows, so no time goes to shrinking.
	runs := b.scaled(exploreRuns)
	return b.scenarioRates(fmt.Sprintf("model, explore for %d runs", runs), theirs, wanted, func(flags ...string) (float64, error) {
		search := []string{"explore", symptom, "--runs", strconv.Itoa(runs), "--features", "core", "--without", "faults", "--out", "found"}
		done, err := b.hclTest(ctx, "; 0 failing\n", "model", append(search, flags...)...)
		if err != nil {
			return 0, err
		}
		counted := regexp.MustCompile(`; (\d+) steps;`).FindSubmatch(done.output)
		if counted == nil || bytes.Contains(done.output, []byte("could not be played")) {
			return 0, fmt.Errorf("explore did not play whole runs:\n%s", done.output)
		}
		steps, err := strconv.ParseFloat(string(counted[1]), 64)
		return steps / scenarioSteps / done.elapsed.Seconds(), err
	})
}

func (b *bench) churns(ctx context.Context, target string, nodes int, speed, memory goal) error {
	if err := b.prime(ctx, target); err != nil {
		return err
	}
	for _, scheduler := range churnSchedulers {
		if err := b.churn(ctx, target, newChurn(scheduler, b.scaled(nodes)), speed, memory); err != nil {
			return fmt.Errorf("%s: %w", scheduler, err)
		}
	}
	return nil
}

func (b *bench) churn(ctx context.Context, target string, c churn, speed, memory goal) error {
	path := filepath.Join(b.dir, "churn.hcl")
	if err := writeWorkload(path, "churn", c); err != nil {
		return err
	}
	said, theirs, err := b.peer.churn(ctx, c, path)
	if err != nil {
		return err
	}
	if said.Received < c.fewestAllocations() {
		return fmt.Errorf("MockRM allocated %d containers, not %d", said.Received, c.fewestAllocations())
	}
	c.Received = said.Received
	if err = writeWorkload(path, "churn", c); err != nil {
		return err
	}
	seconds, peakMB, err := b.cost(ctx, target, path, 1)
	if err != nil {
		return err
	}
	work := fmt.Sprintf("%s, %s churn on %d nodes", target, c.Scheduler, c.Nodes)
	total := float64(said.Received)
	b.addRate(work, "allocations/s", total/seconds, total/said.Seconds, speed)
	if memory != (goal{}) && peakMB > 0 {
		b.addCost(work, "peak MB", peakMB, theirs.peakMB, memory)
		// A JVM takes far more than it needs where it may, so its peak alone would flatter hcl-test.
		b.addCost(work, "peak MB, to live heap", peakMB, said.LiveMB, memory)
	}
	return nil
}
