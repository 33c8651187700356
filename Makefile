PORT ?= 8000

SITE := go run ./app/cmd/site
WASM := GOOS=js GOARCH=wasm
NPM_TOOLS := .ci/node_modules/.package-lock.json
UNIT_PACKAGES = $(filter-out %/app/e2e,$(shell go list ./...))
WASM_PACKAGES = $(filter-out %/app/e2e magicboard/app/cmd/%,$(shell $(WASM) go list ./...))

.PHONY: run build dist release test test-unit test-browser lint bench

# Serve the site on loopback, rebuilding it whenever the Go source has changed.
run:
	@$(SITE) serve -port $(PORT)

# Make the checkout's root a working site, but for the page's C and C++ compiler.
build:
	$(SITE) build
	$(SITE) judge -gzip 1

# Write the site to publish: dist/ and dist.tar.gz.
dist:
	$(SITE) build -small
	$(SITE) judge
	$(SITE) pack

# The same, with the page's compiler, which needs npm, and the command line for each system.
release:
	$(SITE) build -small
	$(SITE) judge -compiler
	$(SITE) pack -downloads

# Side by side, since the browser tests alone leave a core idle much of the time.
test:
	@$(MAKE) --no-print-directory -k -j2 test-unit test-browser

test-unit:
	go test $(UNIT_PACKAGES)

# From their own folder, where go test shows what they skip.
test-browser: $(if $(shell command -v npm),$(NPM_TOOLS))
	go test -C app/e2e -timeout 30m -parallel 3

lint: $(NPM_TOOLS)
	@unformatted=$$(gofmt -l app solver) && test -z "$$unformatted" || { echo "Run gofmt -w on:" $$unformatted; exit 1; }
	go vet ./...
	$(WASM) go vet $(WASM_PACKAGES)
	GOOS=windows go vet ./solver/...
	go tool staticcheck ./...
	$(WASM) "$$(go tool -n staticcheck)" $(WASM_PACKAGES)
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs --max-warnings 0 web app

# Node gets an empty environment because Go's wasm runtime has only 8 KiB for one.
bench:
	go test -p 1 -timeout 30m -run '^$$' -bench . ./solver/... ./app/...
ifneq ($(shell command -v node),)
	$(WASM) go test -run '^$$' -bench . \
		-exec "env -i '$$(node -p process.execPath)' --stack-size=8192 '$$(go env GOROOT)/lib/wasm/wasm_exec_node.js'" \
		./solver/board ./solver/relabel
else
	@echo "SKIPPED: the wasm benchmarks, which need Node.js."
endif

$(NPM_TOOLS): .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund
