# No maze of the first volume returns. Write its manifest first: asobi book animals.yaml -o animals.jsonl
title: More Animal Mazes
subtitle: For ages 4 to 8
seed: 2
exclude: [animals.jsonl]
printer: kdp
trim: 8.5x11
front-matter: [title, rules]
answers-per-page: 6
cover: {colour: "#d9480f", back: Bee is off again. Fifty new mazes have cells like her own honeycomb.}
sections:
  - {page: belongs-to, picture: bee.svg}
  - title: Bee’s second journey
    puzzle: maze
    count: 50
    mask: animals/
    shape: hex
    cells: 80..400
    difficulty: easy..hard
    rules: Draw a line from the bee to the flower. Do not cross a wall.
    start-picture: bee.svg
    goal-picture: flower.svg
    caption:
      - Bee pays the fish a visit.
      - Bee pays the owl a visit.
      - Bee pays the whale a visit.
      - Bee pays the pig a visit.
      - Bee pays the turtle a visit.
      - Bee pays the duck a visit.
      - Bee pays the bird a visit.
      - Bee pays the hen a visit.
      - Bee pays the bear a visit.
      - Bee pays the penguin a visit.
      - Bee pays the cat a visit.
      - Bee pays the rabbit a visit.
      - Bee pays the snail a visit.
      - Bee pays the hedgehog a visit.
      - Bee pays the mouse a visit.
      - Bee pays the frog a visit.
      - Bee pays the sheep a visit.
      - Bee pays the hippo a visit.
      - Bee pays the elephant a visit.
      - Bee pays the dog a visit.
      - Bee pays the butterfly a visit.
      - Bee pays the squirrel a visit.
      - Bee pays the crab a visit.
      - Bee pays the dinosaur a visit.
      - Bee pays the octopus a visit.
      - Can Bee get past the fish again?
      - Can Bee get past the owl again?
      - Can Bee get past the whale again?
      - Can Bee get past the pig again?
      - Can Bee get past the turtle again?
      - Can Bee get past the duck again?
      - Can Bee get past the bird again?
      - Can Bee get past the hen again?
      - Can Bee get past the bear again?
      - Can Bee get past the penguin again?
      - Can Bee get past the cat again?
      - Can Bee get past the rabbit again?
      - Can Bee get past the snail again?
      - Can Bee get past the hedgehog again?
      - Can Bee get past the mouse again?
      - Can Bee get past the frog again?
      - Can Bee get past the sheep again?
      - Can Bee get past the hippo again?
      - Can Bee get past the elephant again?
      - Can Bee get past the dog again?
      - Can Bee get past the butterfly again?
      - Can Bee get past the squirrel again?
      - Can Bee get past the crab again?
      - Can Bee get past the dinosaur again?
      - Can Bee get past the octopus again?
