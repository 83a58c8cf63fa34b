# French. en.yaml explains this file.

levels:
  beginner: Débutant
  easy: Facile
  medium: Moyen
  hard: Difficile
  expert: Expert
  extreme: Diabolique

variants:
  classic: Sudoku
  diagonal: Sudoku diagonal
  hyper: Hyper sudoku
  jigsaw: Sudoku irrégulier
  killer: Sudoku killer
  consecutive: Sudoku consécutif
  kropki: Sudoku kropki
  xv: Sudoku XV
  greater-than: Sudoku comparaison
  odd-even: Sudoku pair-impair
  thermo: Sudoku thermomètre
  arrow: Sudoku à flèches
  sandwich: Sudoku sandwich
  anti-knight: Sudoku anti-cavalier
  anti-king: Sudoku anti-roi
  non-consecutive: Sudoku non consécutif
  samurai: Sudoku samouraï
  twin: Sudoku jumeau
  butterfly: Sudoku papillon
  flower: Sudoku fleur
  sohei: Sudoku sohei
  windmill: Sudoku moulin

mix_names:
  form: "Sudoku {list}"
  killer: killer
  diagonal: diagonal
  hyper: hyper
  jigsaw: irrégulier
  consecutive: consécutif
  kropki: kropki
  xv: XV
  greater-than: comparaison
  odd-even: pair-impair
  thermo: thermomètre
  arrow: flèches
  sandwich: sandwich
  anti-knight: anti-cavalier
  anti-king: anti-roi
  non-consecutive: non consécutif
  samurai: samouraï
  twin: jumeau
  butterfly: papillon
  flower: fleur
  sohei: sohei
  windmill: moulin

headings:
  contents: Sommaire
  rules: Règles du jeu
  how_to: Techniques de résolution
  puzzles: Grilles
  hints: Indices
  solutions: Solutions

labels:
  puzzle: "Grille {number}"
  range: "Grilles {first} à {last}"
  minutes: "{minutes} min"
  solution_page: "Solution page {page}"
  separate_page: "Livret de solutions, page\_{page}"
  volume: "Volume {number}"
  solutions_page: "Solutions page {page}"
  solutions_pages: "Solutions pages {first}–{last}"
  separate_pages: "Livret de solutions, pages\_{first}–{last}"
  hints_page: "Indices page {page}"
  hints_pages: "Indices pages {first}–{last}"
  hint_page: "Indice page {page}"
  page: "p. {page}"
  level_count: "{level}\_: {count}"
  name: Nom
  date: Date
  week: "Semaine {number}"
  notes: Notes
  draft: ÉPREUVE
  example: Une grille
  example_solved: Sa solution
  copyright: "© {year} {author}"
  rights: Tous droits réservés.
  isbn: "ISBN {isbn}"
  checked: Chaque grille de ce livre a une seule solution.

rules:
  digits: "les nombres de {first}\_à\_{last}"
  letters: "les symboles {list}"
  classic: >-
    Complétez la grille pour que chaque **ligne**, chaque **colonne** et chaque **bloc** contienne
    une seule fois {symbols}.
  diagonal: >-
    Complétez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne une seule fois
    {symbols}. Il en va de même pour les deux **diagonales** marquées.
  hyper: >-
    Complétez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne une seule fois
    {symbols}. Il en va de même pour les quatre **fenêtres** grisées.
  jigsaw: >-
    Complétez la grille pour que chaque ligne, chaque colonne et chaque **région** au trait épais
    contienne une seule fois {symbols}.
  killer: >-
    Complétez la grille pour que chaque ligne, chaque colonne et chaque bloc contienne une seule fois
    {symbols}. Les nombres de chaque **cage** en pointillé ont pour somme le petit total inscrit dans
    son coin, et aucun ne s’y répète.
  advice: >-
    Chaque grille a une seule solution, et il n’est jamais nécessaire de deviner. Commencez là où la
    grille est la plus remplie, et n’inscrivez un nombre que lorsque vous en êtes sûr.

short_rules:
  classic: "Placez {symbols} dans chaque ligne, colonne et bloc."
  diagonal: "Placez {symbols} dans chaque ligne, colonne, bloc et diagonale marquée."
  hyper: "Placez {symbols} dans chaque ligne, colonne, bloc et fenêtre grisée."
  jigsaw: "Placez {symbols} dans chaque ligne, colonne et région."
  killer: "Placez {symbols} dans chaque ligne, colonne et bloc. Chaque cage donne son total, sans répétition."

