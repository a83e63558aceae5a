### The `society` library, in Spanish.

## Traits, drives and relations

attribute-hot_tempered = { VERB($a, "tener", past: "imperfect") } mal genio
attribute-kindly = { VERB($a, "tener", past: "imperfect") } buen corazón
attribute-greedy = { VERB($a, "tener", past: "imperfect") } apego al dinero
attribute-honest = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "honrado") }
attribute-fickle = { VERB($a, "ser", past: "imperfect") } { AGREE($a, "enamoradizo") }
attribute-ruthless = { VERB($a, "carecer", past: "imperfect") } de escrúpulos
attribute-child = { VERB($a, "ser", past: "imperfect") } menor de edad

drive-company = { VERB($a, "sentirse", past: "imperfect") } { AGREE($a, "solo") }
drive-romance = { VERB($a, "soñar", past: "imperfect") } con el amor
drive-money = { VERB($a, "andar", past: "imperfect") } mal de dinero
drive-spleen = { VERB($a, "estar", past: "imperfect") } de un humor de perros

relation-sweetheart = { VERB($a, "salir", past: "imperfect") } { WITH($b) }
relation-feud = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "enemistado") } { WITH($b) }
noun-sweetheart = { FORM("adjective", "novio") }

event-wrong = { VERB($actor, "agraviar") } { OBJECT($target) }
event-misdeed = { VERB($actor, "agraviar") } { OBJECT($target) } a escondidas

## Company and kindness

event-chat = { VERB($actor, "pasar") } un rato { WITH($target) }
event-meet = { VERB($actor, "conocer") } { OBJECT($target) }
event-befriend = { VERB($actor, "trabar") } amistad { WITH($target) }
event-comfort = { VERB($actor, "consolar") } { OBJECT($target) }
action-visit = { VERB("visitar") } { OBJECT($who) }
action-meet = { VERB("conocer") } { OBJECT($who) }
action-befriend = { VERB("trabar") } amistad { WITH($who) }
action-comfort = { VERB("consolar") } { OBJECT($who) }
action-lend_a_hand = { VERB("echar") } una mano { INDIRECT($who) }
action-get_help = { VERB("buscar") } ayuda con el trabajo
action-help = { VERB("ayudar") } { OBJECT($who) }
action-thank = { VERB("devolver") } el favor { INDIRECT($who) }

## Money

action-lend_money = { VERB("prestar") } dinero { INDIRECT($who) }
action-borrow = { VERB("pedir") } un préstamo { INDIRECT($who) }
action-repay = { VERB("devolver") } el dinero { INDIRECT($who) }
action-steal = { VERB("robar") } { INDIRECT($who) }

## Quarrels and revenge

event-mock = { VERB($actor, "poner") } en ridículo { OBJECT($target) }
event-reproach = { VERB($actor, "reprender") } { OBJECT($target) } por { TENSE($over, as: "infinitive") }
event-quarrel = { VERB($actor, "buscar") } pelea { WITH($target) }
event-fall_out = { VERB($actor, "retirar") } la palabra { INDIRECT($target) }
event-vandalise = { VERB($actor, "romper") } las ventanas { INDIRECT($target) }
action-insult = { VERB("cantar") } las cuarenta { INDIRECT($who) }
action-mock = { VERB("poner") } en ridículo { OBJECT($who) }
action-reproach = { VERB("pedir") } cuentas { INDIRECT($who) }
action-quarrel = { VERB("discutir") } { WITH($who) }
action-fall_out = { VERB("retirar") } la palabra { INDIRECT($who) }
action-get_even = { VERB("ajustar") } cuentas { WITH($who) }
action-thrash = { VERB("dar") } una paliza { INDIRECT($who) }
action-vandalise = { VERB("romper") } las ventanas { INDIRECT($who) }
action-slander = { VERB("poner") } { OBJECT($to) } contra { OBLIQUE($who) }
action-spread_scandal = { VERB("enemistar") } { OBJECT($who) } { WITH($partner) }
action-murder = { VERB("matar") } { OBJECT($who) }

## Secrets

event-confide = { VERB($actor, "contar") } en confianza { INDIRECT($target) } que { $over }
event-confess = { VERB($actor, "confesar") } { INDIRECT($target) } que { $over }
event-expose = { VERB($actor, "denunciar") } { OBJECT($target) } ante { OBLIQUE($to) } por { TENSE($over, as: "infinitive") }
event-challenge = { VERB($actor, "exigir") } la verdad { INDIRECT($target) }
action-suspect = { VERB("vigilar") } { OBJECT($who) }
action-confide = { VERB("sincerarse") } { WITH($who) }
action-confess = { VERB("confesar") } la verdad { INDIRECT($who) }
action-shift_blame = { VERB("echar") } la culpa { INDIRECT($who) }
action-clear_my_name = { VERB("limpiar") } { POSSESSIVE($subject, "nombre") }
action-pay_off = { VERB("pagar") } { INDIRECT($who) } por callar
action-blackmail = { VERB("chantajear") } { OBJECT($who) }
action-expose = { VERB("contar") } { INDIRECT($to) } la verdad sobre { OBLIQUE($who) }

## Making up

event-apologise = { VERB($actor, "pedir") } perdón { INDIRECT($target) } por { TENSE($over, as: "infinitive") }
event-pardon = { VERB($actor, "perdonar") } { OBJECT($target) }
event-make_peace = { VERB($actor, "hacer") } las paces { WITH($target) }
event-mediate = { VERB($actor, "reconciliar") } { OBJECT($target) } { WITH($rival) }
action-apologise = { VERB("pedir") } perdón { INDIRECT($who) }
action-pardon = { VERB("perdonar") } { OBJECT($who) }
action-make_peace = { VERB("hacer") } las paces { WITH($who) }
action-mediate = { VERB("reconciliar") } { OBJECT($who) } { WITH($rival) }

## Love

event-court = { VERB($actor, "llevar") } flores { INDIRECT($target) }
event-spurn = { VERB($actor, "dar") } calabazas { INDIRECT($target) }
event-fall_for = { VERB($actor, "enamorarse") } de { OBLIQUE($target) }
event-marry = { VERB($actor, "casarse") } { WITH($target) }
event-cheat = { VERB($actor, "engañar") } { OBJECT($target) } { WITH($lover) }
event-warn_off = { VERB($actor, "prohibir") } { INDIRECT($target) } acercarse a { OBLIQUE($beloved) }
event-leave = { VERB($actor, "dejar") } { OBJECT($target) }
action-court = { VERB("llevar") } flores { INDIRECT($who) }
action-accept = { VERB("salir") } { WITH($who) }
action-spurn = { VERB("dar") } calabazas { INDIRECT($who) }
action-cheat = { VERB("verse") } a escondidas { WITH($who) }
action-warn_off = { VERB("alejar") } { OBJECT($who) } de { OBLIQUE($beloved) }
action-marry = { VERB("casarse") } { WITH($who) }
action-leave = { VERB("dejar") } { OBJECT($who) }
action-break_up = { VERB("romper") } { WITH($who) }
action-divorce = { VERB("divorciarse") } de { OBLIQUE($who) }

## Stories

story-revenge = La venganza de { $y } contra { $x }
story-blackmail = Lo que { $x } sabía de { $v }
story-feud = La enemistad entre { $x } y { $y }
story-affair = La aventura de { $x } con { $y }
