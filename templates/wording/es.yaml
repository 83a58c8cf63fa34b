# Spanish. en.yaml explains this file.

levels:
  beginner: Principiante
  easy: Fácil
  medium: Medio
  hard: Difícil
  expert: Experto
  extreme: Extremo

variants:
  classic: Sudoku
  diagonal: Sudoku diagonal
  hyper: Hipersudoku
  jigsaw: Sudoku irregular
  killer: Sudoku killer
  consecutive: Sudoku consecutivo
  kropki: Sudoku kropki
  xv: Sudoku XV
  greater-than: Sudoku mayor que
  odd-even: Sudoku par-impar
  thermo: Sudoku termómetro
  arrow: Sudoku de flechas
  sandwich: Sudoku sándwich
  anti-knight: Sudoku anticaballo
  anti-king: Sudoku antirrey
  non-consecutive: Sudoku no consecutivo
  samurai: Sudoku samurái
  twin: Sudoku gemelo
  butterfly: Sudoku mariposa
  flower: Sudoku flor
  sohei: Sudoku sohei
  windmill: Sudoku molino

mix_names:
  form: "Sudoku {list}"
  killer: killer
  diagonal: diagonal
  hyper: híper
  jigsaw: irregular
  consecutive: consecutivo
  kropki: kropki
  xv: XV
  greater-than: mayor que
  odd-even: par-impar
  thermo: termómetro
  arrow: flechas
  sandwich: sándwich
  anti-knight: anticaballo
  anti-king: antirrey
  non-consecutive: no consecutivo
  samurai: samurái
  twin: gemelo
  butterfly: mariposa
  flower: flor
  sohei: sohei
  windmill: molino

headings:
  contents: Índice
  rules: Cómo se juega
  how_to: Técnicas de resolución
  puzzles: Sudokus
  hints: Pistas
  solutions: Soluciones

labels:
  puzzle: "Sudoku {number}"
  range: "Sudokus {first}–{last}"
  minutes: "{minutes} min"
  solution_page: "Solución en la página {page}"
  separate_page: "Solucionario, página\_{page}"
  volume: "Volumen {number}"
  solutions_page: "Soluciones en la página {page}"
  solutions_pages: "Soluciones en las páginas {first}–{last}"
  separate_pages: "Solucionario, páginas\_{first}–{last}"
  hints_page: "Pistas en la página {page}"
  hints_pages: "Pistas en las páginas {first}–{last}"
  hint_page: "Pista en la página {page}"
  page: "pág. {page}"
  level_count: "{level}: {count}"
  name: Nombre
  date: Fecha
  week: "Semana {number}"
  notes: Notas
  draft: BORRADOR
  example: Un sudoku
  example_solved: Su solución
  copyright: "© {year} {author}"
  rights: Todos los derechos reservados.
  isbn: "ISBN {isbn}"
  checked: Cada sudoku de este libro tiene una única solución.

rules:
  digits: "los números del {first}\_al\_{last}"
  letters: "los símbolos {list}"
  classic: >-
    Rellena las casillas vacías para que cada **fila**, cada **columna** y cada **bloque** contenga
    {symbols}, sin repetir ninguno.
  diagonal: >-
    Rellena las casillas vacías para que cada fila, columna y bloque contenga {symbols}, sin repetir
    ninguno. Lo mismo vale para las dos **diagonales** marcadas.
  hyper: >-
    Rellena las casillas vacías para que cada fila, columna y bloque contenga {symbols}, sin repetir
    ninguno. Lo mismo vale para las cuatro **ventanas** sombreadas.
  jigsaw: >-
    Rellena las casillas vacías para que cada fila, cada columna y cada **región** de borde grueso
    contenga {symbols}, sin repetir ninguno.
  killer: >-
    Rellena la cuadrícula para que cada fila, columna y bloque contenga {symbols}, sin repetir
    ninguno. Los números de cada **jaula** punteada suman el pequeño total de su esquina, y ninguno
    se repite en ella.
  advice: >-
    Cada sudoku tiene una única solución y nunca hace falta adivinar. Empieza por donde la cuadrícula
    esté más llena y escribe un número solo cuando sepas por qué va ahí.

