# Every printed word that is not on a card or in the rulebook, and the words of the site.
# Labels are Jinja templates that see game.yaml, and what the cards have as "deck".
# An edition's copy may hold only what it changes.
# Translators see the text between block tags, so keep each sentence whole: see docs/translating.md.

tagline: >-
  A quiz expedition for {{ player_range }} {{ "player" if players.max == 1 else "players" }}

# The rulebook and the boxes state these if game.yaml does.
facts:
  age: Ages {{ age }} and up
  minutes: About {{ minutes }} minutes (an estimate)

card:
  also: "Also right: {{ also }}"
  scan_site: >-
    {% if deck.details and deck.sources %}Scan for the full story and its sources
    {% else %}Scan to open this card’s page{% endif %}
  scan_source: Scan to open the source

# The card that the rulebook shows. Its right choice is B.
example:
  question: On an old sea chart, what does the compass rose show?
  a: The depth
  b: The directions
  c: The weather
  d: The time
  explanation: Its points mark north, east, south and west, so that sailors could set a course.

level:
  open: Open from the start
  unlock: >-
    {% set need = level.unlock %}{% set marker_count = [need.markers, need.topics] | max %}
    {% set some_markers %}{{ marker_count | counted("marker", "markers") }}{% endset %}
    {% set some_topics %}{{ need.topics | counted("topic", "topics") }}{% endset %}
    {% set right_cards %}{% for id, count in need.answered.items() %}{% set level_name = level_names[id] %}
    {% if loop.first %}{{ count }} {{ level_name }} {{ "card" if count == 1 else "cards" }} right
    {% else %}and {{ count }} {{ level_name }} {{ "card" if count == 1 else "cards" }} right{% endif %}{% endfor %}{% endset %}
    {% if need.topics and need.answered %}Needs {{ some_markers }} from {{ some_topics }} and {{ right_cards }}
    {% elif need.topics %}Needs {{ some_markers }} from {{ some_topics }}
    {% elif marker_count and need.answered %}Needs {{ some_markers }} and {{ right_cards }}
    {% elif marker_count %}Needs {{ some_markers }}
    {% else %}Needs {{ right_cards }}{% endif %}
  move: 'Right answer: move {{ level.move | counted("space", "spaces") }}'

cover:
  advice: >-
    Keep the deck question side up, with this card on top.
    Draw from just beneath it, keep your card flat, and answer before you turn it over.

shield:
  name: Reader’s shield
  advice: Keep this between the card and the player, also while you check the answer.
  heading: Learning Harbor
  step_1: Another player reads out only the question.
  step_2: 'Right? Clear the card, move {{ harbor.free_move }}, and take a marker if you may.'
  step_3: >-
    {% if deck.four_choices == "all" %}Stuck? Save it for later, or ask for A–D.
    {% else %}Stuck? Save it for later, or ask for the choices.{% endif %}
    Wrong? Our advice: hear only “no”, and do the same.
  step_4: >-
    {% if deck.four_choices == "all" and not harbor.helped_move %}With A–D: if right, as above, but move 0.
    {% elif deck.four_choices == "all" %}With A–D: if right, as above, but move {{ harbor.helped_move }}.
    {% elif not harbor.helped_move %}With the choices: if right, as above, but move 0.
    {% else %}With the choices: if right, as above, but move {{ harbor.helped_move }}.{% endif %}
    If wrong, hear the solution and tuck it back.
  edition: Edition {{ code }}

pass:
  title: Expedition Pass
  tuck: "Learning Harbor: tuck missed cards under this edge, so that only the topic shows"
  seal: '{{ level.name }} card right? Lay its seal here.'
  limits: >-
    {% set topic_limit %}{% if topics | length > 1 %}{{ markers.max_per_topic }} of each topic{% else %}
    {{ markers.max_per_topic | counted("topic marker", "topic markers") }}{% endif %}{% endset %}
    {% set bonus_limit %}{{ markers.max_bonus | counted("bonus marker", "bonus markers") }}{% endset %}
    {% if markers.max_bonus %}Room for {{ markers.pass_size | counted("marker", "markers") }}: at most {{ topic_limit }}, and at most {{ bonus_limit }}
    {% else %}Room for {{ markers.pass_size | counted("marker", "markers") }}: at most {{ topic_limit }}{% endif %}
  move: Move {{ level.move }}
  harbor_name: Learning Harbor
  harbor_rule: >-
    Right unaided: move {{ harbor.free_move }}.
    {% if deck.four_choices != "all" and not harbor.helped_move %}With choices: move 0.
    {% elif deck.four_choices != "all" %}With choices: move {{ harbor.helped_move }}.
    {% elif harbor.helped_move %}Right with A–D: move {{ harbor.helped_move }}.
    {% else %}Right with A–D: move 0.{% endif %}
    Both can earn a marker.
  harbor_move: '{{ harbor.free_move }} or {{ harbor.helped_move }}'

