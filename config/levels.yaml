# What the levels mean, for each size and variant.
#
# Every puzzle has a rating: the hardest step that it demands, from 1.0 (the last empty cell of a
# row) to 9.5 (long chains of reasoning). `gridpress rate` shows it.
#
#   ceiling  The highest rating in the level. A level starts just above the one before it, and the
#            last one has no upper end, so it takes no ceiling.
#   clues    How many clues the generator aims for. This does not decide the level, and --clues
#            overrides it.
#
# A level that is left out is not offered. A size or variant that is left out cannot be generated,
# and imported puzzles of that kind are graded like classic 9x9.
#
# To change these, run `gridpress init`, edit the copy in config/, and run `gridpress rerate` to
# regrade the puzzles that you have already.

kinds:
  - size: 9
    variant: classic
    levels:
      beginner: {ceiling: 1.2, clues: 36-42}   # scanning boxes
      easy:     {ceiling: 1.5, clues: 28-34}   # scanning rows and columns
      medium:   {ceiling: 2.5, clues: 24-30}   # naked singles, direct eliminations
      hard:     {ceiling: 4.0, clues: 22-30}   # locked candidates, pairs, triples, fish
      expert:   {ceiling: 6.2, clues: 22-30}   # wings, uniqueness, quads
      extreme:  {clues: 22-30}                 # chains

  # For young children. Every 4x4 needs the same easy step, so the clues decide the level.
  - size: 4
    variant: classic
    by_clues: true
    levels:
      beginner: {clues: 8-10}
      easy:     {clues: 6-7}
      medium:   {clues: 4-5}

  # For children. Nothing below "hard" needs pencil marks.
  - size: 6
    variant: classic
    levels:
      beginner: {ceiling: 1.0, clues: 24-28} # the last empty cell
      easy:     {ceiling: 1.2, clues: 14-18} # scanning boxes
      medium:   {ceiling: 2.5, clues: 10-14} # scanning rows and columns
      hard:     {ceiling: 4.4, clues: 8-14}  # locked candidates, pairs, wings
      expert:   {clues: 8-14}                # uniqueness, chains

  - size: 8
    variant: classic
    levels:
      beginner: {ceiling: 1.2, clues: 30-34}
      easy:     {ceiling: 1.5, clues: 22-28}
      medium:   {ceiling: 2.5, clues: 20-24}
      hard:     {ceiling: 4.0, clues: 18-24}
      expert:   {ceiling: 6.2, clues: 18-24}
      extreme:  {clues: 18-24}

  - size: 10
    variant: classic
    levels:
      beginner: {ceiling: 1.2, clues: 46-54}
      easy:     {ceiling: 1.5, clues: 36-44}
      medium:   {ceiling: 2.5, clues: 32-40}
      hard:     {ceiling: 4.0, clues: 30-38}
      expert:   {ceiling: 6.2, clues: 30-38}
      extreme:  {clues: 30-38}

  - size: 12
    variant: classic
    levels:
      beginner: {ceiling: 1.2, clues: 70-80}
      easy:     {ceiling: 1.5, clues: 56-66}
      medium:   {ceiling: 2.5, clues: 50-60}
      hard:     {ceiling: 4.0, clues: 46-58}
      expert:   {ceiling: 6.2, clues: 46-58}
      extreme:  {clues: 46-58}

  - size: 16
    variant: classic
    levels:
      beginner: {ceiling: 1.2, clues: 136-150}
      easy:     {ceiling: 1.5, clues: 112-128}
      medium:   {ceiling: 2.5, clues: 102-118}
      hard:     {ceiling: 4.0, clues: 96-114}
      expert:   {ceiling: 6.2, clues: 96-114}
      extreme:  {clues: 96-114}

  - size: 6
    variant: diagonal
    levels:
      beginner: {ceiling: 1.0, clues: 24-28}
      easy:     {ceiling: 1.2, clues: 12-16}
      medium:   {ceiling: 2.5, clues: 8-12}
      hard:     {clues: 6-10}

  - size: 9
    variant: diagonal
    levels:
      beginner: {ceiling: 1.2, clues: 34-40}
      easy:     {ceiling: 1.5, clues: 26-32}
      medium:   {ceiling: 2.5, clues: 20-28}
      hard:     {ceiling: 4.0, clues: 18-26}
      expert:   {ceiling: 6.2, clues: 18-26}
      extreme:  {clues: 18-26}

  - size: 9
    variant: hyper
    levels:
      beginner: {ceiling: 1.2, clues: 32-38}
      easy:     {ceiling: 1.5, clues: 24-30}
      medium:   {ceiling: 2.5, clues: 18-26}
      hard:     {ceiling: 4.0, clues: 16-24}
      expert:   {ceiling: 6.2, clues: 16-24}
      extreme:  {clues: 16-24}

  # Boards of overlapping grids. From "easy" up, some grid cannot be finished by itself.
  - size: 9
    variant: samurai
    levels:
      beginner: {ceiling: 1.2, clues: 160-184}
      easy:     {ceiling: 1.5, clues: 120-140}
      medium:   {ceiling: 2.5, clues: 104-124}
      hard:     {ceiling: 4.0, clues: 96-120}
      expert:   {ceiling: 6.2, clues: 96-120}
      extreme:  {clues: 96-120}

  - size: 9
    variant: twin
    levels:
      beginner: {ceiling: 1.2, clues: 66-76}
      easy:     {ceiling: 1.5, clues: 50-60}
      medium:   {ceiling: 2.5, clues: 44-54}
      hard:     {ceiling: 4.0, clues: 40-52}
      expert:   {clues: 40-52}

  - size: 9
    variant: butterfly
    levels:
      beginner: {ceiling: 1.2, clues: 52-62}
      easy:     {ceiling: 1.5, clues: 36-46}
      medium:   {ceiling: 2.5, clues: 30-40}
      hard:     {ceiling: 4.0, clues: 28-38}
      expert:   {clues: 28-38}

  - size: 9
    variant: flower
    levels:
      beginner: {ceiling: 1.2, clues: 66-78}
      easy:     {ceiling: 1.5, clues: 44-56}
      medium:   {ceiling: 2.5, clues: 36-48}
      hard:     {ceiling: 4.0, clues: 34-46}
      expert:   {clues: 34-46}

  - size: 9
    variant: sohei
    levels:
      beginner: {ceiling: 1.2, clues: 124-144}
      easy:     {ceiling: 1.5, clues: 94-110}
      medium:   {ceiling: 2.5, clues: 80-98}
      hard:     {ceiling: 4.0, clues: 76-96}
      expert:   {clues: 76-96}

  - size: 9
    variant: windmill
    levels:
      beginner: {ceiling: 1.2, clues: 140-162}
      easy:     {ceiling: 1.5, clues: 104-122}
      medium:   {ceiling: 2.5, clues: 90-110}
      hard:     {ceiling: 4.0, clues: 84-106}
      expert:   {clues: 84-106}

  - size: 9
    variant: samurai+diagonal
    levels:
      beginner: {ceiling: 1.2, clues: 150-174}
      easy:     {ceiling: 1.5, clues: 108-128}
      medium:   {ceiling: 2.5, clues: 90-112}
      hard:     {ceiling: 4.0, clues: 80-104}
      expert:   {clues: 80-104}

  - size: 6
    variant: jigsaw
    levels:
      beginner: {ceiling: 1.0, clues: 22-26}
      easy:     {ceiling: 1.2, clues: 14-18}
      medium:   {ceiling: 2.5, clues: 8-12}
      hard:     {ceiling: 4.4, clues: 6-12}
      expert:   {clues: 6-12}

  - size: 9
    variant: jigsaw
    levels:
      beginner: {ceiling: 1.2, clues: 36-42}
      easy:     {ceiling: 1.5, clues: 26-32}
      medium:   {ceiling: 2.5, clues: 20-28}
      hard:     {ceiling: 4.0, clues: 18-26}
      expert:   {ceiling: 6.2, clues: 18-26}
      extreme:  {clues: 18-26}

  - size: 6
    variant: killer
    levels:
      beginner: {ceiling: 1.6, clues: 8-12}
      easy:     {ceiling: 2.0, clues: 2-6}
      medium:   {ceiling: 2.5, clues: 0}
      hard:     {clues: 0}

  - size: 9
    variant: killer
    levels:
      beginner: {ceiling: 1.6, clues: 20-26}   # the last cell of a cage
      easy:     {ceiling: 2.0, clues: 6-12}    # the ways to make a sum
      medium:   {ceiling: 2.5, clues: 0}       # the rule of 45 for one cell
      hard:     {ceiling: 4.0, clues: 0}       # digits locked in a cage, the rule for two or three
      expert:   {clues: 0}                     # the rule for four or five, differences, wings

  # The variants with marks or other rules. A beginner's can be solved as a classic; from
  # "easy" up it cannot. Their steps are in docs/variants.md.
  - size: 9
    variant: consecutive
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 12-18}
      medium:   {ceiling: 2.5, clues: 6-12}
      hard:     {ceiling: 4.0, clues: 0-6}
      expert:   {clues: 0-6}

  - size: 6
    variant: consecutive
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 4-8}
      medium:   {ceiling: 2.5, clues: 2-4}
      hard:     {clues: 0-2}

  - size: 9
    variant: kropki
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 8-14}
      medium:   {ceiling: 2.5, clues: 2-6}
      hard:     {ceiling: 4.0, clues: 0-2}
      expert:   {clues: 0-2}

  - size: 6
    variant: kropki
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 2-6}
      medium:   {ceiling: 2.5, clues: 0-2}
      hard:     {clues: 0}

  - size: 9
    variant: xv
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 12-18}
      medium:   {ceiling: 2.5, clues: 6-12}
      hard:     {ceiling: 4.0, clues: 2-8}
      expert:   {clues: 2-8}

  - size: 6
    variant: xv
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 6-10}
      medium:   {ceiling: 2.5, clues: 2-6}
      hard:     {clues: 2-4}

  - size: 9
    variant: greater-than
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 20-26}
      medium:   {ceiling: 2.5, clues: 8-14}
      hard:     {ceiling: 4.0, clues: 0-4}
      expert:   {clues: 0-4}

  - size: 6
    variant: greater-than
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 6-10}
      medium:   {ceiling: 2.5, clues: 0-4}
      hard:     {clues: 0}

  - size: 9
    variant: odd-even
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 24-30}
      medium:   {ceiling: 2.5, clues: 16-22}
      hard:     {ceiling: 4.0, clues: 14-20}
      expert:   {clues: 14-20}

  - size: 6
    variant: odd-even
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 8-12}
      medium:   {ceiling: 2.5, clues: 6-8}
      hard:     {clues: 4-8}

  - size: 9
    variant: thermo
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 22-28}
      medium:   {ceiling: 2.5, clues: 12-18}
      hard:     {ceiling: 4.0, clues: 8-14}
      expert:   {clues: 6-14}

  - size: 6
    variant: thermo
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 6-10}
      medium:   {ceiling: 2.5, clues: 2-6}
      hard:     {clues: 0-4}

  - size: 9
    variant: arrow
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 24-30}
      medium:   {ceiling: 2.5, clues: 14-20}
      hard:     {ceiling: 4.0, clues: 8-16}
      expert:   {clues: 6-16}

  - size: 6
    variant: arrow
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 6-10}
      medium:   {ceiling: 2.5, clues: 2-6}
      hard:     {clues: 0-4}

  - size: 9
    variant: sandwich
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 22-28}
      medium:   {ceiling: 2.5, clues: 8-14}
      hard:     {ceiling: 4.0, clues: 0-8}
      expert:   {clues: 0-8}

  - size: 6
    variant: sandwich
    levels:
      beginner: {ceiling: 1.5, clues: 18-22}
      easy:     {ceiling: 2.0, clues: 6-10}
      medium:   {clues: 0-4}

  - size: 9
    variant: anti-knight
    levels:
      beginner: {ceiling: 1.2, clues: 32-38}
      easy:     {ceiling: 1.5, clues: 20-24}
      medium:   {ceiling: 2.5, clues: 14-20}
      hard:     {ceiling: 4.0, clues: 12-18}
      expert:   {clues: 10-18}

  - size: 6
    variant: anti-knight
    levels:
      beginner: {ceiling: 1.2, clues: 18-22}
      easy:     {ceiling: 1.5, clues: 6-10}
      medium:   {ceiling: 2.5, clues: 5-8}
      hard:     {clues: 5-8}

  - size: 9
    variant: anti-king
    levels:
      beginner: {ceiling: 1.2, clues: 34-40}
      easy:     {ceiling: 1.5, clues: 24-28}
      medium:   {ceiling: 2.5, clues: 20-26}
      hard:     {ceiling: 4.0, clues: 18-24}
      expert:   {clues: 18-24}

  - size: 6
    variant: anti-king
    levels:
      beginner: {ceiling: 1.2, clues: 18-22}
      easy:     {ceiling: 1.5, clues: 8-12}
      medium:   {ceiling: 2.5, clues: 6-10}
      hard:     {clues: 5-8}

  - size: 9
    variant: non-consecutive
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 14-20}
      medium:   {ceiling: 2.5, clues: 8-14}
      hard:     {ceiling: 4.0, clues: 4-10}
      expert:   {clues: 4-10}

  - size: 9
    variant: kropki+xv
    levels:
      beginner: {ceiling: 1.5, clues: 34-40}
      easy:     {ceiling: 2.0, clues: 4-8}
      medium:   {ceiling: 2.5, clues: 0-2}
      hard:     {clues: 0}

  - size: 9
    variant: thermo+anti-knight
    levels:
      beginner: {ceiling: 1.5, clues: 30-36}
      easy:     {ceiling: 2.0, clues: 14-20}
      medium:   {ceiling: 2.5, clues: 6-12}
      hard:     {ceiling: 4.0, clues: 2-8}
      expert:   {clues: 0-8}
