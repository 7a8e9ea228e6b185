package shrink

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/assertions"
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

// mannerOf sums up how an assert, an expect or an eventually failed, without the
// amounts: which values are negative, zero, too high or too low, and what the
// others are. Most such checks also fail where nothing happens at all, but
// seldom in the same manner.
func mannerOf(s *scenario.Scenario, failure *assertions.Failure) string {
	var marks []string
	if failure.Diff != "" {
		wanted := 0.0
		for line := range strings.Lines(failure.Diff) {
			path, value, _ := strings.Cut(strings.TrimSpace(line[1:]), " = ")
			if value == "" {
				path, value = "", path
			}
			if line[0] == '-' {
				wanted, _ = strconv.ParseFloat(value, 64)
			} else {
				marks = append(marks, path+mark(value, wanted))
			}
		}
		return strings.Join(marks[:min(len(marks), 1)], "") // other parts may come right, as the amounts change
	}
	var bounds []float64
	for _, text := range word.FindAllString(string(failure.Expression.SliceBytes(s.Source)), -1) {
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			bounds = append(bounds, n)
		}
	}
	for _, value := range slices.Backward(failure.Values) {
		marks = append(marks, mark(value.Text, bounds...))
		if n, err := strconv.ParseFloat(value.Text, 64); err == nil {
			bounds = append(bounds, n)
		}
	}
	return strings.Join(marks, " ")
}

var particulars = lazyregexp.New(`"[^"]*"|\S*\d\S*`)

// wordingOf is how a refusal or a crash begins, without names and numbers. One
// exception stands for many reasons: a queue that is no leaf, or is not there.
func wordingOf(failure *assertions.Failure, queues map[string]bool) string {
	const mostWords = 12
	line, _, _ := strings.Cut(failure.Message, "\n")
	words := slices.DeleteFunc(word.FindAllString(particulars.ReplaceAllString(line, ""), -1), func(w string) bool { return queues[w] })
	return strings.Join(words[:min(len(words), mostWords)], " ")
}

func queueNames(queue *scenario.Queue) map[string]bool {
	names := map[string]bool{queue.Name: true}
	for i := range queue.Children {
		maps.Copy(names, queueNames(&queue.Children[i]))
	}
	return names
}

func mark(value string, bounds ...float64) string {
	const longestWord = 24
	n, err := strconv.ParseFloat(value, 64)
	if err != nil {
		if len(value) > longestWord || strings.ContainsAny(value, "[{") {
			return "…"
		}
		return value
	}
	sides := []int{cmp.Compare(n, 0)}
	for _, bound := range bounds {
		sides = append(sides, cmp.Compare(n, bound))
	}
	return fmt.Sprint(sides)
}
