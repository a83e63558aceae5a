//! The last touches to a sentence: spaces, words that merge, the capital and the full stop.

/// What a language asks of its finished text.
pub(super) struct Polish {
    /// One `from > to` a line. `from` matches whole words, unless it ends in `*`.
    pub(super) replacements: String,
    pub(super) full_stop: String,
}

impl Polish {
    /// `register` holds more replacements, for statements alone: a formal voice undoes contractions with them.
    pub(super) fn sentence(&self, words: &str, register: &str) -> String {
        let mut sentence = self.phrase(words);
        if !sentence.ends_with('?') {
            sentence = apply(sentence, register);
        }
        if let Some((at, first)) = sentence.char_indices().find(|(_, letter)| letter.is_alphanumeric()) {
            sentence.replace_range(at..at + first.len_utf8(), &first.to_uppercase().to_string());
        }
        let last = sentence.trim_end_matches(['"', '\'', '”', '’', '»', ')', '」', ' ']).chars().last();
        if last.is_some_and(|last| !".!?…:;,—。！？؟।".contains(last)) {
            sentence.push_str(&self.full_stop);
        }
        sentence
    }

    pub(super) fn phrase(&self, words: &str) -> String {
        apply(close_gaps(words), &self.replacements)
    }
}

fn apply(mut phrase: String, rules: &str) -> String {
    // Each rule may lengthen the text, and many together could do so without end.
    let limit = phrase.len() * 4 + 64;
    for (from, to) in rules.lines().filter_map(|rule| rule.split_once('>')) {
        if phrase.contains(from.trim().trim_end_matches('*')) {
            phrase = replace(&phrase, from.trim(), to.trim(), limit);
        }
    }
    phrase
}

/// A dropped subject or a pronoun that moved leaves its spaces behind.
fn close_gaps(words: &str) -> String {
    let mut closed = String::with_capacity(words.len());
    for word in words.split_ascii_whitespace() {
        let clings = word.starts_with(',')
            || matches!(word, "'s" | "'m" | "'re" | "'ve" | "'ll")
            || word == "."
            || (matches!(word, "?" | "!") && closed.contains(['¿', '¡']));
        if !closed.is_empty() && !clings && !closed.ends_with(['¿', '¡', '(']) {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

fn replace(text: &str, from: &str, to: &str, limit: usize) -> String {
    let open_ended = from.ends_with('*');
    let (from, to) = (from.trim_end_matches('*'), to.trim_end_matches('*'));
    if from.is_empty() {
        return text.to_owned();
    }
    let mut replaced = String::with_capacity(text.len());
    let mut copied = 0;
    for (at, _) in text.char_indices() {
        let Some(after) = text[at..].strip_prefix(from).filter(|_| at >= copied) else { continue };
        let whole =
            !text[..at].ends_with(char::is_alphanumeric) && (open_ended || !after.starts_with(char::is_alphanumeric));
        if whole && replaced.len() + to.len() + after.len() <= limit {
            replaced.push_str(&text[copied..at]);
            replaced.push_str(to);
            copied = at + from.len();
        }
    }
    replaced + &text[copied..]
}
