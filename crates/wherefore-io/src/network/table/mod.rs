//! Reads tables of ties, tables of cast and matrices.

mod formula;
mod layout;
mod matrix;
mod sample;

pub(crate) use formula::guard;
use layout::Layout;
use sample::Sample;

use super::builder::Builder;
use super::columns::{self, Column, Meaning, NODE_WORDS, TIE_WORDS};
use super::datum::is_code;
use super::number::{Decimals, looks_numeric};
use super::record::Record;
use super::rows::{Row, Rows, Separator};
use super::{Naming, Table, fold};
use crate::Error;
use crate::error::excerpt;

struct Reader {
    layout: Layout,
    /// Empty in a table of cast.
    tie_columns: Vec<Column>,
    /// Empty in a table of ties, unless it has a `Sort` column and so may describe entities too.
    node_columns: Vec<Column>,
    decimals: Decimals,
    /// What a comment above the table says of all its ties.
    directed: Option<bool>,
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), Error> {
    read_with(text, &Sample::all(text), None, true, builder).map(drop)
}

/// A sheet of a workbook, with tabs between its cells. Unless `may_guess`, it is read only if it has a header that is known.
pub(super) fn read_sheet(text: &str, may_guess: bool, builder: &mut Builder) -> Result<Option<Table>, Error> {
    // Its numbers were stored as numbers, and are written with a point whatever its text does.
    read_with(text, &[Sample::new(text, Separator::Mark('\t'))], Some(Decimals::Customary('.')), may_guess, builder)
}

