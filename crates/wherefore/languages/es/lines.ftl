### The lines of en/lines.ftl, in Spanish.
###
### A state in the past takes the imperfect. No line needs the subjunctive of a verb from content.

## Joining

clause = { $clause }
words = { $text }
because = { $what } porque { $why }
but = { $option }, pero { $reason }
still = aun así, { $reason }
yes = sí, { $clause }
no = no, { $clause }
maybe = tal vez. Llegado el caso, { $clause }
not-so-far = todavía no. { $clause }
already = ya está hecho: { $clause }
objection = pero si { $clause }
then = luego { $clause }
otherwise = si hiciera falta, { $clause }
instead = en vez de eso, { $clause }

## Knowledge

belief-first-hand = { $event }
belief-seen = { $me } { VERB($me, "ver", as: "past") } que { $event }
belief-found-out = { $me } { VERB($me, "descubrir", as: "past") } que { $event }
belief-told = { $teller } { VERB($teller, "contar", as: "past") } { INDIRECT($me) } que { $event }
folded = { $event } en el pasado
saw-it = lo { VERB("ver", as: "past") } con { POSSESSIVE($speaker, "propios ojos", article: "los") }
had-it-from = { $teller } { VERB($teller, "enterarse", as: "past") } por { OBLIQUE($source) }
unsure = no { VERB("saber") } si es verdad
doubted = { $reason }, pero lo dudo
untrue = eso de que { $event } no es verdad
corrected-by = { STRESSED($teller) } { VERB($teller, "sacar", as: "past") } { OBJECT($speaker) } del error
my-lie = eso de que { $event } me lo inventé
unheard = no { VERB("oír", as: "perfect") } nada de eso
no-news = no { VERB("enterarse", as: "perfect") } de nada

## Holding back

guarded = eso no es asunto { $listener-number ->
    [plural] vuestro
   *[singular] tuyo
}
nothing-to-say = no { VERB("tener") } nada que decir sobre eso
my-reasons = { VERB("tener") } { POSSESSIVE($speaker, "motivos", article: "los") }

## Opinions

opinion-high = { $me } { VERB($me, "tener", past: "imperfect") } en gran estima { OBJECT($who) }
opinion-good = { $me } { VERB($me, "tener", past: "imperfect") } buena opinión de { OBLIQUE($who) }
opinion-fond = { $me } { VERB($me, "tener", past: "imperfect") } cariño { INDIRECT($who) }
opinion-neutral = { $me } no { VERB($me, "tener", past: "imperfect") } una opinión clara de { OBLIQUE($who) }
opinion-mixed = { $me } { VERB($me, "tener", past: "imperfect") } sentimientos encontrados hacia { OBLIQUE($who) }
opinion-wary =
    { $me } { VERB($me, "tener", past: "imperfect") } { POSSESSIVE(PRONOUN($me), "dudas", article: "las") }
    sobre { OBLIQUE($who) }
opinion-dislike = { INDIRECT($me) } no { VERB($who, "gustar", past: "imperfect") } { $who }
opinion-distrust = { $me } no { VERB($me, "fiarse", past: "imperfect") } de { OBLIQUE($who) }
opinion-trust-lost = { $me } ya no { VERB($me, "fiarse", past: "imperfect") } de { OBLIQUE($who) }
opinion-loathing = { $me } no { VERB($me, "soportar", past: "imperfect") } { OBJECT($who) }
opinion-cooled = { $me } { VERB($me, "tener", past: "imperfect") } peor opinión de { OBLIQUE($who) } que antes
opinion-warmed = { $me } { VERB($me, "tener", past: "imperfect") } mejor opinión de { OBLIQUE($who) } que antes
stranger = { $me } no { VERB($me, "saber", past: "imperfect") } nada de { OBLIQUE($who) }
unmasked = { $mask } { VERB($mask, "ser") } en realidad { STRESSED($who) }
bond = { NAME($who) } { VERB($who, "ser", past: "imperfect") } { BOND($who) }
stance = { $stance }; { STRESSED($me) } { VERB($me, "estar", past: "imperfect") } con { OBLIQUE($group) }
association = { $membership }, y { $reason }
within = { $who } { VERB($who, "formar", past: "imperfect") } parte de { OBLIQUE($group) }; { $rest }
tally-good = { $me } { VERB($me, "guardar", past: "imperfect") } buenos recuerdos de { OBLIQUE($who) }
tally-bad = { $me } { VERB($me, "guardar", past: "imperfect") } malos recuerdos de { OBLIQUE($who) }
limit = la escala no da para más

## Feelings, and other reasons for a choice

