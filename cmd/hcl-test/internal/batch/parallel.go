package batch

import "context"

// lookahead bounds how many finished jobs wait behind a slow one.
const lookahead = 256

// InOrder does jobs 0 to count-1 on several goroutines, and hands their results
// to collect in that order. Once ctx ends, results are dropped: they would only
// say that the job was interrupted.
func InOrder[T any](ctx context.Context, workers, count int, job func(int) T, collect func(T)) {
	workers = min(workers, count)
	type task struct {
		number int
		result chan T
	}
	waiting, results := make(chan task, workers+lookahead), make(chan chan T, workers+lookahead)
	go func() {
		defer close(results)
		defer close(waiting)
		for i := 0; i < count && ctx.Err() == nil; i++ {
			result := make(chan T, 1)
			results <- result
			waiting <- task{i, result}
		}
	}()
	for range workers {
		go func() { // it serves many jobs, since a new goroutine must grow its stack
			for next := range waiting {
				if ctx.Err() == nil {
					if value := job(next.number); ctx.Err() == nil {
						next.result <- value
					}
				}
				close(next.result)
			}
		}()
	}
	for result := range results {
		if value, finished := <-result; finished {
			collect(value)
		}
	}
}
