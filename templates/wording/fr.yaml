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
  hint_page: "Indice page {page}"
  page: "p. {page}"
  level_count: "{level}\_: {count}"
  name: Nom
  date: Date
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

symbols:
  pictures: "les {count} images"
  letters: "les lettres indiquées"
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
  proof_page: "Épreuve, page {page} sur {pages}"
  proof_facts: "{level}, cote {rating}, {clues} chiffres donnés"

dates:
  form: "{weekday} {day} {month} {year}"
  first_day: 1er
weekdays: {mon: lundi, tue: mardi, wed: mercredi, thu: jeudi, fri: vendredi, sat: samedi, sun: dimanche}
months: {jan: janvier, feb: février, mar: mars, apr: avril, may: mai, jun: juin, jul: juillet,
         aug: août, sep: septembre, oct: octobre, nov: novembre, dec: décembre}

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
  cage_combination: "Ici, la cage a pour somme\_{total}."
  cage_locked: "Ici, le {digits} occupe forcément l’un des cercles."
  innies_outies: "Ici, il reste {total} pour {cells}."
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
  cage-combination: Combinaisons d’une cage
  cage-locked: Nombre lié à une cage
  innies-outies: Cases rentrantes et sortantes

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
  cage-combination: Énumérez les groupes de nombres différents qui donnent le total d’une cage. Deux cases de somme 4 ne peuvent valoir que 1 et 3. Retirez les autres candidats.
  cage-locked: Quand un nombre figure dans toutes les combinaisons d’une cage, elle le contient. Retirez-le de toute case qui voit toutes ses places dans la cage.
  innies-outies: Toutes les zones ont la même somme, 45 dans une grille 9×9. L’écart avec les cages qui couvrent une zone donne la somme des cases restantes, ou de celles qui dépassent.
