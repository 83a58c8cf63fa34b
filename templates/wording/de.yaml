# German. en.yaml explains this file.

levels:
  beginner: Sehr leicht
  easy: Leicht
  medium: Mittel
  hard: Schwer
  expert: Sehr schwer
  extreme: Extrem

variants:
  classic: Sudoku
  diagonal: Diagonal-Sudoku
  hyper: Hyper-Sudoku
  jigsaw: Freiform-Sudoku
  killer: Killer-Sudoku
  consecutive: Nachbar-Sudoku
  kropki: Kropki-Sudoku
  xv: XV-Sudoku
  greater-than: Vergleichs-Sudoku
  odd-even: Gerade-Ungerade-Sudoku
  thermo: Thermo-Sudoku
  arrow: Pfeil-Sudoku
  sandwich: Sandwich-Sudoku
  anti-knight: Anti-Springer-Sudoku
  anti-king: Anti-König-Sudoku
  non-consecutive: Nichtnachbar-Sudoku
  samurai: Samurai-Sudoku
  twin: Zwillings-Sudoku
  butterfly: Schmetterlings-Sudoku
  flower: Blumen-Sudoku
  sohei: Sohei-Sudoku
  windmill: Windmühlen-Sudoku

mix_names:
  form: "Sudoku {list}"
  killer: Killer
  diagonal: Diagonal
  hyper: Hyper
  jigsaw: Freiform
  consecutive: Nachbar
  kropki: Kropki
  xv: XV
  greater-than: Vergleich
  odd-even: Gerade-Ungerade
  thermo: Thermo
  arrow: Pfeil
  sandwich: Sandwich
  anti-knight: Anti-Springer
  anti-king: Anti-König
  non-consecutive: Nichtnachbar
  samurai: Samurai
  twin: Zwilling
  butterfly: Schmetterling
  flower: Blume
  sohei: Sohei
  windmill: Windmühle

headings:
  contents: Inhalt
  rules: Spielregeln
  how_to: Lösungstechniken
  puzzles: Rätsel
  hints: Tipps
  solutions: Lösungen

labels:
  puzzle: "Rätsel {number}"
  range: "Rätsel {first}–{last}"
  minutes: "{minutes} Min."
  solution_page: "Lösung auf Seite {page}"
  separate_page: "Lösungsheft, Seite\_{page}"
  volume: "Band {number}"
  solutions_page: "Lösungen auf Seite {page}"
  solutions_pages: "Lösungen auf Seite {first}–{last}"
  separate_pages: "Lösungsheft, Seite\_{first}–{last}"
  hints_page: "Tipps auf Seite {page}"
  hints_pages: "Tipps auf Seite {first}–{last}"
  hint_page: "Tipp auf Seite {page}"
  page: "S. {page}"
  level_count: "{level}: {count}"
  name: Name
  date: Datum
  week: "Woche {number}"
  notes: Notizen
  draft: ENTWURF
  example: Ein Rätsel
  example_solved: Die Lösung
  copyright: "© {year} {author}"
  rights: Alle Rechte vorbehalten.
  isbn: "ISBN {isbn}"
  checked: Jedes Rätsel in diesem Buch hat genau eine Lösung.

rules:
  digits: "die Zahlen {first}\_bis\_{last}"
  letters: "die Zeichen {list}"
  classic: >-
    In jeder **Zeile**, jeder **Spalte** und jedem umrandeten **Block** müssen {symbols} genau
    einmal vorkommen.
  diagonal: >-
    In jeder Zeile, jeder Spalte und jedem umrandeten Block müssen {symbols} genau einmal vorkommen.
    Dasselbe gilt für die beiden markierten **Diagonalen**.
  hyper: >-
    In jeder Zeile, jeder Spalte und jedem umrandeten Block müssen {symbols} genau einmal vorkommen.
    Dasselbe gilt für die vier grauen **Fenster**.
  jigsaw: >-
    In jeder Zeile, jeder Spalte und jedem umrandeten **Gebiet** müssen {symbols} genau einmal
    vorkommen.
  killer: >-
    In jeder Zeile, jeder Spalte und jedem umrandeten Block müssen {symbols} genau einmal vorkommen.
    Die Zahlen in jedem gestrichelten **Käfig** ergeben die kleine Summe in seiner Ecke, und keine
    steht darin doppelt.
  advice: >-
    Jedes Rätsel hat genau eine Lösung, und Raten ist nie nötig. Am besten beginnt man dort, wo das
    Gitter am vollsten ist, und trägt eine Zahl erst ein, wenn sie sicher ist.

