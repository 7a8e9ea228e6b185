package java

import (
	"math"
	"strconv"
	"strings"
)

// Long is Java's cast to long: NaN gives 0, and what is too large saturates.
func Long(x float64) int64 {
	switch {
	case math.IsNaN(x):
		return 0
	case x >= math.MaxInt64:
		return math.MaxInt64
	case x <= math.MinInt64:
		return math.MinInt64
	}
	return int64(x)
}

// Int is Java's cast to int.
func Int(x float64) int32 {
	return int32(min(max(Long(x), math.MinInt32), math.MaxInt32))
}

// Divide is Java's integer division, which throws on zero.
func Divide(a, b int64) int64 {
	if b == 0 {
		throwDivision()
	}
	return a / b
}

func throwDivision() { Throw("ArithmeticException", "/ by zero") }

// FloatText is Float.toString.
func FloatText(x float32) string {
	size := math.Abs(float64(x))
	switch {
	case math.IsNaN(size):
		return "NaN"
	case math.IsInf(size, 0) && x < 0:
		return "-Infinity"
	case math.IsInf(size, 0):
		return "Infinity"
	case size == 0 || size >= 1e-3 && size < 1e7:
		return withPoint(strconv.FormatFloat(float64(x), 'f', -1, 32))
	}
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(float64(x), 'e', -1, 32), "e")
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it
	return withPoint(digits) + "E" + strconv.Itoa(power)
}

func withPoint(digits string) string {
	if strings.Contains(digits, ".") {
		return digits
	}
	return digits + ".0"
}
