# Dutch. en.yaml explains this file.

levels:
  beginner: Beginner
  easy: Makkelijk
  medium: Gemiddeld
  hard: Moeilijk
  expert: Expert
  extreme: Extreem

variants:
  classic: Sudoku
  diagonal: Diagonaalsudoku
  hyper: Hypersudoku
  jigsaw: Vormsudoku
  killer: Killersudoku
  consecutive: Burensudoku
  kropki: Kropkisudoku
  xv: XV-sudoku
  greater-than: Groter-dan-sudoku
  odd-even: Even-onevensudoku
  thermo: Thermosudoku
  arrow: Pijlensudoku
  sandwich: Sandwichsudoku
  anti-knight: Antipaardsudoku
  anti-king: Antikoningsudoku
  non-consecutive: Geen-burensudoku
  samurai: Samoeraisudoku
  twin: Tweelingsudoku
  butterfly: Vlindersudoku
  flower: Bloemsudoku
  sohei: Soheisudoku
  windmill: Molensudoku

mix_names:
  form: "Sudoku {list}"
  killer: killer
  diagonal: diagonaal
  hyper: hyper
  jigsaw: vorm
  consecutive: buren
  kropki: kropki
  xv: XV
  greater-than: groter dan
  odd-even: even-oneven
  thermo: thermo
  arrow: pijlen
  sandwich: sandwich
  anti-knight: antipaard
  anti-king: antikoning
  non-consecutive: geen buren
  samurai: samoerai
  twin: tweeling
  butterfly: vlinder
  flower: bloem
  sohei: sohei
  windmill: molen

headings:
  contents: Inhoud
  rules: Spelregels
  how_to: Oplostechnieken
  puzzles: Puzzels
  hints: Hints
  solutions: Oplossingen

labels:
  puzzle: "Puzzel {number}"
  range: "Puzzels {first}–{last}"
  minutes: "{minutes} min"
  solution_page: "Oplossing op pagina {page}"
  separate_page: "Oplossingen, pagina\_{page}"
  volume: "Deel {number}"
  solutions_page: "Oplossingen op pagina {page}"
  solutions_pages: "Oplossingen op pagina {first}–{last}"
  separate_pages: "Oplossingen, pagina\_{first}–{last}"
  hints_page: "Hints op pagina {page}"
  hints_pages: "Hints op pagina {first}–{last}"
  hint_page: "Hint op pagina {page}"
  page: "blz. {page}"
  level_count: "{level}: {count}"
  name: Naam
  date: Datum
  week: "Week {number}"
  notes: Notities
  draft: CONCEPT
  example: Een puzzel
  example_solved: De oplossing
  copyright: "© {year} {author}"
  rights: Alle rechten voorbehouden.
  isbn: "ISBN {isbn}"
  checked: Elke puzzel in dit boek heeft precies één oplossing.

rules:
  digits: "de cijfers {first}\_tot en met\_{last}"
  letters: "de symbolen {list}"
  classic: >-
    Vul de lege vakjes zo in dat in elke **rij**, elke **kolom** en elk omlijnd **blok** {symbols}
    precies één keer voorkomen.
  diagonal: >-
    Vul de lege vakjes zo in dat in elke rij, elke kolom en elk omlijnd blok {symbols} precies één
    keer voorkomen. Hetzelfde geldt voor de twee gemarkeerde **diagonalen**.
  hyper: >-
    Vul de lege vakjes zo in dat in elke rij, elke kolom en elk omlijnd blok {symbols} precies één
    keer voorkomen. Hetzelfde geldt voor de vier getinte **vensters**.
  jigsaw: >-
    Vul de lege vakjes zo in dat in elke rij, elke kolom en elke dik omlijnde **vorm** {symbols}
    precies één keer voorkomen.
  killer: >-
    Vul het diagram zo in dat in elke rij, elke kolom en elk omlijnd blok {symbols} precies één keer
    voorkomen. De cijfers in elke gestippelde **kooi** vormen samen de kleine som in de hoek, en geen
    cijfer staat twee keer in een kooi.
  advice: >-
    Elke puzzel heeft precies één oplossing, en gokken is nooit nodig. Begin waar het diagram het
    volst is, en vul een cijfer pas in als je weet waarom het daar hoort.

