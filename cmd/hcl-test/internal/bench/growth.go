package main

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"text/tabwriter"

	"github.com/hcl-test/hcl-test/schedulers"
)

// The most that a pair's second run may cost, in times the first.
const (
	tenfoldLimit = 12
	unnoticed    = 1.1
)

// A pair is two runs on the model that differ in one thing.
type pair struct {
	work           string
	before, after  workload
	limit          float64
	seconds, peaks [2]float64
}

// workload writes a scenario, or a folder of them, and says how many there are.
type workload func(path string) (files int, err error)

func one(name string, numbers any) workload {
	return func(path string) (int, error) { return 1, writeWorkload(path, name, numbers) }
}

func moves(count int) workload {
	return func(path string) (int, error) {
		_, err := writeMoves(path, count, false)
		return count, err
	}
}

func tenfold(format string, size int, at func(size int) workload) pair {
	return pair{work: fmt.Sprintf(format, size, 10*size), before: at(size), after: at(10 * size), limit: tenfoldLimit}
}

func (b *bench) pairs() []pair {
	pairs := []pair{tenfold("suite, %d to %d files", b.scaled(suiteFiles), moves)}
	for _, scheduler := range churnSchedulers {
		for _, p := range b.pairsOn(scheduler) {
			p.work = fmt.Sprint(scheduler, ", ", p.work)
			pairs = append(pairs, p)
		}
	}
	return pairs
}

func (b *bench) pairsOn(scheduler schedulers.Kind) []pair {
	const tenMinutes, tenthOfADay = 600, 8640
	busy := func(nodes, seconds int, watched bool) workload {
		c := newChurn(scheduler, nodes)
		c.Seconds, c.Watched = seconds, watched
		c.Received = c.fewestAllocations()
		return one("churn", c)
	}
	large, medium := b.scaled(modelNodes), max(b.scaled(realNodes), fewestNodes)
	usual := jobs{Scheduler: scheduler, Nodes: medium, Queues: 20, Apps: b.scaled(200), Containers: 100, Lifetime: 10, Seconds: 300}
	varied := func(change func(j *jobs, size int)) func(int) workload {
		return func(size int) workload {
			j := usual
			change(&j, size)
			return one("jobs", j)
		}
	}
	return []pair{
		tenfold("churn, %d to %d nodes", large, func(nodes int) workload { return busy(nodes, churnSeconds, false) }),
		tenfold("churn, %d to %d s", tenMinutes, func(seconds int) workload { return busy(medium, seconds, false) }),
		tenfold("mostly idle, %d to %d s", tenthOfADay, varied(func(j *jobs, seconds int) {
			j.Seconds, j.Gap, j.Apps, j.Lifetime = seconds, tenMinutes, seconds/tenMinutes, 60
		})),
		tenfold("%d to %d apps at once", medium, varied(func(j *jobs, apps int) { j.Apps, j.Containers = apps, 20 })),
		tenfold("%d to %d queues", b.scaled(200), varied(func(j *jobs, queues int) { j.Queues = queues })),
		tenfold("%d to %d always checks", medium, varied(func(j *jobs, checks int) { j.Checks = checks })),
		{work: "churn, with an always check", before: busy(large, churnSeconds, false), after: busy(large, churnSeconds, true), limit: unnoticed},
	}
}

func (b *bench) growth(ctx context.Context) error {
	for i, p := range b.pairs() {
		for side, write := range []workload{p.before, p.after} {
			path := filepath.Join(b.dir, fmt.Sprintf("growth-%d-%d.hcl", i, side))
			files, err := write(path)
			if err != nil {
				return err
			}
			if p.seconds[side], p.peaks[side], err = b.cost(ctx, "model", path, files); err != nil {
				return fmt.Errorf("%s: %w", p.work, err)
			}
		}
		b.grown = append(b.grown, p)
	}
	return nil
}

func printGrowth(out io.Writer, pairs []pair) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Growth of the model\tSeconds\tTimes as long\tAt most\tPeak MB")
	for _, p := range pairs {
		fmt.Fprintf(table, "%s\t%s to %s\t%s\t%g\t%.0f to %.0f\n", p.work, rounded(p.seconds[0]), rounded(p.seconds[1]),
			rounded(p.seconds[1]/p.seconds[0]), p.limit, p.peaks[0], p.peaks[1])
	}
	table.Flush()
}
