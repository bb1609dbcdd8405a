# asobi book minesweeper.yaml -o minesweeper.pdf --cover minesweeper-cover.pdf
title: Large Print Minesweeper
subtitle: Pure logic, and never a guess
seed: 1
printer: kdp
trim: 8.5x11
large-print: true
words: {mines: Minesweeper}
cover:
  colour: "#14324f"
  back: Big grids, bold numbers and room for a pencil. Each puzzle has one answer, which reasoning alone will find.
sections:
  - {title: Easy, puzzle: mines, count: 50, size: 8x5..10x6, difficulty: easy, per-page: 2}
  - {title: Medium, puzzle: mines, count: 50, size: 10x6, difficulty: medium, per-page: 2}
  - {title: Hard, puzzle: mines, count: 50, size: 10x6, difficulty: hard, per-page: 2}
  - {title: Expert, puzzle: mines, count: 50, size: 10x6, difficulty: expert, per-page: 2}