short_rules:
  classic: "Completa cada fila, columna y bloque con {symbols}."
  diagonal: "Completa cada fila, columna, bloque y diagonal marcada con {symbols}."
  hyper: "Completa cada fila, columna, bloque y ventana sombreada con {symbols}."
  jigsaw: "Completa cada fila, columna y región con {symbols}."
  killer: "Completa cada fila, columna y bloque con {symbols}. Cada jaula suma su total, sin repeticiones."

added_rules:
  killer: "Los números de cada **jaula** punteada suman el pequeño total de su esquina, y ninguno se repite en ella."
  diagonal: "Cada una de las dos **diagonales** marcadas contiene también {symbols}."
  hyper: "Cada una de las cuatro **ventanas** sombreadas contiene también {symbols}."
  consecutive: "Una **barra** entre dos casillas indica que sus números son consecutivos, como 4 y 5."
  kropki: "Un **punto blanco** une dos números consecutivos. Un **punto negro** une un número y su doble. Entre 1 y 2 el punto puede ser de cualquiera de los dos colores."
  xv: "Dos números con una **X** en medio suman 10, y dos con una **V** suman 5."
  greater-than: "Un **signo** entre dos casillas apunta al número menor, como en 5\_>\_3."
  odd-even: "Una casilla con un **círculo** lleva un número impar, y una con un **cuadrado**, uno par. Las demás pueden llevar cualquiera."
  thermo: "En cada **termómetro** los números crecen desde el bulbo redondo hasta la punta. Pueden crecer más de 1 cada vez."
  arrow: "Los números de cada **flecha** suman el número de su círculo. Pueden repetirse si las demás reglas lo permiten."
  sandwich: "Un **total fuera de la cuadrícula** es la suma de los números que quedan entre el 1 y el {last} de su fila o columna. Un total de 0 indica que esos dos están juntos."
  anti-knight: "Dos casillas a un **salto de caballo**, como en ajedrez, deben ser distintas. El caballo avanza dos casillas y una hacia el lado, así que el 4 del esquema no puede repetirse en ninguna cruz."
  anti-king: "Dos casillas a un **paso de rey**, como en ajedrez, deben ser distintas, aunque solo se toquen por una esquina. Así, el 4 del esquema no puede repetirse en ninguna cruz."
  non-consecutive: "Dos casillas con un lado común nunca llevan **números consecutivos**: un 4 nunca está junto a un 3 ni a un 5."

added_short_rules:
  killer: "Cada jaula suma su total, sin repeticiones."
  diagonal: "Nada se repite en una diagonal marcada."
  hyper: "Nada se repite en una ventana sombreada."
  consecutive: "Una barra une números consecutivos."
  kropki: "Un punto blanco une números consecutivos; uno negro, un número y su doble."
  xv: "Los números unidos por X suman 10; por V, 5."
  greater-than: "Cada signo apunta al número menor."
  odd-even: "Los círculos llevan impares y los cuadrados, pares."
  thermo: "En cada termómetro los números crecen desde el bulbo."
  arrow: "Los números de una flecha suman el de su círculo."
  sandwich: "Un total exterior es la suma de los números entre el 1 y el {last}."
  anti-knight: "Las casillas a un salto de caballo son distintas."
  anti-king: "Las casillas que se tocan, aun por una esquina, son distintas."
  non-consecutive: "Las casillas con un lado común nunca difieren en 1."

all_marked:
  consecutive: "Se muestran todas las barras posibles."
  kropki: "Se muestran todos los puntos posibles."
  xv: "Se muestran todas las X y V posibles."

partly_marked:
  consecutive: "No se muestran todas las barras."
  kropki: "No se muestran todos los puntos."
  xv: "No se muestran todas las X y V."

boards:
  samurai: "Cinco cuadrículas de 9×9 se solapan: la central comparte un bloque con cada una de las demás."
  twin: "Dos cuadrículas de 9×9 comparten un bloque."
  butterfly: "Cuatro cuadrículas de 9×9 se solapan, una en cada esquina del cuadrado."
  flower: "Cinco cuadrículas de 9×9 se solapan: una en el centro y una junto a cada borde."
  sohei: "Cuatro cuadrículas de 9×9 forman un anillo, y cada una comparte un bloque con la siguiente."
  windmill: "Cinco cuadrículas de 9×9 se solapan: la central comparte dos bloques con cada una de las demás."
  rules: "Rellena las casillas vacías para que, en cada **cuadrícula**, cada fila, columna y bloque contenga {symbols}, sin repetir ninguno. Un bloque compartido pertenece a todas las cuadrículas en las que está; si no puedes avanzar en una, pasa a otra."
  short_rules: "En cada cuadrícula, completa cada fila, columna y bloque con {symbols}."
  diagonals: "Nada se repite en las dos diagonales de cada cuadrícula."