fn read_with(
    text: &str,
    samples: &[Sample<'_>],
    decimals: Option<Decimals>,
    may_guess: bool,
    builder: &mut Builder,
) -> Result<Option<Table>, Error> {
    let wanted = builder.reading.table;
    let may_be = |table| wanted.is_none_or(|wanted| wanted == table);
    let of_ties = layout::header_of_ties(samples).filter(|_| may_be(Table::Ties));
    if of_ties.is_none()
        && let Some(matrix) = matrix::find(text, samples, wanted)?
    {
        let decimals = decimals.unwrap_or_else(|| learn_decimals(customary(matrix.separator), matrix.cells(), builder));
        return matrix.read(decimals, builder).map(|()| Some(Table::Matrix));
    }
    let layout = match of_ties.or_else(|| layout::header_of_cast(samples).filter(|_| may_be(Table::Cast))) {
        Some(layout) => layout,
        None if may_guess => layout::guess(text, samples, builder)?,
        None => return Ok(None),
    };
    if wanted.is_none() && !layout.holds_ties && samples.iter().any(|sample| sample.repeats_titles(&layout)) {
        let cause = "the titles are also the names of rows, as in a matrix; put the names in the first column, or say `table=cast`";
        return Err(Error::invalid(layout.line, cause));
    }
    let mut reader = Reader::new(layout, builder)?;
    reader.decimals = decimals.unwrap_or_else(|| reader.learn_decimals(text, builder));
    for row in Rows::new(text, reader.layout.separator) {
        let row = row?;
        if row.line < reader.layout.line {
            reader.read_preamble(&row, builder)?;
        } else if reader.is_body(&row) {
            reader.read_row(row, builder)?;
        }
    }
    Ok(Some(if reader.layout.holds_ties { Table::Ties } else { Table::Cast }))
}

fn customary(separator: Separator) -> Decimals {
    Decimals::Customary(if separator == Separator::Mark(';') { ',' } else { '.' })
}

fn learn_decimals(
    mut decimals: Decimals,
    cells: impl Iterator<Item = impl AsRef<str>>,
    builder: &mut Builder,
) -> Decimals {
    let mut saw_comma = false;
    for cell in cells.filter(|cell| looks_numeric(cell.as_ref())) {
        decimals = decimals.after_seeing(cell.as_ref());
        saw_comma |= cell.as_ref().contains(',');
    }
    if saw_comma {
        builder.assume(match decimals {
            Decimals::Point => "Commas in numbers were read as thousands separators.",
            _ => "Commas in numbers were read as decimal marks.",
        });
    }
    decimals
}

fn is_sum(name: &str) -> bool {
    ["total", "totals", "grand total", "sum"].contains(&fold(name).as_str())
}

impl Reader {
    fn new(mut layout: Layout, builder: &mut Builder) -> Result<Self, Error> {
        layout.titles.iter_mut().for_each(formula::unguard);
        let mut node_columns = columns::interpret(&layout.titles, NODE_WORDS, layout.line)?;
        let mut tie_columns = Vec::new();
        if layout.holds_ties {
            tie_columns = columns::interpret(&layout.titles, TIE_WORDS, layout.line)?;
            node_columns = columns::without_identity(node_columns);
            match (columns::position(&tie_columns, Meaning::Source), columns::position(&node_columns, Meaning::Sort)) {
                (Some(source), Some(_)) => node_columns[source].meaning = Some(Meaning::Id),
                _ => node_columns.clear(),
            }
            let is_name = |title: &&String| {
                columns::meaning_of(title, NODE_WORDS) == Some(Meaning::Name) && fold(title) != "label"
            };
            if let Some(title) = layout.titles.iter().find(is_name).filter(|_| node_columns.is_empty()) {
                builder.assume(format!(
                    "This was read as ties, and {} as their attribute. For a cast, say `table=cast`, and give each table a sheet or a file of its own.",
                    excerpt(title)
                ));
            }
            let weight = tie_columns.iter().find(|column| column.meaning == Some(Meaning::Weight));
            if let Some(column) = weight.filter(|column| !matches!(column.key.as_str(), "weight" | "strength")) {
                builder.assume(format!("The column {} was taken for the weight.", excerpt(&column.key)));
            }
        } else if layout.titles.len() > 1 {
            builder.assume("The header has no source and target, so this is a table of cast, one entity to a row.");
        }
        if layout.numberings > 0 {
            builder.assume(
                "The first column only numbers the rows, as R and pandas do. It was left out, and `NA` is a blank.",
            );
        }
        for columns in [&mut tie_columns, &mut node_columns] {
            for column in columns.iter_mut().take(layout.numberings) {
                column.meaning = Some(Meaning::Ignored);
            }
        }
        Ok(Self { decimals: customary(layout.separator), layout, tie_columns, node_columns, directed: None })
    }

    fn is_body(&self, row: &Row<'_>) -> bool {
        row.line >= self.layout.line + usize::from(self.layout.has_header)
    }

    /// By the weights, or if they do not show it, by the attributes.
    fn learn_decimals(&self, text: &str, builder: &mut Builder) -> Decimals {
        let meanings = |index: usize| {
            [&self.tie_columns, &self.node_columns].map(|columns| columns.get(index).and_then(|column| column.meaning))
        };
        let mut learn = |is_wanted: &dyn Fn(usize) -> bool| {
            let rows = Rows::new(text, self.layout.separator).map_while(Result::ok);
            let has_any = (0..self.layout.titles.len()).any(is_wanted);
            let rows = rows.take_while(|_| has_any).filter(|row| self.is_body(row) && !row.is_comment());
            let cells = rows.flat_map(|row| row.cells.into_iter().enumerate());
            let cells = cells.filter(|(index, cell)| is_wanted(*index) && !is_code(cell));
            learn_decimals(self.decimals, cells.map(|(_, cell)| cell), builder)
        };
        let of_weights = learn(&|index| matches!(meanings(index)[0], Some(Meaning::Weight | Meaning::Polarity)));
        if of_weights != self.decimals {
            return of_weights;
        }
        match learn(&|index| meanings(index) == [None, None]) {
            // Between commas, `"1,2"` may well be a list, and must not make thousands of `1.234`.
            Decimals::Comma if self.layout.separator == Separator::Mark(',') => Decimals::Mixed,
            of_attributes => of_attributes,
        }
    }

    fn read_preamble(&mut self, row: &Row<'_>, builder: &mut Builder) -> Result<(), Error> {
        // The KONECT collection states the form of a network in its first line.
        match row.raw.strip_prefix('%').filter(|_| row.line == 1).and_then(|remark| remark.split_whitespace().next()) {
            Some("sym") => self.directed = Some(false),
            Some("asym") => self.directed = Some(true),
            Some("bip") => {
                let cause = "`% bip` means that the two columns number different things; give each its own ids";
                return Err(Error::invalid(row.line, cause));
            }
            _ if row.remark().is_some() || sample::declared_separator(row.raw).is_some() => {}
            _ if row.filled() > 1 && columns::meaning_of(&row.cells[0], NODE_WORDS).is_some() => {
                builder.note(row.line, "What looks like another table, above this one, was skipped; give each a sheet or a file of its own");
            }
            _ => builder.note(row.line, "A line above the table was skipped as a title"),
        }
        Ok(())
    }

    fn read_row(&self, mut row: Row<'_>, builder: &mut Builder) -> Result<(), Error> {
        let (line, width) = (row.line, self.layout.titles.len());
        // A list from NetworkX leaves out the weight of an edge that has none.
        let lacks_only_weight = !self.layout.has_header && (row.cells.len(), width) == (2, 3);
        let is_short = row.cells.len() < width && self.layout.separator == Separator::Spaces && !lacks_only_weight;
        let refuse = |cause: &str| Err(Error::invalid(line, format!("{} {cause}", excerpt(row.raw))));
        if row.is_comment() || row.remark().is_some() && row.filled() == 1 && width > 1 {
            builder.note(line, "A comment was skipped");
            return Ok(());
        } else if row.remark().is_some() {
            return refuse("could be a comment or a row; put a space after its first character, or the name in quotes");
        } else if self.layout.has_header && row.cells == self.layout.titles {
            builder.note(line, "A repeat of the header was skipped");
            return Ok(());
        } else if self.layout.has_header
            && !self.layout.holds_ties
            && row.filled() > 1
            && row.cells[0] == self.layout.titles[0]
            && columns::is_known_title(&row.cells[0])
        {
            return refuse("looks like the header of another table; give each a sheet or a file of its own");
        } else if row.cells.len() > width || is_short {
            let found = row.cells.len();
            return refuse(&format!(
                "has {found} cells, not {width}; put quotes around a cell that holds the separator"
            ));
        }
        for cell in &mut row.cells {
            formula::unguard(cell);
            if self.layout.numberings > 0 && cell == "NA" {
                cell.clear();
            }
        }
        let record = |columns| Record { columns, values: &row.cells, decimals: self.decimals, line };
        let (as_tie, as_node) = (record(&self.tie_columns), record(&self.node_columns));
        if as_tie.has(Meaning::Source) && as_tie.has(Meaning::Target) {
            let mut unscaled = as_tie.tie()?;
            if unscaled.tie.directed.is_none() && as_tie.has(Meaning::Type) && as_tie.has(Meaning::Kind) {
                builder.note(line, "A type that is not Directed or Undirected was kept as an attribute");
            }
            unscaled.tie.directed = unscaled.tie.directed.or(self.directed);
            return builder.add_tie(unscaled);
        } else if self.layout.holds_ties && !as_tie.has(Meaning::Source) {
            return refuse("has no source");
        } else if self.node_columns.is_empty() || as_tie.has(Meaning::Weight) {
            return refuse("has no target; fill it in, or delete the row if it is not a tie");
        }
        let mut node = as_node.node()?;
        if node.id.is_empty() {
            let Some(name) = &node.name else { return refuse("has no id or name") };
            (node.id, node.naming) = (name.clone(), Naming::Mention);
        }
        if !self.layout.holds_ties && width > 1 {
            if is_sum(&node.id)
                && node.attributes.values().any(|datum| looks_numeric(&datum.text))
                && !row.raw.starts_with('"')
            {
                return refuse("could be a sum or an entity; delete the row, or put its first cell in quotes");
            } else if row.filled() == 1 {
                builder.note(line, "A row with only one cell was taken for an entity");
            }
        }
        builder.add_node(node)
    }
}
