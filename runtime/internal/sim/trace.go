package sim

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
)

// trace hashes the sequence of states. A step that changes nothing, not even
// the time, leads to no new state and leaves no mark.
type trace struct {
	hash hash.Hash
	last [8]byte

	skipped bool
}

func newTrace() trace { return trace{hash: sha256.New()} }

func (t *trace) add(digest uint64) {
	if digest != binary.BigEndian.Uint64(t.last[:]) {
		binary.BigEndian.PutUint64(t.last[:], digest)
		t.hash.Write(t.last[:])
	}
}

func (t *trace) sum() string { return hex.EncodeToString(t.hash.Sum(nil)[:16]) }

// SkipTrace is for a run whose TraceHash nobody reads.
func (c *Cluster) SkipTrace() { c.trace.skipped = true }

// resumeDigests comes before World.Standing is read.
func (c *Cluster) resumeDigests() {
	if c.trace.skipped {
		c.trace.skipped = false
		c.World.Rehash()
	}
}

func (c *Cluster) traceStep() {
	if c.trace.skipped {
		c.World.SettleUnhashed()
	} else {
		c.trace.add(c.World.Settle())
	}
}