victory:
  heading: To win, all at once
  citadel: Your ship is at the Citadel
  markers: '{{ victory.markers | counted("marker", "markers") }} on your Pass'
  topics: 'At least {{ victory.topics | counted("topic", "topics") }} among them'
  answered: >-
    {% set cards_of_a_level %}{% for id, count in victory.answered.items() %}{% set level_name = level_names[id] %}
    {{ count }} {{ level_name }} {{ "card" if count == 1 else "cards" }}{% if not loop.last %}, {% endif %}{% endfor %}{% endset %}
    {{ cards_of_a_level }} answered right
  harbor: Your Learning Harbor is empty

board:
  harbor: Harbor
  harbor_note: Start
  citadel: Citadel
  citadel_note: Goal

box:
  contents: '{{ level.cards | counted("card", "cards") }}'

# The box that a shop makes for the whole game.
game_box:
  title: Game box, lid and tray
  blurb: >-
    Answer questions, earn knowledge markers, and sail from the Harbor to the Citadel.
    A card that you miss is not lost: it waits in your Learning Harbor until you have mastered it.
  contents: In the box
  ships: Ships
  lid: Game box, lid
  tray: Game box, tray

# Above a sponsor's logo.
maker:
  sponsor: Supported by

# The names in the rulebook's picture of the table.
table:
  board: The board, with all ships in the Harbor
  decks: >-
    {% if levels | length > 1 %}Each deck question side up, under its cover
    {% else %}The deck question side up, under its cover{% endif %}
  shield: Reader’s shield
  markers: Knowledge markers
  seals: Seals
  passes: A Pass for each player

rules:
  variant: This is a variant of the game, with cards and numbers of its own.
  draft: "Draft: this game is not finished, and its cards and numbers may still change"
  foot: '{{ page }} / {{ pages }}'
  # In a shop's rulebook, in place of the chapter on making the game.
  ships: >-
    Before your first game, fold each ship at its mastheads, fold both feet under, and glue one foot
    onto the other.

logbook:
  title: Logbook
  intro: >-
    {% if deck.details == "all" and deck.sources == "all" %}The story behind every card, with its sources.
    {% elif deck.details and deck.sources %}The story behind the cards, with sources.
    {% elif deck.details %}The story behind the cards.
    {% elif deck.sources %}The answer to every card, with sources.
    {% else %}The answer to every card.{% endif %}
    Find a card by the id printed on it.
    This book is full of answers: open it only after a card has been played.
  foot: '{{ first }} – {{ last }} · page {{ page }}'

calibration:
  front: "Calibration: front"
  back: "Calibration: back"
  start: >-
    Print both pages on one sheet, with the paper, tray and settings that you will use for
    the cards. Then hold the sheet up to a lamp or a window, and look at its back.
  scale: >-
    This ruler must measure 150 mm. If it does not, the page was scaled:
    choose 100% or Actual size, and print again.
  flip: >-
    Keep this text upright. The black triangle on the front shines through one of the two frames.
    Use the setting under that frame.
  offset: >-
    The cross on the front shines through both scales. Read the number where it meets the
    X scale, and the number where it meets the Y scale, each with its sign.
    A short tick is half a millimeter. Type X, a comma and Y, as in --back-offset 1.5,-2
  ring: >-
    The rings show the offset that this sheet was made with ({{ offset }}).
    If they sit on the middle of the cross, it is right.
  # The back of the sheet in a ready kit.
  test_flip: >-
    Keep this text upright. The black triangle on the front shines through one of the two frames.
    The words under that frame say what to do.
  test_right: Right. Keep this setting
  test_wrong: Choose the other flip edge
  test_slip: >-
    The cross on the front shines through too. If its middle lies in the small square,
    your printer lines up both sides well enough: print the cards.
    If not, download the kit for one side. Its cards are folded, so their faces always meet.

