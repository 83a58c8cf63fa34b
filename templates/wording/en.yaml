# English.
#
# Every word that gridpress prints in a book or a newspaper block.
#
# To change a phrase, edit your copy (`gridpress init` makes one) or put it under `wording:` in a
# layout. To add a language, save this file as templates/wording/CODE.yaml, translate it and write
# `language: CODE`. Words in {braces} are filled in; leave them as they are. Inside double quotes,
# \_ is a space at which a line does not break.

levels:
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  extreme: Extreme

variants:
  classic: Sudoku
  diagonal: Diagonal sudoku
  hyper: Hyper sudoku
  jigsaw: Jigsaw sudoku
  killer: Killer sudoku
  consecutive: Consecutive sudoku
  kropki: Kropki sudoku
  xv: XV sudoku
  greater-than: Greater-than sudoku
  odd-even: Odd-even sudoku
  thermo: Thermo sudoku
  arrow: Arrow sudoku
  sandwich: Sandwich sudoku
  anti-knight: Anti-knight sudoku
  anti-king: Anti-king sudoku
  non-consecutive: Non-consecutive sudoku
  samurai: Samurai sudoku
  twin: Twin sudoku
  butterfly: Butterfly sudoku
  flower: Flower sudoku
  sohei: Sohei sudoku
  windmill: Windmill sudoku

# A mix is named by its parts, joined by +.
mix_names:
  form: "{list} sudoku"
  killer: Killer
  diagonal: Diagonal
  hyper: Hyper
  jigsaw: Jigsaw
  consecutive: Consecutive
  kropki: Kropki
  xv: XV
  greater-than: Greater-than
  odd-even: Odd-even
  thermo: Thermo
  arrow: Arrow
  sandwich: Sandwich
  anti-knight: Anti-knight
  anti-king: Anti-king
  non-consecutive: Non-consecutive
  samurai: Samurai
  twin: Twin
  butterfly: Butterfly
  flower: Flower
  sohei: Sohei
  windmill: Windmill

headings:
  contents: Contents
  rules: How to play
  how_to: How to solve
  puzzles: Puzzles
  hints: Hints
  solutions: Solutions

labels:
  puzzle: "Puzzle {number}"
  range: "Puzzles {first}–{last}"
  minutes: "{minutes} min"
  solution_page: "Solution on page {page}"
  separate_page: "Answer key, page\_{page}"   # when the solutions are in a file of their own
  volume: "Volume {number}"
  solutions_page: "Solutions on page {page}"
  solutions_pages: "Solutions on pages {first}–{last}"
  separate_pages: "Answer key, pages\_{first}–{last}"
  hints_page: "Hints on page {page}"
  hints_pages: "Hints on pages {first}–{last}"
  hint_page: "Hint on page {page}"
  page: "p. {page}"
  level_count: "{level}: {count}"   # on the back cover
  name: Name
  date: Date
  week: "Week {number}"
  notes: Notes
  draft: DRAFT
  example: A puzzle
  example_solved: Its solution
  copyright: "© {year} {author}"
  rights: All rights reserved.
  isbn: "ISBN {isbn}"
  checked: Every puzzle in this book has exactly one solution.

# {symbols} is "the numbers 1 to 9" or the like: one of the two phrases that follow.
rules:
  digits: "the numbers {first}\_to\_{last}"
  letters: "the symbols {list}"
  classic: >-
    Fill the empty cells so that every **row**, every **column** and every outlined **box** holds
    {symbols}, once each.
  diagonal: >-
    Fill the empty cells so that every row, column and outlined box holds {symbols}, once each. The
    same goes for the two marked **diagonals**.
  hyper: >-
    Fill the empty cells so that every row, column and outlined box holds {symbols}, once each. The
    same goes for the four shaded **windows**.
  jigsaw: >-
    Fill the empty cells so that every row, every column and every outlined **region** holds
    {symbols}, once each.
  killer: >-
    Fill the grid so that every row, column and outlined box holds {symbols}, once each. The numbers
    in each dashed **cage** add up to the small total in its corner, and none repeats in a cage.
  advice: >-
    Each puzzle has exactly one solution, and you never need to guess. Start where the grid is
    fullest, and write a number in only when you can say why it belongs there.

