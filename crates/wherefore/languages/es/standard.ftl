### The standard library, in Spanish. Relations and emotions are states, so their past is the imperfect.

## Relations felt by one side

relation-emotional = { VERB($a, "sentir", past: "imperfect") } algo por { $b }
# Of a person, "me gusta" would suggest attraction.
relation-likes = { $b-sort ->
    [character] { VERB($b, "caer", past: "imperfect") } bien
    [group] { VERB($b, "caer", past: "imperfect") } bien
   *[other] { VERB($b, "gustar", past: "imperfect") }
} { INDIRECT($a) }
relation-dislikes = { $b-sort ->
    [character] { VERB($b, "caer", past: "imperfect") } mal
    [group] { VERB($b, "caer", past: "imperfect") } mal
   *[other] { VERB($b, "desagradar", past: "imperfect") }
} { INDIRECT($a) }
relation-loves = { VERB($a, "amar", past: "imperfect") } { OBJECT($b) }
    .mild = { VERB($a, "tener", past: "imperfect") } cariño { INDIRECT($b) }
    .strong = { VERB($a, "amar", past: "imperfect") } { OBJECT($b) } con toda el alma
relation-hates = { VERB($a, "odiar", past: "imperfect") } { OBJECT($b) }
    .mild = { VERB($a, "tener", past: "imperfect") } manía { INDIRECT($b) }
    .strong = { VERB($a, "odiar", past: "imperfect") } { OBJECT($b) } a muerte
relation-admires = { VERB($a, "admirar", past: "imperfect") } { OBJECT($b) }
relation-fears = { VERB($a, "tener", past: "imperfect") } miedo { INDIRECT($b) }
    .mild = { VERB($b, "inquietar", past: "imperfect") } { OBJECT($a) }
    .strong = { VERB($a, "tener", past: "imperfect") } pánico { INDIRECT($b) }
relation-hostile = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "hostil") } hacia { $b }

## Mutual relations

# What follows a noun that describes $a: "amiga de Pedro", but "amiga tuya".
grammar-of-b = { $b-person ->
    [first] { $b-number ->
        [plural] { AGREE($a, "nuestro") }
       *[singular] { AGREE($a, "mío") }
    }
    [second] { $b-number ->
        [plural] { AGREE($a, "vuestro") }
       *[singular] { AGREE($a, "tuyo") }
    }
   *[third] { OF($b, AGREE($a, "suyo")) }
}

relation-social = { VERB($a, "conocer", past: "imperfect") } { OBJECT($b) }
relation-friend = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "amigo") } { grammar-of-b }
    .mild = { VERB($a, "llevarse", past: "imperfect") } bien con { $b }
    .strong = { VERB($a, "ser", past: "imperfect") } muy { AGREE($a, "amigo") } { grammar-of-b }
relation-acquaintance = { VERB($a, "conocer", past: "imperfect") } { OBJECT($b) }
relation-familial = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "pariente") } { grammar-of-b }
relation-sibling = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "hermano") } { grammar-of-b }
relation-spouse = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "casado") } con { $b }
relation-marital = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "pariente") } { grammar-of-b }
relation-ex_spouse = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "divorciado") } de { $b }
relation-business = { VERB($a, "hacer", past: "imperfect") } negocios con { $b }
relation-coworker = { VERB($a, "trabajar", past: "imperfect") } con { $b }

## Directed facts

# Whose $b is: "de Pedro", "mías".
grammar-of-a = { $a-person ->
    [first] { $a-number ->
        [plural] { AGREE($b, "nuestro") }
       *[singular] { AGREE($b, "mío") }
    }
    [second] { $a-number ->
        [plural] { AGREE($b, "vuestro") }
       *[singular] { AGREE($b, "tuyo") }
    }
   *[third] { OF($a, AGREE($b, "suyo")) }
}

# "Una de las brujas", but "parte de la nobleza".
grammar-one-of-b = { $a-number ->
    [plural] parte
   *[singular] { $b-number ->
        [plural] { AGREE($a, "uno") }
       *[singular] parte
    }
} de { $b }

