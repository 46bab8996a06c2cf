- id: E001
  level: explorer
  topic: money
  question: What is the word for trading goods directly for other goods, without using money?
  a: Barter
  b: Credit
  c: Auction
  d: Wholesale
  answer: A
  explanation: >-
    Swapping can work in a small village, but arranging each trade takes time. Money saves
    that effort, because almost everyone will accept it.
  details: >-
    Try getting through one day by barter. You have a basket of plums, and you need a bus
    ride, a haircut and a new pencil. That means three rounds of haggling, with people who
    may not even like plums. Saving up for a bike is harder still, because your fortune
    will have gone moldy by next week. Money helps with both troubles. Sell the plums
    once, and you hold something that the driver, the barber and the shop all accept, and
    that will not rot while you save.
  sources:
    - title: "OpenStax, Principles of Economics 3e, 27.1: Barter and the Double Coincidence of Wants"
      url: https://openstax.org/books/principles-economics-3e/pages/27-1-defining-money-by-its-functions#fs-idm27447296
    - title: "OpenStax, Principles of Economics 3e, 27.1: Functions for Money"
      url: https://openstax.org/books/principles-economics-3e/pages/27-1-defining-money-by-its-functions#fs-idp67573392

- id: E002
  level: explorer
  topic: money
  question: Cowrie shells served as money in Africa and Asia. Which ocean or sea did most of them come from?
  a: Indian Ocean
  b: Atlantic Ocean
  c: Caribbean Sea
  d: Mediterranean Sea
  answer: A
  explanation: >-
    They were gathered mainly around the Maldives. Cowries made good money because they
    last for ages, are easy to count and are very hard to fake.
  details: >-
    Try designing a good money, and you might end up with a seashell. Saving is no
    problem, since a cowrie can outlast its owner. Neither is a big bill: just weigh the
    heap instead of counting it. And a forger who knows how to make coins from cheap metal
    has no such trick for shells. No wonder cowries had such a long career. They were
    prized in ancient China, bought goods in India and West Africa for centuries, and
    could still settle a tax bill in parts of Africa in the early 1900s.
  sources:
    - title: "OpenStax, Principles of Economics 3e, ch. 27: Introduction to Money and Banking"
      url: https://openstax.org/books/principles-economics-3e/pages/27-introduction-to-money-and-banking

- id: E003
  level: explorer
  topic: money
  question: What is it called when prices keep rising across a whole country, year after year?
  a: Recession
  b: Inflation
  c: Deflation
  d: Taxation
  answer: B
  explanation: >-
    When most things cost more, each coin or bill buys less. The money in a piggy bank can
    lose buying power even though nobody has touched it.
  details: >-
    One toy getting pricier is not inflation: the word means a general, ongoing rise in
    prices. To measure it, economists put together an imaginary basket of the goods and
    services that people typically buy and track what the whole basket costs. Big expenses
    such as rent count for more than small ones such as carrots. Small yearly rises add up
    over time. An American shopping trip that cost $15 in 1972 would have come to about
    $100 by early 2021.
  sources:
    - title: "OpenStax, Principles of Economics 3e, ch. 22: Introduction to Inflation"
      url: https://openstax.org/books/principles-economics-3e/pages/22-introduction-to-inflation
    - title: "OpenStax, Principles of Economics 3e, 22.1: Tracking Inflation"
      url: https://openstax.org/books/principles-economics-3e/pages/22-1-tracking-inflation

- id: E004
  level: explorer
  topic: money
  question: When someone shops with a credit card, whose money pays the store at first?
  a: The card user’s
  b: The employer’s
  c: The tax office’s
  d: The card company’s
  answer: D
  also: The bank’s
  explanation: >-
    A credit card is a way to borrow. The company behind it pays the seller and sends you
    a bill later, so you are in debt until you pay that bill.
  details: >-
    Picture two friends who each buy a $20 book. One taps a debit card, and her own bank
    balance drops by $20. The other taps a credit card, and his balance stays the same,
    because he has just taken out a small loan. That $20 will turn up on his monthly bill,
    together with everything else he bought that way. At the checkout, the two payments
    look alike, yet only one friend walks out owing money. Economists count the bank
    balance as money, but neither piece of plastic: a card is just a tool for paying.
  sources:
    - title: "OpenStax, Principles of Economics 3e, 27.2: Measuring Money: Currency, M1, and M2"
      url: https://openstax.org/books/principles-economics-3e/pages/27-2-measuring-money-currency-m1-and-m2#fs-idm41313488

- id: E005
  level: explorer
  topic: money
  question: In 2008, Zimbabwe’s government paid its bills in a way that made prices explode. What did it do?
  a: It raised taxes
  b: It sold its gold
  c: It printed money
  d: It spent its savings
  answer: C
  explanation: >-
    Extra banknotes do not bake extra bread. When far more money chases the same few
    goods, prices shoot up and each note becomes almost worthless.
  details: >-
    Imagine saving just enough for a sandwich on Monday. On Tuesday, your money buys half
    a sandwich, and on Wednesday only a quarter. That was about the pace in Zimbabwe in
    November 2008, and such a runaway rise in prices is called hyperinflation. The
    printers kept adding zeros, until one banknote had fourteen of them, but bigger
    numbers made nobody richer. Saving was pointless: the smart move was to go shopping
    the moment you were paid. In 2009, the country gave up on its own dollar and switched
    to foreign money.
  sources:
    - title: "OpenStax, Principles of Economics 3e, ch. 22: Introduction to Inflation"
      url: https://openstax.org/books/principles-economics-3e/pages/22-introduction-to-inflation
    - title: "OpenStax, Principles of Economics 3e, 32.4: Causes of Inflation in Various Countries and Regions"
      url: https://openstax.org/books/principles-economics-3e/pages/32-4-causes-of-inflation-in-various-countries-and-regions