short_rules:
  classic: "Vul elke rij, elke kolom en elk blok met {symbols}."
  diagonal: "Vul elke rij, kolom en gemarkeerde diagonaal en elk blok met {symbols}."
  hyper: "Vul elke rij en kolom en elk blok en getint venster met {symbols}."
  jigsaw: "Vul elke rij, kolom en omlijnde vorm met {symbols}."
  killer: "Vul elke rij, elke kolom en elk blok met {symbols}. Elke kooi telt op tot zijn som, zonder herhaling."

added_rules:
  killer: "De cijfers in elke gestippelde **kooi** vormen samen de kleine som in de hoek, en geen cijfer staat twee keer in een kooi."
  diagonal: "Ook op elk van de twee gemarkeerde **diagonalen** staan {symbols}."
  hyper: "Ook in elk van de vier getinte **vensters** staan {symbols}."
  consecutive: "Een **balkje** tussen twee vakjes betekent dat hun cijfers 1 verschillen, zoals 4 en 5."
  kropki: "Een **witte stip** verbindt twee cijfers die 1 verschillen. Een **zwarte stip** verbindt een cijfer en het dubbele ervan. Tussen 1 en 2 kan de stip wit of zwart zijn."
  xv: "Twee cijfers met een **X** ertussen zijn samen 10, en twee met een **V** zijn samen 5."
  greater-than: "Een **teken** tussen twee vakjes wijst naar het kleinste cijfer, zoals in 5\_>\_3."
  odd-even: "In een vakje met een **cirkel** staat een oneven cijfer, en in een vakje met een **vierkant** een even cijfer. In de andere vakjes kan het allebei."
  thermo: "Op elke **thermometer** lopen de cijfers op van de ronde bol tot het uiteinde. Ze mogen met meer dan 1 tegelijk oplopen."
  arrow: "De cijfers op elke **pijl** vormen samen het cijfer in zijn cirkel. Ze mogen zich herhalen waar de andere regels dat toelaten."
  sandwich: "Een **getal buiten het diagram** is de som van de cijfers tussen de 1 en de {last} in die rij of kolom. Bij 0 staan die twee naast elkaar."
  anti-knight: "Twee vakjes die een **paardensprong** uit elkaar liggen, zoals bij schaken, moeten verschillen. Het paard gaat twee vakjes rechtdoor en één opzij, dus de 4 in de tekening mag op geen enkel kruisje staan."
  anti-king: "Twee vakjes die een **koningszet** uit elkaar liggen, zoals bij schaken, moeten verschillen, ook als ze elkaar alleen met een hoek raken. De 4 in de tekening mag dus op geen enkel kruisje staan."
  non-consecutive: "In twee vakjes met een gemeenschappelijke zijde staan nooit **opeenvolgende cijfers**. Een 4 staat dus nooit naast een 3 of een 5."

added_short_rules:
  killer: "Elke kooi telt op tot zijn som, zonder herhaling."
  diagonal: "Op een gemarkeerde diagonaal staat niets dubbel."
  hyper: "In een getint venster staat niets dubbel."
  consecutive: "Een balkje verbindt cijfers die 1 verschillen."
  kropki: "Een witte stip verbindt cijfers die 1 verschillen, een zwarte een cijfer en het dubbele."
  xv: "Cijfers bij een X zijn samen 10, bij een V 5."
  greater-than: "Elk teken wijst naar het kleinste cijfer."
  odd-even: "In cirkels staan oneven cijfers, in vierkanten even."
  thermo: "Op elke thermometer lopen de cijfers op vanaf de bol."
  arrow: "De cijfers op een pijl vormen samen het cijfer in de cirkel."
  sandwich: "Een getal aan de rand is de som van de cijfers tussen de 1 en de {last}."
  anti-knight: "Vakjes op een paardensprong van elkaar verschillen."
  anti-king: "Vakjes die elkaar raken, ook met een hoek, verschillen."
  non-consecutive: "Vakjes met een gemeenschappelijke zijde verschillen nooit 1."

