# asobi book animals.yaml -o animals.pdf --cover animals-cover.pdf
title: Animal Mazes
subtitle: For ages 4 to 8
seed: 1
printer: kdp
trim: 8.5x11
front-matter: [title, rules]
answers-per-page: 4
cover:
  colour: "#1560bd"
  back: Bee is looking for flowers, and 50 animals are in her way. The mazes start small and grow with your child, and each has a line of story to read aloud.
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
      - The lion roars hello.
      - The flamingo stands on one leg.
      - The giraffe can see the flower from up there.
      - The seahorse curls his tail.
      - The deer shows off his new antlers.
      - The kangaroo has a baby in her pouch.
      - The spider needs eight socks.
      - The camel has two humps. Count them!
      - The horse would love an apple.
      - The monkey has eaten all the bananas.
      - The fox has a fine, bushy tail.
      - The jellyfish wibbles and wobbles.
      - "The snake says: thisss way!"
      - The dolphin leaps over a wave.
      - The shark has brushed all his teeth.
      - The seal has a ball on her nose.
      - The swan glides across the lake.
      - The crocodile is only smiling.
      - The dragon toasts a bun for Bee.
      - The starfish has five arms for hugging.
      - How many spots has the ladybird?
      - The rhino stamps off to bed.
      - The cow says moo to the moon.
      - The bat is just waking up.
      - The koala is asleep. Good night, Bee!
