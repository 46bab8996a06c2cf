# The words behind the editorial warnings. Letter case does not matter, and only whole words match.
# A translation replaces these with its own; an empty list switches that test off.

needs_choices: [of the following, of these, of those, which statement, which is true,
  which is correct, which one, listed below, odd one out]

negatives: [not, except, false, incorrect, untrue, never, isn't, aren't, doesn't, don't, can't,
  cannot, wasn't, weren't, didn't, won't]

yes_no_openers: [is, are, were, can, could, do, does, did, has, have, will, would, should, must,
  true or false]

yes_no_choices: ["yes", "no", "true", "false"]

all_of_the_above: [of the above, all of these, none of these, both of these, all of them,
  all answers, a and b, a and c, a and d, b and c, b and d, c and d]

absolutes: [always, never, completely, totally, entirely, guaranteed, impossible]

# "answer B", and "B is right"
before_letter: [answer, answer is, option, choice, letter]
after_letter: [is right, is correct, is wrong, is incorrect, is the answer]

ageing: [currently, today, nowadays, latest, newest, recently, right now, at present, so far,
  this year, last year, next year, next halving, current price, current reward, current subsidy]

# Words too common to be an echo or to make two questions alike.
common: [a, about, after, all, an, and, any, are, as, at, be, been, before, between, bitcoin, but,
  by, called, can, could, did, do, does, each, every, for, from, had, has, have, how, if, in, into,
  is, it, its, many, more, most, much, must, name, of, "on", once, one, only, or, other, out, over,
  own, same, should, so, some, such, than, that, the, their, them, then, there, these, they, this,
  to, under, up, was, were, what, when, where, which, while, who, whose, why, will, with, would,
  you, your]
