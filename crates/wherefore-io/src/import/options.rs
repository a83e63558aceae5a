//! What a caller may say about an import.

use wherefore::Sort;

use crate::Error;
use crate::error::excerpt;
use crate::network::{Links, Reading, Scale, Table};

/// How files are to be read, where they do not say so themselves.
///
/// ```
/// let mut options = wherefore_io::ImportOptions::new().map("sister", "sibling");
/// options.set("scale", "log")?;
/// # Ok::<(), wherefore_io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ImportOptions {
    pub(super) kind: Option<String>,
    /// Each of the files' words, and what it is to mean.
    pub(super) map: Vec<(String, String)>,
    pub(super) sort: Option<Sort>,
    pub(super) reading: Reading,
}

impl ImportOptions {
    /// Leaves everything to the files.
    pub fn new() -> Self {
        Self::default()
    }

    /// The kind of ties that name none.
    pub fn kind(mut self, kind: &str) -> Self {
        self.kind = Some(kind.to_owned());
        self
    }

    /// Says what one of the files' own words for a relation means. The word `*` stands for all that are no kind.
    ///
    /// `meaning` is a kind; `reverse KIND`, which swaps the ends; `new`, which declares the word as a kind; `new KIND`,
    /// which declares it below that one; or `none`, which leaves those ties out.
    pub fn map(mut self, word: &str, meaning: &str) -> Self {
        self.map.push((word.trim().to_owned(), meaning.trim().to_owned()));
        self
    }

    /// The sort of new entities that state none. Otherwise they are characters.
    pub fn sort(mut self, sort: Sort) -> Self {
        self.sort = Some(sort);
        self
    }

    /// What each table holds.
    pub fn table(mut self, table: Table) -> Self {
        self.reading.table = Some(table);
        self
    }

    /// How weights become strengths.
    pub fn scale(mut self, scale: Scale) -> Self {
        self.reading.scale = scale;
        self
    }

    /// Whether a tie that is given again adds its weight, or 1. Otherwise the later one replaces the earlier.
    pub fn count_repeats(mut self, counts: bool) -> Self {
        self.reading.counts_repeats = counts;
        self
    }

    /// The direction of ties that state none.
    pub fn directed(mut self, directed: bool) -> Self {
        self.reading.directed = Some(directed);
        self
    }

    /// What the numbers at the ends of links in JSON stand for.
    pub fn links(mut self, links: Links) -> Self {
        self.reading.links = Some(links);
        self
    }

    /// Reads this sheet of a workbook, beside any that were named before, and no others.
    pub fn sheet(mut self, name: &str) -> Self {
        self.reading.sheets.push(name.trim().to_owned());
        self
    }

    /// Sets one of the keys of the console's `import`, from the text that is written after it.
    ///
    /// # Errors
    /// There is no such key, or it does not take that text.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Error> {
        let (options, parts) = (self.clone(), text.split(',').map(str::trim).filter(|part| !part.is_empty()));
        let sorts = [Sort::Character, Sort::Group, Sort::Object, Sort::Place].map(|sort| (sort.name(), sort));
        *self = match key {
            "kind" => options.kind(text),
            "map" => parts.into_iter().try_fold(options, |options, part| match part.rsplit_once(':') {
                Some((word, meaning)) => Ok(options.map(word, meaning)),
                None => Err(Error::invalid(
                    None,
                    format!("`map` takes pairs such as sister:sibling, not {}", excerpt(part)),
                )),
            })?,
            "sheet" => parts.fold(options, ImportOptions::sheet),
            "sort" => options.sort(pick(key, text, &sorts)?),
            "table" => options.table(pick(
                key,
                text,
                &[("ties", Table::Ties), ("cast", Table::Cast), ("matrix", Table::Matrix)],
            )?),
            "scale" => options.scale(pick(
                key,
                text,
                &[("linear", Scale::Linear), ("log", Scale::Log), ("rank", Scale::Rank)],
            )?),
            "repeats" => options.count_repeats(pick(key, text, &[("last", false), ("count", true)])?),
            "directed" => options.directed(pick(key, text, &[("true", true), ("false", false)])?),
            "links" => options.links(pick(key, text, &[("id", Links::Id), ("index", Links::Index)])?),
            _ => return Err(Error::invalid(None, format!("an import has no key {}", excerpt(key)))),
        };
        Ok(())
    }
}

fn pick<T: Copy>(key: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Error> {
    let found = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let words: Vec<&str> = choices.iter().map(|(word, _)| *word).collect();
        Error::invalid(None, format!("`{key}` is one of {}, not {}", words.join(", "), excerpt(text)))
    })
}
