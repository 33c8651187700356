// Stacks does all that reads the runtime's function table: it grows a stack, collects garbage, recovers and names a caller.
package main

import "runtime"

func sum(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	held := make([]int, n)
	held[n-1] = n
	return sum(n-1) + held[n-1]
}

func main() {
	defer func() {
		pc, _, line, _ := runtime.Caller(0)
		println(recover().(int), runtime.FuncForPC(pc).Name(), line > 0)
	}()
	panic(sum(1000))
}
