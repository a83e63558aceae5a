use super::cast::*;
use crate::ground::meaning::Tense::*;
use crate::ground::meaning::{Argument, Line};

const CONTENT: &str = r#"
say = { $x }
why = ¿Por qué { QUESTION($x) }?
ask = ¿{ QUESTION($x) }?
blame = { VERB($speaker, "culpar") } { OBJECT($x) }
entity-guard = el guardia
entity-bandits = los bandidos
entity-jewellery = las joyas
    .gender = feminine
    .number = plural
entity-inU00E9s = Inés
noun-parent-reverse = { $gender ->
    [feminine] madre
   *[masculine] padre
}
action-sneak = { VERB("colarse") } por detrás de { $b }
action-fight = { VERB("atacar") } { OBJECT($b) }
action-bribe = { VERB("sobornar") } { OBJECT($b) }
action-talk = { VERB("hablar") } con { $b }
action-wear = { VERB("ponerse") } { OBJECT($b) }
action-give = { VERB("dar") } { OBJECT($b) } { INDIRECT($listener) }
action-return = { VERB("devolver") } { OBJECT($b) } { INDIRECT($speaker) }
action-take = { VERB("tomar") } { POSSESSIVE($b, "llaves", article: "las") }
relation-asleep = { VERB($a, "estar", past: "imperfect") } { AGREE($a, "dormido") }
relation-fond = { VERB($b, "caer") } bien { INDIRECT($a) }
relation-kill = { $a } { VERB($a, "matar") } { OBJECT($b) }
reaction-thief-1 = Dicen que { VERB($listener, "robar", as: "past") } { INDIRECT($a) }.
text-the-moat-glows = el foso brilla
"#;

/// Mara speaks to Don Alonso.
fn spoken(lines: &[Line]) -> String {
    wording(&[file("es", CONTENT)]).speak(lines, &setting("es", Some(MARA), Some(HERO)), &Cast)
}

#[test]
fn every_tense_places_its_pronouns() {
    let rows = [
        (Present, "Sam se cuela", "No te ataco."),
        (Past, "Sam se coló", "No te ataqué."),
        (Progressive, "Sam está colándose", "No estoy atacándote."),
        (PastProgressive, "Sam estaba colándose", "No estaba atacándote."),
        (PastPerfect, "Sam se había colado", "No te había atacado."),
        (Future, "Sam se colará", "No te atacaré."),
        (Can, "Sam puede colarse", "No puedo atacarte."),
        (Could, "Sam podría colarse", "No podría atacarte."),
        (WasAble, "Sam pudo colarse", "No pude atacarte."),
        (CouldHave, "Sam podría haberse colado", "No podría haberte atacado."),
        (WouldHave, "Sam se habría colado", "No te habría atacado."),
        (Stopped, "Sam dejó de colarse", "No dejé de atacarte."),
        (Infinitive, "Colarse", "No atacarte."),
        (Gerund, "Colándose", "No atacándote."),
    ];
    for (tense, stated, denied) in rows {
        assert_eq!(spoken(&[say(act("sneak", SAM, GUARD, tense))]), format!("{stated} por detrás del guardia."));
        assert_eq!(spoken(&[say(not(act("fight", MARA, HERO, tense)))]), denied);
    }
}

#[test]
fn words_agree() {
    let rows = [
        (fact("asleep", MARA, TOM, Present), "Estoy dormida."),
        (fact("asleep", HERO, TOM, Past), "Estabas dormido."),
        (fact("asleep", BANDITS, TOM, Present), "Los bandidos están dormidos."),
        (fact("asleep", JEWELLERY, TOM, Present), "Mis joyas están dormidas."),
        (fact("fond", MARA, BANDITS, Present), "Los bandidos me caen bien."),
        (fact("fond", GUARD, HERO, Present), "Le caes bien al guardia."),
        (fact("kill", GUARD, INES, Past), "El guardia mató a mi madre."),
        (fact("kill", GUARD, GUARD, Past), "El guardia se mató."),
        (act("talk", HERO, MARA, Past), "Hablaste conmigo."),
        (act("talk", INES, INES, Present), "Mi madre habla consigo misma."),
        (act("take", HERO, MARA, Past), "Tomaste mis llaves."),
        (act("take", HERO, GUARD, Past), "Tomaste las llaves del guardia."),
    ];
    for (clause, expected) in rows {
        assert_eq!(spoken(&[say(clause)]), expected);
    }
}

