### The lines of en/lines.ftl, in Spanish.
###
### A state in the past takes the imperfect. No line needs the subjunctive of a verb from content.

## Joining

clause = { $clause }
words = { $text }
because = { $what } porque { $why }
but = { $option }, pero { $reason }
still = aun así, { $reason }
    .or = eso sí, { $reason }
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
    .or = yo estaba allí y lo vi
    .or2 = lo vi pasar
had-it-from = { $teller } { VERB($teller, "enterarse", as: "past") } por { OBLIQUE($source) }
unsure = no { VERB("saber") } si es verdad
    .or = no pondría la mano en el fuego
    .or2 = puede que sean solo habladurías
doubted = { $reason }, pero lo dudo
untrue = eso de que { $event } no es verdad
corrected-by = { STRESSED($teller) } { VERB($teller, "sacar", as: "past") } { OBJECT($speaker) } del error
my-lie = eso de que { $event } me lo inventé
unheard = no { VERB("oír", as: "perfect") } nada de eso
    .or = de eso no sé nada
    .or2 = de eso no puedo decir nada
no-news = no { VERB("enterarse", as: "perfect") } de nada
    .or = no tengo ninguna novedad
    .or2 = nada que valga la pena contar

## Holding back

guarded = eso no es asunto { $listener-number ->
    [plural] vuestro
   *[singular] tuyo
}
    .or = ¿y por qué iba a contarlo?
    .or2 = no pienso hablar de eso
nothing-to-say = no { VERB("tener") } nada que decir sobre eso
    .or = prefiero no hablar de eso
my-reasons = { VERB("tener") } { POSSESSIVE($speaker, "motivos", article: "los") }

## Opinions

opinion-high = { $me } { VERB($me, "tener", past: "imperfect") } en gran estima { OBJECT($who) }
    .or = { VERB($me, "apreciar", past: "imperfect") } muchísimo { OBJECT($who) }
opinion-good = { $me } { VERB($me, "tener", past: "imperfect") } buena opinión de { OBLIQUE($who) }
    .or = { VERB($me, "apreciar", past: "imperfect") } { OBJECT($who) }
    .or2 = { INDIRECT($me) } { VERB($who, "caer", past: "imperfect") } bien { $who }
opinion-fond = { $me } { VERB($me, "tener", past: "imperfect") } cariño { INDIRECT($who) }
opinion-neutral = { $me } no { VERB($me, "tener", past: "imperfect") } una opinión clara de { OBLIQUE($who) }
opinion-mixed = { $me } { VERB($me, "tener", past: "imperfect") } sentimientos encontrados hacia { OBLIQUE($who) }
    .or = no { VERB($me, "saber", past: "imperfect") } qué pensar de { OBLIQUE($who) }
opinion-wary =
    { $me } { VERB($me, "tener", past: "imperfect") } { POSSESSIVE(PRONOUN($me), "dudas", article: "las") }
    sobre { OBLIQUE($who) }
opinion-dislike = { INDIRECT($me) } no { VERB($who, "gustar", past: "imperfect") } { $who }
    .or = no { VERB($me, "tener", past: "imperfect") } buena opinión de { OBLIQUE($who) }
opinion-distrust = { $me } no { VERB($me, "fiarse", past: "imperfect") } de { OBLIQUE($who) }
    .or = no { VERB($me, "querer", past: "imperfect") } saber nada de { OBLIQUE($who) }
opinion-trust-lost = { $me } ya no { VERB($me, "fiarse", past: "imperfect") } de { OBLIQUE($who) }
opinion-loathing = { $me } no { VERB($me, "soportar", past: "imperfect") } { OBJECT($who) }
    .or = { VERB($me, "despreciar", past: "imperfect") } { OBJECT($who) }
    .or2 = { VERB($me, "detestar", past: "imperfect") } { OBJECT($who) }
opinion-cooled = { $me } { VERB($me, "tener", past: "imperfect") } peor opinión de { OBLIQUE($who) } que antes
opinion-warmed = { $me } { VERB($me, "tener", past: "imperfect") } mejor opinión de { OBLIQUE($who) } que antes
stranger = { $me } no { VERB($me, "saber", past: "imperfect") } nada de { OBLIQUE($who) }
    .or = poco puedo decir de { OBLIQUE($who) }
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
    .or = no me puedo quejar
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
    .or = nada en especial
