//! A question's time, however it was written.

use std::ops::RangeInclusive;

const ALLOWED: RangeInclusive<f64> = 1.0..=3600.0;
/// Past this, `0:45:00` is what a spreadsheet made of a typed `0:45`.
const LONGEST_LIKELY: f64 = 600.0;

/// The whole seconds in `text`, where a bare number counts `unit` seconds. The error follows
/// "the time".
pub(super) fn parse(text: &str, unit: u32) -> Result<u32, &'static str> {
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
    amount(text, 1).is_some()
}

/// Whether `text` is hours and minutes that are read as minutes and seconds.
pub(super) fn is_shifted(text: &str) -> bool {
    matches!(clock(text).as_deref(), Some(&[hours, minutes, 0.0]) if shifted(hours, minutes))
}

fn shifted(hours: f64, minutes: f64) -> bool {
    hours * 3600.0 + minutes * 60.0 > LONGEST_LIKELY
}

fn amount(text: &str, unit: u32) -> Option<f64> {
    if !text.contains(':') {
        return number(text).map(|bare| bare * f64::from(unit)).or_else(|| with_units(text));
    }
    match clock(text)?[..] {
        [minutes, seconds] => Some(minutes * 60.0 + seconds),
        [hours, minutes, 0.0] if shifted(hours, minutes) => Some(hours * 60.0 + minutes),
        [hours, minutes, seconds] => Some(hours * 3600.0 + minutes * 60.0 + seconds),
        _ => None,
    }
}

fn clock(text: &str) -> Option<Vec<f64>> {
    let parts = text.splitn(4, ':').map(number).collect::<Option<Vec<_>>>()?;
    parts[1..].iter().all(|&part| part < 60.0).then_some(parts)
}

/// Digits with a decimal point or comma. `1,000` and `1.200` could be read two ways, and are not.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches('+');
    if let Some((figure, power)) = text.split_once("E+") {
        return Some(figure.parse::<f64>().ok()? * 10_f64.powi(power.parse::<u8>().ok()?.into()))
            .filter(|n| n.is_finite());
    }
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let grouped = whole.len() == 1 && fraction.len() == 3;
    (digits(whole) && digits(fraction) && !grouped)
        .then(|| format!("{whole}.{fraction}").parse().ok())?
}

/// `45 s`, `2 min`, `1m30s`.
fn with_units(text: &str) -> Option<f64> {
    let (mut rest, mut total) = (text, 0.0);
    while !rest.is_empty() {
        let (figure, tail) = rest.split_at(rest.find(char::is_alphabetic)?);
        let (unit, tail) =
            tail.split_at(tail.find(|c: char| c.is_ascii_digit()).unwrap_or(tail.len()));
        let size = match unit.trim_end_matches([' ', '.', ',']).to_ascii_lowercase().as_str() {
            "s" | "sec" | "secs" | "second" | "seconds" => 1.0,
            "m" | "min" | "mins" | "minute" | "minutes" => 60.0,
            _ => return None,
        };
        (rest, total) = (tail, total + number(figure)? * size);
    }
    Some(total)
}
