package hadoopconf

import (
	"slices"
	"strings"

	"github.com/hcl-test/hcl-test/internal/keys"
	"github.com/hcl-test/hcl-test/schedulers"
)

const (
	schedulerKey     = "yarn.resourcemanager.scheduler.class"
	resourceTypesKey = "yarn.resource-types"

	schedulerPackage = "org.apache.hadoop.yarn.server.resourcemanager.scheduler."
)

var schedulerClasses = map[schedulers.Kind]string{
	schedulers.Capacity: schedulerPackage + "capacity.CapacityScheduler",
	schedulers.Fair:     schedulerPackage + "fair.FairScheduler",
	schedulers.FIFO:     schedulerPackage + "fifo.FifoScheduler",
}

// scheduler is the one that the files name, or else the one that they are for.
func (f *Files) scheduler(v *values) schedulers.Kind {
	if class, set := v.get(schedulerKey); set {
		for kind, name := range schedulerClasses {
			if name != keys.JavaTrim(class.Value) {
				continue
			}
			if name != class.Value {
				v.reject(class.Place, "YarnRuntimeException", "Could not instantiate Scheduler: there is a space or a line break beside the name of its class.")
			}
			return kind
		}
		v.add(refused(class.Place, "Unknown scheduler",
			"%q is none of Hadoop's three schedulers, and no other class is loaded. The cluster block's argument scheduler picks one in its place.", short(class.Value)))
	}
	if f.has(allocationFile) && !f.has(capacityFile) {
		return schedulers.Fair
	}
	return schedulers.Capacity
}

// resourceTypes mirrors ResourceUtils.getResourceInformationMapFromConfig.
func (v *values) resourceTypes() (names []string) {
	list, set := v.get(resourceTypesKey)
	if !set {
		return nil
	}
	if !hasResourceTypes.Has(v.release) {
		v.warn(list.Place, "Not in Hadoop "+v.release, "This release knows only memory and vcores, and ignores %s.", resourceTypesKey)
		return nil
	}
	const most = 100 // more than any scenario may have
	for name := range strings.FieldsFuncSeq(list.Value, func(r rune) bool { return r == ',' || r == '\n' }) {
		switch name = keys.JavaTrim(name); {
		case name == "memory" || name == "memory-mb" || name == "vcores":
			v.reject(list.Place, "YarnRuntimeException", "Attempt to re-define mandatory resource '%s'.", name)
		case slices.Contains(names, name):
			v.reject(list.Place, "YarnRuntimeException", "Error in config, key '%s' specified twice", short(name))
		case name != "" && len(names) < most:
			names = append(names, name)
		}
	}
	return names
}

// capacityQueues mirrors CapacitySchedulerConfiguration.getQueues, from root down.
func (v *values) capacityQueues() []Declared {
	queues, seen := []Declared{{Name: "root"}}, map[string]bool{}
	for i := 0; i < len(queues); i++ {
		list, _ := v.get(keys.CapacityPrefix + queues[i].Name + ".queues")
		for name := range strings.SplitSeq(list.Value, ",") {
			path := queues[i].Name + "." + keys.JavaTrim(name)
			if keys.JavaTrim(name) == "" || seen[path] {
				continue
			}
			if problem := checkQueue(path, len(queues), list.Place); problem != nil {
				v.add(problem)
				return queues[1:]
			}
			queues, seen[path] = append(queues, Declared{path, list.Place}), true
		}
	}
	return queues[1:]
}

// checkQueue refuses a queue, the count-th below root, that is past the limits.
func checkQueue(path string, count int, place Place) *Problem {
	switch {
	case count > MaxQueues:
		return refused(place, tooLarge, "There may be at most %d queues.", MaxQueues)
	case len(path) > MaxPathLength || strings.Count(path, ".") > MaxQueueDepth:
		return refused(place, tooLarge, "Queues may nest %d deep, and a full path may have %d bytes.", MaxQueueDepth, MaxPathLength)
	}
	return nil
}