waiting = { VERB("esperar", as: "progressive") } la ocasión de { $action }
set-aside = todavía { VERB("pensar") } { $action }, pero eso tendrá que esperar
how-simply = no tiene más misterio: { $clause }
how-unknown = { $me } no { VERB($me, "saber", past: "imperfect") } cómo
no-need = ya no hace falta
never-considered = no { VERB("plantearse", as: "perfect") } { TENSE($action, as: "infinitive") }
never-thought-of-it = no lo { VERB("pensar", as: "past-perfect") }
not-remembered = no { VERB("recordar") } { TENSE($action, as: "perfect-infinitive") }
    .or = no, que yo recuerde
no-plans = no { VERB("tener") } intención de { $action }

## Questions, as the asker puts them

question-what = ¿qué { VERB($listener, "hacer", as: "progressive") }?
    .or = ¿qué { VERB($listener, "hacer") }?
question-why = ¿por qué { QUESTION($action) }?
question-how = ¿cómo { QUESTION($action) }?
question-whether = ¿{ QUESTION($action) }?
question-about = ¿qué { VERB($listener, "opinar") } de { OBLIQUE($who) }?
    .or = ¿qué { VERB($listener, "pensar") } de { OBLIQUE($who) }?
    .or2 = ¿quién es { $who }?
    .or3 = háblame de { OBLIQUE($who) }
question-about-news = ¿es verdad que { $event }?
question-news = ¿{ VERB($listener, "enterarse", as: "perfect") } de algo?
    .or = ¿qué hay de nuevo?
    .or2 = ¿alguna novedad?
## Composing

both = { $first } y { $second }
since = { $what } porque { $why }
but-then = { $option }, pero luego { $reason }
so = { $why }, así que { $what }
often = { $event } más de una vez
written = { $line }
echo = ¿{ STRESSED(NAME($who)) }?
no-more = no puedo decir más
    .or = eso es todo

## People

titled = { $line }, { $title }
myself = soy { CALLED($me) }
kin = { PLAIN($who) } { VERB($who, "ser", past: "imperfect") } { BOND($who) }
own-people = es mi gente
    .or = son los míos
felt = { SHADE($clause, $shade) }
feeling-alone = { UNKNOWN(SHADE($clause, "alone"), "ello") }
mood = { $clause-alone ->
    [yes] { SHADE($clause, $shade) }
   *[no] { $tone ->
        [good] estoy bien
        [loss] tengo el corazón roto
       *[bad] he estado mejor
    }
}
shared = { WE($group) }{ SHADE($stance, $shade) }
one-of-us = { $who } { VERB($who, "ser", past: "imperfect") } de los nuestros
all-right = no { VERB($me, "tener", past: "imperfect") } queja de { OBLIQUE($who) }
    .or = { VERB($me, "llevarse", past: "imperfect") } bien { WITH($who) }
on-good-terms = { $tie }, y no tengo queja
former = { $clause } en otro tiempo
hardly-know = apenas { VERB($me, "conocer", past: "imperfect") } { OBJECT($who) }
    .or = solo { VERB($me, "conocer", past: "imperfect") } { OBJECT($who) } de vista
nothing-against = no { VERB($me, "tener", past: "imperfect") } nada contra { OBLIQUE($who) }
stricken = todavía no me lo creo
pity = lo que pasó con { OBLIQUE($who) } fue terrible
unfamiliar = poco puedo decir de { OBLIQUE($who) }
grateful = no lo olvidaré
    .or = eso se agradece
aggrieved = eso no se me va a olvidar
approving = eso estuvo bien
    .or = eso hay que reconocerlo
disapproving = eso no me gusta
    .or = eso no me parece bien
appalled = eso es terrible
    .or = eso no lo puedo pasar por alto
unredeemed = { $deed }, y eso no tiene arreglo
hard-to-believe = me cuesta creerlo de { OBLIQUE($who) }
misjudged = me equivoqué { WITH($who) }
wronged = { $who } { VERB($who, "cargar", as: "past") } con una culpa ajena
resentful = no se me ha olvidado
    .or = eso no lo olvido
unforgiving = eso no tiene perdón
    .or = eso no lo perdonaré nunca
grieving = { VERB("echar", as: "present") } { OBJECT($who) } de menos
lukewarm = no { VERB($me, "apreciar", past: "imperfect") } { OBJECT($who) } lo bastante para eso
not-so-bad = no { VERB($me, "tener", past: "imperfect") } tanto contra { OBLIQUE($who) }

