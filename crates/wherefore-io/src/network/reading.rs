//! What a caller may say about a file, where the file itself does not.

/// What a table holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// One tie to a row.
    Ties,
    /// One entity to a row.
    Cast,
    /// Each cell is a tie from its row to its column.
    Matrix,
}

/// How weights become strengths from 0.05 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scale {
    /// Divided by the largest, unless all lie within -1 to 1.
    #[default]
    Linear,
    /// By their logarithms, which suits counts.
    Log,
    /// By their order alone, in even steps.
    Rank,
}

/// What the whole numbers at the ends of a link in JSON stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Links {
    /// The ids of nodes.
    Id,
    /// Positions in the list of nodes, from 0.
    Index,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub table: Option<Table>,
    pub scale: Scale,
    pub counts_repeats: bool,
    pub directed: Option<bool>,
    pub links: Option<Links>,
    /// Empty for all.
    pub sheets: Vec<String>,
}
