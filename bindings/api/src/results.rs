//! Each function here gives what other languages get for one of the engine's types, wherever it comes back.

use wherefore::{Action, Argument, Clause, Entity, Line, News, Question, Row, Time, World};

/// In game seconds since the world began.
pub fn time(_world: &World, time: &Time) -> f64 {
    time.milliseconds() as f64 / 1000.0
}

/// As the console writes it, to pass to `ask`.
pub fn question(world: &World, question: &Question) -> String {
    world.write_question(question)
}

/// An action, with who fills its roles.
pub struct ActionCall {
    /// Its name in content.
    pub name: String,
    /// Who fills each role, in the order that content gives them. One that is left open is `None`.
    pub roles: Vec<Option<Entity>>,
    /// As the console writes it, to pass to a call that takes an action. A role that is left open is `?`.
    pub written: String,
}

/// An action, both in parts and as text.
pub fn action(world: &World, action: &Action) -> ActionCall {
    let roles = action.roles().iter().map(|role| world.profile(*role).is_ok().then_some(*role)).collect();
    ActionCall { name: action.name().to_owned(), roles, written: world.write_action(action) }
}

/// One line of speech: its words, and what they mean.
pub struct Sentence {
    /// The id of its line, which is the same in every language, wording and release.
    pub line: String,
    /// Its own words, if it is a line of an answer. Empty in any other line.
    pub text: String,
    /// Names a recording: it is the same whenever the same speaker says the same `text`. Empty if that is.
    pub key: String,
    /// The values that fill the line.
    pub arguments: Vec<LineArgument>,
    /// The news that it rests on, which saying it gives away.
    pub news: Vec<News>,
}

/// A line, whole.
pub fn sentence(_world: &World, line: &Line) -> Sentence {
    let mut news = Vec::new();
    for piece in line.all_news() {
        if !news.contains(&piece) {
            news.push(piece);
        }
    }
    let arguments = line.arguments.iter().map(|(name, argument)| LineArgument::new(name, argument)).collect();
    Sentence { line: line.id.to_owned(), text: line.text.clone(), key: line.key.clone(), arguments, news }
}

/// Which field of a [`LineArgument`] holds its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArgumentKind {
    /// `entity`: someone or something, or `None` for one that the speaker cannot name.
    Entity,
    /// `clause`: something done, felt or being the case.
    Clause,
    /// `sentence`: a line within the line.
    Sentence,
    /// `parts`: all of these.
    All,
    /// `parts`: any one of these.
    Any,
    /// `text`: a fixed word that selects among wordings, such as `strong`. It is never spoken.
    Choice,
    /// `text`: words that the game supplied.
    Text,
    /// `number`: a count.
    Number,
}

/// A value that fills a [`Sentence`].
pub struct LineArgument {
    /// What the line calls it. Empty for one of the `parts` of another.
    pub name: String,
    /// Which of the other fields counts.
    pub kind: ArgumentKind,
    /// Someone or something.
    pub entity: Option<Entity>,
    /// A word or words.
    pub text: String,
    /// A count.
    pub number: f64,
    /// Something done, felt or being the case.
    pub clause: Option<Clause>,
    /// A line within the line.
    pub sentence: Option<Line>,
    /// The members of a list.
    pub parts: Vec<LineArgument>,
}

impl LineArgument {
    fn new(name: &str, argument: &Argument) -> LineArgument {
        let empty = |kind| LineArgument {
            name: name.to_owned(),
            kind,
            entity: None,
            text: String::new(),
            number: 0.0,
            clause: None,
            sentence: None,
            parts: Vec::new(),
        };
        let each = |parts: &[Argument]| parts.iter().map(|part| LineArgument::new("", part)).collect();
        match argument {
            Argument::Entity(entity) => LineArgument { entity: *entity, ..empty(ArgumentKind::Entity) },
            Argument::Clause(clause) => LineArgument { clause: Some(clause.clone()), ..empty(ArgumentKind::Clause) },
            Argument::Line(line) => LineArgument { sentence: Some(line.clone()), ..empty(ArgumentKind::Sentence) },
            Argument::All(parts) => LineArgument { parts: each(parts), ..empty(ArgumentKind::All) },
            Argument::Any(parts) => LineArgument { parts: each(parts), ..empty(ArgumentKind::Any) },
            Argument::Choice(word) => LineArgument { text: (*word).to_owned(), ..empty(ArgumentKind::Choice) },
            Argument::Text(text) => LineArgument { text: text.clone(), ..empty(ArgumentKind::Text) },
            Argument::Number(number) => LineArgument { number: *number, ..empty(ArgumentKind::Number) },
            _ => empty(ArgumentKind::Text),
        }
    }
}

