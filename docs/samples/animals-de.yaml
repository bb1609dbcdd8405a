# The German edition has the seed of animals.yaml, and so its mazes.
title: Tier-Labyrinthe
subtitle: Für Kinder von 4 bis 8 Jahren
seed: 1
language: de
words: {puzzles: Labyrinthe}
printer: kdp
trim: 8.5x11
front-matter: [title, rules]
answers-per-page: 4
cover:
  colour: "#1560bd"
  back: Die Biene sucht Blumen, und 50 Tiere sind ihr im Weg. Die Labyrinthe fangen klein an und wachsen mit, und zu jedem gibt es eine Zeile zum Vorlesen.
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
      - "Der Löwe brüllt: Hallo!"
      - Der Flamingo steht auf einem Bein.
      - Die Giraffe sieht die Blume schon von oben.
      - Das Seepferdchen ringelt seinen Schwanz.
      - Der Hirsch zeigt sein neues Geweih.
      - Das Känguru hat ein Baby im Beutel.
      - Die Spinne braucht acht Socken.
      - Das Kamel hat zwei Höcker. Zähl nach!
      - Das Pferd möchte einen Apfel.
      - Der Affe hat alle Bananen gegessen.
      - Der Fuchs hat einen buschigen Schwanz.
      - Die Qualle wackelt wie Pudding.
      - "Die Schlange zischt: Hier entlang!"
      - Der Delfin springt über eine Welle.
      - Der Hai hat alle Zähne geputzt.
      - Die Robbe hat einen Ball auf der Nase.
      - Der Schwan gleitet über den See.
      - Das Krokodil lächelt doch nur.
      - Der Drache röstet der Biene ein Brötchen.
      - Der Seestern hat fünf Arme zum Kuscheln.
      - Wie viele Punkte hat der Marienkäfer?
      - Das Nashorn stapft ins Bett.
      - Die Kuh sagt Muh zum Mond.
      - Die Fledermaus wacht gerade auf.
      - Der Koala schläft schon. Gute Nacht, Biene!