# One line each, for a worksheet or a newspaper block.
short_rules:
  classic: "Fill each row, column and box with {symbols}."
  diagonal: "Fill each row, column, box and marked diagonal with {symbols}."
  hyper: "Fill each row, column, box and shaded window with {symbols}."
  jigsaw: "Fill each row, column and outlined region with {symbols}."
  killer: "Fill each row, column and box with {symbols}. Each cage adds up to its total, with no repeats."

# Every other variant and mix has the rule of classic or jigsaw, and then one of these for each part.
added_rules:
  killer: "The numbers in each dashed **cage** add up to the small total in its corner, and none repeats in a cage."
  diagonal: "Each of the two marked **diagonals** also holds {symbols}."
  hyper: "Each of the four shaded **windows** also holds {symbols}."
  consecutive: "A **bar** between two cells means that their numbers differ by 1, like 4 and 5."
  kropki: "A **white dot** joins two numbers that differ by 1. A **black dot** joins a number and its double. Between 1 and 2 the dot may be of either colour."
  xv: "Two numbers with an **X** between them add up to 10, and two with a **V** add up to 5."
  greater-than: "A **sign** between two cells points at the smaller number, as in 5\_>\_3."
  odd-even: "A cell with a **circle** holds an odd number, and a cell with a **square** an even one. Other cells may hold either."
  thermo: "Along each **thermometer** the numbers rise from the round bulb to the tip. They may rise by more than 1 at a time."
  arrow: "The numbers along each **arrow** add up to the number in its circle. They may repeat where the other rules allow it."
  sandwich: "A **total outside the grid** is the sum of the numbers that lie between the 1 and the {last} in its row or column. A total of 0 means that those two stand side by side."
  anti-knight: "Two cells a **knight’s move** apart, as in chess, must differ. A knight goes two cells one way and one to the side, so the 4 in the diagram cannot repeat at any cross."
  anti-king: "Two cells a **king’s move** apart, as in chess, must differ, even if they touch only at a corner. So the 4 in the diagram cannot repeat at any cross."
  non-consecutive: "Two cells that share a side never hold **consecutive numbers**, so a 4 is never next to a 3 or a 5."

added_short_rules:
  killer: "Each cage adds up to its total, with no repeats."
  diagonal: "Nothing repeats on a marked diagonal."
  hyper: "Nothing repeats in a shaded window."
  consecutive: "A bar joins numbers that differ by 1."
  kropki: "A white dot joins numbers that differ by 1, a black dot a number and its double."
  xv: "Numbers joined by X add up to 10, by V to 5."
  greater-than: "Each sign points at the smaller number."
  odd-even: "Circles hold odd numbers, squares even ones."
  thermo: "Numbers rise along each thermometer from its bulb."
  arrow: "The numbers along an arrow add up to the one in its circle."
  sandwich: "A total outside is the sum of the numbers between the 1 and the {last} in its line."
  anti-knight: "Cells a chess knight’s move apart must differ."
  anti-king: "Cells that touch, even at a corner, must differ."
  non-consecutive: "Cells that share a side never differ by 1."

# One of these follows, as a puzzle does or does not mark every pair that it could.
all_marked:
  consecutive: "All possible bars are shown."
  kropki: "All possible dots are shown."
  xv: "Every possible X and V is shown."

partly_marked:
  consecutive: "Not all bars are shown."
  kropki: "Not all dots are shown."
  xv: "Not every X and V is shown."

# Overlapping grids: how they lie, then one of the two rules, and then any diagonals.
boards:
  samurai: "Five 9×9 grids overlap: the centre one shares a box with each of the others."
  twin: "Two 9×9 grids share one box."
  butterfly: "Four 9×9 grids overlap, one in each corner of the square."
  flower: "Five 9×9 grids overlap: one in the centre, and one against each edge."
  sohei: "Four 9×9 grids form a ring, and each shares a box with the next."
  windmill: "Five 9×9 grids overlap: the centre one shares two boxes with each of the others."
  rules: "Fill the empty cells so that, in each **grid**, every row, column and outlined box holds {symbols}, once each. A shared box belongs to every grid that it is in, so when one grid will go no further, turn to another."
  short_rules: "In each grid, fill every row, column and box with {symbols}."
  diagonals: "Nothing repeats on either diagonal of a grid."

# The grid of a board that a hint or lesson shows.
grids:
  top left: Top left grid
  top: Top grid
  top right: Top right grid
  left: Left grid
  centre: Centre grid
  right: Right grid
  bottom left: Bottom left grid
  bottom: Bottom grid
  bottom right: Bottom right grid