# The titles of the files.
part:
  cards: Cards
  reprint: Reprinted cards
  board: Board on two sheets
  board_large: Board on one large sheet
  passes: Expedition Passes
  markers: >-
    {% if seals %}Markers, seals and ships
    {% else %}Markers and ships{% endif %}
  rules: Rulebook
  box: Tuck boxes
  logbook: Logbook
  key: Answer key
  calibration: Calibration sheet

# The order sheet for a print shop.
order:
  title: Order sheet
  part: Part
  file: File and pages
  size: Cut size, mm
  quantity: Quantity
  stock: Stock
  product: Product
  scale: Scale
  playing_cards: Playing-card stock with round corners. Each front is followed by its own back.
  card: Card of about 300 gsm, one-sided
  paper: Paper of about 120 gsm, two-sided and bound. Add blank pages at the end as needed.
  bleed: Bleed on every side
  thickness: The boxes are made for cards of this thickness
  die: Not to be printed. Cut the solid lines, and crease the dashed ones
  cut_out: to cut out at home
  box_board: Folding boxboard of about 400 gsm, one-sided. Glue each tab inside the wall beside it.
  copies: "Number of games: {{ count }}"
  quantities: A quantity with × gives the number of designs, and how many to make of each.
  halves: Some tuck boxes come in halves. Two pages in a row are glued into one box.
  left_out: Not in this order, so print at home

# What a sheet says in its margin.
sheet:
  draft: DRAFT
  ruler_a4: 10 cm
  ruler_letter: 4 inches
  glue: glue
  glue_tab: Glue here, and lay the right half on top so that the pictures meet
  cards_fronts: 'Cards, sheet {{ sheet }} of {{ sheets }}: fronts'
  cards_backs: 'Cards, sheet {{ sheet }} of {{ sheets }}: backs'
  cards_fold: Cards, sheet {{ sheet }} of {{ sheets }}
  board_left: Board, left half
  board_right: Board, right half
  board_large: Board
  passes: Expedition Passes, sheet {{ sheet }} of {{ sheets }}
  markers: >-
    {% if seals %}Markers, seals, ships, sheet {{ sheet }} of {{ sheets }}
    {% else %}Markers, ships, sheet {{ sheet }} of {{ sheets }}{% endif %}
  box: 'Box: {{ level.name }}, {{ sheet }}/{{ sheets }}'
  how_long_edge: Print at 100% (Actual size), two-sided, flip on the long edge. Cut along the marks on the front.
  how_short_edge: Print at 100% (Actual size), two-sided, flip on the short edge. Cut along the marks on the front.
  how_separate: Print at 100% (Actual size). Print the fronts, turn the stack over left to right, then print the backs. Sheet numbers must match.
  how_fold: Print at 100% (Actual size), one-sided. Fold on the dashed line with the print outside, glue, then cut along the marks.
  how_board_left: Print at 100% (Actual size), one-sided. Cut along the solid marks, and keep the glue tab.
  how_board_right: Print at 100% (Actual size), one-sided. Cut along the marks, then glue onto the tab of the left half.
  how_board_large: Print at 100% (Actual size) on A3 or Tabloid, one-sided. Cut along the marks.
  how_passes: Print at 100% (Actual size), one-sided, on card. Cut along the marks.
  how_markers: Print at 100% (Actual size), one-sided, on card. Cut along the marks. Fold each ship on its dashed lines and glue its two feet together.
  how_box: Print at 100% (Actual size), one-sided, on card. Cut the solid outline, score and fold the dashed lines, glue only where it says so.
  how_booklet: Print at 100% (Actual size) on plain paper, one-sided or two-sided.
  how_calibration: Print at 100% (Actual size), both pages on one sheet, just as you will print the cards.

# What a ready kit of "export site" is for, on the download page and on the kit's first sheet.
kit:
  a4: A4
  letter: US Letter
  two_sided: Both sides
  one_sided: One side
  color: Color
  low_ink: Low ink
  standard: Usual size
  large: Large print