short_rules:
  classic: "In jede Zeile, jede Spalte und jeden Block gehören {symbols}."
  diagonal: "In jede Zeile, Spalte, markierte Diagonale und jeden Block gehören {symbols}."
  hyper: "In jede Zeile, jede Spalte, jeden Block und jedes graue Fenster gehören {symbols}."
  jigsaw: "In jede Zeile, jede Spalte und jedes umrandete Gebiet gehören {symbols}."
  killer: "In jede Zeile, jede Spalte und jeden Block gehören {symbols}. Jeder Käfig ergibt seine Summe, ohne doppelte Zahlen."

added_rules:
  killer: "Die Zahlen in jedem gestrichelten **Käfig** ergeben die kleine Summe in seiner Ecke, und keine steht darin doppelt."
  diagonal: "Auch auf jeder der beiden markierten **Diagonalen** stehen {symbols}."
  hyper: "Auch in jedem der vier grauen **Fenster** stehen {symbols}."
  consecutive: "Ein **Balken** zwischen zwei Feldern bedeutet, dass sich ihre Zahlen um 1 unterscheiden, wie 4 und 5."
  kropki: "Ein **weißer Punkt** verbindet zwei Zahlen, die sich um 1 unterscheiden. Ein **schwarzer Punkt** verbindet eine Zahl und ihr Doppeltes. Zwischen 1 und 2 sind beide Farben möglich."
  xv: "Zwei Zahlen mit einem **X** dazwischen ergeben zusammen 10, zwei mit einem **V** ergeben 5."
  greater-than: "Ein **Zeichen** zwischen zwei Feldern zeigt mit der Spitze auf die kleinere Zahl, wie bei 5\_>\_3."
  odd-even: "In einem Feld mit **Kreis** steht eine ungerade Zahl, in einem Feld mit **Quadrat** eine gerade. In den übrigen Feldern ist beides möglich."
  thermo: "Auf jedem **Thermometer** steigen die Zahlen von der Kugel bis zur Spitze an. Sie dürfen dabei um mehr als 1 steigen."
  arrow: "Die Zahlen auf jedem **Pfeil** ergeben zusammen die Zahl in seinem Kreis. Sie dürfen sich wiederholen, wo die übrigen Regeln es erlauben."
  sandwich: "Eine **Summe am Rand** gibt an, was die Zahlen zwischen der 1 und der {last} in ihrer Zeile oder Spalte ergeben. Bei 0 stehen die beiden direkt nebeneinander."
  anti-knight: "Zwei Felder, die wie im Schach einen **Springerzug** auseinanderliegen, müssen verschieden sein. Der Springer zieht zwei Felder geradeaus und eines zur Seite; die 4 im Bild darf also auf keinem Kreuz stehen."
  anti-king: "Zwei Felder, die wie im Schach einen **Königszug** auseinanderliegen, müssen verschieden sein, auch wenn sie sich nur an einer Ecke berühren. Die 4 im Bild darf also auf keinem Kreuz stehen."
  non-consecutive: "In zwei Feldern mit gemeinsamer Seite stehen nie **aufeinanderfolgende Zahlen**. Eine 4 steht also nie neben einer 3 oder einer 5."

added_short_rules:
  killer: "Jeder Käfig ergibt seine Summe, ohne doppelte Zahlen."
  diagonal: "Auf den markierten Diagonalen steht nichts doppelt."
  hyper: "In den grauen Fenstern steht nichts doppelt."
  consecutive: "Ein Balken verbindet Zahlen mit Differenz 1."
  kropki: "Ein weißer Punkt verbindet Zahlen mit Differenz 1, ein schwarzer eine Zahl und ihr Doppeltes."
  xv: "Zahlen an einem X ergeben 10, an einem V 5."
  greater-than: "Jedes Zeichen zeigt auf die kleinere Zahl."
  odd-even: "In Kreisen stehen ungerade Zahlen, in Quadraten gerade."
  thermo: "Auf jedem Thermometer steigen die Zahlen von der Kugel an."
  arrow: "Die Zahlen auf einem Pfeil ergeben die Zahl in seinem Kreis."
  sandwich: "Am Rand steht die Summe der Zahlen zwischen der 1 und der {last}."
  anti-knight: "Felder im Abstand eines Springerzugs sind verschieden."
  anti-king: "Felder, die sich berühren, auch über Eck, sind verschieden."
  non-consecutive: "Felder mit gemeinsamer Seite haben nie die Differenz 1."

