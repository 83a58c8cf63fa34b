# Italian. en.yaml explains this file.

levels:
  beginner: Principiante
  easy: Facile
  medium: Medio
  hard: Difficile
  expert: Esperto
  extreme: Diabolico

variants:
  classic: Sudoku
  diagonal: Sudoku diagonale
  hyper: Hyper sudoku
  jigsaw: Sudoku irregolare
  killer: Killer sudoku
  consecutive: Sudoku consecutivo
  kropki: Sudoku kropki
  xv: Sudoku XV
  greater-than: Sudoku maggiore-minore
  odd-even: Sudoku pari e dispari
  thermo: Sudoku termometro
  arrow: Sudoku con frecce
  sandwich: Sudoku sandwich
  anti-knight: Sudoku anticavallo
  anti-king: Sudoku anti-re
  non-consecutive: Sudoku non consecutivo
  samurai: Sudoku samurai
  twin: Sudoku gemello
  butterfly: Sudoku farfalla
  flower: Sudoku fiore
  sohei: Sudoku sohei
  windmill: Sudoku mulino

mix_names:
  form: "Sudoku {list}"
  killer: killer
  diagonal: diagonale
  hyper: hyper
  jigsaw: irregolare
  consecutive: consecutivo
  kropki: kropki
  xv: XV
  greater-than: maggiore-minore
  odd-even: pari e dispari
  thermo: termometro
  arrow: frecce
  sandwich: sandwich
  anti-knight: anticavallo
  anti-king: anti-re
  non-consecutive: non consecutivo
  samurai: samurai
  twin: gemello
  butterfly: farfalla
  flower: fiore
  sohei: sohei
  windmill: mulino

headings:
  contents: Indice
  rules: Come si gioca
  how_to: Tecniche di risoluzione
  puzzles: Schemi
  hints: Suggerimenti
  solutions: Soluzioni

labels:
  puzzle: "Schema {number}"
  range: "Schemi {first}–{last}"
  minutes: "{minutes} min"
  solution_page: "Soluzione a pagina {page}"
  separate_page: "Soluzioni, pagina\_{page}"
  volume: "Volume {number}"
  solutions_page: "Soluzioni a pagina {page}"
  solutions_pages: "Soluzioni alle pagine {first}–{last}"
  separate_pages: "Soluzioni, pagine\_{first}–{last}"
  hints_page: "Aiuti a pagina {page}"
  hints_pages: "Aiuti alle pagine {first}–{last}"
  hint_page: "Aiuto a pagina {page}"
  page: "pag. {page}"
  level_count: "{level}: {count}"
  name: Nome
  date: Data
  week: "Settimana {number}"
  notes: Appunti
  draft: BOZZA
  example: Uno schema
  example_solved: La sua soluzione
  copyright: "© {year} {author}"
  rights: Tutti i diritti riservati.
  isbn: "ISBN {isbn}"
  checked: Ogni schema di questo libro ha una sola soluzione.

rules:
  digits: "i numeri da {first}\_a\_{last}"
  letters: "i simboli {list}"
  classic: >-
    Riempi le caselle vuote in modo che ogni **riga**, ogni **colonna** e ogni **riquadro** contenga
    {symbols}, senza ripetizioni.
  diagonal: >-
    Riempi le caselle vuote in modo che ogni riga, colonna e riquadro contenga {symbols}, senza
    ripetizioni. Lo stesso vale per le due **diagonali** evidenziate.
  hyper: >-
    Riempi le caselle vuote in modo che ogni riga, colonna e riquadro contenga {symbols}, senza
    ripetizioni. Lo stesso vale per le quattro **finestre** ombreggiate.
  jigsaw: >-
    Riempi le caselle vuote in modo che ogni riga, ogni colonna e ogni **settore** dal bordo spesso
    contenga {symbols}, senza ripetizioni.
  killer: >-
    Riempi la griglia in modo che ogni riga, colonna e riquadro contenga {symbols}, senza
    ripetizioni. I numeri di ogni **gabbia** tratteggiata danno come somma il piccolo totale
    nell’angolo, e nessuno vi si ripete.
  advice: >-
    Ogni schema ha una sola soluzione e non serve mai tirare a indovinare. Comincia dove la griglia
    è più piena e scrivi un numero solo quando sai perché va proprio lì.