# The paper and time that a kit takes, on the download page and on that first sheet.
making:
  sheets: '{{ count | counted("sheet", "sheets") }}'
  duration: >-
    {% if hours and rest %}{{ hours }} h {{ rest }} min
    {% elif hours %}{{ hours }} h{% elif rest %}{{ rest }} min{% endif %}
  time: about {{ time }} to make (an estimate)
  steps: >-
    {% set some_cuts %}{{ cuts | counted("cut", "cuts") }}{% endset %}
    {% set some_folds %}{{ folds | counted("fold", "folds") }}{% endset %}
    That is {{ some_cuts }}, {{ some_folds }} and {{ glued | counted("place", "places") }} to glue.
    Drying and the optional files come on top.
  heavy_paper: >-
    {% if pounds %}{{ sheets }} of heavy paper, 120–160 g/m² (32–40 lb bond)
    {% else %}{{ sheets }} of heavy paper, 120–160 g/m²{% endif %}
  card: >-
    {% if pounds %}{{ sheets }} of card, 200–250 g/m² (80–90 lb cover), and {{ boxes }} more if you want boxes
    {% else %}{{ sheets }} of card, 200–250 g/m², and {{ boxes }} more if you want boxes{% endif %}
  paper: '{{ sheets }} of plain paper'
  tools: Scissors or a craft knife, a ruler and a glue stick
  sheets_column: Sheets
  time_column: Est. time
  optional_card: "Optional: card, one side"
  optional_paper: "Optional: plain paper, or read it on a screen"

# That first sheet. It prints "pages" and "tools" only in a language that lacks "making".
guide:
  title: Print me like this
  steps: Four steps
  paper_a4: Load A4 paper, and choose A4 in the print dialog.
  paper_letter: Load Letter paper (8.5 × 11 inches), and choose Letter in the print dialog.
  scale: >-
    Choose 100% or Actual size, never “Fit to page”. Measure the ruler in the margin of your
    first sheet.
  try_two_sided: >-
    Print pages 1 and 2 of the cards first. Each card must have the same id on both sides.
    If the backs are upside down, choose the other flip edge.
  try_one_sided: >-
    Print page 1 of the cards first. Fold it on the dashed line with the print outside, and glue it.
    Each card must have the same id on both sides.
  rest: Print the rest as the table says. Cut along the marks; the rulebook shows what to glue.
  files: The files
  file: File
  contents: What it is
  pages: Pages
  how: Print it on
  cards_two_sided: Card, both sides, flip on the long edge
  cards_one_sided: Heavy paper (120–160 g/m²), one side
  on_card: Card, one side
  on_paper: Plain paper, one side or both
  large_a4: "Optional: A3 card, instead of the two sheets"
  large_letter: "Optional: Tabloid card, instead of the two sheets"
  calibration_two_sided: "Optional: plain paper, both sides"
  # Not printed: a one-sided kit has no calibration sheet.
  calibration_one_sided: "Optional: page 1 on plain paper, to check the scale"
  needs: You will need
  tools: Card of 200–250 g/m², scissors or a craft knife, a ruler and a glue stick.
  advice_two_sided: >-
    The cards’ white border hides a small slip between front and back. If yours slip more, download
    the kit for one side: its cards are folded, so their faces always meet.
  advice_one_sided: >-
    Glue each folded sheet all over, and let it dry under a heavy book before you cut it.

