//! What the title of a column, or of a graph file's attribute, means.

use super::fold;
use crate::Error;
use crate::error::excerpt;

pub(super) const MOST_COLUMNS: usize = 1_000;

/// Marks a title as a plain attribute even though it is a word with a meaning, as in `attribute:weight`.
pub(super) const ATTRIBUTE_PREFIX: &str = "attribute:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Source,
    Target,
    Kind,
    Direction,
    /// Gephi's `Type` holds a direction, other people's a kind or a sort. Each value shows which.
    Type,
    Weight,
    /// `Weight` beside `Strength`, which an export repeats for the tools that look for it.
    SpareWeight,
    Polarity,
    Sign,
    /// Words along an arrow. They are its kind, if there is such a kind.
    Label,
    Origin,
    Regularity,
    Pinned,
    Valid,
    Known,
    Id,
    Name,
    /// A second column of names, such as `Label` beside `Name`, which fills the gaps in the first.
    SpareName,
    Sort,
    Pronouns,
    Class,
    /// Row numbers, colours and positions.
    Ignored,
}

/// Each meaning with its titles, best first, in the form that [`simplify`] gives.
pub(super) type Vocabulary = [(Meaning, &'static str)];

pub(super) const TIE_WORDS: &Vocabulary = &[
    (
        Meaning::Source,
        "source sourceid from fromid src fromnodeid fromnode sourcenode node1 nodea vertex1 id1 character1 charactera \
         person1 persona name1 actor1 sourcename ego sender rater",
    ),
    (
        Meaning::Target,
        "target targetid to toid dst tonodeid tonode targetnode node2 nodeb vertex2 id2 character2 characterb person2 \
         personb name2 actor2 targetname alter receiver recipient ratee destination dest",
    ),
    (Meaning::Kind, "kind relation relationship relationtype relationshiptype tie interaction"),
    (Meaning::Direction, "directed direction"),
    (Meaning::Type, "type edgetype"),
    (Meaning::Weight, "strength weight edgeweight weights rating score value count"),
    (Meaning::Polarity, "polarity sentiment valence"),
    (Meaning::Sign, "sign"),
    (Meaning::Label, "label edgelabel"),
    (Meaning::Origin, "origin"),
    (Meaning::Regularity, "regularity"),
    (Meaning::Pinned, "pinned"),
    (Meaning::Valid, "valid"),
    (Meaning::Known, "known knownto"),
];

pub(super) const NODE_WORDS: &Vocabulary = &[
    (Meaning::Id, "id nodeid vertexid characterid identifier node vertex"),
    (Meaning::Name, "name label displayname fullname charactername character person"),
    (Meaning::Sort, "sort"),
    (Meaning::Type, "type kind"),
    (Meaning::Pronouns, "pronouns pronoun"),
    (Meaning::Class, "class"),
];

#[derive(Clone, Debug)]
pub(super) struct Column {
    /// The title in lower case, which is the attribute's name if the column has no other meaning.
    pub key: String,
    pub meaning: Option<Meaning>,
    /// The file says that nothing in it is a number or a flag.
    pub is_text: bool,
}

/// Drops case, spaces, punctuation and a bracketed remark: `Source ID` and `Weight (0-10)` are known titles.
fn simplify(title: &str) -> String {
    title
        .chars()
        .take_while(|&letter| letter != '(')
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The meaning of a title, and its rank among the titles for that meaning.
fn look_up(title: &str, vocabulary: &Vocabulary) -> Option<(Meaning, usize)> {
    let title = simplify(title);
    vocabulary.iter().find_map(|&(meaning, words)| Some((meaning, words.split(' ').position(|word| word == title)?)))
}

pub(super) fn meaning_of(title: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
    look_up(title, vocabulary).map(|(meaning, _)| meaning)
}

pub(super) fn is_known_title(title: &str) -> bool {
    meaning_of(title, TIE_WORDS).or(meaning_of(title, NODE_WORDS)).is_some()
}

pub(super) fn position(columns: &[Column], meaning: Meaning) -> Option<usize> {
    columns.iter().position(|column| column.meaning == Some(meaning))
}

/// Gives each meaning to the column with the best title for it. The others are plain attributes.
pub(super) fn interpret(titles: &[String], vocabulary: &Vocabulary, line: usize) -> Result<Vec<Column>, Error> {
    let folded: Vec<String> = titles.iter().map(|title| fold(title)).collect();
    let found: Vec<_> = titles.iter().map(|title| look_up(title, vocabulary)).collect();
    let mut columns = Vec::new();
    for (index, (title, own)) in folded.iter().zip(&found).enumerate() {
        if !title.is_empty() && folded[..index].contains(title) || own.is_some() && found[..index].contains(own) {
            return Err(Error::invalid(line, format!("two columns are titled {}; rename one", excerpt(title))));
        }
        let outranked = |(meaning, rank)| found.iter().flatten().any(|other| other.0 == meaning && other.1 < rank);
        let key = match title.strip_prefix(ATTRIBUTE_PREFIX).unwrap_or(title) {
            "" => format!("column {}", index + 1),
            key => key.to_owned(),
        };
        let meaning = match *own {
            Some(own) if outranked(own) && key == "weight" => Some(Meaning::SpareWeight),
            Some(own) if outranked(own) => (own.0 == Meaning::Name).then_some(Meaning::SpareName),
            own => own.map(|(meaning, _)| meaning),
        };
        columns.push(Column { key, meaning, is_text: false });
    }
    Ok(columns)
}

/// For graph files, where ids and ends are part of the markup and an attribute with such a title is only an attribute.
pub(super) fn without_identity(mut columns: Vec<Column>) -> Vec<Column> {
    for column in &mut columns {
        column.meaning.take_if(|meaning| matches!(meaning, Meaning::Id | Meaning::Source | Meaning::Target));
    }
    columns
}
