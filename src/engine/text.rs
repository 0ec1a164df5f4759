//! What the text forms of puzzles, moves, saves and links have in common.

use std::fmt::{self, Write};

/// Why a save, a link or a file cannot be read. It reads as a clause: "it is empty".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// There is nothing in it.
    Empty,
    /// Its checksum fails, most often because its end is missing.
    CutShort,
    /// It is longer than anything that this app writes.
    TooLarge,
    /// Its format version is later than this release knows.
    Newer,
    /// It belongs to something else.
    Foreign,
    /// The named part breaks a rule.
    Invalid(&'static str),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("it is empty"),
            Self::CutShort => f.write_str("it is cut short or damaged"),
            Self::TooLarge => f.write_str("it is too large"),
            Self::Newer => f.write_str("it comes from a later version of Guesswork"),
            Self::Foreign => f.write_str("it was made for something else"),
            Self::Invalid(part) => write!(f, "it is damaged (bad {part})"),
        }
    }
}

impl std::error::Error for Unreadable {}

/// Splits `text` into exactly `N` fields. The last takes the rest, separators and all.
pub(crate) fn fields<const N: usize>(text: &str, separator: char) -> Result<[&str; N], Unreadable> {
    let mut parts = text.splitn(N, separator);
    let mut fields = [""; N];
    for field in &mut fields {
        *field = parts.next().ok_or(Unreadable::Invalid("number of fields"))?;
    }
    Ok(fields)
}

/// Parses one field, naming it if it is bad.
pub(crate) fn number<T: TryFrom<u32>>(text: &str, part: &'static str) -> Result<T, Unreadable> {
    text.parse::<u32>().ok().and_then(|number| number.try_into().ok()).ok_or(Unreadable::Invalid(part))
}

/// Each item's text, with `separator` between them.
pub(crate) fn joined(items: impl IntoIterator<Item = impl fmt::Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// A yes or no, written as 1 or 0.
pub(crate) fn flag(text: &str, part: &'static str) -> Result<bool, Unreadable> {
    match text {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(Unreadable::Invalid(part)),
    }
}

/// Whether a player's text fits in a field: short enough, with no tab, line end or other control.
pub(crate) fn is_one_line(text: &str, max_chars: usize) -> bool {
    text.chars().count() <= max_chars && !text.contains(char::is_control)
}

/// "1 chance", "2 chances", "1,296 codes".
pub(crate) fn count(number: usize, noun: &str) -> String {
    let ending = match (number, noun.ends_with('s')) {
        (1, _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

/// The same text with a capital first letter, where that is one of a to z.
pub(crate) fn sentence_case(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// "12.3 s"
pub(crate) fn seconds(ms: u32) -> String {
    format!("{}.{} s", ms / 1000, ms % 1000 / 100)
}

/// 10000 as "10,000".
pub(crate) fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_english() {
        assert_eq!(count(1, "miss"), "1 miss");
        assert_eq!(count(0, "miss"), "0 misses");
        assert_eq!(count(1_002_030, "code"), "1,002,030 codes");
    }
}
