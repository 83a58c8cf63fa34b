# Portuguese, as written in Brazil. en.yaml explains this file.

levels:
  beginner: Iniciante
  easy: Fácil
  medium: Médio
  hard: Difícil
  expert: Especialista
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
  greater-than: Sudoku maior que
  odd-even: Sudoku par-ímpar
  thermo: Sudoku termômetro
  arrow: Sudoku de setas
  sandwich: Sudoku sanduíche
  anti-knight: Sudoku anticavalo
  anti-king: Sudoku antirrei
  non-consecutive: Sudoku não consecutivo
  samurai: Sudoku samurai
  twin: Sudoku gêmeo
  butterfly: Sudoku borboleta
  flower: Sudoku flor
  sohei: Sudoku sohei
  windmill: Sudoku moinho

mix_names:
  form: "Sudoku {list}"
  killer: killer
  diagonal: diagonal
  hyper: híper
  jigsaw: irregular
  consecutive: consecutivo
  kropki: kropki
  xv: XV
  greater-than: maior que
  odd-even: par-ímpar
  thermo: termômetro
  arrow: setas
  sandwich: sanduíche
  anti-knight: anticavalo
  anti-king: antirrei
  non-consecutive: não consecutivo
  samurai: samurai
  twin: gêmeo
  butterfly: borboleta
  flower: flor
  sohei: sohei
  windmill: moinho

headings:
  contents: Índice
  rules: Como jogar
  how_to: Técnicas de resolução
  puzzles: Jogos
  hints: Dicas
  solutions: Soluções

labels:
  puzzle: "Jogo {number}"
  range: "Jogos {first}–{last}"
  minutes: "{minutes} min"
  solution_page: "Solução na página {page}"
  separate_page: "Soluções, página\_{page}"
  volume: "Volume {number}"
  solutions_page: "Soluções na página {page}"
  solutions_pages: "Soluções nas páginas {first}–{last}"
  separate_pages: "Soluções, páginas\_{first}–{last}"
  hints_page: "Dicas na página {page}"
  hints_pages: "Dicas nas páginas {first}–{last}"
  hint_page: "Dica na página {page}"
  page: "pág. {page}"
  level_count: "{level}: {count}"
  name: Nome
  date: Data
  week: "Semana {number}"
  notes: Anotações
  draft: RASCUNHO
  example: Um jogo
  example_solved: A solução
  copyright: "© {year} {author}"
  rights: Todos os direitos reservados.
  isbn: "ISBN {isbn}"
  checked: Cada jogo deste livro tem uma única solução.

rules:
  digits: "os números de {first}\_a\_{last}"
  letters: "os símbolos {list}"
  classic: >-
    Preencha as casas vazias de modo que cada **linha**, cada **coluna** e cada **bloco** contenha
    {symbols}, sem repetir nenhum.
  diagonal: >-
    Preencha as casas vazias de modo que cada linha, coluna e bloco contenha {symbols}, sem repetir
    nenhum. O mesmo vale para as duas **diagonais** marcadas.
  hyper: >-
    Preencha as casas vazias de modo que cada linha, coluna e bloco contenha {symbols}, sem repetir
    nenhum. O mesmo vale para as quatro **janelas** sombreadas.
  jigsaw: >-
    Preencha as casas vazias de modo que cada linha, cada coluna e cada **região** de contorno grosso
    contenha {symbols}, sem repetir nenhum.
  killer: >-
    Preencha a grade de modo que cada linha, coluna e bloco contenha {symbols}, sem repetir nenhum.
    Os números de cada **gaiola** tracejada somam o pequeno total indicado no canto, e nenhum se
    repete dentro dela.
  advice: >-
    Cada jogo tem uma única solução, e nunca é preciso adivinhar. Comece por onde a grade está mais
    cheia e só escreva um número quando souber por que ele vai ali.

short_rules:
  classic: "Complete cada linha, coluna e bloco com {symbols}."
  diagonal: "Complete cada linha, coluna, bloco e diagonal marcada com {symbols}."
  hyper: "Complete cada linha, coluna, bloco e janela sombreada com {symbols}."
  jigsaw: "Complete cada linha, coluna e região com {symbols}."
  killer: "Complete cada linha, coluna e bloco com {symbols}. Cada gaiola soma o seu total, sem repetições."

