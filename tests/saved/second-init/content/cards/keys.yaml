- id: E021
  level: explorer
  topic: keys
  question: Who or what creates the Bitcoin addresses at which you get paid?
  a: Your own wallet
  b: A Bitcoin miner
  c: A central registry
  d: Your bank
  answer: A
  explanation: >-
    An address is worked out with math, so your wallet can make one all by itself. There
    is no form to fill in and nobody to ask for permission.
  details: >-
    A bank hands out account numbers, but Bitcoin has no office that hands out addresses.
    Your wallet calculates them from a secret of its own, without registering them
    anywhere. When a new address first appears on your screen, the network does not even
    know that it exists. You can show it to a friend as text or as a QR code for their
    phone to scan. Knowing the address lets them pay you, but gives them no power to take
    money out.
  sources:
    - title: "Bitcoin.org, FAQ: Why does my Bitcoin address change?"
      url: https://bitcoin.org/en/faq#why-does-my-bitcoin-address-change
    - title: "Mastering Bitcoin, 3rd ed., ch. 1: Bitcoin Addresses"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch01_intro.adoc#bitcoin-addresses
    - title: "Mastering Bitcoin, 3rd ed., ch. 1: Receiving Bitcoin"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch01_intro.adoc#receiving-bitcoin

- id: E022
  level: explorer
  topic: keys
  question: What does your private key produce to prove that you approved a payment?
  a: A secret password
  b: A digital receipt
  c: A tracking number
  d: A digital signature
  answer: D
  explanation: >-
    Only someone with the key can make the signature, yet anyone can check it. That proves
    your approval without giving your secret away.
  details: >-
    A handwritten signature looks much the same on every page. A digital signature is a
    number calculated from both your private key and the payment itself, so it fits that
    payment alone. If a stranger changes the signed details, the signature stops matching
    and the network rejects the result. This is the real job of keys in Bitcoin. They do
    not scramble payments to keep them secret; they let everyone check that each payment
    was approved by someone with the right to spend the money.
  sources:
    - title: "Bitcoin.org, Vocabulary: Private Key"
      url: https://bitcoin.org/en/vocabulary#private-key
    - title: "Mastering Bitcoin, 3rd ed., ch. 4: Public Key Cryptography"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch04_keys.adoc#public-key-cryptography
    - title: "Mastering Bitcoin, 3rd ed., ch. 8: How Digital Signatures Work"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch08_signatures.adoc#how-digital-signatures-work

- id: E023
  level: explorer
  topic: keys
  question: A private key is really just a huge number. How should that number be chosen?
  a: At random
  b: From your birthday
  c: From the date and time
  d: By counting up from one
  answer: A
  explanation: >-
    Any pattern would give a thief a place to start guessing. A truly random pick leaves
    your key hidden among more numbers than anyone could try.
  details: >-
    People are tempted by numbers that mean something to them, but whatever you can think
    of, a thief can think of too. A good key has no story behind it. Picture a long row of
    coin tosses, with heads written as 1 and tails as 0: nobody could foresee the result,
    and you could never toss it again. Wallets get the same effect from random number
    generators built for security. This raw unpredictability is known as entropy, and a
    key made with too little of it is far easier to find.
  sources:
    - title: "Mastering Bitcoin, 3rd ed., ch. 4: Private Keys"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch04_keys.adoc#private_keys

- id: E024
  level: explorer
  topic: keys
  question: To save typing a long Bitcoin address, you can scan a square pattern. What is it called?
  a: A captcha
  b: A QR code
  c: A hologram
  d: A watermark
  answer: B
  also: A 2D barcode
  explanation: >-
    The black and white dots spell out the very same address as the text. A camera reads
    them in one go, so nobody has to copy each character by hand.
  details: >-
    Reading out a Bitcoin address is slow work, especially in the older format, where
    capital and small letters count as different characters. A QR code, which is a kind of
    barcode, skips all that: one phone shows it and the other scans it. The convenience
    has a catch, because people cannot tell by eye what the dots say. Scammers sometimes
    stick their own code on top of a real one. So after scanning, check on your screen
    where the money will go before you send it.
  sources:
    - title: "Mastering Bitcoin, 3rd ed., ch. 1: Receiving Bitcoin"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch01_intro.adoc#receiving-bitcoin
    - title: "Mastering Bitcoin, 3rd ed., ch. 4: Bech32 Addresses"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch04_keys.adoc#bech32-addresses
    - title: "Bitcoin.org, Avoid Scams: Quishing (QR Code Phishing)"
      url: https://bitcoin.org/en/scams

- id: E025
  level: explorer
  topic: keys
  question: You mistype one character of a Bitcoin address and press Send. What should your wallet do?
  a: Pay the closest match
  b: Send the coins to a stranger
  c: Reject it as invalid
  d: Ask a miner to fix it
  answer: C
  explanation: >-
    Addresses end in a checksum, a few characters calculated from the rest. After a typo
    the two parts stop fitting together, so the wallet can spot it.
  details: >-
    Without a checksum, one slip of the finger could send money to a place from which
    nobody can spend it. So the wallet redoes a small calculation and compares the result
    with the end of the address. In the format called bech32, the last six characters do
    this job. As long as the length is right, they are guaranteed to catch up to four
    wrong characters, and can even help show where the mistakes are. A checksum cannot
    tell whether a correctly typed address belongs to the person you meant to pay.
  sources:
    - title: "Bitcoin.org, Some things you need to know: Bitcoin payments are irreversible"
      url: https://bitcoin.org/en/you-need-to-know#irreversible
    - title: "Mastering Bitcoin, 3rd ed., ch. 4: Bech32 Addresses"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch04_keys.adoc#bech32-addresses
    - title: "Mastering Bitcoin, 3rd ed., ch. 4: Base58check Encoding"
      url: https://github.com/bitcoinbook/bitcoinbook/blob/third_edition_print1/ch04_keys.adoc#base58

