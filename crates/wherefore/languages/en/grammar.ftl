### English pronouns and small words. Verbs are conjugated by the engine.

grammar-and = and
# Between two deeds of one doer, in the order in which they happened.
grammar-then = , then
grammar-or = or
grammar-someone = someone
grammar-articles = the, The, a, an, some
grammar-my = my { $noun }
grammar-my-late = my late { $noun }

grammar-pronoun = { FORM("subject", "pronoun") }

word-pronoun =
    .subject = I, you, { $gender ->
        [masculine] he
        [feminine] she
        [neuter] it
       *[common] they
    }, we, you, they
    .object = me, you, { $gender ->
        [masculine] him
        [feminine] her
        [neuter] it
       *[common] them
    }, us, you, them
    .reflexive = myself, yourself, { $gender ->
        [masculine] himself
        [feminine] herself
        [neuter] itself
       *[common] themselves
    }, ourselves, yourselves, themselves
    .possessive = my, your, { $gender ->
        [masculine] his
        [feminine] her
        [neuter] its
       *[common] their
    }, our, your, their
    .owned = mine, yours, { $gender ->
        [masculine] his
        [feminine] hers
        [neuter] its
       *[common] theirs
    }, ours, yours, theirs

ending =
    .genitive = 's
ending-s =
    .genitive = s's, s'

case-subject = { $mention ->
    [name] { $name }
   *[pronoun] { grammar-pronoun }
}
case-object = { $mention ->
    [name] { $name }
    [reflexive] { FORM("reflexive", "pronoun") }
   *[pronoun] { FORM("object", "pronoun") }
}
case-possessive = { $mention ->
    [name] { FORM("genitive", $name) }
   *[pronoun] { FORM("possessive", "pronoun") }
} { $noun }
case-owned = { $mention ->
    [name] { FORM("genitive", $name) }
   *[pronoun] { FORM("owned", "pronoun") }
}
case-at = { $mention ->
    [name] { $preposition } { $name }
   *[pronoun] there
}

# How long ago something was, from a line's $count and $unit.
grammar-ago = { $count ->
    [1] { $unit ->
        [minute] a moment ago
        [hour] an hour ago
        [day] yesterday
        [week] a week ago
        [month] a month ago
       *[year] a year ago
    }
   *[other] { grammar-count } { $unit ->
        [minute] minutes
        [hour] hours
        [day] days
        [week] weeks
        [month] months
       *[year] years
    } ago
}
grammar-count = { $count ->
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] eleven
    [12] twelve
   *[other] { $count }
}

# "She told me herself."
case-self = { FORM("reflexive", "pronoun") }