added_rules:
  killer: "Os números de cada **gaiola** tracejada somam o pequeno total indicado no canto, e nenhum se repete dentro dela."
  diagonal: "Cada uma das duas **diagonais** marcadas também contém {symbols}."
  hyper: "Cada uma das quatro **janelas** sombreadas também contém {symbols}."
  consecutive: "Uma **barra** entre duas casas indica que os seus números são consecutivos, como 4 e 5."
  kropki: "Um **ponto branco** liga dois números consecutivos. Um **ponto preto** liga um número ao seu dobro. Entre 1 e 2, o ponto pode ter qualquer das duas cores."
  xv: "Dois números com um **X** entre eles somam 10, e dois com um **V** somam 5."
  greater-than: "Um **sinal** entre duas casas aponta para o número menor, como em 5\_>\_3."
  odd-even: "Uma casa com um **círculo** leva um número ímpar, e uma com um **quadrado**, um número par. As outras podem levar qualquer um."
  thermo: "Em cada **termômetro**, os números crescem do bulbo redondo até a ponta. Podem crescer mais de 1 de cada vez."
  arrow: "Os números de cada **seta** somam o número do seu círculo. Podem repetir-se onde as outras regras permitirem."
  sandwich: "Um **total fora da grade** é a soma dos números que ficam entre o 1 e o {last} da sua linha ou coluna. Um total de 0 indica que esses dois estão lado a lado."
  anti-knight: "Duas casas a um **salto de cavalo**, como no xadrez, devem ser diferentes. O cavalo anda duas casas e depois uma para o lado; por isso, o 4 da figura não pode repetir-se em nenhuma cruz."
  anti-king: "Duas casas a um **passo de rei**, como no xadrez, devem ser diferentes, mesmo que só se toquem num canto. Por isso, o 4 da figura não pode repetir-se em nenhuma cruz."
  non-consecutive: "Duas casas com um lado em comum nunca levam **números consecutivos**: um 4 nunca fica ao lado de um 3 nem de um 5."

added_short_rules:
  killer: "Cada gaiola soma o seu total, sem repetições."
  diagonal: "Nada se repete numa diagonal marcada."
  hyper: "Nada se repete numa janela sombreada."
  consecutive: "Uma barra liga números consecutivos."
  kropki: "Um ponto branco liga números consecutivos; um preto, um número e o seu dobro."
  xv: "Números ligados por X somam 10; por V, 5."
  greater-than: "Cada sinal aponta para o número menor."
  odd-even: "Os círculos levam ímpares e os quadrados, pares."
  thermo: "Em cada termômetro, os números crescem a partir do bulbo."
  arrow: "Os números de uma seta somam o do seu círculo."
  sandwich: "Um total externo é a soma dos números entre o 1 e o {last}."
  anti-knight: "Casas a um salto de cavalo são diferentes."
  anti-king: "Casas que se tocam, mesmo num canto, são diferentes."
  non-consecutive: "Casas com um lado em comum nunca diferem em 1."

all_marked:
  consecutive: "Todas as barras possíveis aparecem."
  kropki: "Todos os pontos possíveis aparecem."
  xv: "Todos os X e V possíveis aparecem."

partly_marked:
  consecutive: "Nem todas as barras aparecem."
  kropki: "Nem todos os pontos aparecem."
  xv: "Nem todos os X e V aparecem."

boards:
  samurai: "Cinco grades de 9×9 se sobrepõem: a central tem um bloco em comum com cada uma das outras."
  twin: "Duas grades de 9×9 têm um bloco em comum."
  butterfly: "Quatro grades de 9×9 se sobrepõem, uma em cada canto do quadrado."
  flower: "Cinco grades de 9×9 se sobrepõem: uma no centro e uma junto a cada borda."
  sohei: "Quatro grades de 9×9 formam um anel, e cada uma tem um bloco em comum com a seguinte."
  windmill: "Cinco grades de 9×9 se sobrepõem: a central tem dois blocos em comum com cada uma das outras."
  rules: "Preencha as casas vazias de modo que, em cada **grade**, cada linha, coluna e bloco contenha {symbols}, sem repetir nenhum. Um bloco em comum pertence a todas as grades em que está; se não conseguir avançar numa, passe para outra."
  short_rules: "Em cada grade, complete cada linha, coluna e bloco com {symbols}."
  diagonals: "Nada se repete nas duas diagonais de cada grade."