grids:
  top left: Cuadrícula superior izquierda
  top: Cuadrícula superior
  top right: Cuadrícula superior derecha
  left: Cuadrícula izquierda
  centre: Cuadrícula central
  right: Cuadrícula derecha
  bottom left: Cuadrícula inferior izquierda
  bottom: Cuadrícula inferior
  bottom right: Cuadrícula inferior derecha

pages:
  belongs_to: "Este libro pertenece a"
  tracker: "Mi progreso"
  tracker_intro: "Marca o colorea un círculo por cada sudoku que resuelvas."
  also_in_series: "En la misma colección"
  also_by: "Más de {author}"
  also_available: "También disponibles"
  look_for_series: "¿Te ha gustado este libro? Busca los demás volúmenes de {series}."
  look_for_author: "¿Te ha gustado este libro? Busca más sudokus de {author}."
  time: "Tiempo"

cover:
  count: "{count} sudokus"
  levels: "De {first} a {last}"
  large_print: "Letra grande"

symbols:
  pictures: "los {count} dibujos"
  letters: "las letras indicadas"
  picture_sudoku: Sudoku de dibujos
  word_sudoku: Sudoku de palabras
  list: "Letras: {list}"
  word: "Palabra: {word}"
  word_rule: "Al completar la cuadrícula, las **casillas sombreadas** forman una palabra, de izquierda a derecha o de arriba abajo. Las letras se dan en orden alfabético."
  word_short: "Las casillas sombreadas forman una palabra."
  next_cell: "Siguiente casilla: fila\_{row}, columna\_{column}."
  examples: "GATO LUNA CAMINO PUERTA CUADERNO CENTAURO PERGAMINO EDUCATIVO"

newspaper:
  number: "N.º {number}"
  previous_solution: Solución anterior
  solution_to: "Solución del n.º {number}"
  next_issue: Solución en el próximo número
  own_solution: Solución
  solution_for: "Solución del {date}"
  solution_on: "Solución el {date}"
  solution_to_on: "Solución del n.º\u00A0{number} el {date}"
  previous_solution_on: "Solución anterior el {date}"
  unreviewed: Sin revisar
  approved: Aprobado
  rejected: Rechazado
  proof_page: "Prueba, página {page} de {pages}"
  proof_facts: "{level}, puntuación {rating}, {clues} números dados"

dates:
  form: "{weekday}, {day} de {month} de {year}"
  first_day: "1"
weekdays: {mon: lunes, tue: martes, wed: miércoles, thu: jueves, fri: viernes, sat: sábado, sun: domingo}
months: {jan: enero, feb: febrero, mar: marzo, apr: abril, may: mayo, jun: junio, jul: julio,
         aug: agosto, sep: septiembre, oct: octubre, nov: noviembre, dec: diciembre}

player:
  grid: "Cuadrícula de sudoku; usa las flechas y los números"
  digits: "Números"
  cell: "Fila {row}, columna {column}"
  empty: "vacía"
  pause: "Pausa"
  paused: "Continuar"
  pencil: "Notas"
  erase: "Borrar"
  undo: "Deshacer"
  redo: "Rehacer"
  reset: "Reiniciar"
  again: "Empezar de nuevo"
  again_question: "¿Empezar de nuevo?"
  again_notice: "Se borrarán la cuadrícula y el tiempo."
  cancel: "Cancelar"
  wrong: "La cuadrícula está llena, pero no es correcta."
  solved: "Resuelto en {time}. ¡Bien hecho!"
  script: "Activa JavaScript para jugar."
  whole: "Todo el tablero"

