### The quest, in Spanish. The engine's sentences and the standard library are built in.

entity-hero = don Alonso
entity-princess = la princesa
entity-baron = el barón
entity-guard = el guardia
entity-donkey = el burro
    .gender = masculine

attribute-has_hair = { VERB($a, "tener", past: "imperfect") } pelo con que hacerlo

action-rescue = { VERB("rescatar") } { OBJECT($who) }
# The second VERB is there for the pronoun to join: "obligarlo a liberarla".
action-demand =
    { VERB("obligar") } { OBJECT($captor) } a { VERB($captor, "liberar", as: "infinitive") } { OBJECT($who) }
action-break_in = { VERB("colarse") } en el castillo
action-bypass = { VERB("sortear") } { OBJECT($who) }
action-sneak = { VERB("pasar") } a hurtadillas junto a { $who }
action-fool = { VERB("engañar") } { OBJECT($who) } con un disfraz
action-bribe = { VERB("sobornar") } { OBJECT($who) }
action-attack = { VERB("luchar") } contra { $who }
action-dress_up = { VERB("ponerse") } un bigote
action-cut_tail = { VERB("cortar") } la cola { TO_OWN($subject, "burro") }
action-wear_hood = { VERB("ponerse") } una capucha
action-stroll = { VERB("acercarse") } a { $who }
action-carry_off = { VERB("poner") } a salvo { OBJECT($who) }

# The reasons that story.scene gives for failures.
text-he-was-not-impressed = no se dejó impresionar
text-the-moat-glows-in-the-dark = el foso brilla en la oscuridad
