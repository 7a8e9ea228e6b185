package schedulers

import (
	"encoding/binary"
	"fmt"
	"strings"
)

// Resource is an amount of memory, vcores and custom types. It is a plain
// value: compare it with ==.
//
// Amounts are numbered: 0 is memory, 1 is vcores, and the types of
// Setup.ResourceTypes follow.
type Resource struct {
	Memory int64 // MB
	VCores int64

	// custom packs the further amounts, 8 bytes each, without trailing zeros.
	// A string keeps Resource comparable, and small enough for registers.
	custom string
}

const (
	builtInTypes = 2
	amountBytes  = 8
)

// ResourceOf returns the resource with these amounts, by number.
func ResourceOf(amounts ...int64) Resource {
	var r Resource
	if len(amounts) > 0 {
		r.Memory = amounts[0]
	}
	if len(amounts) > 1 {
		r.VCores = amounts[1]
	}
	for len(amounts) > builtInTypes && amounts[len(amounts)-1] == 0 {
		amounts = amounts[:len(amounts)-1]
	}
	if len(amounts) > builtInTypes {
		packed := make([]byte, 0, 4*amountBytes)
		for _, amount := range amounts[builtInTypes:] {
			packed = binary.LittleEndian.AppendUint64(packed, uint64(amount))
		}
		r.custom = string(packed)
	}
	return r
}

// Len is at least 2. Every amount from that number on is zero.
func (r Resource) Len() int { return builtInTypes + len(r.custom)/amountBytes }

// Amount returns the amount with that number.
func (r Resource) Amount(i int) int64 {
	switch {
	case i == 0:
		return r.Memory
	case i == 1:
		return r.VCores
	case i >= r.Len():
		return 0
	}
	at := (i - builtInTypes) * amountBytes
	return int64(binary.LittleEndian.Uint64([]byte(r.custom[at : at+amountBytes])))
}

// With returns r with one amount replaced.
func (r Resource) With(i int, amount int64) Resource {
	amounts := make([]int64, max(r.Len(), i+1))
	for k := range amounts {
		amounts[k] = r.Amount(k)
	}
	amounts[i] = amount
	return ResourceOf(amounts...)
}

// Add returns r + other.
func (r Resource) Add(other Resource) Resource {
	if other.custom != "" {
		return r.addScaled(other, 1)
	}
	r.Memory += other.Memory
	r.VCores += other.VCores
	return r
}

// Sub returns r - other, which may be negative.
func (r Resource) Sub(other Resource) Resource {
	if other.custom != "" {
		return r.addScaled(other, -1)
	}
	r.Memory -= other.Memory
	r.VCores -= other.VCores
	return r
}

// Times returns r multiplied by n.
func (r Resource) Times(n int64) Resource {
	if r.custom != "" {
		return Resource{}.addScaled(r, n)
	}
	return Resource{Memory: r.Memory * n, VCores: r.VCores * n}
}

// addScaled is apart so that Add, Sub and Times stay just small enough to be inlined.
func (r Resource) addScaled(other Resource, factor int64) Resource {
	packed, kept := make([]byte, 0, 4*amountBytes), 0
	for i := builtInTypes; i < max(r.Len(), other.Len()); i++ {
		sum := r.Amount(i) + factor*other.Amount(i)
		if packed = binary.LittleEndian.AppendUint64(packed, uint64(sum)); sum != 0 {
			kept = len(packed)
		}
	}
	return Resource{r.Memory + factor*other.Memory, r.VCores + factor*other.VCores, string(packed[:kept])}
}

// String gives the amounts for a developer; custom ones appear by number.
func (r Resource) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "<%d MB, %d vcores", r.Memory, r.VCores)
	for i := builtInTypes; i < r.Len(); i++ {
		fmt.Fprintf(&text, ", #%d: %d", i, r.Amount(i))
	}
	return text.String() + ">"
}
