# Imported from bank.csv. Edit these cards freely, but keep each id and the comment beside it: by
# that fingerprint another import knows the card. Once you mend what a waiver excuses, remove the
# waiver.

- id: Q001  # row 2, fingerprint ada56cd35bc1
  level: explorer
  topic: money
  question: What does a ship drop to stay in one place?
  a: A sail
  b: An anchor
  c: A flag
  d: A lantern
  answer: B
  explanation: Its weight and its hooks hold on to the seabed.
  waive:
    no-source: Imported as the bank has it, not reviewed

- id: Q002  # row 3, fingerprint ce61b64f1341
  level: explorer
  topic: money
  question: What does a compass needle point to?
  a: The sun
  b: The nearest coast
  c: Magnetic north
  d: The wind
  answer: C
  explanation: The needle is a small magnet.
  waive:
    no-source: Imported as the bank has it, not reviewed