all_marked:
  consecutive: "Alle mogelijke balkjes zijn getekend."
  kropki: "Alle mogelijke stippen zijn getekend."
  xv: "Elke mogelijke X en V is getekend."

partly_marked:
  consecutive: "Niet alle balkjes zijn getekend."
  kropki: "Niet alle stippen zijn getekend."
  xv: "Niet elke X en V is getekend."

boards:
  samurai: "Vijf roosters van 9×9 overlappen elkaar: het middelste deelt een blok met elk van de andere."
  twin: "Twee roosters van 9×9 delen één blok."
  butterfly: "Vier roosters van 9×9 overlappen elkaar, één in elke hoek van het vierkant."
  flower: "Vijf roosters van 9×9 overlappen elkaar: één in het midden en één tegen elke rand."
  sohei: "Vier roosters van 9×9 vormen een ring, en elk deelt een blok met het volgende."
  windmill: "Vijf roosters van 9×9 overlappen elkaar: het middelste deelt twee blokken met elk van de andere."
  rules: "Vul de lege vakjes zo in dat per **rooster** in elke rij, elke kolom en elk omlijnd blok {symbols} precies één keer voorkomen. Een gedeeld blok hoort bij elk rooster waarin het ligt. Loopt het ene rooster vast, dan helpt een ander verder."
  short_rules: "Vul per rooster elke rij, elke kolom en elk blok met {symbols}."
  diagonals: "Op de twee diagonalen van een rooster staat niets dubbel."

grids:
  top left: Rooster linksboven
  top: Bovenste rooster
  top right: Rooster rechtsboven
  left: Linkerrooster
  centre: Middelste rooster
  right: Rechterrooster
  bottom left: Rooster linksonder
  bottom: Onderste rooster
  bottom right: Rooster rechtsonder

pages:
  belongs_to: "Dit boek is van"
  tracker: "Mijn voortgang"
  tracker_intro: "Vink een rondje af of kleur het in voor elke puzzel die je oplost."
  also_in_series: "Ook in deze reeks"
  also_by: "Ook van {author}"
  also_available: "Ook verkrijgbaar"
  look_for_series: "Zin in meer? Zoek de andere delen van {series}."
  look_for_author: "Zin in meer? Zoek meer puzzels van {author}."
  time: "Tijd"

cover:
  count: "{count} puzzels"
  levels: "{first} tot {last}"
  large_print: "Grote letters"

symbols:
  pictures: "alle {count} plaatjes"
  letters: "de gegeven letters"
  picture_sudoku: Plaatjessudoku
  word_sudoku: Woordsudoku
  list: "Letters: {list}"
  word: "Woord: {word}"
  word_rule: "Als het diagram vol is, vormen de **getinte vakjes** een woord, van links naar rechts of van boven naar beneden. De letters staan op alfabetische volgorde."
  word_short: "De getinte vakjes vormen een woord."
  next_cell: "Volgende vakje: rij\_{row}, kolom\_{column}."
  examples: "HUIS BOEK WINTER ZONDAG VLINDERS FIETSPAD BLADGROEN VOLKSTUIN"

newspaper:
  number: "Nr. {number}"
  previous_solution: Vorige oplossing
  solution_to: "Oplossing van nr. {number}"
  next_issue: Oplossing in het volgende nummer
  own_solution: Oplossing
  solution_for: "Oplossing van {date}"
  solution_on: "Oplossing op {date}"
  solution_to_on: "Oplossing van nr.\u00A0{number} op {date}"
  previous_solution_on: "Vorige oplossing op {date}"
  unreviewed: Niet beoordeeld
  approved: Goedgekeurd
  rejected: Afgekeurd
  proof_page: "Proef, pagina {page} van {pages}"
  proof_facts: "{level}, score {rating}, {clues} gegeven cijfers"

dates:
  form: "{weekday} {day} {month} {year}"
  first_day: "1"
