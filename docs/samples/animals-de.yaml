# The German edition has the seed of animals.yaml, and so its mazes.
title: Tier-Labyrinthe
subtitle: Für Kinder von 4 bis 8 Jahren
seed: 1
language: de
words: {puzzles: Labyrinthe}
printer: kdp
trim: 8.5x11
front-matter: [title, rules]
answers-per-page: 6
cover:
  colour: "#1560bd"
  back: Die Biene sucht Blumen, und 25 Tiere sind ihr im Weg. Die Labyrinthe fangen klein an und wachsen mit, und zu jedem gibt es eine Zeile zum Vorlesen.
sections:
  - {page: belongs-to, picture: bee.svg}
  - page: text
    title: Hallo!
    text: Das ist die Lieblingsblume der Biene. Hilf ihr auf jeder Seite, sie zu finden, und triff unterwegs ihre Freunde.
    picture: flower.svg
  - title: Die Reise der Biene
    puzzle: maze
    count: 50
    mask: animals/
    cells: 80..400
    difficulty: easy..hard
    rules: Zeichne eine Linie von der Biene zur Blume. Sie darf keine Wand kreuzen.
    start-picture: bee.svg
    goal-picture: flower.svg
    caption:
      - Die Biene fliegt los. Der Fisch macht blubb.
      - Die Eule ist wach und kennt den Weg.
      - Der Wal ist viel größer als eine Blume!
      - Das Schwein will im Matsch baden.
      - "Die Schildkröte sagt: Lass dir Zeit."
      - Die Ente hat eine Feder verloren.
      - Der kleine Vogel singt ein Wanderlied.
      - Das Huhn hat drei Eier gelegt.
      - Der Bär hätte gern etwas Honig.
      - Der Pinguin hat kalte Füße.
      - Leise! Die Katze schläft schon fast.
      - Der Hase hoppelt voraus.
      - Die Schnecke nimmt ihr Haus mit.
      - Vorsicht, der Igel pikst!
      - Die Maus hat Käse gefunden.
      - Der Frosch zählt bis zehn und springt.
      - Das Schaf ist weich wie eine Wolke.
      - Das Nilpferd muss ganz doll gähnen.
      - Der Elefant winkt mit dem Rüssel.
      - Der Hund wedelt mit dem Schwanz.
      - Der Schmetterling will um die Wette fliegen.
      - Das Eichhörnchen hat eine Nuss versteckt.
      - Der Krebs läuft seitwärts.
      - Ist das ein echter Dinosaurier?
      - Der Krake winkt mit allen Armen.
      - Zeit für den Heimweg. Der Fisch sagt tschüss.
      - Die Eule hält mit großen Augen Wache.
      - Der Wal macht einen Springbrunnen.
      - Das Schwein ist wieder sauber. Fast.
      - Die Schildkröte ist weit gekommen.
      - Die Ente hat ihre Feder wieder.
      - Der kleine Vogel kann ein neues Lied.
      - Das Huhn hat jetzt drei Küken!
      - Der Bär bedankt sich für den Honig.
      - Der Pinguin rutscht auf dem Bauch.
      - Die Katze ist wach und will spielen.
      - Der Hase kommt zu spät zum Abendbrot.
      - Die Schnecke ist fast am Ziel.
      - Der Igel rollt sich zur Kugel.
      - Die Maus hat einen Krümel aufgehoben.
      - Der Frosch singt für den Mond.
      - Das Schaf zählt Schäfchen.
      - Das Nilpferd geht am Abend schwimmen.
      - Der Elefant vergisst nie einen Weg.
      - Der Hund hat den Weg erschnüffelt.
      - Der Schmetterling faltet die Flügel.
      - Das Eichhörnchen hat seine Nuss gefunden.
      - Der Krebs baut eine Sandburg.
      - Der Dinosaurier war doch ganz lieb.
      - Ein letztes Labyrinth. Gute Nacht, Biene!
