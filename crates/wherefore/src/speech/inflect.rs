//! Verbs and adjectives of a language that describes them in Fluent.

use super::keys;
use super::scope::{Features, Manner, Scope, Thing, Verb, yes_or_no};
use super::utterance::Utterance;

/// In letters. It bounds the look-ups for one word.
const LONGEST_ENDING: usize = 16;

impl<'a> Utterance<'a> {
    /// With no `subject`, a verb agrees with its clause's subject, or in a line with the speaker.
    pub(super) fn verb(&mut self, subject: Option<&Thing<'a>>, lemma: &str, manner: Manner, scope: &mut Scope<'a>) {
        let implied = Thing::Entity(if scope.clause.is_some() { scope.subject } else { self.speaker });
        let subject = subject.unwrap_or(&implied);
        let features = self.features_of(subject);
        scope.subject = if let Thing::Entity(entity) = subject { *entity } else { None };
        if self.language.is_english {
            self.english_verb(lemma, &features, &manner, scope);
        } else {
            scope.verbs.push(Verb { slot: self.reserve(), lemma: lemma.to_owned(), subject: features, manner });
        }
    }

    /// Words a message's verbs. Each clitic joins the verb before it, or else the first.
    pub(super) fn settle_verbs(&mut self, scope: &mut Scope<'a>) {
        let verbs = std::mem::take(&mut scope.verbs);
        let mut clitics = std::mem::take(&mut scope.clitics);
        clitics.sort_by_key(|clitic| clitic.rank);
        let mut attached = vec![Vec::new(); verbs.len()];
        for clitic in clitics {
            let host = verbs.partition_point(|verb| verb.slot < clitic.slot).saturating_sub(1);
            match attached.get_mut(host) {
                Some(attached) => attached.push(clitic.words),
                None => self.say_at(clitic.slot, &clitic.words),
            }
        }
        for (verb, clitics) in verbs.iter().zip(attached) {
            let words = self.conjugate(verb, clitics);
            self.say_at(verb.slot, &words);
        }
    }

    fn conjugate(&mut self, verb: &Verb, mut clitics: Vec<String>) -> String {
        let mut scope = Scope::agreeing(&verb.subject);
        let plain = self.find_form(&verb.lemma, "plain", &verb.subject);
        if plain.is_some() {
            let reflexive = self.look_up("grammar-reflexive", None, &mut scope);
            clitics.splice(0..0, reflexive);
        }
        let cluster = if clitics.len() > 1 { self.polish().phrase(&clitics.join(" ")) } else { clitics.concat() };
        scope.set_words("reflexive", yes_or_no(plain.is_some()));
        scope.set_words("verb", plain.unwrap_or_else(|| verb.lemma.clone()));
        scope.set_words("negated", yes_or_no(verb.manner.negated == Some(true)));
        scope.set_words("question", yes_or_no(verb.manner.question));
        scope.set_words("elided", yes_or_no(verb.manner.elided));
        scope.set_words("clitic-count", clitics.len().to_string());
        scope.set_words("enclitics", cluster.replace(' ', ""));
        scope.set_words("clitics", cluster);
        scope.set_options(&verb.manner.options);

        // `past: "imperfect"` swaps one tense for another, for this verb alone.
        let tense = verb.manner.tense.as_deref().unwrap_or("present");
        let swapped = verb.manner.options.iter().find(|(from, _)| from == tense).map_or(tense, |(_, to)| to);
        let lacks_it = swapped == keys::PERFECT && self.language.pattern("tense-perfect", None).is_none();
        self.look_up(&keys::named("tense", if lacks_it { "past" } else { swapped }), None, &mut scope)
            .unwrap_or_else(|| verb.lemma.clone())
    }

    /// A form of a word, or the word itself if the language gives none.
    pub(super) fn inflect(&mut self, word: &str, form: &str, features: &Features) -> String {
        self.find_form(word, form, features).unwrap_or_else(|| word.to_owned())
    }

    /// Tries the word's own message, then its endings from the longest to none at all.
    fn find_form(&mut self, word: &str, form: &str, features: &Features) -> Option<String> {
        let skipped = word.chars().count().saturating_sub(LONGEST_ENDING);
        let endings = word.char_indices().skip(skipped).map(|(at, _)| (at, keys::named("ending", &word[at..])));
        let candidates = [(0, keys::named("word", word))].into_iter().chain(endings);
        let mut scope = Scope::agreeing(features);
        candidates.chain([(word.len(), "ending".to_owned())]).find_map(|(stem, id)| {
            let row = self.look_up(&id, Some(form), &mut scope)?;
            Some([&word[..stem], cell(&row, features)].concat())
        })
    }
}

/// Six cells go by person, singular first. Four are masculine and feminine, singular first. Two go by number.
fn cell<'r>(row: &'r str, features: &Features) -> &'r str {
    let plural = usize::from(features.plural);
    let index = match 1 + row.bytes().filter(|letter| *letter == b',').count() {
        6 => features.person + 3 * plural,
        4 => usize::from(features.gender == "feminine") + 2 * plural,
        2 => plural,
        _ => 0,
    };
    row.split(',').nth(index).unwrap_or_default().trim()
}
