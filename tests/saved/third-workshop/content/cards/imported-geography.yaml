# Imported from geography.csv. Edit these cards freely, but keep each id and the comment beside it:
# by that fingerprint another import knows the card, and "import --update" that you have edited it.
# Once you mend what a waiver excuses, remove the waiver.

- id: Q001  # row 2, fingerprint 5be1c17ae85b.88bd5fafe5fd6b67.d647cb858281
  level: explorer
  topic: Rivers
  question: Which river flows through Cairo?
  a: Congo
  b: Nile
  c: Niger
  d: Volta
  answer: B
  explanation: It runs north.
  waive:
    no-source: Imported as the bank has it, not reviewed

- id: Q002  # row 3, fingerprint ae786e954dba.4f57ce81d415698f.b01a709dc828
  level: explorer
  topic: Rivers
  question: Rivers flow uphill.
  a: 'True'
  b: 'False'
  answer: B
  explanation: Gravity pulls them down.
  waive:
    no-source: Imported as the bank has it, not reviewed

- id: Q003  # row 4, fingerprint 7675b493904b.8005c7e7e1cbbeb8.50b8e7f238e9
  level: explorer
  topic: Rivers
  question: Where does a river end?
  a: At its mouth
  b: At its source
  c: At its bank
  answer: A
  waive:
    no-explanation: Imported as the bank has it, not reviewed
    no-source: Imported as the bank has it, not reviewed

- id: Q004  # row 5, fingerprint e8785c7abad9.2962911ee6c56527.22ce9fc49290
  level: explorer
  topic: Peaks
  question: Which peak is the highest?
  a: K2
  b: Denali
  c: Elbrus
  d: Everest
  answer: D
  explanation: It is in Asia.
  waive:
    no-source: Imported as the bank has it, not reviewed

- id: Q005  # row 6, fingerprint b16e48733212.71afecafb6066bb3.abebc60757b9
  level: explorer
  topic: Peaks
  question: Which range lies in Peru?
  a: Alps
  b: Urals
  c: Andes
  d: Atlas
  answer: C
  waive:
    no-explanation: Imported as the bank has it, not reviewed
    no-source: Imported as the bank has it, not reviewed

- id: Q006  # row 7, fingerprint e91b9a479505.aa2340722800698f.26fb99f636fc
  level: explorer
  topic: Peaks
  question: Air gets thicker with height.
  a: 'True'
  b: 'False'
  answer: B
  explanation: It thins out.
  waive:
    no-source: Imported as the bank has it, not reviewed

- id: Q007  # row 8, fingerprint 1b41937f7473.3060829a425603f9.93826057a32d
  level: explorer
  topic: Maps
  question: How many degrees has a full circle?
  a: '90'
  b: '180'
  c: '360'
  d: '400'
  answer: C
  waive:
    no-explanation: Imported as the bank has it, not reviewed
    no-source: Imported as the bank has it, not reviewed

- id: Q008  # row 9, fingerprint f7b2ae47b593.807e3415f10815c7.ade0d4c8c964
  level: explorer
  topic: Maps
  question: What does a compass needle seek?
  a: East
  b: North
  c: West
  answer: B
  explanation: It is a magnet.
  waive:
    no-source: Imported as the bank has it, not reviewed

- id: Q009  # row 10, fingerprint 5e27ee403fbf.9dca159bba6b7ac3.6e7ae0845fef
  level: explorer
  topic: Maps
  question: What explains a map’s symbols?
  a: Its key
  b: Its scale
  c: Its grid
  d: Its rim
  answer: A
  waive:
    no-explanation: Imported as the bank has it, not reviewed
    no-source: Imported as the bank has it, not reviewed