/// A role of a clause that holds news.
pub fn named_argument(_world: &World, named: &(String, Argument)) -> LineArgument {
    LineArgument::new(&named.0, &named.1)
}

/// What a character replies.
pub struct Answer {
    /// The words, in the world's language.
    pub text: String,
    /// The id of each sentence's line, which is the same in every language.
    pub lines: Vec<String>,
    /// Yes or no. `None` is maybe, not known, or a question that is not one of yes or no.
    pub verdict: Option<bool>,
    /// It holds back, from distrust or to keep a secret. A lie does not show here.
    pub withheld: bool,
    /// The next why, to ask in turn.
    pub next: Option<Question>,
    /// Whom it names as its source.
    pub teller: Option<Entity>,
    /// The thoughts that it gave away. [`World::hear`] makes the asker learn them.
    pub revealed: Vec<News>,
    /// Each sentence, with its own words and their meaning.
    pub sentences: Vec<Line>,
    /// Another part is left. Add `more=1` to the question for it, and then `more=2`.
    pub more: bool,
    /// The position in [`World::plans`] of the plan that it is about.
    pub plan: Option<usize>,
    /// The position in that plan of the node that it is about.
    pub node: Option<usize>,
    /// Other nodes of that plan that it speaks of, such as the parent for `why`.
    pub mentions: Vec<usize>,
}

/// An answer, with its lines by id too.
pub fn answer(_world: &World, answer: &wherefore::Answer) -> Answer {
    Answer {
        text: answer.text.clone(),
        lines: answer.lines.iter().map(|line| line.id.to_owned()).collect(),
        verdict: answer.verdict,
        withheld: answer.withheld,
        next: answer.next.clone(),
        teller: answer.teller,
        revealed: answer.revealed.clone(),
        sentences: answer.lines.clone(),
        more: answer.more,
        plan: answer.node.map(|(plan, _)| plan),
        node: answer.node.map(|(_, node)| node),
        mentions: answer.mentions.clone(),
    }
}

/// One entry of a dialogue menu: show `text`, and ask `question`.
pub struct Prompt {
    /// To pass to [`World::ask`].
    pub question: Question,
    /// As the asker would put it.
    pub text: String,
    /// The id of its line.
    pub line: String,
    /// The meaning of `text`.
    pub sentence: Line,
}

/// A prompt, with its line by id too.
pub fn prompt(_world: &World, prompt: &wherefore::Prompt) -> Prompt {
    Prompt {
        question: prompt.question.clone(),
        text: prompt.text.clone(),
        line: prompt.line.id.to_owned(),
        sentence: prompt.line.clone(),
    }
}

/// One amount in an opinion or a choice.
pub struct Reason {
    /// What it adds.
    pub amount: f32,
    /// In the third person, for a designer. It keeps no secrets.
    pub text: String,
    /// The id of its line.
    pub line: String,
    /// The thought that it rests on, if any.
    pub news: Option<News>,
    /// The meaning of `text`.
    pub sentence: Line,
}

/// A reason, with its line by id too.
pub fn reason(_world: &World, reason: &wherefore::Reason) -> Reason {
    Reason {
        amount: reason.amount,
        text: reason.text.clone(),
        line: reason.line.id.to_owned(),
        news: reason.news,
        sentence: reason.line.clone(),
    }
}

/// A reaction or a quest that fits.
pub struct Offer {
    /// Its name in content.
    pub name: String,
    /// What the character says.
    pub text: String,
    /// The id of its line, which is the same in every language.
    pub line: String,
    /// Who fills each variable of its condition.
    pub bindings: Row,
    /// Names a recording: it is the same whenever the same speaker says the same `text`.
    pub key: String,
}

/// An offer, with its fields in the order that C++ was released with.
pub fn offer(_world: &World, offer: &wherefore::Offer) -> Offer {
    let wherefore::Offer { name, text, line, bindings, key, .. } = offer.clone();
    Offer { name, text, line, bindings, key }
}

/// News that was passed on, and was new to its listener.
pub struct Telling {
    /// Who told it.
    pub teller: Entity,
    /// The version that was told.
    pub news: News,
}

/// A teller with its news.
pub fn telling(_world: &World, told: &(Entity, News)) -> Telling {
    Telling { teller: told.0, news: told.1 }
}
