//! Whole numbers, with any country's marks for thousands and decimals.

use super::{Notation, ValueError};

const MARKS: [char; 2] = ['.', ','];
/// These only ever stand between thousands.
const GROUPERS: [char; 8] = ['\'', '’', '´', 'ʼ', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];

pub(super) fn parse(text: &str, notation: &Notation) -> Result<i64, ValueError> {
    let (sign, digits) = signed(text);
    if digits.contains(['e', 'E']) {
        let number = digits.replace(',', ".").parse().map_err(|_| ValueError::NotANumber)?;
        return Ok(sign * whole(number)?);
    }
    let with_decimals = digits.rfind(MARKS).and_then(|at| {
        let (mark, decimals) = (char::from(digits.as_bytes()[at]), &digits[at + 1..]);
        let units = ungrouped(&digits[..at]).filter(|_| !digits[..at].contains(mark))?;
        all_digits(decimals).then_some((units, mark, decimals.bytes().all(|digit| digit == b'0')))
    });
    let number = match (ungrouped(digits), with_decimals) {
        (None, None) => Err(ValueError::NotANumber),
        (Some(number), None) | (None, Some((number, _, true))) => Ok(number),
        (None, Some(_)) => Err(ValueError::NotWhole),
        (Some(thousands), Some((units, mark, is_whole))) => match notation.decimal_mark {
            Some(decimal) if decimal == mark && is_whole && !notation.omits_decimals => Ok(units),
            // The locale says decimals, the neighbours say thousands.
            Some(decimal) if decimal == mark && is_whole => Err(ValueError::AmbiguousNumber),
            Some(decimal) if decimal == mark => Err(ValueError::NotWhole),
            None if is_whole && !notation.omits_decimals => Err(ValueError::AmbiguousNumber),
            _ => Ok(thousands),
        },
    };
    Ok(sign * number?)
}

pub(super) fn lacks_decimals(text: &str) -> bool {
    let (_, digits) = signed(text);
    ungrouped(digits).is_some() && !(digits.ends_with(".000") || digits.ends_with(",000"))
}

/// Forgives what a formula's arithmetic leaves behind the last real digit.
pub(super) fn whole(number: f64) -> Result<i64, ValueError> {
    if !number.is_finite() || number.abs() >= 1e15 {
        Err(ValueError::NotANumber)
    } else if (number - number.round()).abs() < 1e-9 {
        Ok(number.round() as i64)
    } else {
        Err(ValueError::NotWhole)
    }
}

fn signed(text: &str) -> (i64, &str) {
    let text = text.trim_start_matches('\'');
    let in_brackets = || text.strip_prefix('(')?.strip_suffix(')');
    match text.strip_prefix(['-', '−', '–']).or_else(in_brackets) {
        Some(digits) => (-1, digits.trim_start()),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Digits alone, or in threes with one kind of mark between them.
fn ungrouped(text: &str) -> Option<i64> {
    let Some(mark) = text.chars().find(|letter| !letter.is_ascii_digit()) else {
        return text.parse().ok();
    };
    let (first, rest) = text.split_once(mark)?;
    let grouped = (MARKS.contains(&mark) || GROUPERS.contains(&mark))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(mark).all(|group| group.len() == 3 && all_digits(group));
    text.replace(mark, "").parse().ok().filter(|_| grouped)
}

fn all_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}