short_rules:
  classic: "Completa ogni riga, colonna e riquadro con {symbols}."
  diagonal: "Completa ogni riga, colonna, riquadro e diagonale evidenziata con {symbols}."
  hyper: "Completa ogni riga, colonna, riquadro e finestra ombreggiata con {symbols}."
  jigsaw: "Completa ogni riga, colonna e settore con {symbols}."
  killer: "Completa ogni riga, colonna e riquadro con {symbols}. Ogni gabbia dà il suo totale, senza ripetizioni."

added_rules:
  killer: "I numeri di ogni **gabbia** tratteggiata danno come somma il piccolo totale nell’angolo, e nessuno vi si ripete."
  diagonal: "Anche ciascuna delle due **diagonali** evidenziate contiene {symbols}."
  hyper: "Anche ciascuna delle quattro **finestre** ombreggiate contiene {symbols}."
  consecutive: "Una **barra** tra due caselle indica che i loro numeri sono consecutivi, come 4 e 5."
  kropki: "Un **punto bianco** unisce due numeri consecutivi. Un **punto nero** unisce un numero e il suo doppio. Tra 1 e 2 il punto può essere di entrambi i colori."
  xv: "Due numeri separati da una **X** hanno somma 10, e due separati da una **V** hanno somma 5."
  greater-than: "Un **segno** tra due caselle punta verso il numero minore, come in 5\_>\_3."
  odd-even: "Una casella con un **cerchio** contiene un numero dispari, e una con un **quadrato** un numero pari. Le altre caselle sono libere."
  thermo: "Lungo ogni **termometro** i numeri crescono dal bulbo rotondo fino alla punta. Possono crescere di più di 1 alla volta."
  arrow: "I numeri lungo ogni **freccia** danno come somma il numero nel suo cerchio. Possono ripetersi dove le altre regole lo consentono."
  sandwich: "Un **totale fuori dalla griglia** è la somma dei numeri che stanno tra l’1 e il {last} della sua riga o colonna. Un totale di 0 indica che quei due sono vicini."
  anti-knight: "Due caselle a una **mossa di cavallo**, come negli scacchi, devono essere diverse. Il cavallo avanza di due caselle e poi di una di lato, quindi il 4 della figura non può ripetersi su nessuna croce."
  anti-king: "Due caselle a una **mossa di re**, come negli scacchi, devono essere diverse, anche se si toccano solo in un angolo. Quindi il 4 della figura non può ripetersi su nessuna croce."
  non-consecutive: "Due caselle con un lato in comune non contengono mai **numeri consecutivi**: un 4 non è mai accanto a un 3 o a un 5."

added_short_rules:
  killer: "Ogni gabbia dà il suo totale, senza ripetizioni."
  diagonal: "Nulla si ripete su una diagonale evidenziata."
  hyper: "Nulla si ripete in una finestra ombreggiata."
  consecutive: "Una barra unisce numeri consecutivi."
  kropki: "Un punto bianco unisce numeri consecutivi, uno nero un numero e il suo doppio."
  xv: "I numeri uniti da X danno 10, da V danno 5."
  greater-than: "Ogni segno punta verso il numero minore."
  odd-even: "Nei cerchi vanno numeri dispari, nei quadrati pari."
  thermo: "Lungo ogni termometro i numeri crescono dal bulbo."
  arrow: "I numeri di una freccia danno come somma quello nel cerchio."
  sandwich: "Un totale esterno è la somma dei numeri tra l’1 e il {last}."
  anti-knight: "Le caselle a una mossa di cavallo sono diverse."
  anti-king: "Le caselle che si toccano, anche in un angolo, sono diverse."
  non-consecutive: "Le caselle con un lato in comune non differiscono mai di 1."

