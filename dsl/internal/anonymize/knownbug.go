package anonymize

import (
	"github.com/hcl-test/hcl-test/internal/lazyregexp"
	"github.com/hcl-test/hcl-test/internal/scenario"
)

var jiraKey = lazyregexp.New(`^[A-Z]+-\d+$`)

func (w *walk) knownBug(bug scenario.KnownBug, onNode map[string]bool) scenario.KnownBug {
	if bug.Fails = mapped(bug.Fails, w.checkName); !jiraKey.MatchString(bug.Key) {
		bug.Key = w.prose(bug.Key)
	}
	bug.Pins = mapped(bug.Pins, func(pin scenario.Pin) scenario.Pin {
		if pin.Check = w.checkName(pin.Check); pin.Error != nil {
			pin.Error = w.pattern(pin.Error)
		}
		return pin
	})
	bug.Refuses = mapped(bug.Refuses, func(refused scenario.Refused) scenario.Refused {
		if onNode[refused.Verb] {
			refused.Subject = w.host(refused.Subject)
		} else {
			refused.Subject = w.app(refused.Subject)
		}
		if refused.Error != nil {
			refused.Error = w.pattern(refused.Error)
		}
		return refused
	})
	return bug
}

func verbsOnNodes(moments []scenario.Moment) map[string]bool {
	onNode := map[string]bool{}
	for _, moment := range moments {
		for _, item := range moment.Items {
			if action, ok := item.(*scenario.Action); ok {
				onNode[action.Verb] = action.OnNode()
			}
		}
	}
	return onNode
}
