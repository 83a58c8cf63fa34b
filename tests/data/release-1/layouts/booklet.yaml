# The keys that book.yaml cannot have, and the short forms of others.
booklet: letter
worksheet: true
page: {margins: 12mm}
header: none
footer: "{page}"
labels: none
sections: [{size: 4, count: 2}]
solutions: after_section