all_marked:
  consecutive: "Alle möglichen Balken sind eingezeichnet."
  kropki: "Alle möglichen Punkte sind eingezeichnet."
  xv: "Jedes mögliche X und V ist eingezeichnet."

partly_marked:
  consecutive: "Nicht alle Balken sind eingezeichnet."
  kropki: "Nicht alle Punkte sind eingezeichnet."
  xv: "Nicht jedes X und V ist eingezeichnet."

boards:
  samurai: "Fünf 9×9-Gitter überlappen sich: Das mittlere teilt mit jedem der anderen einen Block."
  twin: "Zwei 9×9-Gitter teilen sich einen Block."
  butterfly: "Vier 9×9-Gitter überlappen sich, eines in jeder Ecke des Quadrats."
  flower: "Fünf 9×9-Gitter überlappen sich: eines in der Mitte und eines an jedem Rand."
  sohei: "Vier 9×9-Gitter bilden einen Ring, und jedes teilt einen Block mit dem nächsten."
  windmill: "Fünf 9×9-Gitter überlappen sich: Das mittlere teilt mit jedem der anderen zwei Blöcke."
  rules: "In jedem **Gitter** müssen {symbols} in jeder Zeile, jeder Spalte und jedem umrandeten Block genau einmal vorkommen. Ein gemeinsamer Block gehört zu jedem Gitter, in dem er liegt. Geht es in einem Gitter nicht weiter, hilft ein anderes."
  short_rules: "In jedem Gitter gehören {symbols} in jede Zeile, jede Spalte und jeden Block."
  diagonals: "Auf den beiden Diagonalen eines Gitters steht nichts doppelt."

grids:
  top left: Gitter oben links
  top: Oberes Gitter
  top right: Gitter oben rechts
  left: Linkes Gitter
  centre: Mittleres Gitter
  right: Rechtes Gitter
  bottom left: Gitter unten links
  bottom: Unteres Gitter
  bottom right: Gitter unten rechts

pages:
  belongs_to: "Dieses Buch gehört"
  tracker: "Mein Fortschritt"
  tracker_intro: "Für jedes gelöste Rätsel wird ein Kreis abgehakt oder ausgemalt."
  also_in_series: "Weitere Bände der Reihe"
  also_by: "Mehr von {author}"
  also_available: "Ebenfalls erhältlich"
  look_for_series: "Lust auf mehr? Es gibt weitere Bände von {series}."
  look_for_author: "Lust auf mehr? Es gibt weitere Rätsel von {author}."
  time: "Zeit"

cover:
  count: "{count} Rätsel"
  levels: "{first} bis {last}"
  large_print: "Großdruck"

symbols:
  pictures: "alle {count} Bilder"
  letters: "die angegebenen Buchstaben"
  picture_sudoku: Bildersudoku
  word_sudoku: Wortsudoku
  list: "Buchstaben: {list}"
  word: "Lösungswort: {word}"
  word_rule: "Ist das Gitter voll, ergeben die **getönten Felder** ein Wort, von links nach rechts oder von oben nach unten. Die Buchstaben sind alphabetisch angegeben."
  word_short: "Die getönten Felder ergeben ein Wort."
  next_cell: "Nächstes Feld: Zeile\_{row}, Spalte\_{column}."
  examples: "WALD HAUS GARTEN WINTER FAHRZEUG ZWIEBACK SPIELRAUM FLUGPREIS"

newspaper:
  number: "Nr. {number}"
  previous_solution: Vorherige Lösung
  solution_to: "Lösung von Nr. {number}"
  next_issue: Lösung in der nächsten Ausgabe
  own_solution: Lösung
  solution_for: "Lösung vom {date}"
  solution_on: "Lösung am {date}"
  solution_to_on: "Lösung von Nr.\u00A0{number} am {date}"
  previous_solution_on: "Vorherige Lösung am {date}"
  unreviewed: Nicht geprüft
  approved: Freigegeben
  rejected: Abgelehnt
  proof_page: "Korrekturabzug, Seite {page} von {pages}"
  proof_facts: "{level}, Wertung {rating}, {clues} Vorgaben"

dates:
  form: "{weekday}, {day}. {month} {year}"
  first_day: "1"
