package main

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// outcome is that of a whole process which succeeded.
type outcome struct {
	output  []byte
	elapsed time.Duration
	peakMB  float64 // resident; 0 where the system does not say
}

func execute(ctx context.Context, dir, program string, arguments ...string) (outcome, error) {
	var problems bytes.Buffer
	command := exec.CommandContext(ctx, program, arguments...)
	command.Dir, command.Stderr = dir, &problems
	start := time.Now()
	output, err := command.Output()
	elapsed := time.Since(start)
	if err != nil {
		return outcome{}, fmt.Errorf("%s: %w\n%s%s", filepath.Base(program), err, output, &problems)
	}
	return outcome{output, elapsed, peakMB(command.ProcessState)}, nil
}

// medianSeconds leaves out a first run, which fills the caches.
func medianSeconds(times int, run func() (outcome, error)) (float64, error) {
	if _, err := run(); err != nil {
		return 0, err
	}
	return median(times, func() (float64, error) {
		done, err := run()
		return done.elapsed.Seconds(), err
	})
}

func median(times int, measure func() (float64, error)) (middle float64, err error) {
	figures := make([]float64, times)
	for i := range figures {
		if figures[i], err = measure(); err != nil {
			return 0, err
		}
	}
	slices.Sort(figures)
	return figures[times/2], nil
}
