package java

import (
	"unicode/utf16"

	"github.com/hcl-test/hcl-test/schedulers"
)

// StringHash is String.hashCode.
func StringHash(s string) int32 {
	var hash int32
	for _, letter := range s {
		if utf16.RuneLen(letter) == 2 {
			high, low := utf16.EncodeRune(letter)
			hash, letter = 31*hash+high, low
		}
		hash = 31*hash + letter
	}
	return hash
}

// combine is the formula of YARN's generated hash codes.
func combine(prime, seed int32, parts ...int32) int32 {
	for _, part := range parts {
		seed = prime*seed + part
	}
	return seed
}

func longHash(n int64) int32 { return int32(n ^ int64(uint64(n)>>32)) }

// NodeHash is NodeId.hashCode.
func NodeHash(host string) int32 {
	return combine(493217, 8501, StringHash(host), schedulers.NodePort)
}

// PriorityHash is Priority.hashCode.
func PriorityHash(priority int32) int32 { return combine(517861, 9511, priority) }

// KeyHash is SchedulerRequestKey.hashCode, given the hash of the container to update, or 0.
func KeyHash(priority int32, requestID int64, container int32) int32 {
	return combine(31, PriorityHash(priority), longHash(requestID), container)
}

// AppHash is ApplicationId.hashCode.
func AppHash(app schedulers.AppID) int32 {
	return combine(371237, 6521, longHash(schedulers.ClusterTimestamp), int32(app))
}

// AttemptHash is ApplicationAttemptId.hashCode.
func AttemptHash(app schedulers.AppID, attempt int32) int32 {
	return combine(347671, 5501, AppHash(app), attempt)
}

// ContainerHash is ContainerId.hashCode.
func ContainerHash(id schedulers.ContainerID) int32 {
	return 31*longHash(id.Sequence) + AttemptHash(id.App, id.Attempt)
}