added_rules:
  killer: "Les nombres de chaque **cage** en pointillé ont pour somme le petit total inscrit dans son coin, et aucun ne s’y répète."
  diagonal: "Chacune des deux **diagonales** marquées contient aussi {symbols}."
  hyper: "Chacune des quatre **fenêtres** grisées contient aussi {symbols}."
  consecutive: "Une **barre** entre deux cases indique que leurs nombres se suivent, comme 4 et 5."
  kropki: "Un **point blanc** relie deux nombres qui se suivent. Un **point noir** relie un nombre et son double. Entre 1 et 2, le point peut être blanc ou noir."
  xv: "Deux nombres séparés par un **X** ont pour somme 10, et deux nombres séparés par un **V** ont pour somme 5."
  greater-than: "Un **signe** entre deux cases pointe vers le plus petit nombre, comme dans 5\_>\_3."
  odd-even: "Une case marquée d’un **cercle** contient un nombre impair, et une case marquée d’un **carré** un nombre pair. Les autres cases sont libres."
  thermo: "Le long de chaque **thermomètre**, les nombres augmentent du réservoir rond jusqu’à l’extrémité. Ils peuvent augmenter de plus de 1 à la fois."
  arrow: "Les nombres placés sur une **flèche** ont pour somme le nombre inscrit dans son cercle. Ils peuvent se répéter si les autres règles le permettent."
  sandwich: "Un **total hors de la grille** est la somme des nombres situés entre le 1 et le {last} de sa ligne ou de sa colonne. Un total de 0 indique que ces deux-là sont côte à côte."
  anti-knight: "Deux cases séparées par un **saut de cavalier**, comme aux échecs, doivent être différentes. Le cavalier avance de deux cases puis d’une sur le côté\_: le 4 du schéma ne peut donc figurer sur aucune croix."
  anti-king: "Deux cases séparées par un **pas de roi**, comme aux échecs, doivent être différentes, même si elles ne se touchent que par un coin. Le 4 du schéma ne peut donc figurer sur aucune croix."
  non-consecutive: "Deux cases qui ont un côté commun ne contiennent jamais des **nombres consécutifs**\_: un 4 n’est jamais voisin d’un 3 ni d’un 5."

added_short_rules:
  killer: "Chaque cage donne son total, sans répétition."
  diagonal: "Rien ne se répète sur une diagonale marquée."
  hyper: "Rien ne se répète dans une fenêtre grisée."
  consecutive: "Une barre relie deux nombres qui se suivent."
  kropki: "Un point blanc relie deux nombres qui se suivent, un point noir un nombre et son double."
  xv: "Deux nombres reliés par un X font 10, par un V, 5."
  greater-than: "Chaque signe pointe vers le plus petit nombre."
  odd-even: "Les cercles sont impairs, les carrés pairs."
  thermo: "Sur chaque thermomètre, les nombres augmentent depuis le réservoir."
  arrow: "Les nombres d’une flèche ont pour somme celui de son cercle."
  sandwich: "Un total extérieur est la somme des nombres situés entre le 1 et le {last}."
  anti-knight: "Deux cases à un saut de cavalier sont différentes."
  anti-king: "Deux cases qui se touchent, même par un coin, sont différentes."
  non-consecutive: "Deux cases ayant un côté commun ne diffèrent jamais de 1."

all_marked:
  consecutive: "Toutes les barres possibles sont indiquées."
  kropki: "Tous les points possibles sont indiqués."
  xv: "Tous les X et V possibles sont indiqués."

partly_marked:
  consecutive: "Certaines barres peuvent manquer."
  kropki: "Certains points peuvent manquer."
  xv: "Certains X et V peuvent manquer."

boards:
  samurai: "Cinq grilles de 9×9 se chevauchent\_: celle du centre partage un bloc avec chacune des autres."
  twin: "Deux grilles de 9×9 partagent un bloc."
  butterfly: "Quatre grilles de 9×9 se chevauchent, une dans chaque coin du carré."
  flower: "Cinq grilles de 9×9 se chevauchent\_: une au centre et une contre chaque bord."
  sohei: "Quatre grilles de 9×9 forment un anneau, et chacune partage un bloc avec la suivante."
  windmill: "Cinq grilles de 9×9 se chevauchent\_: celle du centre partage deux blocs avec chacune des autres."
  rules: "Complétez chaque **grille** pour que chaque ligne, colonne et bloc contienne une seule fois {symbols}. Un bloc commun appartient à toutes les grilles où il se trouve\_; quand une grille résiste, passez à une autre."
  short_rules: "Dans chaque grille, placez {symbols} dans chaque ligne, colonne et bloc."
  diagonals: "Rien ne se répète sur les deux diagonales d’une grille."

