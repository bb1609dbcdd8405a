# No maze of the first volume returns. Write its manifest first: asobi book animals.yaml -o animals.jsonl
title: More Animal Mazes
subtitle: For ages 4 to 8
seed: 2
exclude: [animals.jsonl]
printer: kdp
trim: 8.5x11
front-matter: [title, rules]
answers-per-page: 4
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
      - Bee is back! The fish flaps a fin.
      - The owl lights the way with her big eyes.
      - The whale makes a fountain.
      - The pig is clean again. Almost.
      - The turtle has come a long way.
      - The duck has found her feather.
      - The little bird has learned a new song.
      - The hen has three chicks now!
      - The bear says thank you for the honey.
      - The penguin slides on his tummy.
      - The cat is awake, and wants to play.
      - The rabbit is late for supper.
      - The snail is nearly there.
      - The hedgehog rolls into a ball.
      - The mouse has saved Bee a crumb.
      - The frog sings to the moon.
      - The sheep counts herself to sleep.
      - The hippo takes an evening swim.
      - The elephant never forgets a way.
      - The dog has sniffed out the path.
      - The butterfly folds her wings.
      - The squirrel has found his nut at last.
      - The crab builds a castle of sand.
      - The dinosaur was friendly after all.
      - The octopus juggles eight shells.
      - The lion is combing his mane.
      - The flamingo swaps legs.
      - The giraffe needs a very long scarf.
      - The seahorse rocks in the waves.
      - The deer has leaves in his antlers.
      - The kangaroo jumps over a puddle.
      - The spider has spun a maze of her own.
      - The camel has sand between his toes.
      - The horse has four new shoes.
      - The monkey pulls a funny face.
      - The fox is playing hide-and-seek.
      - The jellyfish glows in the dark.
      - The snake has tied herself in a knot.
      - The dolphin whistles a tune.
      - The shark has a wobbly tooth.
      - The seal claps for Bee.
      - The swan gives Bee a ride.
      - The crocodile pretends to be a log.
      - The dragon has hiccups. Stand back!
      - The starfish turns a cartwheel.
      - The ladybird shares her leaf.
      - The rhino polishes his horn.
      - The cow has warm milk for everyone.
      - The bat shows Bee the way home.
      - One last hug from the koala. Sleep well!