grids:
  top left: Grade superior esquerda
  top: Grade superior
  top right: Grade superior direita
  left: Grade esquerda
  centre: Grade central
  right: Grade direita
  bottom left: Grade inferior esquerda
  bottom: Grade inferior
  bottom right: Grade inferior direita

pages:
  belongs_to: "Este livro pertence a"
  tracker: "Meu progresso"
  tracker_intro: "Marque ou pinte um círculo para cada jogo que resolver."
  also_in_series: "Na mesma coleção"
  also_by: "Mais de {author}"
  also_available: "Também disponíveis"
  look_for_series: "Gostou deste livro? Procure os outros volumes de {series}."
  look_for_author: "Gostou deste livro? Procure mais jogos de {author}."
  time: "Tempo"

cover:
  count: "{count} jogos"
  levels: "De {first} a {last}"
  large_print: "Letra grande"

symbols:
  pictures: "as {count} figuras"
  letters: "as letras indicadas"
  picture_sudoku: Sudoku de figuras
  word_sudoku: Sudoku de palavras
  list: "Letras: {list}"
  word: "Palavra: {word}"
  word_rule: "Com a grade completa, as **casas sombreadas** formam uma palavra, da esquerda para a direita ou de cima para baixo. As letras são dadas em ordem alfabética."
  word_short: "As casas sombreadas formam uma palavra."
  next_cell: "Próxima casa: linha\_{row}, coluna\_{column}."
  examples: "GATO FLOR JARDIM QUEIJO CADERNOS PERGUNTA EDUCATIVO PERGUNTAS"

newspaper:
  number: "N.º {number}"
  previous_solution: Solução anterior
  solution_to: "Solução do n.º {number}"
  next_issue: Solução na próxima edição
  own_solution: Solução
  solution_for: "Solução de {date}"
  solution_on: "Solução: {date}"
  solution_to_on: "Solução do n.º\u00A0{number}: {date}"
  previous_solution_on: "Solução anterior: {date}"
  unreviewed: Por rever
  approved: Aprovado
  rejected: Rejeitado
  proof_page: "Prova, página {page} de {pages}"
  proof_facts: "{level}, pontuação {rating}, {clues} números dados"

dates:
  form: "{weekday}, {day} de {month} de {year}"
  first_day: "1º"
weekdays: {mon: segunda-feira, tue: terça-feira, wed: quarta-feira, thu: quinta-feira, fri: sexta-feira,
           sat: sábado, sun: domingo}
months: {jan: janeiro, feb: fevereiro, mar: março, apr: abril, may: maio, jun: junho, jul: julho,
         aug: agosto, sep: setembro, oct: outubro, nov: novembro, dec: dezembro}

player:
  grid: "Grade de sudoku; use as setas e os números"
  digits: "Números"
  cell: "Linha {row}, coluna {column}"
  empty: "vazia"
  pause: "Pausa"
  paused: "Continuar"
  pencil: "Notas"
  erase: "Apagar"
  undo: "Desfazer"
  redo: "Refazer"
  reset: "Reiniciar"
  again: "Recomeçar"
  again_question: "Recomeçar?"
  again_notice: "A grade e o tempo serão apagados."
  cancel: "Cancelar"
  wrong: "A grade está cheia, mas não está correta."
  solved: "Resolvido em {time}. Parabéns!"
  script: "Ative o JavaScript para jogar."
  whole: "Todas as grades"

steps:
  hints_intro: >-
    Cada dica mostra um jogo no ponto em que é mais fácil ficar sem saída, com as casas decisivas
    sombreadas. As linhas são contadas a partir de cima, e as colunas, a partir da esquerda.
  how_to_intro: >-
    Estas técnicas resolvem os jogos deste livro. Um *candidato* é um número que ainda cabe em uma
    casa. Uma *unidade* é uma linha, uma coluna ou um bloco, e duas casas *se veem* quando têm uma em
    comum. As figuras mostram só os candidatos que importam, e o número a escrever aparece em uma
    moldura.
  place: "Escreva {digit} na linha\_{row}, coluna\_{column}."
  eliminate: "Elimine {digit} na linha\_{row}, coluna\_{column}."
  place_next: "A seguir: {digit} na linha\_{row}, coluna\_{column}."