weekdays: {mon: maandag, tue: dinsdag, wed: woensdag, thu: donderdag, fri: vrijdag, sat: zaterdag, sun: zondag}
months: {jan: januari, feb: februari, mar: maart, apr: april, may: mei, jun: juni, jul: juli,
         aug: augustus, sep: september, oct: oktober, nov: november, dec: december}

player:
  grid: "Sudokurooster; gebruik de pijltjestoetsen en cijfers"
  digits: "Cijfers"
  cell: "Rij {row}, kolom {column}"
  empty: "leeg"
  pause: "Pauze"
  paused: "Verdergaan"
  pencil: "Notities"
  erase: "Wissen"
  undo: "Terug"
  redo: "Vooruit"
  reset: "Opnieuw"
  again: "Opnieuw beginnen"
  again_question: "Opnieuw beginnen?"
  again_notice: "Het rooster en de klok worden gewist."
  cancel: "Annuleren"
  wrong: "Het rooster is vol, maar klopt niet."
  solved: "Opgelost in {time}. Goed gedaan!"
  script: "Zet JavaScript aan om te spelen."
  whole: "Hele puzzel"

steps:
  hints_intro: >-
    Elke hint toont een puzzel op het punt waar je het snelst vastloopt. De getinte vakjes helpen je
    verder. Rijen tel je van boven af en kolommen van links af.
  how_to_intro: >-
    Met deze technieken los je de puzzels in dit boek op. Een *kandidaat* is een cijfer dat nog in
    een vakje past. Een *groep* is een rij, kolom of blok, en twee vakjes *zien* elkaar als ze in
    dezelfde groep liggen. De afbeeldingen tonen alleen de kandidaten die ertoe doen, en het cijfer
    dat je invult is omkaderd.
  place: "{digit} komt in rij\_{row}, kolom\_{column}."
  eliminate: "{digit} kan niet in rij\_{row}, kolom\_{column}."
  place_next: "Daarna: {digit} in rij\_{row}, kolom\_{column}."

examples:
  hidden_single: "Hier ziet elk vakje met een kruis een omcirkelde {digits}."
  naked_single: "Hier sluiten de getinte vakjes alles uit behalve {digits}."
  pointing: "Hier zijn de rondjes de enige plaatsen voor {digits} in hun blok."
  claiming: "Hier zijn de rondjes de enige plaatsen voor {digits} op hun lijn."
  naked_set: "Hier passen in de vakjes met rondjes alleen {digits}."
  hidden_set: "Hier zijn de rondjes de enige plaatsen voor {digits} in de getinte groep."
  fish_in_rows: "Hier zijn de rondjes de enige plaatsen voor {digits} in de rijen {lines}."
  fish_in_columns: "Hier zijn de rondjes de enige plaatsen voor {digits} in de kolommen {lines}."
  wing: "Hier ligt het eerste vakje in {cells}. X en Y zijn {xy}, en Z is\_{z}."
  unique: "Hier zijn de twee cijfers {digits}."
  bug: "Hier wordt het patroon alleen doorbroken in {cells}."
  aligned: "Hier liggen de in te vullen vakjes in {cells}."
  chain: "Begin bij de {digits} in {cells}. Een doorgetrokken pijl maakt een kandidaat waar, een gestippelde maakt hem onwaar."
  two_ends: "Stel dat de {z} niet in {cells} staat. Een doorgetrokken pijl maakt dan een kandidaat waar, een gestippelde maakt hem onwaar."
  remote_pair: "Hier zijn de twee cijfers {digits}. De vakjes met rondjes krijgen het ene, die met zwarte stippen het andere."
  empty_rectangle: "Hier zijn de rondjes de enige plaatsen voor {digits} in hun blok, en de zwarte stippen de enige twee op hun lijn."
  colouring: "Hier gaat het om de\_{digits}. Rondjes tonen de ene kleur, zwarte stippen de andere."
  fins_in_rows: "Hier zijn alle plaatsen voor {digits} in de rijen {lines} gemarkeerd. Een zwarte stip is een vin."
  fins_in_columns: "Hier zijn alle plaatsen voor {digits} in de kolommen {lines} gemarkeerd. Een zwarte stip is een vin."
  hidden_rectangle: "Hier ligt de eerste hoek in {cells}. X is\_{xy}, en Y is\_{z}."
  two_sets: "Hier tonen rondjes de ene set en zwarte stippen de andere. X is\_{x}, en Z is\_{z}."
  three_sets: "Hier tonen vierkantjes de middelste set, en rondjes en zwarte stippen de andere twee. X is\_{x}, Y is\_{y} en Z is\_{z}."
  sue_de_coq: "Hier tonen rondjes waar de lijn en het blok samenkomen. Zwarte stippen komen uit de lijn, vierkantjes uit het blok."
  cage_combination: "Hier is de som van de kooi\_{total}."
  cage_locked: "Hier moet {digits} in een van de rondjes komen."
  innies_outies: "Hier blijft er {total} over voor {cells}."
  difference: "Hier gaat het om {cells}."
  mark_limits: Hier passen alleen de omcirkelde kandidaten bij de tekens.
  unmarked: Hier beperkt de regel voor buren de aangegeven vakjes.
  history: Eerdere stappen hebben al kandidaten geschrapt.
  crossed_out: Schrap de doorgestreepte kandidaten.
  cell: "rij\_{row}, kolom\_{column}"
  and: "{list} en\_{last}"