## News

heard-from = { STRESSED($teller) } { VERB($teller, "decir", as: "present") } que { $event }
    .or = según { STRESSED($teller) }, { $event }
heard-from-you = { STRESSED($teller) } me { VERB($teller, "contar", as: "past") } que { $event }
heard-from-doer = { STRESSED($teller) } { AGREE($teller, "mismo") } me { VERB($teller, "contar", as: "past") } que { $event }
i-believed = creía que { TENSE($event, as: "past-perfect") }
heard-said = he oído que { $event }
    .or = tengo entendido que { $event }
heard-doubtfully = se rumorea que { $event }
turns-out = resulta que { $event }
you-know = bien lo { VERB($listener, "saber") }
slander = ¡eso es mentira!
denial = { UNKNOWN(NEVER($event), "nadie") }
no-such-deed = { STRESSED($who) } no { VERB($who, "hacer", as: "past") } tal cosa
nothing-of-the-kind = nada de eso, que yo sepa
blamed = me culpan de { TENSE($event, as: "infinitive") }, y es mentira
no-truth-in-it = pero no es verdad
now = ahora { $clause }
no-other-way = no se me ocurre otra manera
no-real-reason = { $who } no { VERB($who, "dar", as: "past") } ninguna razón
as-promised = { $action }, y así { VERB($who, "cumplir", as: "past") } lo prometido
saw-nothing = nada que valga la pena contar
to-make-up = { $cause }, y quería compensarlo
no-memory = no recuerdo haber hecho tal cosa
it-was = fue { STRESSED(NAME($who)) }
put-about = andan diciendo que { $event }, y es mentira
old-news = nada que no se sepa ya
was-there = yo estaba allí
told-by = me lo { VERB($teller, "contar", as: "past") } { STRESSED(NAME($teller)) }
    .or = lo sé por { OBLIQUE($teller) }
found-it-out = lo averigüé por mi cuenta
unknown-who = no sé quién
wish-i-knew = ojalá lo supiera
    .or = no sé quién fue
ago = { grammar-ago }
    .or = fue { grammar-ago }
just-now = hace un momento
at-place = { AT(NAME($place)) }
    .or = fue { AT(NAME($place)) }
unknown-where = no sabría decir dónde
ask-them = eso solo lo { VERB($who, "saber") } { STRESSED(NAME($who)) }
tell-me = eso me gustaría saber
dont-know = no lo sé
    .or = no sabría decirlo
not-that-i-know = no, que yo sepa
not-heard-that = no { $tense ->
    [past] tenía
   *[present] tengo
} noticia de eso de que { $event }
named = { STRESSED(NAME($who)) }
nobody = nadie
nobody-known = nadie, que yo sepa

## Places

here = { $who } { VERB($who, "estar") } aquí mismo
located = { $who } { VERB($who, "estar", past: "imperfect") } { AT(NAME($place)) }
not-located = { $who } no { VERB($who, "estar", past: "imperfect") } { AT(NAME($place)) }
last-seen = { VERB("ver", as: "past") } { OBJECT($who) } { AT(NAME($place)) } { grammar-ago }
last-heard = lo último que supe es que { $who } { VERB($who, "estar", as: "imperfect") } { AT(NAME($place)) }
whereabouts-unknown = no sé dónde { VERB($who, "estar") } { $who }
still-about = { $who } { VERB($who, "seguir", past: "imperfect") } por aquí

## Plans

doing = { $clause }
    .or = ahora mismo { $clause }
reason = porque { $why }
    .or = es que { $why }
wanted-to = porque { VERB($me, "querer") }, sin más
never-got-there = no llegué tan lejos
aim = { VERB($me, "querer", past: "imperfect") } { $purpose }
means = para poder { $purpose }
first-step = primero tengo que { $action }
could-have-but = { $tense ->
    [past] podría haberlo hecho
   *[present] podría
}, pero { $reason }
rather = { $tense ->
    [past] preferí
   *[present] prefiero
} { $action }
tried-but = intenté { $action }, pero { $cause }
tried-in-vain = lo intenté, pero { $cause }
not-until = todavía no: { $why }
no-choice = no { $tense ->
    [past] tuve
   *[present] tengo
} elección
had-reasons = tenía mis motivos
right-thing = me pareció lo correcto
not-possible = no { $tense ->
    [past] era
   *[present] es
} posible
perhaps = llegado el caso, { $clause }
still-at-it = todavía no, pero { $clause }