preoccupied = tengo algo en la cabeza
dwelling = { $reason }, y { $me } no { VERB($me, "dejar", past: "imperfect") } de pensar en ello
calm = { VERB("estar") } bien
shared-feeling = { $feeling }, y { $group-number ->
    [plural] entre
   *[singular] en
} { OBLIQUE($group) } todos dicen lo mismo
usually = por lo general, { $feeling }
company-liked = { $me } { VERB($me, "querer", as: "imperfect") } estar { WITH($who) }
company-disliked = { $me } no { VERB($me, "querer", as: "imperfect") } estar { WITH($who) }
whim = { $me } { VERB($me, "tener", past: "imperfect") } ganas
weight-for = { $tense ->
    [past] parecía
   *[present] parece
} buena idea de por sí
weight-against = { $tense ->
    [past] parecía
   *[present] parece
} mala idea de por sí
nothing-better = no había nada mejor
# Nothing here may agree with $thing, whose gender and number are unknown.
amount-too-little = { $owner } { VERB($owner, "andar", past: "imperfect") } { AGREE($owner, "escaso") } de { $thing }
amount-too-much = { $owner } { VERB($owner, "tener", past: "imperfect") } { $thing } de más
amount-matters = { $tense ->
    [past] influía
   *[present] influye
} la cantidad de { $thing } que { VERB($owner, "tener", past: "imperfect") } { $owner }
nobody-fits = { $me } no { VERB($me, "conocer", past: "imperfect") } a nadie adecuado
ignorant = { $me } no { VERB($me, "saber", past: "imperfect") } lo suficiente
circumstance = no { $tense ->
    [past] era
   *[present] es
} el momento

## Why

why-step = { $action } para poder { $purpose }
why-way = { $action } para { $purpose }
why-instead = { $action } porque { $purpose }
tried = { $me } { VERB($me, "intentar", as: "past") } { $action }
trouble = el problema { $tense ->
    [past] era
   *[present] es
} que { $cause }
goal-wanted = { $me } { VERB($me, "querer", past: "imperfect") } { $action }
goal-itself = { $me } { VERB($me, "proponerse", as: "past") } { $action }, y eso es todo
goal-forced = { $me } { VERB($me, "tener") } que { $action }. No fue por gusto
chose = { $me } { VERB($me, "decidir", as: "past") } { $action }
preferred = { $me } { VERB($me, "optar", as: "past") } por eso
intention = { $me } { VERB($me, "pensar", past: "imperfect") } { $action }
chose-for-now = por ahora { $action }
not-yet = todavía no ha hecho falta
first = { $action }, pero antes { VERB("tener") } que { $first }
had-i-known = de haber sabido que { $event-tense ->
    [past] { TENSE($event, as: "past-perfect") }
   *[present] { TENSE($event, as: "imperfect") }
}, { $action }
had-i-known-false = de haber sabido que era falso eso de que { $event }, { $action }

## Setbacks

setback-unexplained = no salió bien
setback-gone = { $who } ya no { VERB($who, "estar", as: "present") }
setback-circular = era un círculo vicioso: para hacerlo, había que haberlo hecho ya
setback-gave-up = la cosa se complicó demasiado y { $me } { VERB($me, "dejar", as: "past") } de buscar la manera
setback-all-failed = nada dio resultado
setback-no-way = { $me } no { VERB($me, "saber", as: "imperfect") } cómo hacerlo
setback-abandoned = { $me } { VERB($me, "abandonar", as: "past") } el plan

## Progress

idle = ahora mismo no { VERB("hacer", as: "progressive") } nada
waiting = { VERB("esperar", as: "progressive") } la ocasión de { $action }
set-aside = todavía { VERB("pensar") } { $action }, pero eso tendrá que esperar
how-simply = no tiene más misterio: { $clause }
how-unknown = { $me } no { VERB($me, "saber", past: "imperfect") } cómo
no-need = ya no hace falta
never-considered = no { VERB("plantearse", as: "perfect") } { TENSE($action, as: "infinitive") }
never-thought-of-it = no lo { VERB("pensar", as: "past-perfect") }
not-remembered = no { VERB("recordar") } { TENSE($action, as: "perfect-infinitive") }
no-plans = no { VERB("tener") } intención de { $action }

## Questions, as the asker puts them

question-what = ¿qué { VERB($listener, "hacer", as: "progressive") }?
question-why = ¿por qué { QUESTION($action) }?
question-how = ¿cómo { QUESTION($action) }?
question-whether = ¿{ QUESTION($action) }?
question-about = ¿qué { VERB($listener, "opinar") } de { OBLIQUE($who) }?
question-about-news = ¿es verdad que { $event }?
question-news = ¿{ VERB($listener, "enterarse", as: "perfect") } de algo?