grids:
  top left: Grille en haut à gauche
  top: Grille du haut
  top right: Grille en haut à droite
  left: Grille de gauche
  centre: Grille du centre
  right: Grille de droite
  bottom left: Grille en bas à gauche
  bottom: Grille du bas
  bottom right: Grille en bas à droite

pages:
  belongs_to: "Ce livre appartient à"
  tracker: "Ma progression"
  tracker_intro: "Cochez ou coloriez un cercle pour chaque grille résolue."
  also_in_series: "Dans la même collection"
  also_by: "Également de {author}"
  also_available: "Également disponibles"
  look_for_series: "Ce livre vous a plu\_? Découvrez les autres volumes de {series}."
  look_for_author: "Ce livre vous a plu\_? Découvrez les autres grilles de {author}."
  time: "Temps"

cover:
  count: "{count} grilles"
  levels: "{first} à {last}"
  large_print: "Gros caractères"

symbols:
  pictures: "les {count} images"
  letters: "les lettres indiquées"
  picture_sudoku: Sudoku en images
  word_sudoku: Sudoku de lettres
  list: "Lettres\_: {list}"
  word: "Mot\_: {word}"
  word_rule: "Une fois la grille remplie, les **cases teintées** forment un mot, de gauche à droite ou de haut en bas. Les lettres sont données dans l’ordre alphabétique."
  word_short: "Les cases teintées forment un mot."
  next_cell: "Prochaine case\_: ligne\_{row}, colonne\_{column}."
  examples: "CHAT LUNE JARDIN MAISON TRIANGLE DIMANCHE BOULANGER CHAMPIONS"

newspaper:
  number: "N° {number}"
  previous_solution: Solution précédente
  solution_to: "Solution du n° {number}"
  next_issue: Solution dans le prochain numéro
  own_solution: Solution
  solution_for: "Solution du {date}"
  solution_on: "Solution le {date}"
  solution_to_on: "Solution du n°\u00A0{number} le {date}"
  previous_solution_on: "Solution précédente le {date}"
  unreviewed: À vérifier
  approved: Approuvée
  rejected: Refusée
  proof_page: "Épreuve, page {page} sur {pages}"
  proof_facts: "{level}, cote {rating}, {clues} chiffres donnés"

dates:
  form: "{weekday} {day} {month} {year}"
  first_day: 1er
weekdays: {mon: lundi, tue: mardi, wed: mercredi, thu: jeudi, fri: vendredi, sat: samedi, sun: dimanche}
months: {jan: janvier, feb: février, mar: mars, apr: avril, may: mai, jun: juin, jul: juillet,
         aug: août, sep: septembre, oct: octobre, nov: novembre, dec: décembre}

player:
  grid: "Grille de sudoku\_; utilisez les flèches et les chiffres"
  digits: "Chiffres"
  cell: "Ligne {row}, colonne {column}"
  empty: "vide"
  pause: "Pause"
  paused: "Reprendre"
  pencil: "Notes"
  erase: "Effacer"
  undo: "Annuler"
  redo: "Rétablir"
  reset: "Rejouer"
  again: "Recommencer"
  again_question: "Recommencer\_?"
  again_notice: "La grille et le chronomètre seront remis à zéro."
  cancel: "Annuler"
  wrong: "La grille est pleine, mais elle n’est pas juste."
  solved: "Résolu en {time}. Bravo\_!"
  script: "Activez JavaScript pour jouer."
  whole: "Toutes les grilles"

steps:
  hints_intro: >-
    Chaque indice montre une grille au moment où l’on risque le plus de bloquer. Les cases grisées
    permettent de continuer. Les lignes se comptent depuis le haut, les colonnes depuis la gauche.
  how_to_intro: >-
    Ces techniques permettent de résoudre les grilles de ce livre. Un *candidat* est un nombre encore
    possible dans une case. Une *zone* est une ligne, une colonne ou un bloc, et deux cases *se
    voient* quand elles sont dans la même zone. Les figures ne montrent que les candidats utiles, et
    le nombre à inscrire est encadré.
  place: "Le {digit} va en ligne\_{row}, colonne\_{column}."
  eliminate: "Le {digit} est exclu en ligne\_{row}, colonne\_{column}."
  place_next: "À inscrire ensuite\_: {digit} en ligne\_{row}, colonne\_{column}."

