edition: garden
title: Garden
subtitle: Spring
sections:
  - {title: Seeds, size: 6, level: easy, count: 2}
  - {title: Shoots, size: 6, level: easy, count: 2}
  - {variant: thermo, size: 6, count: 1}
  - {variant: twin, count: 1}