examples:
  hidden_single: "Aqui, cada casa com uma cruz vê um {digits} circulado."
  naked_single: "Aqui, as casas sombreadas excluem tudo, menos {digits}."
  pointing: "Aqui, os círculos pequenos são os únicos lugares para {digits} no seu bloco."
  claiming: "Aqui, os círculos pequenos são os únicos lugares para {digits} na sua linha ou coluna."
  naked_set: "Aqui, nas casas com círculos só cabem {digits}."
  hidden_set: "Aqui, os círculos pequenos são os únicos lugares para {digits} na unidade sombreada."
  fish_in_rows: "Aqui, os círculos são os únicos lugares para {digits} nas linhas {lines}."
  fish_in_columns: "Aqui, os círculos são os únicos lugares para {digits} nas colunas {lines}."
  wing: "Aqui, a primeira casa fica na {cells}. X e Y são {xy}, e Z é\_{z}."
  unique: "Aqui, os dois números são {digits}."
  bug: "Aqui, o padrão só é quebrado na {cells}."
  aligned: "Aqui, as casas a preencher são: {cells}."
  chain: "Comece pelo candidato {digits} da {cells}. Uma seta contínua torna um candidato verdadeiro, e uma tracejada o torna falso."
  two_ends: "Suponha que o {z} não esteja na {cells}. Uma seta contínua torna então um candidato verdadeiro, e uma tracejada o torna falso."
  remote_pair: "Aqui, os dois números são {digits}. As casas com círculos ficam com um, e as com discos pretos, com o outro."
  empty_rectangle: "Aqui, os círculos são os únicos lugares para {digits} no seu bloco, e os discos pretos, os dois únicos na sua linha ou coluna."
  colouring: "Aqui, o número é\_{digits}. Os círculos mostram uma cor, e os discos pretos, a outra."
  fins_in_rows: "Aqui estão marcados todos os lugares para {digits} nas linhas {lines}. Um disco preto é uma barbatana."
  fins_in_columns: "Aqui estão marcados todos os lugares para {digits} nas colunas {lines}. Um disco preto é uma barbatana."
  hidden_rectangle: "Aqui, o primeiro canto fica na {cells}. X é\_{xy}, e Y é\_{z}."
  two_sets: "Aqui, os círculos mostram um conjunto, e os discos pretos, o outro. X é\_{x}, e Z é\_{z}."
  three_sets: "Aqui, os quadrados mostram o conjunto central, e os círculos e os discos pretos, os outros dois. X é\_{x}, Y é\_{y} e Z é\_{z}."
  sue_de_coq: "Aqui, os círculos são comuns ao bloco e à linha ou coluna. Os discos pretos vêm dela, e os quadrados, do bloco."
  cage_combination: "Aqui, a gaiola soma\_{total}."
  cage_locked: "Aqui, {digits} tem de ficar em um dos círculos."
  innies_outies: "Aqui, resta uma soma de {total} para {cells}."
  difference: "Aqui, trata-se de {cells}."
  mark_limits: Aqui, só os candidatos circulados cumprem as marcas.
  unmarked: Aqui, a regra das vizinhas limita as casas indicadas.
  history: Os passos anteriores já eliminaram alguns candidatos.
  crossed_out: Elimine os candidatos riscados.
  cell: "linha\_{row}, coluna\_{column}"
  and: "{list} e\_{last}"