examples:
  hidden_single: "Ici, chaque case marquée d’une croix voit un {digits} cerclé."
  naked_single: "Ici, les cases grisées excluent tout sauf le {digits}."
  pointing: "Ici, les petits cercles sont les seules places du {digits} dans leur bloc."
  claiming: "Ici, les petits cercles sont les seules places du {digits} dans leur rangée."
  naked_set: "Ici, les cases aux candidats cerclés n’admettent que {digits}."
  hidden_set: "Ici, les petits cercles sont les seules places de {digits} dans la zone grisée."
  fish_in_rows: "Ici, les cercles sont les seules places du {digits} dans les lignes {lines}."
  fish_in_columns: "Ici, les cercles sont les seules places du {digits} dans les colonnes {lines}."
  wing: "Ici, la première case est en {cells}. X et Y valent {xy}, et Z vaut\_{z}."
  unique: "Ici, les deux nombres sont {digits}."
  bug: "Ici, le motif n’est rompu qu’en {cells}."
  aligned: "Ici, les cases à remplir sont en {cells}."
  chain: "Partez du {digits} en {cells}. Une flèche pleine rend un candidat vrai, une flèche en pointillé le rend faux."
  two_ends: "Supposez que le {z} ne soit pas en {cells}. Une flèche pleine rend alors un candidat vrai, une flèche en pointillé le rend faux."
  remote_pair: "Ici, les deux nombres sont {digits}. Les cases à cercles prennent l’un, celles à pastilles noires l’autre."
  empty_rectangle: "Ici, les cercles sont les seules places du {digits} dans leur bloc, et les pastilles noires les deux seules dans leur rangée."
  colouring: "Ici, le nombre est\_{digits}. Les cercles montrent une couleur, les pastilles noires l’autre."
  fins_in_rows: "Ici, toutes les places du {digits} dans les lignes {lines} sont marquées. Une pastille noire est une nageoire."
  fins_in_columns: "Ici, toutes les places du {digits} dans les colonnes {lines} sont marquées. Une pastille noire est une nageoire."
  hidden_rectangle: "Ici, le premier coin est en {cells}. X vaut\_{xy}, et Y vaut\_{z}."
  two_sets: "Ici, les cercles montrent un ensemble et les pastilles noires l’autre. X vaut\_{x}, et Z vaut\_{z}."
  three_sets: "Ici, les carrés montrent l’ensemble central, les cercles et les pastilles noires les deux autres. X vaut\_{x}, Y vaut\_{y} et Z vaut\_{z}."
  sue_de_coq: "Ici, les cercles sont communs à la rangée et au bloc. Les pastilles noires viennent de la rangée, et les carrés du bloc."
  cage_combination: "Ici, la cage a pour somme\_{total}."
  cage_locked: "Ici, le {digits} occupe forcément l’un des cercles."
  innies_outies: "Ici, il reste {total} pour {cells}."
  difference: "Ici, il s’agit de {cells}."
  mark_limits: Ici, seuls les candidats entourés respectent les signes.
  unmarked: Ici, la règle des voisines limite les cases indiquées.
  history: Les étapes précédentes ont déjà retiré des candidats.
  crossed_out: Retirez les candidats barrés.
  cell: "ligne\_{row}, colonne\_{column}"
  and: "{list} et\_{last}"