weekdays: {mon: Montag, tue: Dienstag, wed: Mittwoch, thu: Donnerstag, fri: Freitag, sat: Samstag, sun: Sonntag}
months: {jan: Januar, feb: Februar, mar: März, apr: April, may: Mai, jun: Juni, jul: Juli,
         aug: August, sep: September, oct: Oktober, nov: November, dec: Dezember}

player:
  grid: "Sudoku-Gitter; mit Pfeiltasten und Ziffern bedienen"
  digits: "Ziffern"
  cell: "Zeile {row}, Spalte {column}"
  empty: "leer"
  pause: "Pause"
  paused: "Weiterspielen"
  pencil: "Notizen"
  erase: "Löschen"
  undo: "Zurück"
  redo: "Vor"
  reset: "Neustart"
  again: "Neu beginnen"
  again_question: "Neu beginnen?"
  again_notice: "Das Gitter und die Uhr werden zurückgesetzt."
  cancel: "Abbrechen"
  wrong: "Das Gitter ist voll, aber nicht richtig."
  solved: "Gelöst in {time}. Gut gemacht!"
  script: "Zum Spielen bitte JavaScript einschalten."
  whole: "Ganzes Rätsel"

steps:
  hints_intro: >-
    Jeder Tipp zeigt ein Rätsel an der Stelle, an der man am ehesten stecken bleibt. Die grauen
    Felder helfen weiter. Die Zeilen werden von oben gezählt, die Spalten von links.
  how_to_intro: >-
    Mit diesen Techniken lassen sich die Rätsel in diesem Buch lösen. Ein *Kandidat* ist eine Zahl,
    die in einem Feld noch möglich ist. Eine *Einheit* ist eine Zeile, eine Spalte oder ein Block,
    und zwei Felder *sehen* einander, wenn sie in derselben Einheit liegen. Die Bilder zeigen nur die
    wichtigen Kandidaten; die gefundene Zahl ist umrahmt.
  place: "{digit} gehört in Zeile\_{row}, Spalte\_{column}."
  eliminate: "{digit} entfällt in Zeile\_{row}, Spalte\_{column}."
  place_next: "Nächster Eintrag: {digit} in Zeile\_{row}, Spalte\_{column}."

examples:
  hidden_single: "Hier sieht jedes Feld mit einem Kreuz eine eingekreiste {digits}."
  naked_single: "Hier schließen die grauen Felder alles außer {digits} aus."
  pointing: "Hier sind die kleinen Kreise die einzigen Plätze für {digits} in ihrem Block."
  claiming: "Hier sind die kleinen Kreise die einzigen Plätze für {digits} auf ihrer Linie."
  naked_set: "Hier passen in die Felder mit Kreisen nur {digits}."
  hidden_set: "Hier sind die kleinen Kreise die einzigen Plätze für {digits} in der grauen Einheit."
  fish_in_rows: "Hier sind die Kreise die einzigen Plätze für {digits} in den Zeilen {lines}."
  fish_in_columns: "Hier sind die Kreise die einzigen Plätze für {digits} in den Spalten {lines}."
  wing: "Hier liegt das erste Feld in {cells}. X und Y sind {xy}, Z ist\_{z}."
  unique: "Hier sind es die Zahlen {digits}."
  bug: "Hier wird das Muster nur in {cells} gebrochen."
  aligned: "Hier geht es um die Felder in {cells}."
  chain: "Die Kette beginnt mit {digits} in {cells}. Ein durchgezogener Pfeil macht einen Kandidaten richtig, ein gestrichelter falsch."
  two_ends: "Angenommen, in {cells} steht keine\_{z}. Ein durchgezogener Pfeil macht dann einen Kandidaten richtig, ein gestrichelter falsch."
  remote_pair: "Hier sind es die Zahlen {digits}. Die Felder mit Kreisen erhalten die eine, die mit schwarzen Punkten die andere."
  empty_rectangle: "Hier sind die Kreise die einzigen Plätze für {digits} in ihrem Block und die schwarzen Punkte die einzigen auf ihrer Linie."
  colouring: "Hier geht es um die\_{digits}. Kreise zeigen die eine Farbe, schwarze Punkte die andere."
  fins_in_rows: "Hier sind alle Plätze für {digits} in den Zeilen {lines} markiert. Ein schwarzer Punkt ist eine Flosse."
  fins_in_columns: "Hier sind alle Plätze für {digits} in den Spalten {lines} markiert. Ein schwarzer Punkt ist eine Flosse."
  hidden_rectangle: "Hier liegt die erste Ecke in {cells}. X ist\_{xy}, Y ist\_{z}."
  two_sets: "Hier zeigen Kreise die eine Gruppe und schwarze Punkte die andere. X ist\_{x}, Z ist\_{z}."
  three_sets: "Hier zeigen Quadrate die mittlere Gruppe, Kreise und schwarze Punkte die beiden anderen. X ist\_{x}, Y ist\_{y}, Z ist\_{z}."
  sue_de_coq: "Hier zeigen Kreise, wo sich Linie und Block treffen. Schwarze Punkte kommen aus der Linie hinzu, Quadrate aus dem Block."
  cage_combination: "Hier hat der Käfig die Summe\_{total}."
  cage_locked: "Hier muss {digits} in einem der Kreise stehen."
  innies_outies: "Hier bleibt die Summe {total} für {cells}."
  difference: "Hier geht es um {cells}."
  mark_limits: Hier passen nur die eingekreisten Kandidaten zu den Zeichen.
  unmarked: Hier schränkt die Regel für Nachbarn die markierten Felder ein.
  history: Frühere Schritte haben schon Kandidaten gestrichen.
  crossed_out: Die durchgestrichenen Kandidaten entfallen.
  cell: "Zeile\_{row}, Spalte\_{column}"
  and: "{list} und\_{last}"

