package fair

import (
	"strconv"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/conf"
	"github.com/hcl-test/hcl-test/schedulers/model/internal/java"
)

// decimalText leaves out NaN and infinities, which are not covered.
var decimalText = lazyregexp.New(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?$`)

func notANumber(text string) error {
	return java.Exception("NumberFormatException", `For input string: "%s"`, text)
}

func parseCount(text string) (int, error) {
	text = strings.TrimSpace(text)
	count, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, notANumber(text)
	}
	return int(count), nil
}

func parseDecimal(text string, bits int) (float32, error) {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseFloat(text, bits)
	if err != nil || !decimalText.MatchString(text) {
		return 0, conf.Unsupported("the number %q in the FairScheduler's allocations", text)
	}
	return float32(value), nil
}

// parseWeight rounds twice, since Hadoop reads a double and keeps a float.
func parseWeight(text string) (float32, error) { return parseDecimal(text, 64) }

func parseAMShare(text string) (float32, error) {
	share, err := parseDecimal(text, 32)
	return min(share, 1), err
}

// parsePolicy mirrors SchedulingPolicy.parse.
func parsePolicy(text string) (policy, error) {
	const classes = "org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.policies."
	switch text = strings.TrimSpace(text); {
	case strings.EqualFold(text, "fair"), text == classes+"FairSharePolicy":
		return fairPolicy, nil
	case strings.EqualFold(text, "fifo"), text == classes+"FifoPolicy":
		return fifoPolicy, nil
	case strings.EqualFold(text, "drf"), text == classes+"DominantResourceFairnessPolicy":
		return drfPolicy, nil
	case strings.Contains(text, "."):
		return fairPolicy, conf.Unsupported("the scheduling policy %q", text)
	}
	return fairPolicy, badAllocation("%s SchedulingPolicy class not found!", text)
}