technique_names:
  hidden-single: Verborgen single
  naked-single: Naakte single
  direct-pointing: Direct wijzend paar
  direct-claiming: Directe blokreductie
  direct-hidden-pair: Direct verborgen paar
  direct-hidden-triple: Direct verborgen trio
  pointing: Wijzend paar
  claiming: Blokreductie
  naked-pair: Naakt paar
  naked-triple: Naakt trio
  naked-quad: Naakt kwartet
  hidden-pair: Verborgen paar
  hidden-triple: Verborgen trio
  hidden-quad: Verborgen kwartet
  x-wing: X-wing
  swordfish: Zwaardvis
  jellyfish: Kwal
  xy-wing: XY-wing
  xyz-wing: XYZ-wing
  unique-rectangle: Unieke rechthoek
  unique-loop: Unieke lus
  bug: Overal twee kandidaten (BUG)
  aligned-pair: Uitgelijnd paar
  aligned-triple: Uitgelijnd trio
  cycle: Kringloop
  forcing-chain: Dwingende keten
  nishio: Nishio
  multiple-chain: Meervoudige ketens
  dynamic-chain: Dynamische keten
  skyscraper: Wolkenkrabber
  two-string-kite: Vlieger
  empty-rectangle: Lege rechthoek
  w-wing: W-wing
  remote-pair: Paar op afstand
  simple-colouring: Eenvoudig kleuren
  finned-x-wing: X-wing met vin
  finned-swordfish: Zwaardvis met vin
  finned-jellyfish: Kwal met vin
  x-chain: X-keten
  xy-chain: XY-keten
  hidden-rectangle: Verborgen rechthoek
  als-xz: Twee bijna vaste sets (ALS-XZ)
  als-xy-wing: Drie bijna vaste sets (ALS-XY-wing)
  sue-de-coq: Sue de Coq
  cage-combination: Kooicombinaties
  cage-locked: Opgesloten in een kooi
  innies-outies: De regel van 45
  innie-outie-difference: Verschil met de regel van 45
  split-cage: Gesplitste kooi
  sum-chain: Somketen
  mark-digits: Wat een teken toelaat
  mark-candidates: Kandidaten bij een teken
  mark-combinations: Manieren om een som te maken
  mark-locked: Vast in een teken
  mark-cluster: Tekens die elkaar raken
  neighbour: Buren
  shadow: Schaduw

