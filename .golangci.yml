version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    depguard: # the imports of docs/architecture.md
      rules:
        schedulers:
          files: ["${base-path}/schedulers/**", "!$test", "!**/modeltest/**"]
          deny:
            - pkg: github.com/hcl-test/hcl-test/assertions
            - pkg: github.com/hcl-test/hcl-test/dsl
            - pkg: github.com/hcl-test/hcl-test/internal/scenario
            - pkg: github.com/hcl-test/hcl-test/runtime
        shared:
          files: ["${base-path}/assertions/**", "${base-path}/internal/**", "!$test"]
          deny:
            - pkg: github.com/hcl-test/hcl-test/dsl
            - pkg: github.com/hcl-test/hcl-test/runtime
        dsl:
          files: ["${base-path}/dsl/**", "!$test"]
          deny:
            - pkg: github.com/hcl-test/hcl-test/assertions
            - pkg: github.com/hcl-test/hcl-test/runtime
        no-target:
          files: ["${base-path}/{assertions,dsl,internal,runtime}/**", "!$test"]
          deny:
            - pkg: github.com/hcl-test/hcl-test/schedulers/hadoop
            - pkg: github.com/hcl-test/hcl-test/schedulers/model
    misspell:
      ignore-rules:
        - behaviour
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