relation-parent = { VERB($a, "ser", past: "imperfect") } { $a-number ->
    [plural] { POSSESSIVE($b, "padres", article: "los") }
   *[singular] { $a-gender ->
        [feminine] { POSSESSIVE($b, "madre", article: "la") }
       *[masculine] { POSSESSIVE($b, "padre") }
    }
}
relation-employs = { VERB($b, "trabajar", past: "imperfect") } para { $a }
relation-leadership = { VERB($a, "tener", past: "imperfect") } autoridad sobre { $b }
relation-leads = { VERB($a, "dirigir", past: "imperfect") } { OBJECT($b) }
relation-ownership = { VERB($b, "ser", past: "imperfect") } { grammar-of-a }
relation-owns = { VERB($b, "ser", past: "imperfect") } { grammar-of-a }
relation-membership = { VERB($a, "ser", past: "imperfect") } { grammar-one-of-b }
relation-member = { VERB($a, "ser", past: "imperfect") } { grammar-one-of-b }
relation-ethnicity = { VERB($a, "ser", past: "imperfect") } { grammar-one-of-b }
relation-caste = { VERB($a, "ser", past: "imperfect") } { grammar-one-of-b }
relation-profession = { VERB($a, "ser", past: "imperfect") } { grammar-one-of-b }
relation-resident = { VERB($a, "vivir", past: "imperfect") } en { $b }

## Nouns, as in "mi hermana"

word-padre =
    .adjective = padre, madre, padres, madres

noun-sibling = { FORM("adjective", "hermano") }
noun-parent = { FORM("adjective", "hijo") }
noun-parent-reverse = { FORM("adjective", "padre") }
noun-spouse = { $gender ->
    [feminine] esposa
    [masculine] marido
   *[other] cónyuge
}
noun-ex_spouse = { $gender ->
    [feminine] exmujer
    [masculine] exmarido
   *[other] ex
}

## Events

event-insult = { VERB($actor, "insultar") } { OBJECT($target, personal: "yes") }
event-attack = { VERB($actor, "atacar") } { OBJECT($target) }
event-kill = { VERB($actor, "matar") } { OBJECT($target, personal: "yes") }
event-steal = { VERB($actor, "robar") } { $target-sort ->
    [place] en { $target }
    [object] algo de { $target }
   *[other] { INDIRECT($target) }
}
event-damage = { $target-sort ->
    [character] { VERB($actor, "hacer") } daño { INDIRECT($target) }
    [group] { VERB($actor, "perjudicar") } { OBJECT($target) }
   *[other] { VERB($actor, "dañar") } { OBJECT($target) }
}
event-betray = { VERB($actor, "traicionar") } { OBJECT($target, personal: "yes") }
event-deceive = { VERB($actor, "mentir") } { INDIRECT($target) }
event-slandered = { VERB($actor, "contar") } mentiras sobre { OBLIQUE($target) }
event-help = { VERB($actor, "ayudar") } { OBJECT($target, personal: "yes") }
event-gift = { VERB($actor, "hacer") } un regalo { INDIRECT($target) }
event-rescue = { VERB($actor, "rescatar") } { OBJECT($target) }
event-requested = { VERB($actor, "pedir") } { INDIRECT($target) } { TENSE($over, as: "infinitive") }
event-refused = { VERB($actor, "negarse") } a { TENSE($over, as: "infinitive") }
event-promised_to = { VERB($actor, "prometer") } { TENSE($over, as: "infinitive") }
event-kept_word = { VERB($actor, "cumplir") } { POSSESSIVE($actor, "promesa", article: "la") } de { TENSE($over, as: "infinitive") }
event-broke_word = { VERB($actor, "romper") } { POSSESSIVE($actor, "promesa", article: "la") } de { TENSE($over, as: "infinitive") }
event-threatened = { VERB($actor, "amenazar") } { OBJECT($target) } con contar que { $over }
event-conspired = { VERB($actor, "conspirar") } { WITH($target) } para { TENSE($over, as: "infinitive") }
action-get-to = { VERB("convencer") } { OBJECT($who) } de { TENSE($deed, as: "infinitive") }

## Emotions

emotion-love = { VERB($a, "amar", past: "imperfect") } { OBJECT($b) }
    .mild = { VERB($a, "tener", past: "imperfect") } cariño { INDIRECT($b) }
    .strong = { VERB($a, "amar", past: "imperfect") } { OBJECT($b) } con toda el alma
