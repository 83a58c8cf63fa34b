# The same sheets and puzzles as printable-a4, on US Letter paper.
extends: printable-a4       # or your own A4 layout, as in my-sheets.yaml
edition: printable-pack

page:
  size: letter