# The pages `belongs_to`, `tracker` and `also_by`, and the label `date_line`.
pages:
  belongs_to: "This book belongs to"
  tracker: "My progress"
  tracker_intro: "Tick or colour in a circle for each puzzle that you solve."
  also_in_series: "Also in this series"
  also_by: "Also by {author}"
  also_available: "Also available"
  look_for_series: "Enjoyed this book? Look for the other volumes of {series}."
  look_for_author: "Enjoyed this book? Look for more puzzles by {author}."
  time: "Time"

# A cover's badges.
cover:
  count: "{count} puzzles"
  levels: "{first} to {last}"
  large_print: "Large print"

# Picture and word sudoku. The first two stand for {symbols} in the rules. The rules page shows one
# of the examples that the book does not use.
symbols:
  pictures: "all {count} pictures"
  letters: "the letters given with the puzzle"
  picture_sudoku: Picture sudoku
  word_sudoku: Word sudoku
  list: "Letters: {list}"
  word: "Word: {word}"
  word_rule: "When the grid is full, the **shaded cells** spell a word, from left to right or from top to bottom. The letters are given in alphabetical order."
  word_short: "The shaded cells spell a word."
  next_cell: "Next to fill: row\_{row}, column\_{column}."
  examples: "GAME FISH QUIZ PLANET GARDEN JUMBLE TRIANGLE PAINTERS BLUEPRINT LOCKSMITH"

newspaper:
  number: "No. {number}"
  previous_solution: Previous solution
  solution_to: "Solution to No. {number}"
  next_issue: Solution in the next issue
  own_solution: Solution
  solution_for: "Solution for {date}"
  solution_on: "Solution on {date}"
  solution_to_on: "Solution to No.\u00A0{number} on {date}"
  previous_solution_on: "Previous solution on {date}"
  unreviewed: Not reviewed
  approved: Approved
  rejected: Rejected
  proof_page: "Proof, page {page} of {pages}"
  proof_facts: "{level}, rating {rating}, {clues} clues"

dates:
  form: "{weekday} {day} {month} {year}"
  first_day: "1"
weekdays: {mon: Monday, tue: Tuesday, wed: Wednesday, thu: Thursday, fri: Friday, sat: Saturday, sun: Sunday}
months: {jan: January, feb: February, mar: March, apr: April, may: May, jun: June, jul: July,
         aug: August, sep: September, oct: October, nov: November, dec: December}

# The playable web page. `grid`, `digits`, `cell` and `empty` are for screen readers.
player:
  grid: "Sudoku grid; use the arrow keys and digits"
  digits: "Digits"
  cell: "Row {row}, column {column}"
  empty: "empty"
  pause: "Pause"
  paused: "Paused. Carry on"
  pencil: "Pencil"
  erase: "Erase"
  undo: "Undo"
  redo: "Redo"
  reset: "Reset"
  again: "Start again"
  again_question: "Start again?"
  again_notice: "The grid and the clock will be cleared."
  cancel: "Cancel"
  wrong: "The grid is full, but not right."
  solved: "Solved in {time}. Well done!"
  script: "Turn on JavaScript to play."
  whole: "Whole board"

steps:
  hints_intro: >-
    Each hint shows a puzzle at the point where you are most likely to get stuck, and shades the
    cells that lead on. Rows count from the top and columns from the left.
  how_to_intro: >-
    These techniques solve the puzzles in this book. A *candidate* is a number that could still go in
    a cell. A *house* is a row, column or box, and two cells *see* each other when they share one.
    The pictures show only the candidates that matter, and a number to write in is framed.
  place: "{digit} goes in row\_{row}, column\_{column}."
  eliminate: "{digit} cannot go in row\_{row}, column\_{column}."
  place_next: "Next to fill: {digit} in row\_{row}, column\_{column}."

