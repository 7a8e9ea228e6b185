package view

// Reads lists the versions of what an evaluation read.
type Reads struct{ seen []read }

type read struct {
	version *uint64
	was     uint64
}

// Record empties reads, and notes in it what is read from now on. With nil,
// nothing is noted.
func (v *View) Record(reads *Reads) {
	if v.reads = reads; reads != nil {
		reads.seen = reads.seen[:0]
	}
}

// RecordAfter is Record for an evaluation that carries on an earlier one.
func (v *View) RecordAfter(reads, earlier *Reads) {
	v.reads, reads.seen = reads, append(reads.seen[:0], earlier.seen...)
}

func (r *Reads) note(version *uint64) {
	if r != nil && version != nil && (len(r.seen) == 0 || r.seen[len(r.seen)-1].version != version) {
		r.seen = append(r.seen, read{version, *version})
	}
}

// Stale reports whether any of it has changed since.
func (r *Reads) Stale() bool {
	for _, seen := range r.seen {
		if *seen.version != seen.was {
			return true
		}
	}
	return false
}

// Len counts what was read, which is a measure of the work that it took.
func (r *Reads) Len() int { return len(r.seen) }

// Versions returns the set of versions that were read.
func (r *Reads) Versions() map[*uint64]bool {
	versions := map[*uint64]bool{}
	for _, seen := range r.seen {
		versions[seen.version] = true
	}
	return versions
}
