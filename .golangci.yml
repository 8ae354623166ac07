version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    depguard: # docs/architecture.md gives the reasons
      rules:
        ebitengine:
          files: ["$all", "!$test", "!**/game/*.go", "!**/ui/render/*.go", "!**/internal/platform/*.go"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: "only game, render and platform use Ebitengine" }
        rules:
          files: ["**/game/rules/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        referee:
          files: ["**/match/referee/*.go", "**/match/clock/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, merels/game/rules$, merels/game/internal/match/clock$]
        store:
          files: ["**/internal/store/*.go", "!$test"]
          allow: [merels/game/internal/platform/queue$]
          list-mode: lax
          deny:
            - { pkg: merels/, desc: the store knows nothing of what its files hold }
        locale:
          files: ["**/internal/locale/*.go", "!$test"]
          deny:
            - { pkg: merels/ai, desc: wording needs no AI }
            - { pkg: merels/game/internal/match$, desc: wording needs no game in progress }
        models:
          files: ["**/game/internal/**", "!$test", "!**/internal/ui/**", "!**/internal/platform/**"]
          list-mode: lax
          allow:
            - merels/game/internal/platform/queue$
            - merels/game/internal/ui/paint/theme$ # the settings name a material
            - merels/game/internal/ui/text$ # a printout is laid out like the screen
          deny:
            - { pkg: merels/game/internal/ui, desc: a model draws nothing }
            - { pkg: merels/game/internal/platform, desc: the outside is handed in }
        views:
          files: ["**/internal/ui/*/**", "!$test"]
          list-mode: lax
          allow: [merels/game/internal/platform/queue$]
          deny:
            - { pkg: merels/game/internal/ui$, desc: "a view is handed what it needs, and never the shell" }
            - { pkg: merels/game/internal/platform, desc: the outside is handed in }
            - { pkg: merels/game/internal/store, desc: a view saves through the library or the settings }
        drawing:
          files: ["**/ui/widget/*.go", "**/ui/boardview/*.go", "**/ui/paint/**", "**/ui/render/*.go", "!$test"]
          list-mode: lax
          allow: [merels/game/internal/ui/]
          deny:
            - { pkg: merels/game/internal/, desc: the board and the widgets know nothing of a game in progress }
        engine:
          files: ["**/ai/**", "!$test"]
          deny:
            - { pkg: merels/game/internal, desc: the engine is reached only through UCI }
        browser:
          files: ["**/game/**", "**/ai/**", "**/sound/**", "!$test", "!**/online/server/**"]
          deny:
            - { pkg: net/http, desc: it would add 1.7 MB to the first download }
    misspell:
      locale: UK
      ignore-rules: [color, dialog, dialogs, gray, localize] # the usual names in code
    revive:
      rules:
        - name: context-as-argument
        - name: error-return
        - name: error-strings
        - name: exported
          arguments: [disable-stuttering-check]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
