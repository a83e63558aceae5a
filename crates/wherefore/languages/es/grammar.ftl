### Spanish pronouns, tenses and agreement. Verb forms are in verbs.ftl.

grammar-and = y
grammar-then = y luego
grammar-or = o
grammar-someone = alguien
grammar-articles = el, la, los, las, un, una, unos, unas
grammar-subject =
    .question = last
grammar-my = { $number ->
    [plural] mis
   *[singular] mi
} { $noun }
grammar-my-late = { $number ->
    [plural] mis
   *[singular] mi
} { FORM("adjective", "difunto") } { $noun }

# Applied in order. The rules for "e hia" and "e hie" undo those before them, since "y hielo" keeps its "y".
grammar-replacements =
    a el > al
    A el > Al
    de el > del
    De el > Del
    con mí > conmigo
    con ti > contigo
    con sí > consigo
    le lo > se lo
    le la > se la
    le los > se los
    le las > se las
    les lo > se lo
    les la > se la
    les los > se los
    les las > se las
    y i* > e i*
    y I* > e I*
    y í* > e í*
    y Í* > e Í*
    y hi* > e hi*
    y Hi* > e Hi*
    y hí* > e hí*
    y Hí* > e Hí*
    y Yb* > e Yb*
    y Yg* > e Yg*
    y Yl* > e Yl*
    y Yn* > e Yn*
    y Yr* > e Yr*
    y Ys* > e Ys*
    y Yv* > e Yv*
    y Yz* > e Yz*
    e hia* > y hia*
    e Hia* > y Hia*
    e hie* > y hie*
    e Hie* > y Hie*
    o o* > u o*
    o O* > u O*
    o ó* > u ó*
    o Ó* > u Ó*
    o ho* > u ho*
    o Ho* > u Ho*
    o hó* > u hó*
    o Hó* > u Hó*
    o 8* > u 8*

## Pronouns

grammar-pronoun = { FORM("subject", "pronombre") }
grammar-reflexive = { FORM("reflexive", "pronombre") }

word-pronombre =
    .subject = { $gender ->
        [feminine] yo, tú, ella, nosotras, vosotras, ellas
       *[masculine] yo, tú, él, nosotros, vosotros, ellos
    }
    .oblique = { $gender ->
        [feminine] mí, ti, ella, nosotras, vosotras, ellas
       *[masculine] mí, ti, él, nosotros, vosotros, ellos
    }
    .oblique-reflexive = { $gender ->
        [feminine] mí misma, ti misma, sí misma, nosotras mismas, vosotras mismas, sí mismas
       *[masculine] mí mismo, ti mismo, sí mismo, nosotros mismos, vosotros mismos, sí mismos
    }
    .object = { $gender ->
        [feminine] me, te, la, nos, os, las
       *[masculine] me, te, lo, nos, os, los
    }
    .indirect = me, te, le, nos, os, les
    .reflexive = me, te, se, nos, os, se
    .possessive-singular = mi, tu, su, nuestro, vuestro, su
    .possessive-plural = mis, tus, sus, nuestros, vuestros, sus
    .possessive-feminine-singular = mi, tu, su, nuestra, vuestra, su
    .possessive-feminine-plural = mis, tus, sus, nuestras, vuestras, sus

## Cases

# The verb shows the person, so a subject pronoun is said only where it tells two people apart.
case-subject = { $mention ->
    [name] { $name }
   *[pronoun] { $listed ->
        [yes] { grammar-pronoun }
       *[no] { $person ->
            [third] { $sole ->
                [yes] { "" }
               *[no] { $sort ->
                    [character] { grammar-pronoun }
                   *[other] { $name }
                }
            }
           *[other] { "" }
        }
    }
}

# The subject where it cannot be dropped: "fue ella".
case-stressed = { $mention ->
    [name] { $name }
   *[pronoun] { grammar-pronoun }
}

# After a preposition.
case-oblique = { $mention ->
    [name] { $name }
    [reflexive] { FORM("oblique-reflexive", "pronombre") }
   *[pronoun] { FORM("oblique", "pronombre") }
}

# Each of a list needs its own "con", or the second could not become "contigo".
case-with = con { case-oblique }

# After a noun: OF($who, "suya") is "amiga de Pedro" or "amiga suya".
case-of = { $mention ->
    [name] de { $name }
   *[pronoun] { $noun }
}

# People take the personal "a". A pronoun joins the verb, except in a list.
case-object = { $mention ->
    [name] { grammar-personal-a } { $name }
   *[pronoun] { $listed ->
        [yes] { $sort ->
            [object] { $name }
           *[other] a { case-oblique }
        }
       *[no] { "" }
    }
}
    .clitic = { $listed ->
        [yes] { $person ->
            [second] { FORM("object", "pronombre") }
           *[other] { "" }
        }
       *[no] { $mention ->
            [name] { "" }
            [reflexive] { grammar-reflexive }
           *[pronoun] { FORM("object", "pronombre") }
        }
    }
    .rank = 2

# `personal: "yes"` is for verbs that treat a thing as a person: "ayudó al pueblo".
grammar-personal-a = { $personal ->
    [yes] a
   *[no] { $sort ->
        [character] a
        [group] a
       *[other] { "" }
    }
}

# The clitic is said as well as the name: "le robó a Pedro".
case-indirect = { $mention ->
    [name] a { $name }
   *[pronoun] { $listed ->
        [yes] a { case-oblique }
       *[no] { "" }
    }
}
    .clitic = { $listed ->
        [yes] { "" }
       *[no] { $mention ->
            [reflexive] { grammar-reflexive }
           *[other] { FORM("indirect", "pronombre") }
        }
    }
    .rank = 1