technique_names:
  hidden-single: Único oculto
  naked-single: Candidato único
  direct-pointing: Apontamento direto
  direct-claiming: Redução direta
  direct-hidden-pair: Par oculto direto
  direct-hidden-triple: Trio oculto direto
  pointing: Apontamento
  claiming: Redução de bloco
  naked-pair: Par nu
  naked-triple: Trio nu
  naked-quad: Quadra nua
  hidden-pair: Par oculto
  hidden-triple: Trio oculto
  hidden-quad: Quadra oculta
  x-wing: X-wing
  swordfish: Swordfish
  jellyfish: Jellyfish
  xy-wing: XY-wing
  xyz-wing: XYZ-wing
  unique-rectangle: Retângulo único
  unique-loop: Laço único
  bug: Dois candidatos por casa (BUG)
  aligned-pair: Par alinhado
  aligned-triple: Trio alinhado
  cycle: Ciclo
  forcing-chain: Cadeia forçada
  nishio: Nishio
  multiple-chain: Cadeias múltiplas
  dynamic-chain: Cadeia dinâmica
  skyscraper: Arranha-céu
  two-string-kite: Pipa de duas linhas
  empty-rectangle: Retângulo vazio
  w-wing: W-wing
  remote-pair: Par remoto
  simple-colouring: Coloração simples
  finned-x-wing: X-wing com barbatana
  finned-swordfish: Swordfish com barbatana
  finned-jellyfish: Jellyfish com barbatana
  x-chain: Cadeia X
  xy-chain: Cadeia XY
  hidden-rectangle: Retângulo oculto
  als-xz: Dois conjuntos quase fechados (ALS-XZ)
  als-xy-wing: Três conjuntos quase fechados (ALS-XY-wing)
  sue-de-coq: Sue de Coq
  cage-combination: Combinações de uma gaiola
  cage-locked: Número preso em uma gaiola
  innies-outies: Regra do 45
  innie-outie-difference: Diferença pela regra do 45
  split-cage: Gaiola dividida
  sum-chain: Cadeia de somas
  mark-digits: O que uma marca permite
  mark-candidates: Candidatos de uma marca
  mark-combinations: Formas de fazer uma soma
  mark-locked: Preso em uma marca
  mark-cluster: Marcas que se tocam
  neighbour: Vizinhas
  shadow: Sombra

