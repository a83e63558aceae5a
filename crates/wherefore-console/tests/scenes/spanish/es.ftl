entity-queen = la reina
entity-guard = el guardia
entity-twins = las gemelas
    .gender = feminine
    .number = plural
entity-bandits = los bandidos
entity-witches = las brujas
    .gender = feminine
entity-keys = las llaves
    .gender = feminine
entity-chest = el cofre
    .gender = masculine
entity-door = la puerta
    .gender = feminine
entity-town = el pueblo

attribute-asleep = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "dormido") }
attribute-open = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "abierto") }

action-escape = { VERB("huir") }
action-bypass = { VERB("deshacerse") } de { $who }
action-distract = { VERB("distraer") } { OBJECT($who) }
action-tie_up = { VERB("atar") } { OBJECT($who) }
action-bribe = { VERB("sobornar") } { OBJECT($who) }
action-attack = { VERB("atacar") } { OBJECT($who) }
action-hide = { VERB("esconderse") }
action-rob = { VERB("robar") } { INDIRECT($who) }
action-take = { VERB("llevarse") } { OBJECT($thing) }
action-open = { VERB("abrir") } { OBJECT($thing) }
action-visit = { VERB("visitar") } { OBJECT($who) }

text-coins = monedas
text-the-dog-barked = el perro ladró