# Something of $x's as the indirect object: TO_OWN($subject, "burro") is "le cortó la cola a su burro".
case-to_own = a { case-possessive }
    .clitic = { $article ->
        [los] les
        [las] les
       *[other] le
    }
    .rank = 1

# POSSESSIVE($who, "llaves", article: "las") is "mis llaves" or "las llaves de Pedro".
case-possessive = { $has-noun ->
    [no] { grammar-possessive }
   *[yes] { $mention ->
        [name] { $article ->
            [la] la
            [los] los
            [las] las
           *[el] el
        } { $noun } de { $name }
       *[pronoun] { grammar-possessive } { $noun }
    }
}

grammar-possessive = { $article ->
    [la] { FORM("possessive-feminine-singular", "pronombre") }
    [los] { FORM("possessive-plural", "pronombre") }
    [las] { FORM("possessive-feminine-plural", "pronombre") }
   *[el] { FORM("possessive-singular", "pronombre") }
}

## Tenses

tense-present = { grammar-not } { $clitics } { FORM("present") }
tense-past = { grammar-not } { $clitics } { FORM("past") }
tense-future = { grammar-not } { $clitics } { FORM("future") }
tense-past-perfect = { grammar-not } { $clitics } { FORM("imperfect", "haber") } { FORM("participle") }
tense-would-have = { grammar-not } { $clitics } { FORM("conditional", "haber") } { FORM("participle") }
tense-infinitive = { grammar-not } { grammar-infinitive }
tense-gerund = { grammar-not } { grammar-gerund }

# In a list, only the first verb needs the auxiliary: "podría sobornarlo o atacarlo".
tense-progressive = { $elided ->
    [yes] { grammar-gerund }
   *[no] { grammar-not } { FORM("present", "estar") } { grammar-gerund }
}
tense-past-progressive = { $elided ->
    [yes] { grammar-gerund }
   *[no] { grammar-not } { FORM("imperfect", "estar") } { grammar-gerund }
}
tense-can = { $elided ->
    [yes] { grammar-infinitive }
   *[no] { grammar-not } { FORM("present", "poder") } { grammar-infinitive }
}
tense-could = { $elided ->
    [yes] { grammar-infinitive }
   *[no] { grammar-not } { FORM("conditional", "poder") } { grammar-infinitive }
}
tense-was-able = { $elided ->
    [yes] { grammar-infinitive }
   *[no] { grammar-not } { FORM("past", "poder") } { grammar-infinitive }
}
tense-could-have = { $elided ->
    [yes] { grammar-perfect-infinitive }
   *[no] { grammar-not } { FORM("conditional", "poder") } { grammar-perfect-infinitive }
}
tense-stopped = { $elided ->
    [yes] de { grammar-infinitive }
   *[no] { grammar-not } { FORM("past", "dejar") } de { grammar-infinitive }
}

# The engine never asks for these, but lines and phrases can.
tense-imperfect = { grammar-not } { $clitics } { FORM("imperfect") }
tense-conditional = { grammar-not } { $clitics } { FORM("conditional") }
tense-perfect = { grammar-not } { $clitics } { FORM("present", "haber") } { FORM("participle") }
tense-past-perfect-subjunctive =
    { grammar-not } { $clitics } { FORM("past-subjunctive", "haber") } { FORM("participle") }
tense-perfect-infinitive = { grammar-not } { grammar-perfect-infinitive }
    .subject = no

grammar-not = { $negated ->
    [yes] no
   *[no] { "" }
}

# Attached pronouns do not move the stress, so it may need a written accent: "dárselo", "atacándolo".
grammar-infinitive = { $clitic-count ->
    [0] { $verb }
    [1] { $verb }{ $enclitics }
   *[2] { FORM("stressed-infinitive") }{ $enclitics }
}
grammar-gerund = { $clitic-count ->
    [0] { FORM("gerund") }
   *[1] { FORM("stressed-gerund", FORM("gerund")) }{ $enclitics }
}
grammar-perfect-infinitive = { $clitic-count ->
    [0] haber
    [1] haber{ $enclitics }
   *[2] habér{ $enclitics }
} { FORM("participle") }

ending-ando =
    .stressed-gerund = ándo
ending-endo =
    .stressed-gerund = éndo

## Adjectives: masculine and feminine singular, then plural

ending =
    .adjective = { "" }, es
ending-o =
    .adjective = o, a, os, as
ending-a =
    .adjective = a, as
ending-e =
    .adjective = e, es
ending-z =
    .adjective = z, ces
ending-dor =
    .adjective = dor, dora, dores, doras
# -ón
ending-U00F3n =
    .adjective = ón, ona, ones, onas
# -és
ending-U00E9s =
    .adjective = és, esa, eses, esas
word-cortU00E9s =
    .adjective = cortés, corteses
word-joven =
    .adjective = joven, jóvenes
word-un =
    .adjective = un, una, unos, unas
word-el =
    .adjective = el, la, los, las

## Places, times and numbers

grammar-decimal-point = ,
case-at = { $mention ->
    [name] en { $name }
   *[pronoun] allí
}
grammar-ago = { $count ->
    [1] { $unit ->
        [minute] hace un minuto
        [hour] hace una hora
        [day] ayer
        [week] hace una semana
        [month] hace un mes
       *[year] hace un año
    }
   *[other] hace { grammar-count } { $unit ->
        [minute] minutos
        [hour] horas
        [day] días
        [week] semanas
        [month] meses
       *[year] años
    }
}
grammar-count = { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
    [12] doce
   *[other] { $count }
}