## Conversation

not-followed = no entiendo la pregunta
    .or = no sé qué significa eso
no-such-thing = no sé de qué me { VERB($listener, "hablar") }
greeting = hola
farewell = adiós
    .or = hasta la próxima
thanked = de nada
acknowledged = ¿algo más?

## More questions

question-self = ¿quién { VERB($listener, "ser") }?
    .or = ¿cómo te llamas?
question-feeling = ¿cómo { VERB($listener, "estar") }?
    .or = ¿qué tal?
    .or2 = ¿cómo te sientes?
question-who = ¿{ UNKNOWN($event, "quién") }?
question-when = ¿cuándo { QUESTION($event) }?
question-where = ¿dónde { QUESTION($event) }?
question-source = ¿cómo { VERB($listener, "saber") } que { $event }?
    .or = ¿quién te contó que { $event }?
question-why-did = ¿por qué { QUESTION($event) }?
question-whereabouts = ¿dónde { VERB($who, "estar") } { $who }?
question-why-so = ¿por qué?
    .or = ¿y eso?
question-why-doing = ¿por qué { VERB($listener, "hacer") } eso?
question-more = sigue
    .or = continúa
    .or2 = ¿qué más?

## Judgement

something = algo
in-turn = { $option }{ STOP() }{ $reason }
inherited = { $clause }, igual que { STRESSED($giver) } en su día
property = { $deed }, y { $thing } { VERB($thing, "ser") } de { OBLIQUE($owner) }
our-property = { $deed }, y { $thing } { VERB($thing, "ser") } { AGREE($thing, "nuestro") }
deserved = { $deed }, y { $who } { $who-person ->
    [second] te lo tenías
   *[third] { $who-number ->
        [plural] se lo tenían
       *[singular] se lo tenía
    }
} merecido por { TENSE($cause, as: "infinitive") }
partly-deserved = { $deed }, aunque es verdad que { $cause }
even-though = { $deed }, y eso que { $cause }
started-it = { $deed }, pero { VERB($who, "empezar", as: "past") } { STRESSED(NAME($who)) }
provoked = { $deed }, pero solo porque { $cause }
made-amends = { $deed }, pero { $who } { VERB($who, "intentar", as: "past") } arreglarlo
forgiven = { $deed }, pero { $me } ya { VERB($me, "perdonar", as: "perfect") } { OBJECT($who) }
half-forgiven = { $deed }, aunque { $me } { VERB($me, "intentar") } pasar página
not-made-up-for = { $deed }, y eso no se arregla con unos favores
norm-against = eso no está bien
norm-for = así debe ser
thankful = { VERB("estar") } en deuda { WITH(NAME($who)) }
good-riddance = no pienso llorar por { OBLIQUE(NAME($group)) }
helped-enemy = no quiero saber nada de quien se pone del lado de { OBLIQUE(NAME($group)) }
held-by = { $reason } ({ $count } de { $total })

## Being confronted

own-up = está bien, es verdad
    .or = de nada sirve negarlo
you-know-i-did = bien { VERB($listener, "saber") } que sí
i-lied = está bien, mentí
    .or = lo reconozco: mentí
never-happened = eso de que { $event } me lo inventé
only-hearsay = solo repetí lo que había oído
know-what-i-saw = yo sé lo que vi
not-my-affair = ¿y eso qué tiene que ver conmigo?
knows-untrue = { $who } { VERB($who, "saber") } que eso de que { $event } no es verdad
much-to-lose = { $me } { VERB($me, "tener") } algo que perder si lo reconoce
conscience = { $me } { VERB($me, "tener") } remordimientos
nothing-to-own = { $me } no { VERB($me, "tener") } nada que reconocer
never-hid-it = { $me } no { VERB($me, "tener") } por qué ocultarlo

## Dealings

will-you = ¿{ VERB($listener, "poder", as: "present") } { $action }?
in-return = a cambio, prometo { $action }
or-else = si no, le contaré a todo el mundo que { $event }
agree = de acuerdo
    .or = está bien
agree-for-you = claro que sí
    .or = con mucho gusto
agree-owed = de acuerdo. Estoy en deuda { WITH($listener) }
agree-deal = trato hecho
give-in = no me queda más remedio
said-i-would = ya he dicho que sí
refuse = no
    .or = ni hablar
