package batch

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// lookahead bounds how many finished jobs wait behind a slow one.
const lookahead = 256

// InOrder does jobs 0 to count-1 on several goroutines, and hands their results
// to collect in that order. Once ctx ends, results are dropped: they would only
// say that the job was interrupted.
func InOrder[T any](ctx context.Context, workers, count int, job func(int) T, collect func(T)) {
	results := make(chan chan T, workers+lookahead)
	go func() {
		defer close(results)
		var group errgroup.Group
		group.SetLimit(workers)
		for i := 0; i < count && ctx.Err() == nil; i++ {
			result := make(chan T, 1)
			results <- result
			group.Go(func() error {
				defer close(result)
				if value := job(i); ctx.Err() == nil {
					result <- value
				}
				return nil
			})
		}
	}()
	for result := range results {
		if value, finished := <-result; finished {
			collect(value)
		}
	}
}
