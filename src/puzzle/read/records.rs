//! The records that `queens solve` prints: a route line, CSV and JSON.

use serde_json::Value;

use super::{
    Found, ReadError, size_of, squares,
    text::{Line, number},
};

pub(super) fn starts_here(line: &Line) -> bool {
    is_json(line) || is_csv_header(line) || route_body(line).is_some()
}

pub(super) fn read(lines: &[Line], with_blanks: &[Line]) -> Result<Found, ReadError> {
    match route_body(&lines[0]) {
        Some(body) => read_route(body, lines),
        None if is_csv_header(&lines[0]) => read_csv(lines),
        None => read_json(&lines[0], with_blanks),
    }
}

/// What follows `route12:`.
fn route_body(line: &Line) -> Option<&str> {
    let (label, body) =
        line.text.trim_start_matches([' ', '\t', '"']).strip_prefix("route")?.split_once(':')?;
    (number(label.trim()).is_some() && body.trim_start().starts_with('(')).then_some(body)
}

fn read_route(body: &str, lines: &[Line]) -> Result<Found, ReadError> {
    if let Some(second) = lines[1..].iter().find(|line| route_body(line).is_some()) {
        return Err(ReadError::several_boards(second));
    }
    // A long route may have been wrapped anywhere.
    let text = lines[1..].iter().fold(body.to_owned(), |text, line| text + line.text.trim());
    let joined = Line { number: lines[0].number, text };
    let size = size_of(joined.text.matches('(').count(), &joined)?;
    Found::whole(squares::read(&[joined], size)?.queens, &lines[0])
}

fn is_csv_header(line: &Line) -> bool {
    ["x0", "y0"].into_iter().all(|name| line.tokens().any(|token| token == name))
}

/// Columns are found by name, so a spreadsheet may have moved them or added its own.
fn read_csv(lines: &[Line]) -> Result<Found, ReadError> {
    let (header, row) = match lines {
        [header, row] => (header, row),
        [_, _, second, ..] => return Err(ReadError::several_boards(second)),
        _ => return Err(ReadError::at(&lines[0], "the table has a header and no board")),
    };
    let separator =
        ['\t', ';', ',', '|'].into_iter().find(|&separator| header.text.contains(separator)).unwrap_or(' ');
    let [names, values] = [header, row]
        .map(|line| line.text.split(separator).map(|cell| cell.trim_matches([' ', '"'])).collect::<Vec<_>>());
    let coordinates =
        names.iter().filter(|name| name.strip_prefix(['x', 'y']).and_then(number).is_some()).count();
    let size = size_of(coordinates.div_ceil(2), header)?;
    if values.iter().skip(names.len()).any(|value| !value.is_empty()) {
        return Err(ReadError::at(row, "the row has more values than the header has columns"));
    }
    let value = |name: String| match names.iter().position(|&other| other == name) {
        Some(column) => values
            .get(column)
            .copied()
            .filter(|value| !value.is_empty())
            .ok_or_else(|| ReadError::at(row, format!("there is no value for {name}"))),
        None => Err(ReadError::at(header, format!("there is no column {name}"))),
    };
    let queens = size
        .lines()
        .map(|line| squares::pair(&[value(format!("x{line}"))?, value(format!("y{line}"))?], size, row));
    Found::whole(queens.collect::<Result<_, _>>()?, row)
}

fn is_json(line: &Line) -> bool {
    line.text.contains("\":") || line.text.contains("\" :")
}

/// Takes the text with its blank lines, since a line of brackets alone counts as one.
fn read_json(first: &Line, all: &[Line]) -> Result<Found, ReadError> {
    let fault = |cause: &str| ReadError::at(first, format!("the JSON {cause}"));
    if let Some(second) =
        all.iter().flat_map(|line| line.text.matches("\"queens\"").map(move |_| line)).nth(1)
    {
        return Err(ReadError::several_boards(second));
    }
    let text = all.iter().fold("\n".repeat(all[0].number - 1), |text, line| text + &line.text + "\n");
    let value: Value = serde_json::from_str(text.trim_end().trim_end_matches(','))
        .map_err(|error| ReadError::new(format!("the JSON is broken: {error}")))?;
    let board = value.get(0).unwrap_or(&value);
    let side = board["size"].as_u64().ok_or_else(|| fault("has no whole number for “size”"))?;
    let size = size_of(side.try_into().unwrap_or(usize::MAX), first)?;
    let queens =
        board["queens"].as_array().ok_or_else(|| fault("has no list of “queens”"))?.iter().map(|queen| {
            let pair = queen.as_array().ok_or_else(|| fault("has a queen that is not a pair [x, y]"))?;
            let values: Vec<String> = pair.iter().map(Value::to_string).collect();
            squares::pair(&values.iter().map(String::as_str).collect::<Vec<_>>(), size, first)
        });
    Ok(Found { size: Some(size), queens: queens.collect::<Result<_, _>>()?, ..Found::default() })
}