all_marked:
  consecutive: "Tutte le barre possibili sono indicate."
  kropki: "Tutti i punti possibili sono indicati."
  xv: "Tutte le X e le V possibili sono indicate."

partly_marked:
  consecutive: "Non tutte le barre sono indicate."
  kropki: "Non tutti i punti sono indicati."
  xv: "Non tutte le X e le V sono indicate."

boards:
  samurai: "Cinque griglie 9×9 si sovrappongono: quella centrale ha un riquadro in comune con ciascuna delle altre."
  twin: "Due griglie 9×9 hanno un riquadro in comune."
  butterfly: "Quattro griglie 9×9 si sovrappongono, una in ogni angolo del quadrato."
  flower: "Cinque griglie 9×9 si sovrappongono: una al centro e una lungo ogni bordo."
  sohei: "Quattro griglie 9×9 formano un anello, e ognuna ha un riquadro in comune con la successiva."
  windmill: "Cinque griglie 9×9 si sovrappongono: quella centrale ha due riquadri in comune con ciascuna delle altre."
  rules: "Riempi le caselle vuote in modo che, in ogni **griglia**, ogni riga, colonna e riquadro contenga {symbols}, senza ripetizioni. Un riquadro in comune appartiene a tutte le griglie in cui si trova; se in una non riesci a proseguire, passa a un’altra."
  short_rules: "In ogni griglia, completa ogni riga, colonna e riquadro con {symbols}."
  diagonals: "Nulla si ripete sulle due diagonali di ogni griglia."

grids:
  top left: Griglia in alto a sinistra
  top: Griglia in alto
  top right: Griglia in alto a destra
  left: Griglia a sinistra
  centre: Griglia centrale
  right: Griglia a destra
  bottom left: Griglia in basso a sinistra
  bottom: Griglia in basso
  bottom right: Griglia in basso a destra

pages:
  belongs_to: "Questo libro appartiene a"
  tracker: "I miei progressi"
  tracker_intro: "Spunta o colora un cerchio per ogni schema che risolvi."
  also_in_series: "Nella stessa collana"
  also_by: "Altri libri di {author}"
  also_available: "Disponibili anche"
  look_for_series: "Ti è piaciuto questo libro? Cerca gli altri volumi di {series}."
  look_for_author: "Ti è piaciuto questo libro? Cerca altri schemi di {author}."
  time: "Tempo"

cover:
  count: "{count} schemi"
  levels: "Da {first} a {last}"
  large_print: "Caratteri grandi"

symbols:
  pictures: "le {count} figure"
  letters: "le lettere indicate"
  picture_sudoku: Sudoku con figure
  word_sudoku: Sudoku di parole
  list: "Lettere: {list}"
  word: "Parola: {word}"
  word_rule: "A griglia completa, le **caselle ombreggiate** formano una parola, da sinistra a destra o dall’alto in basso. Le lettere sono date in ordine alfabetico."
  word_short: "Le caselle ombreggiate formano una parola."
  next_cell: "Prossima casella: riga\_{row}, colonna\_{column}."
  examples: "LUNA MARE STRADE CAMINO GIORNALE QUADERNO EDUCATIVO FRAGOLINE"

newspaper:
  number: "N. {number}"
  previous_solution: Soluzione precedente
  solution_to: "Soluzione del n. {number}"
  next_issue: La soluzione nel prossimo numero
  own_solution: Soluzione
  solution_for: "Soluzione di {date}"
  solution_on: "Soluzione in uscita {date}"
  solution_to_on: "Soluzione del n.\u00A0{number} in uscita {date}"
  previous_solution_on: "Soluzione precedente in uscita {date}"
  unreviewed: Da rivedere
  approved: Approvato
  rejected: Scartato
  proof_page: "Bozza, pagina {page} di {pages}"
  proof_facts: "{level}, punteggio {rating}, {clues} numeri dati"