cannot = no puedo
why-should-i = ¿y por qué iba a hacerlo?
defy = me da igual quién lo sepa. No pienso hacerlo
too-much-to-ask = { $tense ->
    [past] era
   *[present] es
} mucho pedir
too-much-trouble = { $tense ->
    [past] era
   *[present] es
} demasiada molestia
    .or = no me { $tense ->
        [past] compensaba
       *[present] compensa
    }
no-obligation = no { VERB($me, "deber") } nada { INDIRECT($who) }
favour-owed = { $me } { VERB($me, "deber", past: "imperfect") } un favor { INDIRECT($who) }
offered = { $who } { VERB($who, "ofrecerse", as: "past") } a { $action }
unreliable = la palabra de { OBLIQUE($who) } vale poco, porque { $reason }
would-tell = { $who } { VERB($who, "amenazar", as: "past") } con contar que { $event }
was-asked = { $who } { VERB($who, "pedir", as: "past") } ese favor { INDIRECT($me) }
gave-word = { $me } { VERB($me, "dar", as: "past") } { POSSESSIVE($me, "palabra", article: "la") } { INDIRECT($who) }
promise-given = { $me } { VERB($me, "prometer", as: "past") } { INDIRECT($who) } { $action }
waiting-for = { $who } { VERB($who, "tener", as: "present") } que { $action }, y estoy a la espera
would-not = { $who } no { VERB($who, "querer", as: "past") } { $action }
never-did = { $who } { VERB($who, "prometer", as: "past") } { $action }, pero no { VERB($who, "cumplir", as: "past") }
no-answer = { $me } { VERB($me, "pedir", as: "past") } { INDIRECT($who) } { $action }, pero no hubo respuesta
their-reason = { $who } { VERB($who, "decir", as: "present") } que { $reason }
their-words = { $who } { VERB($who, "decir", as: "past") }: «{ $text }»
i-refused = { $who } me lo { VERB($who, "pedir", as: "past") } y me negué
saw-no-reason = no vi por qué
mean-to = todavía no, pero lo he prometido
meant-to = pensaba hacerlo, pero se me echó el tiempo encima

## The history

it = ello
at-first = tiempo atrás
on-day = el día { $count }
thereupon = entonces
same-day = ese mismo día
next-day = al día siguiente
later = { $count } { $unit ->
    [year] { $count ->
        [one] año
       *[other] años
    }
    [month] meses
    [week] semanas
   *[day] días
} después
lost-to-history = lo que pasó antes ya no se sabe
spread-lie = { $who } { VERB($who, "inventarse", as: "past") } que { TENSE($event, as: "past-perfect") }
believed-wrongly = { $me } { VERB($me, "llegar", as: "past") } a creer, sin razón, que { TENSE($event, as: "past-perfect") }
was-lying = { $who } { VERB($who, "mentir", as: "past") }
was-not-so = no fue así
tale-next = { $when }, { $event }
tale-but = pero { $when }, { $event }
tale-end = al final, { $event }
tale-so = { $reason }, y { $when } { $event }
tale-revenge = { $when }, { $who } { VERB($who, "desquitarse", as: "past") }: { $event }
tale-heard = { $me } lo { VERB($me, "saber", as: "past") } por { OBLIQUE($teller) }
tale-admitted = { $teller } { VERB($teller, "confesar", as: "past") } la verdad { INDIRECT($me) }
tale-saw = { $me } lo { VERB($me, "ver", as: "past") } todo
tale-found-out = { $me } { VERB($me, "enterarse", as: "past") }
tale-believed = { $me } lo { VERB($me, "creer", as: "past") }
tale-lied-to = { $teller } { VERB($teller, "mentir", as: "past") } { INDIRECT($me) }: dijo que { TENSE($event, as: "past-perfect") }
tale-misheard = cuando la historia llegó a oídos de { OBLIQUE($me) }, ya se decía que { TENSE($event, as: "past-perfect") }
tale-refused = { $before }, pero { $who } { VERB($who, "negarse", as: "past") }
tale-agreed = { $before }, y { $who } { VERB($who, "aceptar", as: "past") }
tale-threatened = { $before }, y { VERB($who, "amenazar", as: "past") } con contarlo todo
tale-gave-in = { $before }, y { $who } { VERB($who, "ceder", as: "past") }
tale-kept = { $before }{ STOP() }{ $who } { VERB($who, "cumplir", as: "past") }
tale-broken = { $before }{ STOP() }pero { $who } no { VERB($who, "cumplir", as: "past") }
