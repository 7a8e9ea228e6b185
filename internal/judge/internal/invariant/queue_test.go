package invariant

import (
	"reflect"
	"testing"

	"github.com/hcl-test/hcl-test/internal/state"
	"github.com/hcl-test/hcl-test/schedulers"
)

func eachNumber(v reflect.Value, path string, visit func(path string, number reflect.Value)) {
	switch {
	case v.CanInt():
		visit(path, v)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			eachNumber(value, path+"."+field.Name, visit)
		}
	case v.Kind() == reflect.Slice:
		for _, item := range v.Seq2() {
			eachNumber(item, path, visit)
		}
	}
}

func TestTheQuickLookAtSignsAgreesWithTheAudit(t *testing.T) {
	var q state.Queue
	q.Partitions = make([]schedulers.PartitionState, 2)
	compare := func(path string) {
		a := &Auditor{world: &state.World{Partitions: []string{"", "x"}}, types: []string{"memory", "vcores", "gpu"}}
		if a.auditSigns(figure{}, &q); hasNegative(&q) != (len(a.breaches) > 0) {
			t.Errorf("with %s below zero, the audit finds %v", path, a.breaches)
		}
	}
	eachNumber(reflect.ValueOf(&q.QueueState).Elem(), "queue", func(path string, number reflect.Value) {
		number.SetInt(-1)
		compare(path)
		number.SetInt(0)
	})
	q.Used = schedulers.ResourceOf(0, 0, -1)
	compare("a custom amount")
}