dates:
  form: "{weekday} {day} {month} {year}"
  first_day: "1º"
weekdays: {mon: lunedì, tue: martedì, wed: mercoledì, thu: giovedì, fri: venerdì, sat: sabato, sun: domenica}
months: {jan: gennaio, feb: febbraio, mar: marzo, apr: aprile, may: maggio, jun: giugno, jul: luglio,
         aug: agosto, sep: settembre, oct: ottobre, nov: novembre, dec: dicembre}

player:
  grid: "Griglia di sudoku; usa le frecce e i numeri"
  digits: "Numeri"
  cell: "Riga {row}, colonna {column}"
  empty: "vuota"
  pause: "Pausa"
  paused: "Riprendi"
  pencil: "Note"
  erase: "Cancella"
  undo: "Annulla"
  redo: "Ripeti"
  reset: "Azzera"
  again: "Ricomincia"
  again_question: "Ricominciare?"
  again_notice: "La griglia e il tempo saranno azzerati."
  cancel: "Annulla"
  wrong: "La griglia è piena, ma non è corretta."
  solved: "Risolto in {time}. Complimenti!"
  script: "Attiva JavaScript per giocare."
  whole: "Tutte le griglie"

steps:
  hints_intro: >-
    Ogni suggerimento mostra uno schema nel punto in cui è più facile bloccarsi, con le caselle
    decisive ombreggiate. Le righe si contano dall’alto e le colonne da sinistra.
  how_to_intro: >-
    Queste tecniche risolvono gli schemi del libro. Un *candidato* è un numero che può ancora andare
    in una casella. Un’*unità* è una riga, una colonna o un riquadro, e due caselle *si vedono* quando
    ne hanno una in comune. Le figure mostrano solo i candidati che contano, e il numero da scrivere
    è incorniciato.
  place: "Scrivi {digit} in riga\_{row}, colonna\_{column}."
  eliminate: "Escludi {digit} in riga\_{row}, colonna\_{column}."
  place_next: "Poi: {digit} in riga\_{row}, colonna\_{column}."

