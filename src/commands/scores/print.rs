//! A score table as text, CSV or JSON.

use anyhow::Result;
use parlour_formats::lists::export::inert;
use parlour_games::ranking::{Cell, Row, ScoreTable};
use serde_json::{Map, Value};

use crate::output::columns;

fn places(table: &ScoreTable) -> impl Iterator<Item = (usize, &Row)> {
    (1..).zip(&table.rows)
}

fn number(cell: Cell) -> Value {
    match cell {
        Cell::Blank => Value::Null,
        Cell::Count(count) => count.into(),
        Cell::Mean(mean) => mean.into(),
        Cell::Time(time) => (time.as_millis() as f64 / 1000.0).into(),
    }
}

/// A row's fields, in the order of the CSV columns.
fn fields<'a>(table: &'a ScoreTable, place: usize, row: &'a Row) -> Vec<(&'a str, Value)> {
    let figures =
        table.columns.iter().zip(&row.cells).map(|(column, &cell)| (column.key, number(cell)));
    let mut fields = vec![("rank", place.into()), ("player", row.name.as_str().into())];
    fields.extend(figures);
    fields.push(("target", row.player.is_none().into()));
    fields
}

pub(super) fn json(table: &ScoreTable) -> Vec<Map<String, Value>> {
    let object = |(place, row)| {
        fields(table, place, row).into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    };
    places(table).map(object).collect()
}

pub(super) fn csv(table: &ScoreTable) -> Result<String> {
    let mut out = csv::Writer::from_writer(Vec::new());
    let figures = table.columns.iter().map(|column| column.key);
    out.write_record(["rank", "player"].into_iter().chain(figures).chain(["target"]))?;
    for (place, row) in places(table) {
        out.write_record(fields(table, place, row).into_iter().map(|(_, value)| match value {
            Value::Null => String::new(),
            Value::String(name) => inert(&name).into_owned(),
            figure => figure.to_string(),
        }))?;
    }
    Ok(String::from_utf8(out.into_inner()?)?)
}

pub(super) fn text(title: &str, table: &ScoreTable) -> String {
    if table.rows.is_empty() {
        return format!("{title}. {}\n\nNobody is here yet. The first place is open.", table.rule);
    }
    let titles = table.columns.iter().map(|column| column.title);
    let mut lines = vec![["", "Player"].into_iter().chain(titles).map(str::to_owned).collect()];
    lines.extend(places(table).map(|(place, row)| {
        let cells = row.cells.iter().map(Cell::to_string);
        [format!("{place:>2}"), row.name.clone()].into_iter().chain(cells).collect()
    }));
    format!("{title}. {}\n\n{}", table.rule, columns(&lines, 2))
}