techniques:
  hidden-single: Kies een cijfer en een groep waarin het ontbreekt. Sluit elk leeg vakje uit dat dit cijfer al ziet. Blijft er één vakje over, dan komt het cijfer daar.
  naked-single: Kies een leeg vakje en sluit alle cijfers uit die in zijn rij, kolom en blok staan. Blijft er één cijfer over, vul het dan in.
  direct-pointing: Liggen de plaatsen van een cijfer in een blok op één lijn, dan kan het nergens anders op die lijn. Soms houdt het daardoor één plaats over in een naburig blok.
  direct-claiming: Liggen de plaatsen van een cijfer op een lijn in één blok, dan kan het nergens anders in dat blok. Soms houdt het daardoor één plaats over op een naburige lijn.
  direct-hidden-pair: Passen twee cijfers alleen in dezelfde twee vakjes van een groep, dan zijn die vakjes bezet. Soms houdt een derde cijfer daardoor één plaats over.
  direct-hidden-triple: Passen drie cijfers alleen in dezelfde drie vakjes van een groep, dan zijn die vakjes bezet. Soms houdt een vierde cijfer daardoor één plaats over.
  pointing: Liggen de plaatsen van een cijfer in een blok op één lijn, dan komt het op een daarvan. Schrap die kandidaat uit de rest van de lijn.
  claiming: Liggen de plaatsen van een cijfer op een lijn in één blok, dan komt het op een daarvan. Schrap die kandidaat uit de rest van het blok.
  naked-pair: Twee vakjes van een groep met alleen dezelfde twee kandidaten verdelen die onder elkaar. Schrap beide uit de rest van de groep.
  naked-triple: Drie vakjes van een groep met samen maar drie kandidaten gebruiken ze alle drie. Schrap ze uit de rest van de groep.
  naked-quad: Vier vakjes van een groep met samen maar vier kandidaten gebruiken ze alle vier. Schrap ze uit de rest van de groep.
  hidden-pair: Twee cijfers die alleen in dezelfde twee vakjes van een groep passen, vullen die vakjes. Schrap daar alle andere kandidaten.
  hidden-triple: Drie cijfers die in maar drie vakjes van een groep passen, vullen die vakjes. Schrap daar alle andere kandidaten.
  hidden-quad: Vier cijfers die in maar vier vakjes van een groep passen, vullen die vakjes. Schrap daar alle andere kandidaten.
  x-wing: Liggen de plaatsen van een cijfer in twee rijen in dezelfde twee kolommen, schrap het dan uit de rest van die kolommen. Rijen en kolommen kunnen van rol wisselen.
  swordfish: Liggen de plaatsen van een cijfer in drie rijen binnen drie kolommen, schrap het dan uit de rest van die kolommen. Rijen en kolommen kunnen van rol wisselen.
  jellyfish: Liggen de plaatsen van een cijfer in vier rijen binnen vier kolommen, schrap het dan uit de rest van die kolommen. Rijen en kolommen kunnen van rol wisselen.
  xy-wing: Een vakje met X en Y ziet een vakje met X en Z en een met Y en Z. Een van die twee is Z, dus schrap Z uit elk vakje dat ze allebei ziet.
  xyz-wing: Een vakje met X, Y en Z ziet een vakje met X en Z en een met Y en Z. Een van de drie is Z, dus schrap Z uit elk vakje dat ze alle drie ziet.
  unique-rectangle: Vier lege vakjes in twee rijen, twee kolommen en twee blokken kunnen niet alle op dezelfde twee cijfers uitkomen, want dan waren er twee oplossingen. Schrap wat daartoe zou leiden.
  unique-loop: Een langere lus van vakjes met alleen dezelfde twee cijfers zou je op twee manieren kunnen invullen. Er is maar één oplossing, dus schrap wat daartoe zou leiden.
  bug: Had elk leeg vakje twee kandidaten, die elk twee keer in elke groep staan, dan was de oplossing niet uniek. Een van de kandidaten die dit patroon doorbreken is dus waar.
  aligned-pair: Noteer alle manieren om twee vakjes in te vullen, en streep door wat geen kandidaat overlaat in een vakje dat ze allebei zien. Schrap elke kandidaat die in de rest niet voorkomt.
  aligned-triple: Noteer alle manieren om drie vakjes in te vullen, en streep door wat geen kandidaat overlaat in een vakje dat ze alle drie zien. Schrap elke kandidaat die in de rest niet voorkomt.
  cycle: Volg kandidaten die om en om waar en onwaar zijn, tot je terug bent bij het begin. De kring kan maar op twee manieren lopen; schrap wat beide uitsluiten.
  forcing-chain: Stel dat een kandidaat waar is, of onwaar, en volg schakel voor schakel wat daaruit volgt. Spreekt de keten haar eigen begin tegen, dan geldt het omgekeerde.
  nishio: Stel dat een cijfer in een vakje komt, en volg alleen dat cijfer door het diagram. Houdt het in een groep geen plaats over, schrap dan die kandidaat.
  multiple-chain: Probeer elke kandidaat van één vakje, of elke plaats van een cijfer in één groep. Wat uit alle pogingen volgt, is waar.
  dynamic-chain: Als een dwingende keten, maar elke stap bouwt voort op alle vorige. Een tegenspraak weerlegt de aanname; wat in beide gevallen volgt, is waar.
  skyscraper: Een cijfer heeft in twee rijen elk maar twee plaatsen, en van elke rij ligt er één in dezelfde kolom. Daar kan het niet twee keer staan, dus staat het op een van de andere twee. Schrap het uit elk vakje dat die allebei ziet. Rijen en kolommen kunnen van rol wisselen.
  two-string-kite: Een cijfer heeft maar twee plaatsen in een rij en twee in een kolom, en van elk ligt er één in hetzelfde blok. Daar kan het niet twee keer staan, dus staat het op een van de verre uiteinden. Schrap het uit het vakje dat beide uiteinden ziet.
  empty-rectangle: De plaatsen van een cijfer in een blok liggen alle in één rij en één kolom. In een andere kolom heeft het maar twee plaatsen, waarvan één in die rij. Hoe dan ook kan het niet staan waar de rij van de tweede plaats de kolom van het blok kruist. Rijen en kolommen kunnen van rol wisselen.
  w-wing: Twee vakjes hebben alleen de kandidaten X en Z. In een groep heeft X maar twee plaatsen, die elk een van die vakjes zien. Ze zijn dus niet allebei X, en één is Z. Schrap Z uit elk vakje dat ze allebei ziet.
  remote-pair: Vier of meer vakjes hebben alleen dezelfde twee kandidaten en elk ziet het volgende, dus wisselen de twee cijfers elkaar af. Schrap beide uit elk vakje dat er van elke soort één ziet.
  simple-colouring: Heeft een cijfer in een groep maar twee plaatsen, geef die dan verschillende kleuren en ga van daaruit verder. Eén kleur draagt overal het cijfer. Schrap het uit elk vakje dat beide kleuren ziet. Zien twee vakjes van één kleur elkaar, dan is die kleur onwaar.
  finned-x-wing: Een cijfer zou een X-wing vormen als het in één blok niet nog een of twee plaatsen had, de vinnen. Het staat op een vin, of de X-wing geldt. Schrap het uit de vakjes die de X-wing zou vrijmaken en die elke vin zien.
  finned-swordfish: Een cijfer zou een zwaardvis vormen als het in één blok niet nog meer plaatsen had, de vinnen. Het staat op een vin, of de zwaardvis geldt. Schrap het uit de vakjes die de zwaardvis zou vrijmaken en die elke vin zien.
  finned-jellyfish: Een cijfer zou een kwal vormen als het in één blok niet nog meer plaatsen had, de vinnen. Het staat op een vin, of de kwal geldt. Schrap het uit de vakjes die de kwal zou vrijmaken en die elke vin zien.
  x-chain: Zoek groepen waarin een cijfer maar twee plaatsen heeft, en verbind ze via vakjes die elkaar zien. Staat het cijfer niet in het eerste vakje, dan staat het in het laatste. Schrap het uit elk vakje dat beide uiteinden ziet.
  xy-chain: Verbind vakjes met twee kandidaten zo dat elk het volgende ziet en er een kandidaat aan doorgeeft. Moet het laatste Z zijn zodra het eerste dat niet is, dan is een van de uiteinden Z. Schrap Z uit elk vakje dat ze allebei ziet.
  hidden-rectangle: Vier vakjes in twee rijen, twee kolommen en twee blokken kunnen alle X of Y zijn, en één hoek niets anders. In de rij en de kolom van de hoek ertegenover heeft X geen andere plaats. Schrap Y uit die hoek, want anders waren er twee oplossingen.
  als-xz: Vakjes van een groep met één kandidaat meer dan er vakjes zijn, gebruiken ze op één na allemaal. Neem twee van zulke sets waarbij elke X van de ene elke X van de andere ziet. Eén blijft zonder X en bevat dus elk ander gedeeld cijfer Z. Schrap Z uit elk vakje dat elke Z van beide ziet.
  als-xy-wing: Vakjes van een groep met één kandidaat meer dan er vakjes zijn, gebruiken ze op één na allemaal. Zo’n set in het midden strijdt met een tweede om X en met een derde om Y. Hij neemt X of Y, dus bevat een van de andere twee hun gedeelde cijfer Z. Schrap Z uit elk vakje dat elke Z van die twee ziet.
  sue-de-coq: Neem twee of drie vakjes waar een lijn en een blok samenkomen, en voeg vakjes van de lijn en vakjes van het blok toe die onderling geen kandidaat delen. Zijn er evenveel kandidaten als vakjes, dan komt elk één keer voor. Schrap hem uit de rest van de groep waarin al zijn plaatsen liggen.
  cage-combination: Noteer de combinaties van verschillende cijfers die de som van een kooi geven. Twee vakjes met som 4 kunnen alleen 1 en 3 zijn. Schrap de andere kandidaten.
  cage-locked: Komt een cijfer in alle combinaties van een kooi voor, dan staat het in die kooi. Schrap het uit elk vakje dat al zijn plaatsen in de kooi ziet.
  innies-outies: Elke groep heeft dezelfde som, 45 in een diagram van 9×9. Het verschil met de kooien die de groep bedekken is de som van de vakjes die overblijven of uitsteken.
  innie-outie-difference: Vergelijk een of meer groepen met kooien die ze bijna bedekken. De vakjes die overblijven en de vakjes die uitsteken hebben dan een bekend verschil. Schrap elke kandidaat die dat verschil niet kan geven.
  split-cage: De vakjes die in een gebied overblijven of eruit steken hebben een bekende som, als een kooi die niet getekend is. Liggen die van een tweede gebied er allemaal in, dan is het verschil van beide sommen de som van de rest.
  sum-chain: Stel dat een cijfer in een vakje komt, en volg wat de kooien en de totalen van de groepen dan afdwingen. Is een som niet meer te maken, of heeft een vakje of cijfer geen keuze meer, schrap dan die kandidaat.
  mark-digits: Lees een teken met de cijfers die al in zijn vakjes staan. Bij een zwarte stip staat nooit 5, 7 of 9, en het derde vakje van een thermometer is minstens 3. Schrap wat niet bij het teken past.
  mark-candidates: Vergelijk de kandidaten in de vakjes van één teken. Schrap elke kandidaat die in de andere vakjes geen partner heeft.
  mark-combinations: Zoek de manieren om de som van een pijl of sandwich te maken met de kandidaten in zijn vakjes. Schrap elke kandidaat die in geen enkele voorkomt.
  mark-locked: Als elke invulling van een teken hetzelfde cijfer gebruikt, staat dat in een van zijn vakjes. Schrap het uit elk vakje dat al zijn plaatsen daar ziet.
  mark-cluster: Vul een vakje samen met de vakjes waarmee zijn tekens het verbinden, zonder herhaling waar ze elkaar zien. Een vakje dat groter is dan drie andere in zijn blok is minstens 4.
  neighbour: De regels zeggen ook wat buren zonder teken niet mogen zijn. Schrap elke kandidaat die bij niets past wat in het vakje ernaast kan staan.
  shadow: Elk cijfer moet ergens in zijn groep staan. Sluit elke plaats ervan, volgens welke regel ook, dezelfde kandidaat uit, schrap die kandidaat dan.