examples:
  hidden_single: "Qui ogni casella con una croce vede un {digits} cerchiato."
  naked_single: "Qui le caselle ombreggiate escludono tutto tranne {digits}."
  pointing: "Qui i cerchietti sono gli unici posti per {digits} nel loro riquadro."
  claiming: "Qui i cerchietti sono gli unici posti per {digits} sulla loro linea."
  naked_set: "Qui le caselle con i cerchi possono contenere solo {digits}."
  hidden_set: "Qui i cerchietti sono gli unici posti per {digits} nell’unità ombreggiata."
  fish_in_rows: "Qui i cerchi sono gli unici posti per {digits} nelle righe {lines}."
  fish_in_columns: "Qui i cerchi sono gli unici posti per {digits} nelle colonne {lines}."
  wing: "Qui la prima casella è in {cells}. X e Y sono {xy}, e Z è\_{z}."
  unique: "Qui i due numeri sono {digits}."
  bug: "Qui la regolarità si rompe solo in {cells}."
  aligned: "Qui le caselle da riempire sono in {cells}."
  chain: "Parti dal candidato {digits} in {cells}. Una freccia continua rende vero un candidato, una tratteggiata lo rende falso."
  two_ends: "Supponi che il numero {z} non sia in {cells}. Una freccia continua rende allora vero un candidato, una tratteggiata lo rende falso."
  remote_pair: "Qui i due numeri sono {digits}. Le caselle con i cerchi ne prendono uno, quelle con i dischi neri l’altro."
  empty_rectangle: "Qui i cerchi sono gli unici posti per {digits} nel loro riquadro, e i dischi neri gli unici due sulla loro linea."
  colouring: "Qui il numero è\_{digits}. I cerchi mostrano un colore, i dischi neri l’altro."
  fins_in_rows: "Qui sono segnati tutti i posti per {digits} nelle righe {lines}. Un disco nero è una pinna."
  fins_in_columns: "Qui sono segnati tutti i posti per {digits} nelle colonne {lines}. Un disco nero è una pinna."
  hidden_rectangle: "Qui il primo angolo è in {cells}. X è\_{xy}, e Y è\_{z}."
  two_sets: "Qui i cerchi mostrano un insieme e i dischi neri l’altro. X è\_{x}, e Z è\_{z}."
  three_sets: "Qui i quadrati mostrano l’insieme centrale, i cerchi e i dischi neri gli altri due. X è\_{x}, Y è\_{y} e Z è\_{z}."
  sue_de_coq: "Qui i cerchi sono comuni alla linea e al riquadro. I dischi neri vengono dalla linea, i quadrati dal riquadro."
  cage_combination: "Qui la somma della gabbia è\_{total}."
  cage_locked: "Qui {digits} deve andare in uno dei cerchi."
  innies_outies: "Qui resta una somma di {total} per {cells}."
  difference: "Qui si tratta di {cells}."
  mark_limits: Qui solo i candidati cerchiati rispettano i segni.
  unmarked: Qui la regola delle caselle vicine limita quelle indicate.
  history: I passi precedenti hanno già tolto alcuni candidati.
  crossed_out: Togli i candidati barrati.
  cell: "riga\_{row}, colonna\_{column}"
  and: "{list} e\_{last}"

technique_names:
  hidden-single: Singolo nascosto
  naked-single: Singolo nudo
  direct-pointing: Puntamento diretto
  direct-claiming: Riduzione diretta
  direct-hidden-pair: Coppia nascosta diretta
  direct-hidden-triple: Terna nascosta diretta
  pointing: Puntamento
  claiming: Riduzione del riquadro
  naked-pair: Coppia nuda
  naked-triple: Terna nuda
  naked-quad: Quaterna nuda
  hidden-pair: Coppia nascosta
  hidden-triple: Terna nascosta
  hidden-quad: Quaterna nascosta
  x-wing: X-wing
  swordfish: Swordfish
  jellyfish: Jellyfish
  xy-wing: XY-wing
  xyz-wing: XYZ-wing
  unique-rectangle: Rettangolo unico
  unique-loop: Anello unico
  bug: Due candidati ovunque (BUG)
  aligned-pair: Coppia allineata
  aligned-triple: Terna allineata
  cycle: Ciclo
  forcing-chain: Catena forzata
  nishio: Nishio
  multiple-chain: Catene multiple
  dynamic-chain: Catena dinamica
  skyscraper: Grattacielo
  two-string-kite: Aquilone a due fili
  empty-rectangle: Rettangolo vuoto
  w-wing: W-wing
  remote-pair: Coppia remota
  simple-colouring: Colorazione semplice
  finned-x-wing: X-wing con pinna
  finned-swordfish: Swordfish con pinna
  finned-jellyfish: Jellyfish con pinna
  x-chain: Catena X
  xy-chain: Catena XY
  hidden-rectangle: Rettangolo nascosto
  als-xz: Due insiemi quasi chiusi (ALS-XZ)
  als-xy-wing: Tre insiemi quasi chiusi (ALS-XY-wing)
  sue-de-coq: Sue de Coq
  cage-combination: Combinazioni di una gabbia
  cage-locked: Numero bloccato in una gabbia
  innies-outies: Regola del 45
  innie-outie-difference: Differenza con la regola del 45
  split-cage: Gabbia divisa
  sum-chain: Catena di somme
  mark-digits: Ciò che un segno permette
  mark-candidates: Candidati di un segno
  mark-combinations: Modi di fare una somma
  mark-locked: Bloccato in un segno
  mark-cluster: Segni che si toccano
  neighbour: Caselle vicine
  shadow: Ombra