# What the pictures in "How to solve" show. {digits} is one digit, or a list of them.
examples:
  hidden_single: "Here each cell with a cross sees a ringed {digits}."
  naked_single: "Here the shaded cells rule out everything but {digits}."
  pointing: "Here the small rings are the only places for {digits} in their box."
  claiming: "Here the small rings are the only places for {digits} on their line."
  naked_set: "Here the cells with rings can hold only {digits}."
  hidden_set: "Here the small rings are the only places for {digits} in the shaded house."
  fish_in_rows: "Here the rings are the only places for {digits} in rows {lines}."
  fish_in_columns: "Here the rings are the only places for {digits} in columns {lines}."
  wing: "Here the first cell is {cells}. X and Y are {xy}, and Z is\_{z}."
  unique: "Here the two numbers are {digits}."
  bug: "Here the pattern is broken only in {cells}."
  aligned: "Here the cells to fill are {cells}."
  chain: "Start at the {digits} in {cells}. A solid arrow makes a candidate true, and a dashed one makes it false."
  two_ends: "Suppose that {cells} is not\_{z}. A solid arrow then makes a candidate true, and a dashed one makes it false."
  remote_pair: "Here the two numbers are {digits}. The cells with rings take one, and those with black discs the other."
  empty_rectangle: "Here the rings are the only places for {digits} in their box, and the black discs its only two on their line."
  colouring: "Here the number is\_{digits}. Rings show one colour, and black discs the other."
  fins_in_rows: "Here the only places for {digits} in rows {lines} are marked. A black disc is a fin."
  fins_in_columns: "Here the only places for {digits} in columns {lines} are marked. A black disc is a fin."
  hidden_rectangle: "Here the first corner is {cells}. X is\_{xy}, and Y is\_{z}."
  two_sets: "Here rings show one set and black discs the other. X is\_{x}, and Z is\_{z}."
  three_sets: "Here squares show the middle set, and rings and black discs the other two. X is\_{x}, Y is\_{y} and Z is\_{z}."
  sue_de_coq: "Here rings show where the line and the box meet. Black discs are added from the line, and squares from the box."
  cage_combination: "Here the cage adds up to\_{total}."
  cage_locked: "Here {digits} must go in one of the rings."
  innies_outies: "Here that leaves {total} for {cells}."
  difference: "Here the cells concerned are {cells}."
  mark_limits: Here only the ringed candidates can keep the marks.
  unmarked: Here the rule for neighbours limits the cells that are marked.
  history: Earlier steps have removed some candidates.
  crossed_out: Remove the candidates that are crossed out.
  cell: "row\_{row}, column\_{column}"
  and: "{list} and\_{last}"

technique_names:
  hidden-single: Hidden single
  naked-single: Naked single
  direct-pointing: Pointing to a single
  direct-claiming: Claiming to a single
  direct-hidden-pair: Hidden pair to a single
  direct-hidden-triple: Hidden triple to a single
  pointing: Pointing
  claiming: Claiming
  naked-pair: Naked pair
  naked-triple: Naked triple
  naked-quad: Naked quad
  hidden-pair: Hidden pair
  hidden-triple: Hidden triple
  hidden-quad: Hidden quad
  x-wing: X-wing
  swordfish: Swordfish
  jellyfish: Jellyfish
  xy-wing: XY-wing
  xyz-wing: XYZ-wing
  unique-rectangle: Unique rectangle
  unique-loop: Unique loop
  bug: Two candidates everywhere (BUG)
  aligned-pair: Aligned pair
  aligned-triple: Aligned triple
  cycle: Cycle
  forcing-chain: Forcing chain
  nishio: Nishio
  multiple-chain: Multiple chains
  dynamic-chain: Dynamic chain
  skyscraper: Skyscraper
  two-string-kite: Two-string kite
  empty-rectangle: Empty rectangle
  w-wing: W-wing
  remote-pair: Remote pair
  simple-colouring: Simple colouring
  finned-x-wing: Finned X-wing
  finned-swordfish: Finned swordfish
  finned-jellyfish: Finned jellyfish
  x-chain: X-chain
  xy-chain: XY-chain
  hidden-rectangle: Hidden rectangle
  als-xz: Two almost locked sets (ALS-XZ)
  als-xy-wing: Three almost locked sets (ALS-XY-wing)
  sue-de-coq: Sue de Coq
  cage-combination: Cage combinations
  cage-locked: Locked in a cage
  innies-outies: Innies and outies
  innie-outie-difference: Innie-outie difference
  split-cage: Split cage
  sum-chain: Sum chain
  mark-digits: What a mark allows
  mark-candidates: Candidates across a mark
  mark-combinations: Ways to make a sum
  mark-locked: Locked in a mark
  mark-cluster: Marks that meet
  neighbour: Neighbours
  shadow: Shadow

