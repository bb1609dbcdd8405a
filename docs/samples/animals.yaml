# asobi book animals.yaml -o animals.pdf --cover animals-cover.pdf
title: Animal Mazes
subtitle: For ages 4 to 8
seed: 1
printer: kdp
trim: 8.5x11
front-matter: [title, rules]
answers-per-page: 6
cover:
  colour: "#1560bd"
  back: Bee is looking for flowers, and 25 animals are in her way. The mazes start small and grow with your child, and each has a line of story to read aloud.
sections:
  - {page: belongs-to, picture: bee.svg}
  - page: text
    title: Hello!
    text: This is Bee’s favourite flower. Help her find it on every page, and meet her friends on the way.
    picture: flower.svg
  - title: Bee’s journey
    puzzle: maze
    count: 50
    mask: animals/
    cells: 80..400
    difficulty: easy..hard
    rules: Draw a line from the bee to the flower. Do not cross a wall.
    start-picture: bee.svg
    goal-picture: flower.svg
    caption:
      - Bee sets out. The fish blows her a bubble.
      - The owl is awake, and knows the way.
      - The whale is much bigger than a flower!
      - The pig wants a bath in the mud.
      - "The turtle says: take your time."
      - The duck has lost a feather.
      - The little bird sings a walking song.
      - The hen has laid three eggs.
      - The bear would like some honey, please.
      - The penguin has cold feet.
      - Tiptoe! The cat is half asleep.
      - The rabbit hops ahead.
      - The snail carries her house along.
      - Mind the hedgehog’s prickles!
      - The mouse has found some cheese.
      - The frog counts to ten, and jumps.
      - The sheep is as soft as a cloud.
      - The hippo yawns a very big yawn.
      - The elephant waves her trunk.
      - The dog wags his tail.
      - The butterfly wants a race.
      - The squirrel has hidden a nut.
      - The crab walks sideways.
      - Is that a real dinosaur?
      - The octopus waves with every arm.
      - Time to fly home. The fish says goodbye.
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
      - One last maze. Good night, Bee!
