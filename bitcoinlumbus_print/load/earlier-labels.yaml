# Labels as releases 1 and 2 worded them. A translation of these words stays current.
card.scan_site: Scan for the full story and its sources
shield.step_3: 'Stuck? Save it for later, or ask for A–D. Wrong? Our advice: hear only “no”, and do
  the same.'
shield.step_4: 'With A–D: if right, as above, but move {{ harbor.helped_move }}. If wrong, hear the
  solution and tuck it back.'
pass.limits: 'Room for {{ markers.pass_size | counted("marker", "markers") }}: at most {{ markers.max_per_topic
  }} of each topic {%- if markers.max_bonus %}, and at most {{ markers.max_bonus | counted("bonus
  marker", "bonus markers") }} {% endif %}'
pass.harbor_rule: 'Right unaided: move {{ harbor.free_move }}. Right with A–D: move {{ harbor.helped_move
  }}. Both can earn a marker.'
table.decks: Each deck question side up, under its cover
logbook.intro: 'The story behind every card, with its sources. Find a card by the id printed on it.
  This book is full of answers: open it only after a card has been played.'
site.intro: Every card of the game, with the story behind it and its sources. This page shows no answers;
  a card’s own page does.
site.not_found_help: There is no page at this address. If you scanned a card, look for it by the id
  that is printed on its front and back.
site.footer: No tracking and no cookies. Nothing here is investment advice.
site.kit_contents: Unpack it, and open the first file. That one page says how to print the others.
