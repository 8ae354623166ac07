# linux.go adds the processor, the version and the contents.
name: merels
version_schema: none
section: games
priority: optional
maintainer: The Merels developers
description: |-
  Nine Men's Morris and its family, on a wooden board
  Seventeen games on six boards, against a friend or an AI that runs from a
  gentle first opponent to perfect play, with review, analysis and puzzles.
# The program loads these when its window opens.
depends: [libc6, libx11-6, libgl1, libxcursor1, libxi6, libxinerama1, libxrandr2]
recommends: [libasound2t64 | libasound2, xclip | xsel | wl-clipboard]