steps:
  hints_intro: >-
    Cada pista muestra un sudoku en el punto donde es más fácil atascarse, con las casillas clave
    sombreadas. Las filas se cuentan desde arriba y las columnas desde la izquierda.
  how_to_intro: >-
    Estas técnicas resuelven los sudokus de este libro. Un *candidato* es un número que aún cabe en
    una casilla. Una *zona* es una fila, una columna o un bloque, y dos casillas *se ven* cuando
    comparten una. Las figuras muestran solo los candidatos que importan, y el número que se escribe
    va enmarcado.
  place: "Escribe {digit} en la fila\_{row}, columna\_{column}."
  eliminate: "Descarta {digit} en la fila\_{row}, columna\_{column}."
  place_next: "Lo siguiente: {digit} en la fila\_{row}, columna\_{column}."

examples:
  hidden_single: "Aquí, cada casilla con una cruz ve un {digits} rodeado."
  naked_single: "Aquí, las casillas sombreadas descartan todo salvo {digits}."
  pointing: "Aquí, los círculos pequeños son los únicos sitios para {digits} en su bloque."
  claiming: "Aquí, los círculos pequeños son los únicos sitios para {digits} en su línea."
  naked_set: "Aquí, en las casillas con círculos solo caben {digits}."
  hidden_set: "Aquí, los círculos pequeños son los únicos sitios para {digits} en la zona sombreada."
  fish_in_rows: "Aquí, los círculos son los únicos sitios para {digits} en las filas {lines}."
  fish_in_columns: "Aquí, los círculos son los únicos sitios para {digits} en las columnas {lines}."
  wing: "Aquí, la primera casilla está en {cells}. X e Y son {xy}, y Z es\_{z}."
  unique: "Aquí, los dos números son {digits}."
  bug: "Aquí, el patrón solo se rompe en {cells}."
  aligned: "Aquí, las casillas que se rellenan están en {cells}."
  chain: "Empieza por el candidato {digits} de {cells}. Una flecha continua hace cierto un candidato, y una discontinua lo hace falso."
  two_ends: "Supón que el {z} no está en {cells}. Una flecha continua hace entonces cierto un candidato, y una discontinua lo hace falso."
  remote_pair: "Aquí, los dos números son {digits}. Las casillas con círculos llevan uno, y las de discos negros, el otro."
  empty_rectangle: "Aquí, los círculos son los únicos sitios para {digits} en su bloque, y los discos negros, los dos únicos en su línea."
  colouring: "Aquí, el número es\_{digits}. Los círculos muestran un color, y los discos negros, el otro."
  fins_in_rows: "Aquí están marcados todos los sitios para {digits} en las filas {lines}. Un disco negro es una aleta."
  fins_in_columns: "Aquí están marcados todos los sitios para {digits} en las columnas {lines}. Un disco negro es una aleta."
  hidden_rectangle: "Aquí, la primera esquina está en {cells}. X es\_{xy}, e Y es\_{z}."
  two_sets: "Aquí, los círculos muestran un conjunto, y los discos negros, el otro. X es\_{x}, y Z es\_{z}."
  three_sets: "Aquí, los cuadrados muestran el conjunto central, y los círculos y los discos negros, los otros dos. X es\_{x}, Y es\_{y} y Z es\_{z}."
  sue_de_coq: "Aquí, los círculos son comunes a la línea y al bloque. Los discos negros se añaden de la línea, y los cuadrados, del bloque."
  cage_combination: "Aquí, la jaula suma\_{total}."
  cage_locked: "Aquí, {digits} tiene que ir en uno de los círculos."
  innies_outies: "Aquí, queda una suma de {total} para {cells}."
  difference: "Aquí se trata de {cells}."
  mark_limits: Aquí, solo los candidatos rodeados cumplen las marcas.
  unmarked: Aquí, la regla de las vecinas limita las casillas señaladas.
  history: Los pasos anteriores ya han quitado algunos candidatos.
  crossed_out: Quita los candidatos tachados.
  cell: "la fila\_{row}, columna\_{column}"
  and: "{list} y\_{last}"