site:
  # In the switch between languages: this one's name for itself.
  language: English
  cards: Cards
  rules: Rules
  downloads: Print the game
  navigation: Site
  intro: >-
    {% if deck.details and deck.sources %}Every card of the game, with the story behind it and its sources.
    {% else %}Every card of the game.{% endif %}
    This page shows no answers; a card’s own page does.
  pitch: >-
    {% if deck.on_bitcoin %}A free quiz board game about Bitcoin, to print at home
    {% else %}A free quiz board game, to print at home{% endif %}
  players: >-
    {{ player_range }} {{ "player" if players.max == 1 else "players" }}
  card_count: '{{ cards | counted("question", "questions") }}'
  picture: The board, a sea chart with a route of islands, and some of the cards and markers
  how: How it plays
  how_1_title: Answer
  how_1: Read a question aloud, choose your answer, and turn the card over.
  how_2_title: Sail
  how_2: A right answer moves your ship toward the Citadel, and can earn you a marker.
  how_3_title: Learn
  how_3: A card that you miss waits in your Learning Harbor until you get it right.
  read_rules: Read the rules
  swipe: Swipe sideways to see all of it
  get_kit: Make your own set
  workshop_title: Make your own quiz
  workshop: >-
    Pick your cards, or bring your own questions on any subject from a spreadsheet.
    It runs in your browser, with nothing to install.
  open_workshop: Open the workshop
  taster: Try it first
  taster_intro: >-
    {% set some_questions %}{{ questions | counted("question", "questions") }}{% endset %}
    One full game on {{ pages | counted("plain page", "plain pages") }}, with {{ some_questions }}.
  taster_no_cutting: Nothing to cut
  taster_needs: Played with a pencil and coins
  taster_time: Ready in about five minutes (an estimate)
  taster_pages: '{{ pages | counted("page", "pages") }}'
  taster_more: "The same with all the questions:"
  languages: Language
  search: Search by word or card id
  search_scope: Answers are not searched.
  # The search also tries each word without these.
  plural_endings: s es
  retired_cards: Retired cards
  topic: Topic
  level: Level
  all: All
  shown: "Cards shown:"
  nothing_found: No card matches. Try another word, or choose All.
  answer: Answer
  details: The full story
  choices: The choices
  right_choice: right answer
  sources: Sources
  retired: This card has been retired and is no longer printed. You may take it out of your deck.
  more_in_topic: More cards on this topic
  downloads_intro: >-
    Print at 100% (Actual size). Each sheet says in its margin how to print and cut it,
    and the rulebook shows how to put the game together.
  downloads_none: No PDFs were built with this site.
  paper_a4: These files are for A4 paper.
  paper_letter: These files are for Letter paper.
  kilobytes: kB
  kits_intro: Answer three questions, and get the whole game in one download.
  ask_paper: Which paper do you have?
  ask_sides: Can your printer print on both sides?
  ask_ink: Color or low ink?
  ask_size: Would larger type help?
  # Below each answer.
  hint_a4: 210 × 297 mm
  hint_letter: 8.5 × 11 inches
  hint_two_sided: Yes, it turns the sheet by itself
  hint_one_sided: No, or not sure. You fold and glue
  hint_color: The full sea chart
  hint_low_ink: Line art, also for black and white
  hint_standard: For most players
  hint_large: Larger cards, pieces and rules
  optional: optional
  boxes: "Boxes are optional: {{ sheets }} and about {{ time }} more."
  download_kit: Download the game
  megabytes: MB
  kit_contents: Unpack it, and open the first file. It says how to print the others.
  no_large_print: This edition has no large print.
  single_files: Single files
  not_found: Off the chart
  not_found_help: >-
    There is no page at this address.
    {% if deck.qr_codes %}If you scanned a card, look for it by the id that is printed on its front and back.
    {% else %}Look for a card by the id that is printed on its front and back.{% endif %}
  not_found_link: Find a card
  not_found_shorten: To reach the home page, shorten the address from its end.
  footer: >-
    No tracking and no cookies. {% if deck.on_bitcoin %}Nothing here is investment advice.{% endif %}

