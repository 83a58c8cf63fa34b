# Volume 3 of the large-print series: 100 hard puzzles.
extends: large-print-1      # or your own first volume, as in my-volume-1.yaml
series: {volume: 3}

sections:
  - {level: hard, count: 100, per_page: 1}