techniques:
  hidden-single: Scegli un numero e un’unità in cui manca. Escludi ogni casella vuota che vede già quel numero. Se ne resta una sola, il numero va lì.
  naked-single: Scegli una casella vuota ed escludi tutti i numeri della sua riga, della sua colonna e del suo riquadro. Se ne resta uno solo, scrivilo.
  direct-pointing: Se i posti di un numero in un riquadro stanno su una sola linea, non può andare altrove su quella linea. Così può restargli un solo posto in un riquadro vicino.
  direct-claiming: Se i posti di un numero su una linea stanno in un solo riquadro, non può andare altrove in quel riquadro. Così può restargli un solo posto su una linea vicina.
  direct-hidden-pair: Se due numeri entrano solo nelle stesse due caselle di un’unità, quelle caselle sono occupate. Così a un terzo numero può restare un solo posto.
  direct-hidden-triple: Se tre numeri entrano solo nelle stesse tre caselle di un’unità, quelle caselle sono occupate. Così a un quarto numero può restare un solo posto.
  pointing: Se i posti di un numero in un riquadro stanno su una sola linea, ne occupa per forza uno. Togli quel candidato dal resto della linea.
  claiming: Se i posti di un numero su una linea stanno in un solo riquadro, ne occupa per forza uno. Togli quel candidato dal resto del riquadro.
  naked-pair: Due caselle di un’unità che hanno solo gli stessi due candidati se li dividono. Toglili entrambi dal resto dell’unità.
  naked-triple: Tre caselle di un’unità che hanno in tutto solo tre candidati li usano tutti. Toglili dal resto dell’unità.
  naked-quad: Quattro caselle di un’unità che hanno in tutto solo quattro candidati li usano tutti. Toglili dal resto dell’unità.
  hidden-pair: Due numeri che entrano solo nelle stesse due caselle di un’unità le occupano. Togli gli altri candidati da quelle caselle.
  hidden-triple: Tre numeri che entrano solo in tre caselle di un’unità le occupano. Togli gli altri candidati da quelle caselle.
  hidden-quad: Quattro numeri che entrano solo in quattro caselle di un’unità le occupano. Togli gli altri candidati da quelle caselle.
  x-wing: Se i posti di un numero in due righe stanno nelle stesse due colonne, toglilo dal resto di quelle colonne. Righe e colonne possono scambiarsi i ruoli.
  swordfish: Se i posti di un numero in tre righe stanno in sole tre colonne, toglilo dal resto di quelle colonne. Righe e colonne possono scambiarsi i ruoli.
  jellyfish: Se i posti di un numero in quattro righe stanno in sole quattro colonne, toglilo dal resto di quelle colonne. Righe e colonne possono scambiarsi i ruoli.
  xy-wing: Una casella con X e Y ne vede una con X e Z e un’altra con Y e Z. Una di queste due è Z, quindi togli Z da ogni casella che le vede entrambe.
  xyz-wing: Una casella con X, Y e Z ne vede una con X e Z e un’altra con Y e Z. Una delle tre è Z, quindi togli Z da ogni casella che le vede tutte.
  unique-rectangle: Quattro caselle vuote in due righe, due colonne e due riquadri non possono ridursi agli stessi due numeri, o le soluzioni sarebbero due. Togli ciò che porterebbe a questo.
  unique-loop: Un anello più lungo di caselle ridotte agli stessi due numeri si potrebbe riempire in due modi. La soluzione è una sola, quindi togli ciò che porterebbe a questo.
  bug: Se ogni casella vuota avesse due candidati, presenti due volte in ogni unità, la soluzione non sarebbe unica. Quindi uno dei candidati che rompono questa regolarità è vero.
  aligned-pair: Elenca i modi di riempire due caselle e scarta quelli che lascerebbero senza candidati una casella vista da entrambe. Togli ogni candidato che non compare nei modi rimasti.
  aligned-triple: Elenca i modi di riempire tre caselle e scarta quelli che lascerebbero senza candidati una casella vista da tutte. Togli ogni candidato che non compare nei modi rimasti.
  cycle: Segui candidati veri e falsi a turno fino a tornare all’inizio. Il ciclo si può risolvere solo in due modi; togli ciò che entrambi escludono.
  forcing-chain: Supponi che un candidato sia vero, o falso, e seguine le conseguenze passo dopo passo. Se la catena contraddice il suo inizio, vale il contrario.
  nishio: Supponi che un numero vada in una casella e segui solo quel numero nella griglia. Se in un’unità non gli resta alcun posto, togli quel candidato.
  multiple-chain: Prova ogni candidato di una casella, oppure ogni posto di un numero in un’unità. Ciò che risulta da tutte le prove è vero.
  dynamic-chain: Come una catena forzata, ma ogni passo si appoggia a tutti i precedenti. Una contraddizione smentisce l’ipotesi; ciò che risulta in entrambi i casi è vero.
  skyscraper: Un numero ha due soli posti in ciascuna di due righe, e un posto per riga sta nella stessa colonna. Non può occuparli entrambi, quindi occupa uno degli altri due. Toglilo da ogni casella che vede questi ultimi. Righe e colonne possono scambiarsi i ruoli.
  two-string-kite: Un numero ha due soli posti in una riga e due in una colonna, e uno per parte sta nello stesso riquadro. Non può occuparli entrambi, quindi occupa uno degli estremi lontani. Toglilo dalla casella che vede entrambi gli estremi.
  empty-rectangle: I posti di un numero in un riquadro stanno tutti su una riga e una colonna. In un’altra colonna ha due soli posti, uno dei quali su quella riga. In ogni caso non può andare dove la riga del secondo posto incrocia la colonna del riquadro. Righe e colonne possono scambiarsi i ruoli.
  w-wing: Due caselle hanno solo i candidati X e Z. In un’unità X ha due soli posti, e ciascuno vede una di quelle caselle. Non possono essere entrambe X, quindi una è Z. Togli Z da ogni casella che le vede entrambe.
  remote-pair: Quattro o più caselle hanno solo gli stessi due candidati, e ognuna vede la successiva, quindi i due numeri si alternano. Toglili entrambi da ogni casella che ne vede una per tipo.
  simple-colouring: Dove un numero ha due soli posti in un’unità, colorali in modo opposto e prosegui da lì. Uno dei colori porta ovunque il numero. Toglilo da ogni casella che vede entrambi i colori. Se due caselle di un colore si vedono, quel colore è falso.
  finned-x-wing: Un numero formerebbe un X-wing se non avesse uno o due posti in più in un riquadro, le pinne. O sta su una pinna, o l’X-wing vale. Toglilo dalle caselle che l’X-wing libererebbe e che vedono tutte le pinne.
  finned-swordfish: Un numero formerebbe uno swordfish se non avesse qualche posto in più in un riquadro, le pinne. O sta su una pinna, o lo swordfish vale. Toglilo dalle caselle che lo swordfish libererebbe e che vedono tutte le pinne.
  finned-jellyfish: Un numero formerebbe un jellyfish se non avesse qualche posto in più in un riquadro, le pinne. O sta su una pinna, o il jellyfish vale. Toglilo dalle caselle che il jellyfish libererebbe e che vedono tutte le pinne.
  x-chain: Cerca le unità in cui un numero ha due soli posti e collegale tramite caselle che si vedono. Se il numero non è nella prima casella, è nell’ultima. Toglilo da ogni casella che vede entrambi gli estremi.
  xy-chain: Collega caselle con due candidati in modo che ognuna veda la successiva e le passi un candidato. Se l’ultima deve essere Z quando la prima non lo è, uno degli estremi è Z. Togli Z da ogni casella che li vede entrambi.
  hidden-rectangle: Quattro caselle in due righe, due colonne e due riquadri possono essere X o Y, e un angolo nient’altro. Nella riga e nella colonna dell’angolo opposto, X non ha altri posti. Togli Y dall’angolo opposto, o le soluzioni sarebbero due.
  als-xz: Se alcune caselle di un’unità hanno un candidato in più del loro numero, li usano tutti tranne uno. Prendi due insiemi così, in cui ogni X dell’uno vede ogni X dell’altro. Uno resta senza X, quindi contiene ogni altro numero comune Z. Togli Z da ogni casella che vede tutti gli Z di entrambi.
  als-xy-wing: Se alcune caselle di un’unità hanno un candidato in più del loro numero, li usano tutti tranne uno. Un insieme così, quello centrale, contende X a un secondo e Y a un terzo. Prende X o Y, quindi uno degli altri due contiene il loro numero comune Z. Togli Z da ogni casella che vede tutti gli Z di quei due.
  sue-de-coq: A due o tre caselle comuni a una linea e a un riquadro aggiungi caselle della linea e caselle del riquadro, senza candidati comuni alle due aggiunte. Se i candidati sono quanti le caselle, ognuno si usa una volta. Toglilo dal resto dell’unità che contiene tutti i suoi posti.
  cage-combination: Elenca i gruppi di numeri diversi che danno il totale di una gabbia. Due caselle con somma 4 possono essere solo 1 e 3. Togli gli altri candidati.
  cage-locked: Se un numero compare in tutte le combinazioni di una gabbia, la gabbia lo contiene. Toglilo da ogni casella che vede tutti i suoi posti nella gabbia.
  innies-outies: Tutte le unità hanno la stessa somma, 45 in una griglia 9×9. La differenza con le gabbie che ne coprono una è la somma delle caselle che avanzano o che sporgono.
  innie-outie-difference: Si confronta un’unità, o più di una, con gabbie che quasi la coprono. Le caselle che avanzano e quelle che sporgono differiscono allora di una quantità nota. Si elimina ogni candidato che non può dare quella differenza.
  split-cage: Le caselle che avanzano in un’area, o che ne sporgono, hanno una somma nota, come una gabbia non disegnata. Se quelle di una seconda area sono tutte tra esse, la differenza delle due somme è la somma delle restanti.
  sum-chain: Si suppone che un numero vada in una casella e si segue ciò che impongono le gabbie e i totali delle unità. Se una somma diventa impossibile, o una casella o un numero resta senza scelta, si elimina quel candidato.
  mark-digits: Un segno si legge con i numeri già presenti nelle sue caselle. Un punto nero non ha mai 5, 7 o 9, e la terza casella di un termometro vale almeno 3. Si elimina ciò che non rispetta il segno.
  mark-candidates: Si confrontano i candidati nelle caselle di un segno. Si elimina quello che non ha un compagno nelle altre.
  mark-combinations: Si elencano i modi di fare la somma di una freccia o di un sandwich con i candidati delle sue caselle. Si elimina quello che non compare in nessuno.
  mark-locked: Se ogni modo di rispettare un segno usa un numero, questo sta in una delle sue caselle. Si elimina da ogni casella che vede tutti i suoi posti.
  mark-cluster: Una casella si riempie insieme a quelle a cui i suoi segni la uniscono, senza ripetizioni dove si vedono. Una casella maggiore di altre tre del suo riquadro vale almeno 4.
  neighbour: Le regole dicono anche che cosa non possono essere due caselle vicine senza segno. Si elimina il candidato che non si accorda con nulla di ciò che può stare accanto.
  shadow: Ogni numero deve stare da qualche parte nella sua unità. Se ognuno dei suoi posti esclude lo stesso candidato, per una regola qualsiasi, quel candidato si elimina.
