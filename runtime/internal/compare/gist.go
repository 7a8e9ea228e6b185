package compare

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/lazyregexp"
)

var exceptionName = lazyregexp.New(`\b[A-Z]\w*(?:Exception|Error)\b`)

// keyPhrases tell apart the reasons that Hadoop gives for refusing, failing or
// holding back an application. The words and figures around them vary.
var keyPhrases = []string{
	// Why an AM is not running yet.
	"is not yet activated",
	"Queue's AM resource limit exceeded",
	"User's AM resource limit exceeded",
	"Skipping AM assignment as cluster resource is empty",
	"Application is Activated, waiting for resources",
	"Scheduler has assigned a container for AM",
	"AM container is launched, waiting for AM container to Register",
	"Skipped scheduling for this Node as its black listed",
	"User capacity has reached its maximum limit",
	"exceeds maximum AM resource allowed",
	"exceeds current queue or its parents maximum resource allowed",
	"exceeds available resources for any node",
	"number of runnable applications",
	"maximum limit of runnable applications",
	"of the node and the request is reserved",
	"of the node and the request cannot be reserved",

	// Why an application ended.
	"killed by user",
	"exited with  exitCode",
	"Container released on a *lost* node",
	"Container expired since it was unused",
	"timed out",
	"Failing the application",

	// Why a submission, an ask, a move or a refresh was refused.
	"unknown queue",
	"non-leaf queue",
	"not a leaf queue",
	"is STOPPED",
	"cannot accept submission",
	"cannot submit applications to",
	"does not have permission to submit",
	"permission to submit/update",
	"cannot perform operation",
	"rejected by a mapping rule",
	"is prohibited",
	"Max Child Queue limit exceeded",
	"not all the queues under parent",
	"which is above the limit",
	"is not enabled under parent",
	"capacities have reached parent queue",
	"Invalid resource request",
	"doesn't have permission to access all labels",
	"cannot be moved",
	"would violate queue maxRunningApps",
	"would violate queue maxShare",
	"would be runnable in new queue",
	"is stopped and can't be moved",
	"amount of resource for a",
	"Illegal capacity",
	"Illegal call to setMaxCapacity",
}

// gist reduces a message to its exception names and key phrases, and whether
// there is one at all.
func gist(message string) []string {
	if message == "" {
		return nil
	}
	message, _, _ = strings.Cut(message, "\n\tat ") // a stack names further classes
	found := append(exceptionName.FindAllString(message, -1), "")
	slices.Sort(found)
	found = slices.Compact(found)
	for _, phrase := range keyPhrases {
		if strings.Contains(message, phrase) {
			found = append(found, phrase)
		}
	}
	return found
}

func sameGist(a, b string) bool { return a == b || slices.Equal(gist(a), gist(b)) }