technique_names:
  hidden-single: Versteckter Einer
  naked-single: Nackter Einer
  direct-pointing: Einer durch Verweisen
  direct-claiming: Einer durch Beanspruchen
  direct-hidden-pair: Einer durch verstecktes Paar
  direct-hidden-triple: Einer durch versteckten Drilling
  pointing: Verweisen
  claiming: Beanspruchen
  naked-pair: Nacktes Paar
  naked-triple: Nackter Drilling
  naked-quad: Nackter Vierling
  hidden-pair: Verstecktes Paar
  hidden-triple: Versteckter Drilling
  hidden-quad: Versteckter Vierling
  x-wing: X-Wing
  swordfish: Schwertfisch
  jellyfish: Qualle
  xy-wing: XY-Wing
  xyz-wing: XYZ-Wing
  unique-rectangle: Eindeutiges Rechteck
  unique-loop: Eindeutige Schleife
  bug: Überall zwei Kandidaten (BUG)
  aligned-pair: Paarausschluss
  aligned-triple: Drillingsausschluss
  cycle: Zyklus
  forcing-chain: Folgerungskette
  nishio: Nishio
  multiple-chain: Mehrfachkette
  dynamic-chain: Dynamische Kette
  skyscraper: Wolkenkratzer
  two-string-kite: Drachen mit zwei Schnüren
  empty-rectangle: Leeres Rechteck
  w-wing: W-Wing
  remote-pair: Entferntes Paar
  simple-colouring: Einfaches Färben
  finned-x-wing: X-Wing mit Flosse
  finned-swordfish: Schwertfisch mit Flosse
  finned-jellyfish: Qualle mit Flosse
  x-chain: X-Kette
  xy-chain: XY-Kette
  hidden-rectangle: Verstecktes Rechteck
  als-xz: Zwei fast feste Gruppen (ALS-XZ)
  als-xy-wing: Drei fast feste Gruppen (ALS-XY-Wing)
  sue-de-coq: Sue de Coq
  cage-combination: Käfigkombinationen
  cage-locked: Im Käfig gebunden
  innies-outies: Innen- und Außenfelder
  innie-outie-difference: Innen-Außen-Differenz
  split-cage: Geteilter Käfig
  sum-chain: Summenkette
  mark-digits: Was ein Zeichen erlaubt
  mark-candidates: Kandidaten an einem Zeichen
  mark-combinations: Wege zu einer Summe
  mark-locked: In einem Zeichen gebunden
  mark-cluster: Zeichen, die sich treffen
  neighbour: Nachbarn
  shadow: Schatten

