extends: calm
palette: {main: ["#d9412b", "#1f5aa6"], accent: {colour: "#7a1f2b", black: 100}}
fonts: {text: Cabin, scale: 1.1, ligatures: true, packages: fonts-cabin}
styles: {title: {font: headings, size: 1.2, bold: true, tracking: 0.1, leading: 1.2, colour: main}}
grid: {cell_weight: 1, box_weight: 3, digit_height: 0.5, tint: 10, rounded: true, shade_colour: main}
labels: {show: [level], once: true, badge: pill, badge_colour: accent}
page: {margins: 1.1, gaps: 1, centre_titles: true, divider: none}
title_page: {arrangement: poster, tiles: 3, border: {colour: main, double: true, radius: 0.1}}
opener: {arrangement: centred, numbered: true, crest_size: 0.2}
cover: {arrangement: framed, samples: 2, tilt: 4}