# The pocket game: a few plain sheets, with nothing to cut. Its rules say all that rules.md does.
pocket:
  title: Pocket game
  taster: "Taster: {{ questions }} of {{ cards }} questions"
  questions: Questions {{ first }}–{{ last }}
  answers: Answers {{ first }}–{{ last }}
  questions_help: >-
    {% if levels | length > 1 %}Tick and read the next one of the level you chose.
    {% else %}Tick and read the next one.{% endif %}
    The arrow leads to its answer.
  answers_help: Read only the answer that you were sent to, and cover the others with your hands.
  blank: This side is empty, so that no sheet gives anything away when it is printed on both sides.
  one_sided: Print at 100% (Actual size) on plain paper, on one side only.
  # On a player's Pass.
  name: "Expedition Pass of"
  markers: Markers, up to {{ markers.pass_size }}
  harbor_name: Learning Harbor
  harbor_short: Right unaided, or with the choices
  bonus: Bonus
  seals: Seals
  rules: The rules
  advice: "In these panels: our advice for playing on paper"
  # Each rule has a heading, its text, and perhaps advice.
  goal_head: How to win.
  goal: >-
    Right answers earn knowledge markers, and carry your ship from the Harbor over
    {{ route.spaces | counted("space", "spaces") }} to the Citadel. You win as soon as all of this is true at once:
  goal_advice: >-
    You need a pencil, and a coin or button each as a ship. Every numbered question is a card, and
    each level’s list is a shuffled deck. To take a marker, tick its box on your Pass.
  setup_head: >-
    Setting up for {{ player_range }}.
  setup: >-
    Everyone has a Pass, and a ship in the Harbor. The cards lie hidden. The youngest player opens the
    first game, and whoever lost opens the next. Turns pass clockwise.
  setup_advice: >-
    Lay the chart in the middle, the questions under one book and the answers under another. Keep
    the sheets flat. If these rules are on the chart’s back, read them first.
  turn_head: Your turn.
  turn: >-
    Play one card: a new one, or one from your Learning Harbor.
    {% if levels | length > 1 %}A new card comes from any deck that you have unlocked, and easier decks stay open.{% endif %}
  turn_advice: >-
    {% if levels | length > 1 %}Choose a level before you look at its page.{% endif %}
    To draw, take the question after the last ticked one in its list (the first time, start anywhere), and tick it.
    In class, tables start at different numbers.
  new_head: A new card.
  new: Read out the question and its choices, and say your answer. Only then is the solution shown.
  new_right: "Right: take a marker if you may, move by the card’s level, and discard it."
  new_wrong: >-
    Wrong: no marker and no move. The card goes to your Learning Harbor, where only its topic may show.
  new_advice: >-
    The player on your right looks up the number after the arrow on the answer pages. If you were wrong, write the
    question’s own number (beside its box) in the Learning Harbor on your Pass, under its topic’s symbol.
  harbor_head: A card from your Learning Harbor.
  harbor: >-
    Another player reads you only the question.
    {% if levels | length > 1 %}A card that you clear counts as answered right, also for unlocking and winning.
    {% else %}A card that you clear counts as answered right.{% endif %}
  harbor_free: >-
    {% if levels | length > 1 %}Right in your own words: take a marker if you may, move {{ harbor.free_move }} at any level, and clear the card.
    {% else %}Right in your own words: take a marker if you may, move {{ harbor.free_move }}, and clear the card.{% endif %}
    Any answer that means the same counts; in doubt, the group decides.
  harbor_stuck: "No answer: ask for the choices, or end your turn and keep the card."
  harbor_helped: >-
    {% if harbor.helped_move %}Right with the choices: as above, but move {{ harbor.helped_move }}.
    {% else %}Right with the choices: as above, but do not move.{% endif %}
  harbor_wrong: "Wrong with the choices: no marker, no move, and the card stays."
  harbor_advice: >-
    Pick one of your numbers. The player on your right reads only the question, which is in bold, and
    checks the answer in silence.
    {% if deck.two_choices %}After a wrong unaided answer, say only “no” and offer the choices, unless there were just two.
    {% else %}After a wrong unaided answer, say only “no” and offer the choices.{% endif %}
    Cross out a number once it is cleared.
  final_head: When an answer is final,
  final: >-
    {% if deck.explanations == "all" %}read out the right answer and its explanation.
    {% elif deck.explanations %}read out the right answer and any explanation.
    {% else %}read out the right answer.{% endif %}
  final_advice: >-
    It is final once it is right, or given with the choices.
    {% if base_url %}The id at its end finds the card at {{ base_url }}
    {% elif deck.details %}The id at its end finds more in the full game’s Logbook.{% endif %}
  markers_head: Markers.
  markers_rule: >-
    A right answer earns the marker of the card’s topic, and you may hold {{ markers.max_per_topic }} of each topic.
    {% if markers.max_bonus %}If you have that already, you may take a bonus marker, up to {{ markers.max_bonus }}. It counts
    as a marker, but not as a topic.{% endif %}
    You move even when you can take no marker. Your Pass holds {{ markers.pass_size }}.
    {% if markers.max_bonus and topics | length > 1 %}Only when it is full may you swap a bonus marker for a topic marker just
    earned, and only if you need that topic for variety.{% endif %}
  markers_advice: >-
    Count your topic and bonus ticks, and stop at {{ markers.pass_size }}.
    {% if markers.max_bonus and topics | length > 1 and not swap_can_help %}With these numbers you never need to swap.{% endif %}
    {% if seals %}If a level has a seal, tick it when you get one of its cards right. A seal is a reminder, not a marker.{% endif %}
  route_head: The Citadel
  route: >-
    is the step after space {{ route.spaces }}. Once there, you stay, and any movement left over is lost.
    Play on until you meet the other conditions too.
  empty_head: When a deck runs out,
  empty: shuffle its discards, and play on with them.
  empty_advice: >-
    Go on from the top, and cross the ticks as you go. Skip numbers that are in a Learning Harbor. For
    another game, print the chart again and go on where you stopped.