techniques:
  hidden-single: Man wählt eine Zahl und eine Einheit, in der sie fehlt, und schließt jedes Feld aus, das diese Zahl schon sieht. Bleibt ein Feld übrig, gehört sie dorthin.
  naked-single: Man wählt ein leeres Feld und schließt alle Zahlen aus seiner Zeile, seiner Spalte und seinem Block aus. Bleibt eine übrig, wird sie eingetragen.
  direct-pointing: Liegen alle Plätze einer Zahl in einem Block auf einer Linie, entfällt sie auf dem Rest der Linie. So bleibt ihr im Nachbarblock oft nur ein Platz.
  direct-claiming: Liegen alle Plätze einer Zahl auf einer Linie im selben Block, entfällt sie im Rest des Blocks. So bleibt ihr auf der Nachbarlinie oft nur ein Platz.
  direct-hidden-pair: Passen zwei Zahlen nur in dieselben zwei Felder einer Einheit, sind diese vergeben. So bleibt einer dritten Zahl oft nur ein Platz.
  direct-hidden-triple: Passen drei Zahlen nur in dieselben drei Felder einer Einheit, sind diese vergeben. So bleibt einer vierten Zahl oft nur ein Platz.
  pointing: Liegen alle Plätze einer Zahl in einem Block auf einer Linie, muss sie an einem davon stehen. Auf dem Rest der Linie wird sie gestrichen.
  claiming: Liegen alle Plätze einer Zahl auf einer Linie im selben Block, muss sie an einem davon stehen. Im Rest des Blocks wird sie gestrichen.
  naked-pair: Haben zwei Felder einer Einheit nur dieselben zwei Kandidaten, teilen sie sich diese. Im Rest der Einheit werden beide gestrichen.
  naked-triple: Haben drei Felder einer Einheit zusammen nur drei Kandidaten, brauchen sie alle drei. Im Rest der Einheit werden diese gestrichen.
  naked-quad: Haben vier Felder einer Einheit zusammen nur vier Kandidaten, brauchen sie alle vier. Im Rest der Einheit werden diese gestrichen.
  hidden-pair: Passen zwei Zahlen nur in dieselben zwei Felder einer Einheit, füllen sie diese. Alle anderen Kandidaten dort werden gestrichen.
  hidden-triple: Passen drei Zahlen nur in drei Felder einer Einheit, füllen sie diese. Alle anderen Kandidaten dort werden gestrichen.
  hidden-quad: Passen vier Zahlen nur in vier Felder einer Einheit, füllen sie diese. Alle anderen Kandidaten dort werden gestrichen.
  x-wing: Liegen die Plätze einer Zahl in zwei Zeilen in denselben zwei Spalten, wird sie im Rest dieser Spalten gestrichen. Zeilen und Spalten können die Rollen tauschen.
  swordfish: Liegen die Plätze einer Zahl in drei Zeilen in nur drei Spalten, wird sie im Rest dieser Spalten gestrichen. Zeilen und Spalten können die Rollen tauschen.
  jellyfish: Liegen die Plätze einer Zahl in vier Zeilen in nur vier Spalten, wird sie im Rest dieser Spalten gestrichen. Zeilen und Spalten können die Rollen tauschen.
  xy-wing: Ein Feld mit X und Y sieht eines mit X und Z und eines mit Y und Z. Eines dieser beiden ist Z; also entfällt Z in jedem Feld, das beide sieht.
  xyz-wing: Ein Feld mit X, Y und Z sieht eines mit X und Z und eines mit Y und Z. Eines der drei ist Z; also entfällt Z in jedem Feld, das alle drei sieht.
  unique-rectangle: Vier leere Felder in zwei Zeilen, zwei Spalten und zwei Blöcken dürfen nicht auf dieselben zwei Zahlen hinauslaufen, sonst gäbe es zwei Lösungen. Was dazu führen würde, wird gestrichen.
  unique-loop: Eine längere Schleife aus Feldern mit denselben zwei Zahlen ließe sich auf zwei Arten füllen. Da es nur eine Lösung gibt, wird gestrichen, was dazu führen würde.
  bug: Hätte jedes leere Feld zwei Kandidaten und käme jeder in jeder Einheit zweimal vor, gäbe es keine eindeutige Lösung. Einer der Kandidaten, die dieses Muster brechen, ist also richtig.
  aligned-pair: Man listet die Belegungen zweier Felder auf und verwirft jede, die einem von beiden gesehenen Feld alle Kandidaten nähme. Was in keiner übrigen vorkommt, wird gestrichen.
  aligned-triple: Man listet die Belegungen dreier Felder auf und verwirft jede, die einem von allen gesehenen Feld alle Kandidaten nähme. Was in keiner übrigen vorkommt, wird gestrichen.
  cycle: Man folgt Kandidaten, die abwechselnd richtig und falsch sind, bis zurück zum Anfang. Der Ring geht nur auf zwei Arten auf; was beide ausschließen, wird gestrichen.
  forcing-chain: Man nimmt an, ein Kandidat sei richtig oder falsch, und verfolgt die Folgen Glied für Glied. Widerspricht die Kette ihrem Anfang, gilt das Gegenteil.
  nishio: Man setzt eine Zahl zur Probe in ein Feld und verfolgt nur diese Zahl durch das Gitter. Bleibt ihr in einer Einheit kein Platz, wird der Kandidat gestrichen.
  multiple-chain: Man probiert jeden Kandidaten eines Feldes oder jeden Platz einer Zahl in einer Einheit. Was aus allen folgt, muss stimmen.
  dynamic-chain: Wie bei der Folgerungskette, doch jeder Schritt baut auf allen früheren auf. Ein Widerspruch widerlegt die Annahme; was in beiden Fällen folgt, stimmt.
  skyscraper: Eine Zahl hat in zwei Zeilen je nur zwei Plätze, und je einer davon liegt in derselben Spalte. Dort kann sie nicht zweimal stehen, also steht sie an einem der beiden anderen. Sie entfällt in jedem Feld, das diese beiden sieht. Zeilen und Spalten können die Rollen tauschen.
  two-string-kite: Eine Zahl hat in einer Zeile und in einer Spalte je nur zwei Plätze, und je einer davon liegt im selben Block. Dort kann sie nicht zweimal stehen, also steht sie an einem der fernen Enden. Sie entfällt in dem Feld, das beide fernen Enden sieht.
  empty-rectangle: Die Plätze einer Zahl in einem Block liegen alle in einer Zeile und einer Spalte. In einer anderen Spalte hat sie nur zwei Plätze, einen davon in jener Zeile. In beiden Fällen entfällt sie dort, wo die Zeile des zweiten Platzes die Spalte des Blocks kreuzt. Zeilen und Spalten können die Rollen tauschen.
  w-wing: Zwei Felder haben nur die Kandidaten X und Z. In einer Einheit hat X nur zwei Plätze, und jeder sieht eines der Felder. Also sind nicht beide X, und eines ist Z. Z entfällt in jedem Feld, das beide sieht.
  remote-pair: Vier oder mehr Felder haben nur dieselben zwei Kandidaten, und jedes sieht das nächste; die beiden Zahlen wechseln sich also ab. Beide entfallen in jedem Feld, das von jeder Sorte eines sieht.
  simple-colouring: Wo eine Zahl in einer Einheit nur zwei Plätze hat, färbt man diese verschieden und macht von dort aus weiter. Eine Farbe trägt überall die Zahl. Sie entfällt in jedem Feld, das beide Farben sieht. Sehen sich zwei Felder einer Farbe, ist diese Farbe falsch.
  finned-x-wing: Eine Zahl bildete einen X-Wing, hätte sie nicht in einem Block noch ein oder zwei Plätze, die Flossen. Entweder steht sie auf einer Flosse, oder der X-Wing gilt. Sie entfällt in den Feldern, die der X-Wing räumen würde und die jede Flosse sehen.
  finned-swordfish: Eine Zahl bildete einen Schwertfisch, hätte sie nicht in einem Block weitere Plätze, die Flossen. Entweder steht sie auf einer Flosse, oder der Schwertfisch gilt. Sie entfällt in den Feldern, die er räumen würde und die jede Flosse sehen.
  finned-jellyfish: Eine Zahl bildete eine Qualle, hätte sie nicht in einem Block weitere Plätze, die Flossen. Entweder steht sie auf einer Flosse, oder die Qualle gilt. Die Zahl entfällt in den Feldern, die die Qualle räumen würde und die jede Flosse sehen.
  x-chain: Man sucht Einheiten, in denen eine Zahl nur zwei Plätze hat, und reiht sie über Felder aneinander, die sich sehen. Steht die Zahl nicht im ersten Feld, dann im letzten. Sie entfällt in jedem Feld, das beide Enden sieht.
  xy-chain: Man reiht Felder mit zwei Kandidaten so aneinander, dass jedes das nächste sieht und ihm einen Kandidaten weiterreicht. Muss das letzte Z sein, sobald das erste es nicht ist, dann ist eines der Enden Z. Z entfällt in jedem Feld, das beide sieht.
  hidden-rectangle: Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken können alle X oder Y sein, eine Ecke nichts anderes. In Zeile und Spalte der Gegenecke hat X keinen weiteren Platz. In der Gegenecke entfällt Y, sonst gäbe es zwei Lösungen.
  als-xz: Haben Felder einer Einheit einen Kandidaten mehr, als sie Felder sind, brauchen sie alle bis auf einen. Sieht jedes X einer solchen Gruppe jedes X einer zweiten, bleibt eine ohne X und enthält jede andere gemeinsame Zahl Z. Z entfällt in jedem Feld, das alle Z beider Gruppen sieht.
  als-xy-wing: Haben Felder einer Einheit einen Kandidaten mehr, als sie Felder sind, brauchen sie alle bis auf einen. Eine mittlere solche Gruppe streitet mit einer zweiten um X und mit einer dritten um Y. Sie nimmt X oder Y, also enthält eine der beiden anderen deren gemeinsame Zahl Z. Z entfällt in jedem Feld, das alle Z dieser beiden sieht.
  sue-de-coq: Zu zwei oder drei Feldern, in denen sich eine Linie und ein Block treffen, nimmt man Felder der Linie und Felder des Blocks hinzu, die untereinander keinen Kandidaten teilen. Sind es so viele Kandidaten wie Felder, kommt jeder einmal vor. Er entfällt im Rest der Einheit, in der alle seine Plätze liegen.
  cage-combination: Man listet auf, welche verschiedenen Zahlen die Summe eines Käfigs ergeben. Zwei Felder mit der Summe 4 können nur 1 und 3 sein. Alles andere wird gestrichen.
  cage-locked: Kommt eine Zahl in jeder Belegung eines Käfigs vor, muss sie dort stehen. Sie entfällt in jedem Feld, das alle ihre Plätze im Käfig sieht.
  innies-outies: Jede Einheit hat dieselbe Summe, im 9×9-Gitter 45. Der Unterschied zu den Käfigen, die sie bedecken, ist die Summe der übrigen oder der herausragenden Felder.
  innie-outie-difference: Eine oder mehrere Einheiten werden mit Käfigen verglichen, die sie fast bedecken. Die übrigen und die herausragenden Felder unterscheiden sich dann um einen bekannten Betrag. Kandidaten, die diese Differenz nicht ergeben können, fallen weg.
  split-cage: Die Innen- oder Außenfelder eines Bereichs haben eine bekannte Summe, wie ein nicht eingezeichneter Käfig. Liegen die eines zweiten Bereichs ganz darin, so ist die Differenz der beiden Summen die Summe der restlichen Felder.
  sum-chain: Eine Zahl wird probeweise in ein Feld gesetzt und verfolgt, was die Käfige und die Summen der Einheiten dann erzwingen. Geht eine Summe nicht auf, oder bleibt für ein Feld oder eine Zahl keine Möglichkeit, so fällt der Kandidat weg.
  mark-digits: Ein Zeichen wird zusammen mit den Zahlen in seinen Feldern gelesen. An einem schwarzen Punkt steht nie 5, 7 oder 9, und das dritte Feld eines Thermometers ist mindestens 3. Was nicht zum Zeichen passt, entfällt.
  mark-candidates: Die Kandidaten in den Feldern eines Zeichens werden verglichen. Wer in den anderen Feldern keinen Partner hat, entfällt.
  mark-combinations: Die Summe eines Pfeils oder Sandwichs lässt sich aus den Kandidaten nur auf wenige Arten bilden. Ein Kandidat, der in keiner vorkommt, entfällt.
  mark-locked: Wenn jede Möglichkeit für ein Zeichen dieselbe Zahl enthält, steht sie in einem seiner Felder. Sie entfällt in jedem Feld, das alle ihre Plätze dort sieht.
  mark-cluster: Ein Feld wird zusammen mit den Feldern gefüllt, mit denen seine Zeichen es verbinden, ohne Wiederholung, wo sie einander sehen. Ein Feld, das größer ist als drei andere in seinem Block, ist mindestens 4.
  neighbour: Die Regeln sagen auch, was Nachbarn ohne Zeichen nicht sein dürfen. Ein Kandidat entfällt, wenn er zu nichts passt, was im Feld daneben stehen kann.
  shadow: Jede Zahl muss irgendwo in ihrer Einheit stehen. Schließt jeder ihrer Plätze nach irgendeiner Regel denselben Kandidaten aus, entfällt dieser.