techniques:
  hidden-single: Pick a number and a house that lacks it. Rule out each empty cell that already sees that number. If one cell is left, the number goes there.
  naked-single: Pick an empty cell and rule out every number in its row, column and box. If one number is left, write it in.
  direct-pointing: When a number’s places in a box all lie on one line, it cannot go elsewhere on that line. That may leave it one place in a neighbouring box.
  direct-claiming: When a number’s places on a line all lie in one box, it cannot go elsewhere in that box. That may leave it one place on a neighbouring line.
  direct-hidden-pair: When two numbers fit only the same two cells of a house, those cells are taken. That may leave a third number just one place.
  direct-hidden-triple: When three numbers fit only the same three cells of a house, those cells are taken. That may leave a fourth number just one place.
  pointing: When a number’s places in a box all lie on one line, one of them must hold it. Remove that candidate from the rest of the line.
  claiming: When a number’s places on a line all lie in one box, one of them must hold it. Remove that candidate from the rest of the box.
  naked-pair: Two cells of a house that have only the same two candidates must share them. Remove both from the rest of the house.
  naked-triple: Three cells of a house with only three candidates between them use all three up. Remove those from the rest of the house.
  naked-quad: Four cells of a house with only four candidates between them use all four up. Remove those from the rest of the house.
  hidden-pair: Two numbers that fit only the same two cells of a house must fill them. Remove every other candidate from those cells.
  hidden-triple: Three numbers that fit only three cells of a house must fill them. Remove every other candidate from those cells.
  hidden-quad: Four numbers that fit only four cells of a house must fill them. Remove every other candidate from those cells.
  x-wing: When a number’s places in two rows lie in the same two columns, those rows supply it to both columns. Remove it from the rest of them. Rows and columns can swap roles.
  swordfish: When a number’s places in three rows lie within three columns, remove it from the rest of those columns. Rows and columns can swap roles.
  jellyfish: When a number’s places in four rows lie within four columns, remove it from the rest of those columns. Rows and columns can swap roles.
  xy-wing: A cell with candidates X and Y sees one cell with X and Z and another with Y and Z. Either way one of those two is Z, so remove Z from any cell that sees both.
  xyz-wing: A cell with candidates X, Y and Z sees one cell with X and Z and another with Y and Z. One of the three is Z, so remove Z from any cell that sees them all.
  unique-rectangle: Four empty cells in two rows, two columns and two boxes cannot all come down to the same two numbers, or the puzzle would have two solutions. Remove whatever would bring that about.
  unique-loop: A longer loop of cells that all came down to the same two numbers could be filled in two ways. The puzzle has one solution, so remove whatever would bring that about.
  bug: If every empty cell had two candidates, each appearing twice in every house, the puzzle could not have just one solution. So one of the candidates that break this pattern is true.
  aligned-pair: List the ways to fill two cells, and strike out each that would leave a cell they both see with no candidate. Remove any candidate that appears in none of the rest.
  aligned-triple: List the ways to fill three cells, and strike out each that would leave a cell they all see with no candidate. Remove any candidate that appears in none of the rest.
  cycle: Follow candidates that are true and false by turns until you are back at the start. The loop can run only two ways; remove whatever both rule out.
  forcing-chain: Suppose that a candidate is true, or false, and follow what must come of it, link by link. If the chain contradicts its own start, the opposite holds.
  nishio: Suppose that a number goes in a cell, and follow that one number round the grid. If some house is left with no place for it, remove that candidate.
  multiple-chain: Try each candidate of one cell, or each place for a number in one house, and follow the results. Whatever comes of them all must be true.
  dynamic-chain: Follow a supposition as in a forcing chain, but let each step build on all that came before. A contradiction disproves it; a result reached either way is true.
  skyscraper: A number has just two places in each of two rows, and one place from each lies in the same column. Those two cannot both hold it, so one of the other two does. Remove it from any cell that sees both of these. Rows and columns can swap roles.
  two-string-kite: A number has just two places in a row and two in a column, and one place from each lies in the same box. Those two cannot both hold it, so one of the far ends does. Remove it from the cell that sees both far ends.
  empty-rectangle: A number’s places in a box all lie in one row and one column. In another column it has just two places, one of them in that row. Whichever holds it, the number cannot go where the row of the second place crosses the box’s column. Rows and columns can swap roles.
  w-wing: Two cells have only the candidates X and Z. In some house X has just two places, and each sees one of those cells. So the cells cannot both be X, and one of them is Z. Remove Z from any cell that sees both.
  remote-pair: Four or more cells have only the same two candidates, and each sees the next, so they take the two by turns. Remove both numbers from any cell that sees a cell of each turn.
  simple-colouring: Wherever a number has just two places in a house, give them opposite colours, and carry on from those. One colour holds the number throughout. Remove it from any cell that sees both colours. If two cells of one colour see each other, that colour is false.
  finned-x-wing: A number would make an X-wing but for an extra place or two in one box, the fins. Either a fin holds the number or the X-wing is real. Remove it from the cells that the X-wing would clear and that see every fin.
  finned-swordfish: A number would make a swordfish but for some extra places in one box, the fins. Either a fin holds the number or the swordfish is real. Remove it from the cells that the swordfish would clear and that see every fin.
  finned-jellyfish: A number would make a jellyfish but for some extra places in one box, the fins. Either a fin holds the number or the jellyfish is real. Remove it from the cells that the jellyfish would clear and that see every fin.
  x-chain: Find houses in which a number has just two places, and join them end to end by cells that see each other. If the first cell does not hold the number, the last one does. Remove it from any cell that sees both ends.
  xy-chain: Join cells of two candidates so that each sees the next and passes a candidate on to it. If the first is not Z and that forces the last to be Z, one of the ends is Z. Remove Z from any cell that sees both.
  hidden-rectangle: Four cells in two rows, two columns and two boxes can all be X or Y, and one corner nothing else. In the row and column of the opposite corner, X has no other place. Remove Y from that corner, or the puzzle would have two solutions.
  als-xz: Cells of a house with one more candidate than there are cells must use all but one. Take two such sets in which every X of one sees every X of the other. One set goes without X, so it holds any other number Z that they share. Remove Z from any cell that sees every Z in both.
  als-xy-wing: Cells of a house with one more candidate than there are cells must use all but one. A middle set of this kind competes with a second for X and with a third for Y. It takes X or Y, so one of the other two holds any number Z that both have. Remove Z from any cell that sees every Z in those two.
  sue-de-coq: Take two or three cells where a line and a box meet, and add some cells of the line and some of the box, with no candidate common to the two additions. If there are as many candidates as cells, each is used once. Remove each from the rest of whichever house holds all its places.
  cage-combination: List the sets of different numbers that make a cage’s total. Two cells that add up to 4 can only be 1 and 3. Remove any candidate that is in no set.
  cage-locked: When every way to fill a cage uses some number, the cage must hold it. Remove it from any cell that sees all of its places there.
  innies-outies: Every house adds up to the same total, 45 in a 9×9 grid. Compare that with the cages that cover it. The difference is the sum of the cells left over, or of those that stick out.
  innie-outie-difference: Compare a house, or several, with cages that nearly cover it. The cells left over and those that stick out then differ by a known amount. Remove any candidate that cannot make that difference.
  split-cage: The innies or outies of an area have a known sum, like a cage that is not drawn. If those of a second area all lie among them, take the second sum from the first to get the sum of the rest.
  sum-chain: Suppose that a number goes in a cell, and follow what the cages and the totals of the houses then force. If a sum cannot be made, or a cell or number is left with no choice, remove that candidate.
  mark-digits: Read one mark with the numbers already in its cells. A black dot never holds 5, 7 or 9, and the third cell of a thermometer is at least 3. Remove whatever cannot keep the mark.
  mark-candidates: Compare the candidates in the cells of one mark. Remove any that has no partner in the other cells.
  mark-combinations: List the ways to make an arrow’s or a sandwich’s sum from the candidates in its cells. Remove any candidate that is in none of them.
  mark-locked: When every way to keep a mark uses some number, one of its cells must hold it. Remove it from any cell that sees all of its places there.
  mark-cluster: Fill a cell together with the cells that its marks join it to, with no repeat where they see each other. A cell that is greater than three others in its box is at least 4.
  neighbour: The rules also say what neighbours with no mark cannot be. Remove any candidate that suits nothing that the cell beside it can hold.
  shadow: A number must go somewhere in its house. If each of its places would rule out the same candidate, by any of the rules, remove that candidate.