emotion-hate = { VERB($a, "odiar", past: "imperfect") } { OBJECT($b) }
    .mild = { VERB($a, "tener", past: "imperfect") } manía { INDIRECT($b) }
    .strong = { VERB($a, "odiar", past: "imperfect") } { OBJECT($b) } a muerte
emotion-fear = { VERB($a, "tener", past: "imperfect") } miedo { INDIRECT($b) }
    .mild = { VERB($b, "inquietar", past: "imperfect") } { OBJECT($a) }
    .strong = { VERB($a, "tener", past: "imperfect") } pánico { INDIRECT($b) }
    .alone = { VERB($a, "tener", past: "imperfect") } miedo
    .overcome = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "aterrado") }
emotion-desire = { VERB($a, "desear", past: "imperfect") } { OBJECT($b) }
    .alone = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "inquieto") }
emotion-curiosity = { VERB($a, "sentir", past: "imperfect") } curiosidad por { $b }
    .strong = { VERB($b, "fascinar", past: "imperfect") } { INDIRECT($a) }
    .alone = { VERB($a, "sentir", past: "imperfect") } curiosidad
emotion-boredom = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "harto") } de { $b }
    .alone = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "aburrido") }
emotion-joy = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "contento") } con { $b }
    .strong = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "encantado") } con { $b }
    .alone = { VERB($a, "estar", past: "imperfect") } de buen humor
emotion-sorrow = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "triste") } por { $b }
    .strong = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "destrozado") } por { $b }
    .alone = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "triste") }
    .overcome = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "destrozado") }
emotion-anger = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "enfadado") } con { $b }
    .mild = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "molesto") } con { $b }
    .strong = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "furioso") } con { $b }
    .alone = { VERB($a, "estar", past: "imperfect") } de muy mal humor
    .overcome = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "furioso") }
emotion-envy = { VERB($a, "envidiar", past: "imperfect") } { OBJECT($b) }
    .strong = { VERB($a, "tener", past: "imperfect") } mucha envidia { INDIRECT($b) }
    .alone = { VERB($a, "sentir", past: "imperfect") } envidia
emotion-hope = { VERB($a, "tener", past: "imperfect") } esperanzas puestas en { $b }
    .alone = { VERB($a, "tener", past: "imperfect") } esperanzas
emotion-disgust = { VERB($b, "dar", past: "imperfect") } asco { INDIRECT($a) }
    .strong = { VERB($b, "repugnar", past: "imperfect") } { INDIRECT($a) }
    .alone = { VERB($a, "sentir", past: "imperfect") } asco
emotion-guilt = { VERB($a, "sentirse", past: "imperfect") } culpable por lo de { OBLIQUE($b) }
    .alone = { VERB($a, "sentirse", past: "imperfect") } culpable
emotion-surprise = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "sorprendido") } con { $b }
    .alone = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "sorprendido") }

## What is said by one who remembers only the peaks

peak-love = siempre { VERB($a, "amar", present: "perfect") } { OBJECT($b) }
peak-hate = siempre { VERB($a, "odiar", present: "perfect") } { OBJECT($b) }
peak-fear = siempre { VERB($b, "ser") } { AGREE($b, "peligroso") }
peak-desire = siempre { VERB($a, "desear") } { OBJECT($b) }
peak-curiosity = siempre { VERB($b, "ser") } { AGREE($b, "interesante") }
peak-boredom = siempre { VERB($b, "ser") } { AGREE($b, "aburrido") }
peak-joy = siempre { VERB($b, "hacer") } { AGREE($a, "feliz") } { OBJECT($a) }
peak-sorrow = siempre { VERB($b, "poner") } { AGREE($a, "triste") } { OBJECT($a) }
peak-anger = siempre { VERB($b, "sacar") } de quicio { OBJECT($a) }
peak-envy = siempre { VERB($a, "envidiar", present: "perfect") } { OBJECT($b) }
peak-hope = siempre { VERB($b, "dar") } esperanza { INDIRECT($a) }
peak-disgust = siempre { VERB($b, "dar") } asco
peak-guilt = siempre { VERB($b, "dar") } remordimientos { INDIRECT($a) }
peak-surprise = siempre { VERB($b, "ser") } { AGREE($b, "sorprendente") }