technique_names:
  hidden-single: Singleton caché
  naked-single: Singleton nu
  direct-pointing: Pointage direct
  direct-claiming: Réduction directe
  direct-hidden-pair: Paire cachée directe
  direct-hidden-triple: Triplet caché direct
  pointing: Pointage
  claiming: Réduction de bloc
  naked-pair: Paire nue
  naked-triple: Triplet nu
  naked-quad: Quadruplet nu
  hidden-pair: Paire cachée
  hidden-triple: Triplet caché
  hidden-quad: Quadruplet caché
  x-wing: X-wing
  swordfish: Espadon
  jellyfish: Méduse
  xy-wing: XY-wing
  xyz-wing: XYZ-wing
  unique-rectangle: Rectangle unique
  unique-loop: Boucle unique
  bug: Deux candidats partout (BUG)
  aligned-pair: Paire alignée
  aligned-triple: Triplet aligné
  cycle: Cycle
  forcing-chain: Chaîne forcée
  nishio: Nishio
  multiple-chain: Chaînes multiples
  dynamic-chain: Chaîne dynamique
  skyscraper: Gratte-ciel
  two-string-kite: Cerf-volant
  empty-rectangle: Rectangle vide
  w-wing: W-wing
  remote-pair: Paires éloignées
  simple-colouring: Coloriage simple
  finned-x-wing: X-wing à nageoire
  finned-swordfish: Espadon à nageoire
  finned-jellyfish: Méduse à nageoire
  x-chain: Chaîne X
  xy-chain: Chaîne XY
  hidden-rectangle: Rectangle caché
  als-xz: Deux ensembles presque complets (ALS-XZ)
  als-xy-wing: Trois ensembles presque complets (ALS-XY-wing)
  sue-de-coq: Sue de Coq
  cage-combination: Combinaisons d’une cage
  cage-locked: Nombre lié à une cage
  innies-outies: Cases rentrantes et sortantes
  innie-outie-difference: Écart des rentrantes et sortantes
  split-cage: Cage scindée
  sum-chain: Chaîne de sommes
  mark-digits: Ce qu’un signe permet
  mark-candidates: Candidats d’un signe
  mark-combinations: Façons de faire une somme
  mark-locked: Bloqué dans un signe
  mark-cluster: Signes qui se touchent
  neighbour: Voisines
  shadow: Ombre