#[test]
fn second_mentions_become_clitics_or_are_dropped() {
    let options = vec![act("bribe", MARA, GUARD, Could).into(), act("fight", MARA, GUARD, Could).into()];
    assert_eq!(spoken(&[say(Argument::Any(options))]), "Podría sobornar al guardia o atacarlo.");
    let asleep = |who| say(fact("asleep", who, TOM, Present));
    assert_eq!(spoken(&[line("blame", GUARD), asleep(GUARD)]), "Culpo al guardia. Está dormido.");
    assert_eq!(
        spoken(&[say(fact("kill", INES, GUARD, Past)), asleep(INES), line("blame", INES)]),
        "Mi madre mató al guardia. Ella está dormida. La culpo."
    );
    assert_eq!(
        spoken(&[say(act("wear", MARA, JEWELLERY, Past)), say(act("give", MARA, JEWELLERY, Could))]),
        "Me puse mis joyas. Podría dártelas."
    );
    let both = Argument::All(vec![HERO.into(), GUARD.into()]);
    assert_eq!(spoken(&[line("blame", both)]), "Te culpo a ti y al guardia.");
}

#[test]
fn questions_text_and_written_sentences() {
    assert_eq!(spoken(&[line("why", not(act("bribe", HERO, GUARD, Past)))]), "¿Por qué no sobornaste al guardia?");
    assert_eq!(spoken(&[line("ask", act("fight", HERO, MARA, Future))]), "¿Me atacarás?");
    assert_eq!(spoken(&[say(Argument::Text("The moat glows.".to_owned()))]), "El foso brilla.");
    let setting = setting("es", Some(MARA), Some(HERO));
    let filled = wording(&[file("es", CONTENT)]).fill("reaction-thief-1", "", &roles(GUARD, TOM), &setting, &Cast);
    assert_eq!(filled, "Dicen que le robaste al guardia.");
}

#[test]
fn what_is_not_translated_is_said_in_english() {
    assert_eq!(spoken(&[say(act("tickle {b}", MARA, GUARD, Past))]), "I tickled the guard.");
    assert_eq!(spoken(&[line("fault", GUARD)]), "It is the guard's fault.");
}

#[test]
fn irregular_verbs() {
    let rows = [
        ("ser", "Soy, eres, fui, fue, seré, siendo, había sido."),
        ("irse", "Me voy, te vas, me fui, se fue, me iré, yéndome, me había ido."),
        ("mantener", "Mantengo, mantienes, mantuve, mantuvo, mantendré, manteniendo, había mantenido."),
        ("hacer", "Hago, haces, hice, hizo, haré, haciendo, había hecho."),
        ("decir", "Digo, dices, dije, dijo, diré, diciendo, había dicho."),
        ("conseguir", "Consigo, consigues, conseguí, consiguió, conseguiré, consiguiendo, había conseguido."),
        ("mentir", "Miento, mientes, mentí, mintió, mentiré, mintiendo, había mentido."),
        ("morir", "Muero, mueres, morí, murió, moriré, muriendo, había muerto."),
        ("destruir", "Destruyo, destruyes, destruí, destruyó, destruiré, destruyendo, había destruido."),
        ("conducir", "Conduzco, conduces, conduje, condujo, conduciré, conduciendo, había conducido."),
        ("oír", "Oigo, oyes, oí, oyó, oiré, oyendo, había oído."),
        ("empezar", "Empiezo, empiezas, empecé, empezó, empezaré, empezando, había empezado."),
        ("creer", "Creo, crees, creí, creyó, creeré, creyendo, había creído."),
    ];
    let cells = ["speaker present", "listener present", "speaker past", "x past", "speaker future", "speaker gerund"];
    for (verb, expected) in rows {
        let calls = cells.iter().chain(&["speaker past-perfect"]).map(|cell| {
            let (subject, tense) = cell.split_once(' ').unwrap();
            format!("{{ VERB(${subject}, \"{verb}\", as: \"{tense}\") }}")
        });
        let wording = wording(&[file("es", &format!("say = {}", calls.collect::<Vec<_>>().join(", ")))]);
        assert_eq!(wording.speak(&[say(GUARD)], &setting("es", Some(MARA), Some(HERO)), &Cast), expected);
    }
}
