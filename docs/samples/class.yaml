# asobi book class.yaml -o class.pdf
title: Our Class
seed: 1
printer: home
trim: a4
answers-per-page: 10
sections:
  - title: Name mazes
    puzzle: maze
    table: class.csv
    text: "{First name}"
    caption: "A maze for {First name}"
    difficulty: easy