techniques:
  hidden-single: Choisissez un nombre et une zone où il manque. Écartez chaque case qui voit déjà ce nombre. S’il ne reste qu’une case, il va là.
  naked-single: Choisissez une case vide et écartez tous les nombres de sa ligne, de sa colonne et de son bloc. S’il n’en reste qu’un, inscrivez-le.
  direct-pointing: Quand les places d’un nombre dans un bloc sont alignées, il est exclu du reste de cette rangée. Il peut alors ne lui rester qu’une place dans un bloc voisin.
  direct-claiming: Quand les places d’un nombre dans une rangée sont dans un même bloc, il est exclu du reste du bloc. Il peut alors ne lui rester qu’une place dans une rangée voisine.
  direct-hidden-pair: Quand deux nombres ne vont que dans les deux mêmes cases d’une zone, ces cases sont prises. Un troisième nombre peut alors n’avoir plus qu’une place.
  direct-hidden-triple: Quand trois nombres ne vont que dans les trois mêmes cases d’une zone, ces cases sont prises. Un quatrième nombre peut alors n’avoir plus qu’une place.
  pointing: Quand les places d’un nombre dans un bloc sont alignées, il occupe l’une d’elles. Retirez ce candidat du reste de la rangée.
  claiming: Quand les places d’un nombre dans une rangée sont dans un même bloc, il occupe l’une d’elles. Retirez ce candidat du reste du bloc.
  naked-pair: Deux cases d’une zone qui n’ont que les deux mêmes candidats se les partagent. Retirez-les du reste de la zone.
  naked-triple: Trois cases d’une zone qui n’ont à elles toutes que trois candidats les prennent tous. Retirez-les du reste de la zone.
  naked-quad: Quatre cases d’une zone qui n’ont à elles toutes que quatre candidats les prennent tous. Retirez-les du reste de la zone.
  hidden-pair: Deux nombres qui ne vont que dans les deux mêmes cases d’une zone les occupent. Retirez les autres candidats de ces cases.
  hidden-triple: Trois nombres qui ne vont que dans trois cases d’une zone les occupent. Retirez les autres candidats de ces cases.
  hidden-quad: Quatre nombres qui ne vont que dans quatre cases d’une zone les occupent. Retirez les autres candidats de ces cases.
  x-wing: Quand les places d’un nombre dans deux lignes sont dans les deux mêmes colonnes, retirez-le du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
  swordfish: Quand les places d’un nombre dans trois lignes tiennent en trois colonnes, retirez-le du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
  jellyfish: Quand les places d’un nombre dans quatre lignes tiennent en quatre colonnes, retirez-le du reste de ces colonnes. Lignes et colonnes peuvent échanger leurs rôles.
  xy-wing: Une case à X et Y voit une case à X et Z et une autre à Y et Z. L’une de ces deux vaut Z. Retirez donc Z de toute case qui les voit toutes deux.
  xyz-wing: Une case à X, Y et Z voit une case à X et Z et une autre à Y et Z. L’une des trois vaut Z. Retirez donc Z de toute case qui les voit toutes.
  unique-rectangle: Quatre cases vides sur deux lignes, deux colonnes et deux blocs ne peuvent se réduire aux deux mêmes nombres, sinon la grille aurait deux solutions. Retirez ce qui y conduirait.
  unique-loop: Une boucle plus longue de cases réduites aux deux mêmes nombres se remplirait de deux façons. La solution étant unique, retirez ce qui y conduirait.
  bug: Si chaque case vide avait deux candidats, présents deux fois dans chaque zone, la solution ne serait pas unique. L’un des candidats qui rompent ce motif est donc vrai.
  aligned-pair: Énumérez les façons de remplir deux cases et rayez celles qui videraient une case vue des deux. Retirez tout candidat absent des façons restantes.
  aligned-triple: Énumérez les façons de remplir trois cases et rayez celles qui videraient une case vue des trois. Retirez tout candidat absent des façons restantes.
  cycle: Suivez des candidats tour à tour vrais et faux jusqu’à revenir au départ. La boucle ne se résout que de deux façons. Retirez ce que toutes deux excluent.
  forcing-chain: Supposez un candidat vrai, ou faux, et suivez les conséquences maillon par maillon. Si la chaîne contredit son départ, c’est l’inverse qui est vrai.
  nishio: Supposez qu’un nombre va dans une case et suivez ce seul nombre dans la grille. S’il n’a plus de place dans une zone, retirez ce candidat.
  multiple-chain: Essayez chaque candidat d’une case, ou chaque place d’un nombre dans une zone. Ce qui découle de tous les essais est vrai.
  dynamic-chain: Comme une chaîne forcée, mais chaque étape s’appuie sur toutes les précédentes. Une contradiction réfute l’hypothèse, et ce qui découle des deux cas est vrai.
  skyscraper: Un nombre n’a que deux places dans chacune de deux lignes, et une place de chaque est dans la même colonne. Il ne peut occuper ces deux-là, donc il occupe l’une des deux autres. Retirez-le de toute case qui voit ces dernières. Lignes et colonnes peuvent échanger leurs rôles.
  two-string-kite: Un nombre n’a que deux places dans une ligne et deux dans une colonne, et une place de chaque est dans le même bloc. Il ne peut occuper ces deux-là, donc il occupe l’un des bouts éloignés. Retirez-le de la case qui voit ces deux bouts.
  empty-rectangle: Les places d’un nombre dans un bloc tiennent en une ligne et une colonne. Dans une autre colonne, il n’a que deux places, dont une sur cette ligne. Dans les deux cas, il ne peut aller là où la ligne de la seconde place croise la colonne du bloc. Lignes et colonnes peuvent échanger leurs rôles.
  w-wing: Deux cases n’ont que les candidats X et Z. Dans une zone, X n’a que deux places, qui voient chacune l’une de ces cases. Elles ne peuvent donc valoir X toutes deux, et l’une vaut Z. Retirez Z de toute case qui les voit toutes deux.
  remote-pair: Quatre cases ou plus n’ont que les deux mêmes candidats, et chacune voit la suivante. Les deux nombres y alternent donc. Retirez-les de toute case qui voit une case de chaque sorte.
  simple-colouring: Partout où un nombre n’a que deux places dans une zone, donnez-leur des couleurs opposées, et continuez de proche en proche. L’une des couleurs porte partout le nombre. Retirez-le de toute case qui voit les deux couleurs. Si deux cases d’une même couleur se voient, cette couleur est fausse.
  finned-x-wing: Un nombre formerait un X-wing sans une ou deux places de trop dans un bloc, les nageoires. Soit il est sur une nageoire, soit le X-wing est réel. Retirez-le des cases que le X-wing viderait et qui voient toutes les nageoires.
  finned-swordfish: Un nombre formerait un espadon sans quelques places de trop dans un bloc, les nageoires. Soit il est sur une nageoire, soit l’espadon est réel. Retirez-le des cases que l’espadon viderait et qui voient toutes les nageoires.
  finned-jellyfish: Un nombre formerait une méduse sans quelques places de trop dans un bloc, les nageoires. Soit il est sur une nageoire, soit la méduse est réelle. Retirez-le des cases que la méduse viderait et qui voient toutes les nageoires.
  x-chain: Cherchez des zones où un nombre n’a que deux places, et reliez-les bout à bout par des cases qui se voient. Si le nombre n’est pas dans la première case, il est dans la dernière. Retirez-le de toute case qui voit les deux bouts.
  xy-chain: Reliez des cases à deux candidats de sorte que chacune voie la suivante et lui transmette un candidat. Si la dernière doit valoir Z dès que la première ne le vaut pas, l’un des bouts vaut Z. Retirez Z de toute case qui voit les deux.
  hidden-rectangle: Quatre cases sur deux lignes, deux colonnes et deux blocs peuvent toutes valoir X ou Y, et l’un des coins rien d’autre. Dans la ligne et la colonne du coin opposé, X n’a pas d’autre place. Retirez Y de ce coin opposé, sinon la grille aurait deux solutions.
  als-xz: Des cases d’une zone qui ont un candidat de plus qu’elles ne sont les utilisent tous sauf un. Prenez deux tels ensembles où chaque X de l’un voit chaque X de l’autre. L’un se passe de X, donc contient tout autre nombre commun Z. Retirez Z de toute case qui voit tous les Z des deux.
  als-xy-wing: Des cases d’une zone qui ont un candidat de plus qu’elles ne sont les utilisent tous sauf un. Un tel ensemble, au centre, dispute X à un deuxième et Y à un troisième. Il prend X ou Y, donc l’un des deux autres contient leur nombre commun Z. Retirez Z de toute case qui voit tous les Z de ces deux-là.
  sue-de-coq: À deux ou trois cases communes à une rangée et à un bloc, ajoutez des cases de la rangée et des cases du bloc, sans candidat commun aux deux ajouts. S’il y a autant de candidats que de cases, chacun sert une fois. Retirez-le du reste de la zone qui contient toutes ses places.
  cage-combination: Énumérez les groupes de nombres différents qui donnent le total d’une cage. Deux cases de somme 4 ne peuvent valoir que 1 et 3. Retirez les autres candidats.
  cage-locked: Quand un nombre figure dans toutes les combinaisons d’une cage, elle le contient. Retirez-le de toute case qui voit toutes ses places dans la cage.
  innies-outies: Toutes les zones ont la même somme, 45 dans une grille 9×9. L’écart avec les cages qui couvrent une zone donne la somme des cases restantes, ou de celles qui dépassent.
  innie-outie-difference: On compare une zone, ou plusieurs, à des cages qui la couvrent presque. L’écart entre les cases restantes et celles qui dépassent est alors connu. On retire tout candidat qui ne peut pas donner cet écart.
  split-cage: Les cases rentrantes ou sortantes d’un secteur ont une somme connue, comme une cage non tracée. Si celles d’un second secteur en font toutes partie, la différence des deux sommes donne la somme du reste.
  sum-chain: On suppose qu’un chiffre va dans une case, et l’on suit ce qu’imposent les cages et les totaux des zones. Si une somme devient impossible, ou si une case ou un chiffre n’a plus de choix, on retire ce candidat.
  mark-digits: Un signe se lit avec les chiffres déjà placés dans ses cases. Un point noir ne porte jamais 5, 7 ou 9, et la troisième case d’un thermomètre vaut au moins 3. Retirez ce qui ne respecte pas le signe.
  mark-candidates: Comparez les candidats des cases d’un même signe. Retirez ceux qui n’ont pas de partenaire dans les autres cases.
  mark-combinations: Cherchez les façons de faire la somme d’une flèche ou d’un sandwich avec les candidats de ses cases. Retirez ceux qui ne figurent dans aucune.
  mark-locked: Si toutes les façons de respecter un signe emploient un chiffre, l’une de ses cases le contient. Retirez-le de toute case qui voit toutes ses places.
  mark-cluster: Remplissez une case en même temps que celles auxquelles ses signes la relient, sans répétition là où elles se voient. Une case supérieure à trois autres de son bloc vaut au moins 4.
  neighbour: Les règles disent aussi ce que deux voisines sans signe ne peuvent pas être. Retirez tout candidat qui ne convient à rien de ce que peut contenir la case d’à côté.
  shadow: Chaque chiffre a sa place dans sa zone. Si chacune de ses places exclut le même candidat, par l’une ou l’autre règle, retirez ce candidat.
