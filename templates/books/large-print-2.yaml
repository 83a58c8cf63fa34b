# Volume 2 of the large-print series: 100 medium puzzles.
extends: large-print-1      # or your own first volume, as in my-volume-1.yaml
series: {volume: 2}

sections:
  - {level: medium, count: 100, per_page: 1}
