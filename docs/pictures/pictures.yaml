# The manual's pictures, as captions and commands. `cargo xtask pictures` runs each command with
# `--format svg` beside the files of docs/samples, and sets the results side by side in NAME.svg.

ours:
  - a maze of any name: asobi maze new --text ASOBI --seed 2 --solution --board blue --trail orange
  - a maze of any picture: asobi maze new --mask cat.svg --cells 220 --from top --seed 2 --solution --trail orange
  - puzzles for a book: asobi mines paper --width 7 --height 7 --seed 3
  - no guess, in any outline: asobi mines new --mask cat.svg --width 20 --mines 26 --grid hex --seed 3 --material wood
  - the best guess, with a review: asobi mines review lost.json
  - packed arrows: asobi arrows new --shape heart --size 16 --difficulty hard --seed 5
  - two tangled cables: asobi cable new --rows 6 --cols 6 --difficulty expert --seed 3 --format json | asobi cable solve -
mines:
  - square, ivory: asobi mines new --seed 3
  - hex, wood: asobi mines new --width 11 --height 11 --mines 12 --grid hex --shape hexagon --seed 2 --material wood
  - a heart, slate: asobi mines new --width 13 --height 12 --mines 16 --shape heart --seed 4 --material slate --answer --pieces flowers
mines-hint:
  - a hint: asobi mines hint lost.json --at 6
  - the odds: asobi mines odds lost.json --at 6
mines-guess:
  - no cell is safe: asobi mines odds stuck.txt --mines 12
  - the best guess: asobi mines best stuck.txt --mines 12
  - the review: asobi mines review lost.json
mines-fields:
  - typed text: echo '#F#/121/...' | asobi mines hint -
  - a spreadsheet: echo '1,,1/,,/,,' | tr / '\n' | asobi mines odds - --mines 2
  - a game ID: echo '9x9:7,8,mc0d6254bc6da9d1f40490' | asobi mines check -
mines-paper:
  - the puzzle: asobi mines paper --width 8 --height 8 --seed 3
  - its answer: asobi mines paper --width 8 --height 8 --seed 3 --answer
  - on the hex grid: asobi mines paper --width 9 --height 9 --grid hex --shape hexagon --seed 3
mazes:
  - square: asobi maze new square:12x12:backtracker:enter-leave:3 --solution
  - circle: asobi maze new circle:8:wilson:centre-out:1
  - hexagon: asobi maze new hexagon:6:kruskal:to-goal:2
  - heart, with keys: asobi maze new heart:25:prim:keys-3:7
maze-algorithms:
  - backtracker: asobi maze new square:16x16:backtracker:enter-leave:1 --solution
  - hunt: asobi maze new square:16x16:hunt:enter-leave:1 --solution
  - growing: asobi maze new square:16x16:growing:enter-leave:1 --solution
  - prim: asobi maze new square:16x16:prim:enter-leave:1 --solution
  - kruskal: asobi maze new square:16x16:kruskal:enter-leave:1 --solution
  - wilson: asobi maze new square:16x16:wilson:enter-leave:1 --solution
  - eller: asobi maze new square:16x16:eller:enter-leave:1 --solution
maze-looks:
  - wood: asobi maze new circle:6:wilson:centre-out:1 --solution --board wood --trail red
  - blue: asobi maze new circle:6:wilson:centre-out:1 --solution --board blue --trail orange
  - black: asobi maze new circle:6:wilson:centre-out:1 --solution --board black --wall 0.3
  - ink: asobi maze new circle:6:wilson:centre-out:1 --solution --board ink
masks:
  - 150 cells, in ink: asobi maze new --mask cat.svg --cells 150 --seed 1 --board ink
  - with --no-outline: asobi maze new --mask cat.svg --cells 150 --seed 1 --board ink --no-outline
  - a name: asobi maze new --text Lily --difficulty easy --seed 1
own-mazes:
  - a picture: asobi maze new --mask cat.svg --size 30 --seed 1
  - rooms and loops: asobi maze new --size 16x16 --rooms 3 --loops 20 --seed 4
  - weave: asobi maze new --size 10x10 --weave 60 --seed 1
  - paint: asobi maze new --mask cat.svg --size 18 --paint --solution --seed 1 --line 0.7
dungeon:
  - the way out, and the detour to the key: asobi maze new square:12x5:backtracker:keys-1:v1:loops-20:rooms-1:4 --board wood --solution --trail red
arrows:
  - packed: asobi arrows new --difficulty hard --size 10x10 --seed 3
  - in ink: asobi arrows new --difficulty easy --size 7x7 --seed 3 --board ink
  - mixed: asobi mixed new --difficulty easy --size 8x8 --maze-size 7 --locks 2 --seed 3
cable:
  - the level: asobi cable new --rows 6 --cols 6 --difficulty hard --seed 11
  - its routing: asobi cable new --rows 6 --cols 6 --difficulty hard --seed 11 --format json | asobi cable solve -
  - in ink: asobi cable new --rows 6 --cols 6 --difficulty hard --seed 11 --board ink
seeds:
  - mines: asobi mines new --seed 3
  - maze: asobi maze new --size 10x10 --seed 3
  - arrows: asobi arrows new --difficulty medium --size 9x9 --seed 3
  - cable: asobi cable new --rows 5 --cols 5 --seed 3
batch:
  - seed 1: asobi maze new --size 12x12 --seed 1 --solution
  - seed 2: asobi maze new --size 12x12 --seed 2 --solution
  - seed 3: asobi maze new --size 12x12 --seed 3 --solution
  - seed 4: asobi maze new --size 12x12 --seed 4 --solution
