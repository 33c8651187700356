package program

import (
	"os"
	"path/filepath"
	"testing"

	"magicboard/solver/internal/runner"
)

func benchmarkBuilders(b *testing.B, measure func(*testing.B, *Builder)) {
	for name, confined := range map[string]bool{"plain": false, "confined": true} {
		b.Run(name, func(b *testing.B) {
			builder, err := NewBuilder(b.Context(), confined)
			if err != nil {
				b.Skip(err)
			}
			defer builder.Close()
			measure(b, builder)
		})
	}
}

// BenchmarkRun is the cost of one run of a program that does nothing.
func BenchmarkRun(b *testing.B) {
	benchmarkBuilders(b, func(b *testing.B, builder *Builder) {
		p, err := builder.Build(b.Context(), sourceOf("a.c", map[string]string{"a.c": "int main() {}"}))
		failOn(b, err)
		defer p.Close()
		for b.Loop() {
			if run, err := p.Run(b.Context(), "", ample); err != nil || run.Ending != runner.Finished {
				b.Fatal(run, err)
			}
		}
	})
}

// BenchmarkBuild is the cost of a class's further build with bits/stdc++.h.
func BenchmarkBuild(b *testing.B) {
	source := sourceOf("a.cpp", map[string]string{"a.cpp": "#include <bits/stdc++.h>\nint main() { std::cout << 1; }"})
	benchmarkBuilders(b, func(b *testing.B, builder *Builder) {
		build := func() {
			p, err := builder.Build(b.Context(), source)
			failOn(b, err)
			failOn(b, p.Close())
		}
		for range headerWorthMaking {
			build()
		}
		if _, err := os.Stat(filepath.Join(builder.shared, "include/bits/stdc++.h.gch")); err != nil {
			b.Error("the header was not precompiled: ", err)
		}
		for b.Loop() {
			build()
		}
	})
}
