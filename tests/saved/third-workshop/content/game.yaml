# Every number of the game. The board, Pass, markers and rulebook follow this file.
format: 1
title: Atlas
language: en
# Without this line, topics that layout.yaml gives no color keep those of the first release.
revision: 2

# Where the site is published, as a whole address that starts with https.
# While this is empty, a card's QR code opens its first source.
base_url: ""

# For card pages of your own. The QR codes then open this address, with the card's id for {id}.
# card_url: https://example.org/cards?id={id}

# Who publishes this edition. It prints in the rulebook, on the boxes and on the site.
# imprint: |
#   Published by the Harbor Club, 2027
#   Free to copy under CC BY-SA 4.0

players: {min: 2, max: 4}

# The youngest age, in years, that the cards are written for.
# age: 12

# The rulebook's "Bitcoin in two minutes", which introduces the words of the shipped cards.
# primer: yes

# The playing time that the rulebook and boxes state: an estimate, not measured on players.
# "check" warns when the game no longer fits it, and "fit --minutes 30" makes it fit.
# minutes: 30

# The code page of card files that are not Unicode. Without this line it is windows-1252.
# encoding: windows-1250

# The fewest choices that a card may have: 2, 3 or 4. Without this line it is 4.
# min_choices: 2

cards: 9

# per_topic is how many cards each topic may have in the level. A lopsided deck stalls the game.
levels:
  - id: explorer
    name: Explorer
    cards: 9
    move: 1
    per_topic: {min: 3, max: 6}

# A topic has the symbol and color of the entry in layout.yaml that its id, or its "look", names.
topic_count: 3
topics:
  - {id: rivers, name: Rivers, look: money}
  - {id: peaks, name: Peaks, look: pioneers}
  - {id: maps, name: Maps, look: history}

markers:
  # In the box:
  total: 20
  per_topic: 4
  bonus: 8
  # On one player's Pass:
  max_per_topic: 1
  max_bonus: 2
  pass_size: 5

route:
  spaces: 4

# Spaces moved for a Learning Harbor card: answered freely, and with A-D.
harbor:
  free_move: 1
  helped_move: 0

victory:
  markers: 5
  topics: 3

# What "simulate" and the playing time assume. These are the defaults, and they are guesses.
# simulation:
#   players: 4
#   seconds_per_turn: 45
#   # The share of right answers to a new card.
#   right: {explorer: 0.75, navigator: 0.6, captain: 0.45}
#   # The same for a Learning Harbor card: freely, and failing that with A-D.
#   harbor_free: 0.6
#   harbor_helped: 0.7

# Thresholds of the editorial warnings. Their words are in word-lists.yaml.
editorial:
  # No share is judged on fewer cards than this. Shares are for four choices, and grow with fewer.
  min_cards: 20
  letter_share_min: 0.15
  letter_share_max: 0.35
  longest_share_max: 0.35
  shortest_share_max: 0.35
  # A right choice of this many words stands out if no wrong one reaches this share of its length.
  long_answer_words: 4
  long_answer_ratio: 0.75
  # Shorter words do not count as an echo of the question.
  echo_letters: 4
  # The share of words that two questions have in common.
  near_duplicate: 0.75

# To switch an editorial warning off for the whole edition, give its code and a reason.
waive: {}
min_choices: 2
minutes: 15
