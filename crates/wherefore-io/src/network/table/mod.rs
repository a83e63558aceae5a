//! Reads tables of ties and tables of cast.

mod formula;
mod layout;

use super::rows::{Row, Rows, Separator};
pub(crate) use formula::guard;
use layout::Layout;

use super::builder::Builder;
use super::columns::{self, Column, Meaning, NODE_WORDS, TIE_WORDS};
use super::fold;
use super::number::{Decimals, looks_numeric};
use super::record::Record;
use crate::Error;
use crate::error::excerpt;

struct Table {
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
    let layout = layout::detect(text, builder)?;
    let mut table = Table::new(layout, builder)?;
    table.settle_decimals(text, builder);
    for row in Rows::new(text, table.layout.separator) {
        let row = row?;
        if row.line < table.layout.line {
            table.read_preamble(&row, builder)?;
        } else if table.is_body(&row) {
            table.read_row(row, builder)?;
        }
    }
    Ok(())
}

impl Table {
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
            let weight = tie_columns.iter().find(|column| column.meaning == Some(Meaning::Weight));
            if let Some(column) = weight.filter(|column| !matches!(column.key.as_str(), "weight" | "strength")) {
                builder.assume(format!("The column {} was taken for the weight.", excerpt(&column.key)));
            }
        } else {
            builder.assume("The header has no source and target, so this is a table of cast, one entity to a row.");
        }
        let custom = if layout.separator == Separator::Mark(';') { ',' } else { '.' };
        Ok(Self { layout, tie_columns, node_columns, decimals: Decimals::Customary(custom), directed: None })
    }

    fn is_body(&self, row: &Row<'_>) -> bool {
        row.line >= self.layout.line + usize::from(self.layout.has_header)
    }

    fn settle_decimals(&mut self, text: &str, builder: &mut Builder) {
        let numeric = [Meaning::Weight, Meaning::Polarity].map(|meaning| columns::position(&self.tie_columns, meaning));
        let rows = Rows::new(text, self.layout.separator).map_while(Result::ok);
        let mut decimals = self.decimals;
        let mut saw_comma = false;
        for row in rows.filter(|row| self.is_body(row) && !row.is_comment()) {
            for cell in numeric.iter().flatten().filter_map(|&index| row.cells.get(index)) {
                decimals = decimals.after_seeing(cell);
                saw_comma |= cell.contains(',');
            }
        }
        self.decimals = decimals;
        if saw_comma {
            builder.assume(match decimals {
                Decimals::Point => "Commas in numbers were read as thousands separators.",
                _ => "Commas in numbers were read as decimal marks.",
            });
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
            _ if row.remark().is_some() || layout::declared_separator(row.raw).is_some() => {}
            _ => builder.note(row.line, "A line above the table was skipped as a title"),
        }
        Ok(())
    }

    fn read_row(&self, mut row: Row<'_>, builder: &mut Builder) -> Result<(), Error> {
        let (line, width) = (row.line, self.layout.titles.len());
        let refuse = |cause: &str| Err(Error::invalid(line, format!("{} {cause}", excerpt(row.raw))));
        if row.is_comment() || row.remark().is_some() && row.filled() == 1 && width > 1 {
            builder.note(line, "A comment was skipped");
            return Ok(());
        } else if row.remark().is_some() {
            return refuse("could be a comment or a row; put a space after its first character, or the name in quotes");
        } else if self.layout.has_header && row.cells == self.layout.titles {
            builder.note(line, "A repeat of the header was skipped");
            return Ok(());
        } else if row.cells.len() > width || row.cells.len() < width && self.layout.separator == Separator::Spaces {
            let found = row.cells.len();
            return refuse(&format!(
                "has {found} cells, not {width}; put quotes around a cell that holds the separator"
            ));
        }
        row.cells.iter_mut().for_each(formula::unguard);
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
            node.id.clone_from(name);
        }
        if !self.layout.holds_ties && width > 1 {
            let is_sum = ["total", "totals", "grand total", "sum"].contains(&fold(&node.id).as_str());
            if is_sum && node.attributes.values().any(|value| looks_numeric(value)) && !row.raw.starts_with('"') {
                return refuse("could be a sum or an entity; delete the row, or put its first cell in quotes");
            } else if row.filled() == 1 {
                builder.note(line, "A row with only one cell was taken for an entity");
            }
        }
        builder.add_node(node)
    }
}
