//! A question's time, read as it is written.

use std::ops::RangeInclusive;

use super::cell::is_in;
use super::markers::is_digit;

const ALLOWED: RangeInclusive<f64> = 1.0..=3600.0;

/// The whole seconds in `text`, where a bare number counts `unit` seconds. The error follows
/// "the time".
pub(super) fn parse(text: &str, unit: f64) -> Result<u32, &'static str> {
    let seconds = amount(text, unit).ok_or("is not a number of seconds; write it as 90 or 1:30")?;
    if !ALLOWED.contains(&seconds) {
        Err("is not between 1 and 3600 seconds")
    } else if (seconds - seconds.round()).abs() > 1e-6 {
        Err("is not a whole number of seconds; write it as 90 or 1:30")
    } else {
        Ok(seconds.round() as u32)
    }
}

/// Whether `text` is written as a time, allowed or not.
pub(super) fn is_time(text: &str) -> bool {
    amount(text, 1.0).is_some()
}

/// `45`, `0:45`, `0:00:45`, `45 s` or `1 min 30 s`.
fn amount(text: &str, unit: f64) -> Option<f64> {
    if let Some((first, rest)) = text.split_once(':') {
        let add = |sum: f64, part| Some(sum * 60.0 + number(part).filter(|&part| part < 60.0)?);
        return rest.splitn(2, ':').try_fold(number(first)?, add);
    } else if let Some(bare) = number(text) {
        return Some(bare * unit);
    }
    let (mut rest, mut total) = (text, 0.0);
    while !rest.is_empty() {
        let (figure, tail) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (name, tail) = tail.split_at(tail.find(is_digit).unwrap_or(tail.len()));
        let units = [("s sec secs second seconds", 1.0), ("m min mins minute minutes", 60.0)];
        let (_, size) =
            units.iter().find(|it| is_in(it.0, name.trim_end_matches([' ', '.', ','])))?;
        (rest, total) = (tail, total + number(figure)? * size);
    }
    Some(total)
}

/// Digits with a decimal point or comma. `1,000` and `1.200` could be read two ways, and are not.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches('+').replace(',', ".");
    let is_grouped = text.len() == 5 && text.find('.') == Some(1) && !text.contains(['e', 'E']);
    text.parse().ok().filter(|_| text.starts_with(is_digit) && !is_grouped)
}