technique_names:
  hidden-single: Único oculto
  naked-single: Único desnudo
  direct-pointing: Apuntador directo
  direct-claiming: Reducción directa
  direct-hidden-pair: Pareja oculta directa
  direct-hidden-triple: Trío oculto directo
  pointing: Apuntador
  claiming: Reducción de bloque
  naked-pair: Pareja desnuda
  naked-triple: Trío desnudo
  naked-quad: Cuarteto desnudo
  hidden-pair: Pareja oculta
  hidden-triple: Trío oculto
  hidden-quad: Cuarteto oculto
  x-wing: X-wing
  swordfish: Pez espada
  jellyfish: Medusa
  xy-wing: XY-wing
  xyz-wing: XYZ-wing
  unique-rectangle: Rectángulo único
  unique-loop: Bucle único
  bug: Dos candidatos por casilla (BUG)
  aligned-pair: Pareja alineada
  aligned-triple: Trío alineado
  cycle: Ciclo
  forcing-chain: Cadena forzada
  nishio: Nishio
  multiple-chain: Cadenas múltiples
  dynamic-chain: Cadena dinámica
  skyscraper: Rascacielos
  two-string-kite: Cometa de dos hilos
  empty-rectangle: Rectángulo vacío
  w-wing: W-wing
  remote-pair: Pareja remota
  simple-colouring: Coloreado simple
  finned-x-wing: X-wing con aleta
  finned-swordfish: Pez espada con aleta
  finned-jellyfish: Medusa con aleta
  x-chain: Cadena X
  xy-chain: Cadena XY
  hidden-rectangle: Rectángulo oculto
  als-xz: Dos conjuntos casi cerrados (ALS-XZ)
  als-xy-wing: Tres conjuntos casi cerrados (ALS-XY-wing)
  sue-de-coq: Sue de Coq
  cage-combination: Combinaciones de una jaula
  cage-locked: Número fijo en una jaula
  innies-outies: Casillas entrantes y salientes
  innie-outie-difference: Diferencia de entrantes y salientes
  split-cage: Jaula dividida
  sum-chain: Cadena de sumas
  mark-digits: Lo que permite una marca
  mark-candidates: Candidatos de una marca
  mark-combinations: Formas de lograr una suma
  mark-locked: Encerrado en una marca
  mark-cluster: Marcas que se tocan
  neighbour: Vecinas
  shadow: Sombra