techniques:
  hidden-single: Escolha um número e uma unidade em que ele falte. Descarte cada casa vazia que já vê esse número. Se sobrar só uma, o número vai nela.
  naked-single: Escolha uma casa vazia e descarte todos os números da sua linha, da sua coluna e do seu bloco. Se sobrar só um, escreva-o.
  direct-pointing: Se os lugares de um número em um bloco estão na mesma linha ou coluna, ele não cabe no resto dela. Assim pode lhe restar um só lugar em um bloco vizinho.
  direct-claiming: Se os lugares de um número em uma linha ou coluna estão no mesmo bloco, ele não cabe no resto do bloco. Assim pode lhe restar um só lugar em uma linha ou coluna vizinha.
  direct-hidden-pair: Se dois números só cabem nas mesmas duas casas de uma unidade, essas casas estão ocupadas. Assim pode restar um só lugar para um terceiro.
  direct-hidden-triple: Se três números só cabem nas mesmas três casas de uma unidade, essas casas estão ocupadas. Assim pode restar um só lugar para um quarto.
  pointing: Se os lugares de um número em um bloco estão na mesma linha ou coluna, ele ocupa um deles. Elimine esse candidato do resto da linha ou coluna.
  claiming: Se os lugares de um número em uma linha ou coluna estão no mesmo bloco, ele ocupa um deles. Elimine esse candidato do resto do bloco.
  naked-pair: Duas casas de uma unidade que só têm os mesmos dois candidatos ficam com eles. Elimine ambos do resto da unidade.
  naked-triple: Três casas de uma unidade com apenas três candidatos ao todo usam os três. Elimine-os do resto da unidade.
  naked-quad: Quatro casas de uma unidade com apenas quatro candidatos ao todo usam os quatro. Elimine-os do resto da unidade.
  hidden-pair: Dois números que só cabem nas mesmas duas casas de uma unidade ocupam essas casas. Elimine delas os outros candidatos.
  hidden-triple: Três números que só cabem em três casas de uma unidade ocupam essas casas. Elimine delas os outros candidatos.
  hidden-quad: Quatro números que só cabem em quatro casas de uma unidade ocupam essas casas. Elimine delas os outros candidatos.
  x-wing: Se os lugares de um número em duas linhas estão nas mesmas duas colunas, elimine-o do resto dessas colunas. Linhas e colunas podem trocar de papel.
  swordfish: Se os lugares de um número em três linhas cabem em três colunas, elimine-o do resto dessas colunas. Linhas e colunas podem trocar de papel.
  jellyfish: Se os lugares de um número em quatro linhas cabem em quatro colunas, elimine-o do resto dessas colunas. Linhas e colunas podem trocar de papel.
  xy-wing: Uma casa com X e Y vê outra com X e Z e outra com Y e Z. Uma destas duas é Z; elimine Z de toda casa que veja ambas.
  xyz-wing: Uma casa com X, Y e Z vê outra com X e Z e outra com Y e Z. Uma das três é Z; elimine Z de toda casa que veja as três.
  unique-rectangle: Quatro casas vazias em duas linhas, duas colunas e dois blocos não podem se reduzir aos mesmos dois números, pois haveria duas soluções. Elimine o que levaria a isso.
  unique-loop: Um laço mais longo de casas reduzidas aos mesmos dois números poderia ser preenchido de duas formas. Como a solução é única, elimine o que levaria a isso.
  bug: Se cada casa vazia tivesse dois candidatos, presentes duas vezes em cada unidade, a solução não seria única. Logo, um dos candidatos que quebram esse padrão é verdadeiro.
  aligned-pair: Liste as formas de preencher duas casas e risque as que deixariam sem candidatos outra que ambas veem. Elimine todo candidato que não apareça nas restantes.
  aligned-triple: Liste as formas de preencher três casas e risque as que deixariam sem candidatos outra que todas veem. Elimine todo candidato que não apareça nas restantes.
  cycle: Siga candidatos verdadeiros e falsos, alternadamente, até voltar ao início. O ciclo só se resolve de duas formas; elimine o que ambas excluem.
  forcing-chain: Suponha que um candidato seja verdadeiro, ou falso, e siga as consequências, elo por elo. Se a cadeia contradiz o próprio início, vale o contrário.
  nishio: Suponha que um número vá em uma casa e siga só esse número pela grade. Se ele ficar sem lugar em alguma unidade, elimine esse candidato.
  multiple-chain: Teste cada candidato de uma casa, ou cada lugar de um número em uma unidade. O que resultar de todos os testes é verdadeiro.
  dynamic-chain: Como uma cadeia forçada, mas cada passo se apoia em todos os anteriores. Uma contradição refuta a suposição; o que resulta nos dois casos é verdadeiro.
  skyscraper: Um número tem só dois lugares em cada uma de duas linhas, e um lugar de cada está na mesma coluna. Ele não pode ocupar esses dois; logo, ocupa um dos outros dois. Elimine-o de toda casa que veja estes últimos. Linhas e colunas podem trocar de papel.
  two-string-kite: Um número tem só dois lugares em uma linha e dois em uma coluna, e um lugar de cada está no mesmo bloco. Ele não pode ocupar esses dois; logo, ocupa uma das pontas distantes. Elimine-o da casa que veja ambas as pontas.
  empty-rectangle: Os lugares de um número em um bloco cabem em uma linha e uma coluna. Em outra coluna ele tem só dois lugares, um deles naquela linha. Em qualquer caso, não pode ficar onde a linha do segundo lugar cruza a coluna do bloco. Linhas e colunas podem trocar de papel.
  w-wing: Duas casas só têm os candidatos X e Z. Em uma unidade, X tem só dois lugares, e cada um vê uma dessas casas. Elas não podem ser ambas X; logo, uma é Z. Elimine Z de toda casa que veja ambas.
  remote-pair: Quatro ou mais casas só têm os mesmos dois candidatos, e cada uma vê a seguinte; logo, os dois números se alternam. Elimine ambos de toda casa que veja uma de cada tipo.
  simple-colouring: Onde um número tiver só dois lugares em uma unidade, dê-lhes cores opostas e continue a partir deles. Uma das cores leva sempre o número. Elimine-o de toda casa que veja as duas cores. Se duas casas da mesma cor se veem, essa cor é falsa.
  finned-x-wing: Um número formaria um X-wing se não fossem um ou dois lugares a mais em um bloco, as barbatanas. Ou ele está em uma barbatana, ou o X-wing vale. Elimine-o das casas que o X-wing limparia e que veem todas as barbatanas.
  finned-swordfish: Um número formaria um swordfish se não fossem alguns lugares a mais em um bloco, as barbatanas. Ou ele está em uma barbatana, ou o swordfish vale. Elimine-o das casas que o swordfish limparia e que veem todas as barbatanas.
  finned-jellyfish: Um número formaria um jellyfish se não fossem alguns lugares a mais em um bloco, as barbatanas. Ou ele está em uma barbatana, ou o jellyfish vale. Elimine-o das casas que o jellyfish limparia e que veem todas as barbatanas.
  x-chain: Procure unidades em que um número tenha só dois lugares e ligue-as por casas que se veem. Se o número não está na primeira casa, está na última. Elimine-o de toda casa que veja as duas pontas.
  xy-chain: Ligue casas de dois candidatos de modo que cada uma veja a seguinte e lhe passe um candidato. Se a última tem de ser Z quando a primeira não é, uma das pontas é Z. Elimine Z de toda casa que veja ambas.
  hidden-rectangle: Quatro casas em duas linhas, duas colunas e dois blocos podem ser X ou Y, e um dos cantos nada mais. Na linha e na coluna do canto oposto, X não tem outro lugar. Elimine Y do canto oposto, pois haveria duas soluções.
  als-xz: Casas de uma unidade com um candidato a mais do que casas usam todos menos um. Tome dois conjuntos assim em que cada X de um veja cada X do outro. Um deles fica sem X e contém qualquer outro número comum Z. Elimine Z de toda casa que veja todos os Z de ambos.
  als-xy-wing: Casas de uma unidade com um candidato a mais do que casas usam todos menos um. Um conjunto assim, o central, disputa X com um segundo e Y com um terceiro. Ele fica com X ou Y; logo, um dos outros dois contém o número comum Z. Elimine Z de toda casa que veja todos os Z desses dois.
  sue-de-coq: A duas ou três casas comuns a um bloco e a uma linha ou coluna, junte casas dela e casas do bloco, sem candidato comum aos dois acréscimos. Se há tantos candidatos quanto casas, cada um é usado uma vez. Elimine-o do resto da unidade que contém todos os seus lugares.
  cage-combination: Liste os grupos de números diferentes que dão o total de uma gaiola. Duas casas que somam 4 só podem ser 1 e 3. Elimine os outros candidatos.
  cage-locked: Se um número aparece em todas as combinações de uma gaiola, ele está nela. Elimine-o de toda casa que veja todos os seus lugares na gaiola.
  innies-outies: Todas as unidades têm a mesma soma, 45 em uma grade de 9×9. A diferença para as gaiolas que cobrem uma unidade é a soma das casas que sobram ou que ficam para fora.
  innie-outie-difference: Compare uma unidade, ou várias, com gaiolas que quase a cobrem. As casas que sobram e as que ficam para fora têm então uma diferença conhecida. Elimine todo candidato que não possa dar essa diferença.
  split-cage: As casas que sobram em uma área, ou que ficam para fora dela, têm uma soma conhecida, como uma gaiola não desenhada. Se as de uma segunda área estão todas entre elas, a diferença das duas somas é a soma das restantes.
  sum-chain: Suponha que um número vá em uma casa e siga o que as gaiolas e os totais das unidades obrigam. Se uma soma ficar impossível, ou uma casa ou um número ficar sem opção, elimine esse candidato.
  mark-digits: Leia uma marca com os números que já estão nas suas casas. Um ponto preto nunca leva 5, 7 ou 9, e a terceira casa de um termômetro vale pelo menos 3. Elimine o que não cumpre a marca.
  mark-candidates: Compare os candidatos das casas de uma marca. Elimine o que não tem par nas outras casas.
  mark-combinations: Liste as formas de fazer a soma de uma seta ou de um sanduíche com os candidatos das suas casas. Elimine o que não aparece em nenhuma.
  mark-locked: Se todas as formas de cumprir uma marca usam um número, ele fica em uma das suas casas. Elimine-o de qualquer casa que veja todos os seus lugares ali.
  mark-cluster: Preencha uma casa junto com aquelas a que as suas marcas a ligam, sem repetir onde elas se veem. Uma casa maior que outras três do seu bloco vale pelo menos 4.
  neighbour: As regras também dizem o que duas vizinhas sem marca não podem ser. Elimine o candidato que não combina com nada do que pode ficar ao lado.
  shadow: Cada número tem de ficar em algum lugar da sua unidade. Se todos os seus lugares excluem o mesmo candidato, por qualquer das regras, elimine esse candidato.
