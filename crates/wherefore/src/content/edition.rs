//! Editions. One engine runs them all: an edition decides only how content and commands are read.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edition {
    #[default]
    First = 1,
    Second = 2,
}

impl Edition {
    pub(super) fn numbered(number: usize) -> Edition {
        if number >= 2 { Edition::Second } else { Edition::First }
    }

    /// The files of its standard library, each merged over the last. The first edition's never changes its names.
    pub(super) fn library(self) -> &'static [&'static str] {
        const FIRST: &str = include_str!("../../standard.toml");
        match self {
            Edition::First => &[FIRST],
            Edition::Second => &[FIRST, include_str!("../../second_standard.toml")],
        }
    }

    /// The settings whose defaults it changes, as a file that is read even without the standard library.
    pub(super) fn defaults(self) -> &'static str {
        match self {
            Edition::First => "",
            Edition::Second => include_str!("../../second_edition.toml"),
        }
    }

    /// Whether a condition takes `day`, `hour` and `3d` for numbers. The first edition takes them for ids.
    pub(crate) fn has_clock_words(self) -> bool {
        self >= Edition::Second
    }

    /// Whether characters deal with one another and live by themselves, and `control` is a key. The first edition takes that for an attribute.
    pub(crate) fn has_dealings(self) -> bool {
        self >= Edition::Second
    }

    /// Whether a command takes a word in brackets for a formula. The first edition takes it for text.
    pub(crate) fn has_formulas(self) -> bool {
        self >= Edition::Second
    }
}

/// The libraries that content can `include`: the name, the content and the Spanish of each.
pub(super) const LIBRARIES: [(&str, &str, &str); 1] =
    [("society", include_str!("../../society.toml"), include_str!("../../languages/es/society.ftl"))];

/// The text of a library, `standard` or one that content can `include`, as TOML. That of `standard` is the latest
/// edition's: its files in the order in which they are merged, each after the last.
pub fn library_text(name: &str) -> Option<String> {
    let included = LIBRARIES.iter().find(|(known, ..)| *known == name).map(|(_, text, _)| (*text).to_owned());
    included.or_else(|| (name == "standard").then(|| Edition::Second.library().join("\n")))
}