techniques:
  hidden-single: Elige un número y una zona en la que falte. Descarta cada casilla que ya vea ese número. Si solo queda una, el número va ahí.
  naked-single: Elige una casilla vacía y descarta todos los números de su fila, su columna y su bloque. Si solo queda uno, escríbelo.
  direct-pointing: Si los sitios de un número en un bloque están en una misma línea, no cabe en el resto de ella. Así puede quedarle un solo sitio en un bloque vecino.
  direct-claiming: Si los sitios de un número en una línea están en un mismo bloque, no cabe en el resto de él. Así puede quedarle un solo sitio en una línea vecina.
  direct-hidden-pair: Si dos números solo caben en las mismas dos casillas de una zona, esas casillas están ocupadas. Así puede quedarle un solo sitio a un tercero.
  direct-hidden-triple: Si tres números solo caben en las mismas tres casillas de una zona, esas casillas están ocupadas. Así puede quedarle un solo sitio a un cuarto.
  pointing: Si los sitios de un número en un bloque están en una misma línea, ocupa uno de ellos. Quita ese candidato del resto de la línea.
  claiming: Si los sitios de un número en una línea están en un mismo bloque, ocupa uno de ellos. Quita ese candidato del resto del bloque.
  naked-pair: Dos casillas de una zona que solo tienen los mismos dos candidatos se los reparten. Quita ambos del resto de la zona.
  naked-triple: Tres casillas de una zona con solo tres candidatos entre todas los agotan. Quítalos del resto de la zona.
  naked-quad: Cuatro casillas de una zona con solo cuatro candidatos entre todas los agotan. Quítalos del resto de la zona.
  hidden-pair: Dos números que solo caben en las mismas dos casillas de una zona las ocupan. Quita los demás candidatos de esas casillas.
  hidden-triple: Tres números que solo caben en tres casillas de una zona las ocupan. Quita los demás candidatos de esas casillas.
  hidden-quad: Cuatro números que solo caben en cuatro casillas de una zona las ocupan. Quita los demás candidatos de esas casillas.
  x-wing: Si los sitios de un número en dos filas están en las mismas dos columnas, quítalo del resto de esas columnas. Filas y columnas pueden cambiar de papel.
  swordfish: Si los sitios de un número en tres filas caben en tres columnas, quítalo del resto de esas columnas. Filas y columnas pueden cambiar de papel.
  jellyfish: Si los sitios de un número en cuatro filas caben en cuatro columnas, quítalo del resto de esas columnas. Filas y columnas pueden cambiar de papel.
  xy-wing: Una casilla con X e Y ve otra con X y Z y otra con Y y Z. Una de estas dos es Z, así que quita Z de toda casilla que vea ambas.
  xyz-wing: Una casilla con X, Y y Z ve otra con X y Z y otra con Y y Z. Una de las tres es Z, así que quita Z de toda casilla que vea las tres.
  unique-rectangle: Cuatro casillas vacías en dos filas, dos columnas y dos bloques no pueden reducirse a los mismos dos números, pues habría dos soluciones. Quita lo que llevaría a ello.
  unique-loop: Un bucle más largo de casillas reducidas a los mismos dos números se podría rellenar de dos formas. Como la solución es única, quita lo que llevaría a ello.
  bug: Si cada casilla vacía tuviera dos candidatos, presentes dos veces en cada zona, la solución no sería única. Por tanto, uno de los candidatos que rompen ese patrón es cierto.
  aligned-pair: Enumera las formas de rellenar dos casillas y tacha las que dejarían sin candidatos otra que ambas ven. Quita todo candidato que no figure en las restantes.
  aligned-triple: Enumera las formas de rellenar tres casillas y tacha las que dejarían sin candidatos otra que todas ven. Quita todo candidato que no figure en las restantes.
  cycle: Sigue candidatos ciertos y falsos por turnos hasta volver al principio. El ciclo solo se resuelve de dos formas; quita lo que ambas descartan.
  forcing-chain: Supón que un candidato es cierto, o falso, y sigue las consecuencias eslabón a eslabón. Si la cadena contradice su principio, vale lo contrario.
  nishio: Supón que un número va en una casilla y sigue solo ese número por la cuadrícula. Si se queda sin sitio en alguna zona, quita ese candidato.
  multiple-chain: Prueba cada candidato de una casilla, o cada sitio de un número en una zona. Lo que resulte de todas las pruebas es cierto.
  dynamic-chain: Como una cadena forzada, pero cada paso se apoya en todos los anteriores. Una contradicción refuta el supuesto; lo que resulta en ambos casos es cierto.
  skyscraper: Un número tiene solo dos sitios en cada una de dos filas, y un sitio de cada una está en la misma columna. No puede ocupar esos dos, así que ocupa uno de los otros dos. Quítalo de toda casilla que vea estos últimos. Filas y columnas pueden cambiar de papel.
  two-string-kite: Un número tiene solo dos sitios en una fila y dos en una columna, y un sitio de cada una está en el mismo bloque. No puede ocupar esos dos, así que ocupa uno de los extremos lejanos. Quítalo de la casilla que vea ambos extremos.
  empty-rectangle: Los sitios de un número en un bloque caben en una fila y una columna. En otra columna tiene solo dos sitios, uno de ellos en esa fila. Ocupe el que ocupe, no puede ir donde la fila del segundo sitio cruza la columna del bloque. Filas y columnas pueden cambiar de papel.
  w-wing: Dos casillas solo tienen los candidatos X y Z. En una zona, X tiene solo dos sitios, y cada uno ve una de esas casillas. No pueden ser X las dos, así que una es Z. Quita Z de toda casilla que vea ambas.
  remote-pair: Cuatro o más casillas solo tienen los mismos dos candidatos, y cada una ve la siguiente, así que los dos números se alternan. Quita ambos de toda casilla que vea una de cada clase.
  simple-colouring: Donde un número tenga solo dos sitios en una zona, dales colores opuestos y sigue a partir de ellos. Uno de los colores lleva siempre el número. Quítalo de toda casilla que vea ambos colores. Si dos casillas de un color se ven, ese color es falso.
  finned-x-wing: Un número formaría un X-wing si no fuera por uno o dos sitios de más en un bloque, las aletas. O está en una aleta o el X-wing es real. Quítalo de las casillas que el X-wing despejaría y que ven todas las aletas.
  finned-swordfish: Un número formaría un pez espada si no fuera por algún sitio de más en un bloque, las aletas. O está en una aleta o el pez espada es real. Quítalo de las casillas que el pez espada despejaría y que ven todas las aletas.
  finned-jellyfish: Un número formaría una medusa si no fuera por algún sitio de más en un bloque, las aletas. O está en una aleta o la medusa es real. Quítalo de las casillas que la medusa despejaría y que ven todas las aletas.
  x-chain: Busca zonas en las que un número tenga solo dos sitios y enlázalas mediante casillas que se vean. Si el número no está en la primera casilla, está en la última. Quítalo de toda casilla que vea ambos extremos.
  xy-chain: Enlaza casillas de dos candidatos de modo que cada una vea la siguiente y le pase un candidato. Si la última tiene que ser Z cuando la primera no lo es, uno de los extremos es Z. Quita Z de toda casilla que vea ambos.
  hidden-rectangle: Cuatro casillas en dos filas, dos columnas y dos bloques pueden ser X o Y, y una esquina nada más. En la fila y la columna de la esquina opuesta, X no tiene otro sitio. Quita Y de la esquina opuesta, pues habría dos soluciones.
  als-xz: Unas casillas de una zona con un candidato más que casillas los usan todos menos uno. Toma dos conjuntos así en los que cada X de uno vea cada X del otro. Uno se queda sin X, así que contiene cualquier otro número común Z. Quita Z de toda casilla que vea todas las Z de ambos.
  als-xy-wing: Unas casillas de una zona con un candidato más que casillas los usan todos menos uno. Un conjunto así, el central, disputa X a un segundo e Y a un tercero. Se queda con X o con Y, así que uno de los otros dos contiene su número común Z. Quita Z de toda casilla que vea todas las Z de esos dos.
  sue-de-coq: A dos o tres casillas comunes a una línea y un bloque, añade casillas de la línea y casillas del bloque, sin candidatos comunes entre los dos añadidos. Si hay tantos candidatos como casillas, cada uno se usa una vez. Quítalo del resto de la zona que contenga todos sus sitios.
  cage-combination: Enumera los grupos de números distintos que dan el total de una jaula. Dos casillas que suman 4 solo pueden ser 1 y 3. Quita los demás candidatos.
  cage-locked: Si un número figura en todas las combinaciones de una jaula, está en ella. Quítalo de toda casilla que vea todos sus sitios en la jaula.
  innies-outies: Todas las zonas suman lo mismo, 45 en una cuadrícula de 9×9. La diferencia con las jaulas que cubren una zona es la suma de las casillas que sobran o que sobresalen.
  innie-outie-difference: Se compara una zona, o varias, con jaulas que casi la cubren. Las casillas que sobran y las que sobresalen difieren entonces en una cantidad conocida. Se elimina todo candidato que no pueda dar esa diferencia.
  split-cage: Las casillas entrantes o salientes de un área tienen una suma conocida, como una jaula sin dibujar. Si las de otra área están todas entre ellas, la diferencia de las dos sumas es la suma del resto.
  sum-chain: Se supone que un número va en una casilla y se sigue lo que imponen las jaulas y los totales de las zonas. Si una suma resulta imposible, o una casilla o un número se queda sin opciones, se elimina ese candidato.
  mark-digits: Cada marca se lee con los números que ya hay en sus casillas. Un punto negro nunca lleva 5, 7 ni 9, y la tercera casilla de un termómetro vale al menos 3. Se elimina lo que no cumple la marca.
  mark-candidates: Se comparan los candidatos de las casillas de una marca. Se elimina el que no tiene pareja en las demás.
  mark-combinations: Se enumeran las formas de lograr la suma de una flecha o de un sándwich con los candidatos de sus casillas. Se elimina el que no aparece en ninguna.
  mark-locked: Si todas las formas de cumplir una marca usan un número, este va en una de sus casillas. Se elimina de cualquier casilla que vea todos sus lugares en ella.
  mark-cluster: Una casilla se rellena junto con las que sus marcas unen a ella, sin repetir donde se ven. Una casilla mayor que otras tres de su caja vale al menos 4.
  neighbour: Las reglas también dicen lo que no pueden ser dos vecinas sin marca. Se elimina el candidato que no encaja con nada de lo que puede ir al lado.
  shadow: Cada número debe ir en algún lugar de su zona. Si todos sus lugares descartan un mismo candidato, por cualquiera de las reglas, este se elimina.
