//! What counts as a word.

use std::fmt;
use std::str::FromStr;

use super::Letter;
use crate::engine::Unreadable;

const MIN_LETTERS: usize = 2;
const MAX_LETTERS: usize = 40;
const MAX_CHARACTERS: usize = 80;
/// These, and digits, show from the start.
const SHOWN: &str = " -‐‑–'’‘ʼ.,!?¡¿&";

/// A word or phrase that can be played, in its own spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word(String);

/// Why some text cannot be played. It reads as a clause: "it has fewer than 2 letters".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadWord {
    /// Under 2 letters.
    TooShort,
    /// Over 40 letters, or 80 characters in all.
    TooLong,
    /// No key could reveal this character.
    Symbol(char),
}

/// One place in a word: a character and any accents that have no composed form with it.
pub(crate) struct Glyph<'a> {
    pub text: &'a str,
    /// `None` for what shows from the start.
    pub letter: Option<Letter>,
}

impl Word {
    /// The spelling as it was given.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn glyphs(&self) -> impl Iterator<Item = Glyph<'_>> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let after = rest[first.len_utf8()..].trim_start_matches(is_accent);
            let text = &rest[..rest.len() - after.len()];
            rest = after;
            Some(Glyph { text, letter: Letter::new(first) })
        })
    }

    /// A language tag for a voice, going by the alphabet alone.
    pub(crate) fn likely_language(&self) -> &'static str {
        match self.letters().next().map(Letter::as_char) {
            Some('Ѐ'..='ӿ') => "ru",
            Some('Ͱ'..='Ͽ') => "el",
            _ => "en",
        }
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = Letter> {
        self.glyphs().filter_map(|glyph| glyph.letter)
    }
}

fn is_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
}

impl FromStr for Word {
    type Err = BadWord;

    fn from_str(text: &str) -> Result<Self, BadWord> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            return Err(BadWord::TooLong);
        }
        let word = Self(text.trim_matches(' ').to_owned());
        let mut not_letters = word.glyphs().filter(|glyph| glyph.letter.is_none()).flat_map(|glyph| glyph.text.chars());
        if let Some(symbol) = not_letters.find(|&character| !character.is_ascii_digit() && !SHOWN.contains(character)) {
            return Err(BadWord::Symbol(symbol));
        }
        drop(not_letters);
        match word.letters().count() {
            ..MIN_LETTERS => Err(BadWord::TooShort),
            MIN_LETTERS..=MAX_LETTERS => Ok(word),
            _ => Err(BadWord::TooLong),
        }
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for BadWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => write!(f, "it has fewer than {MIN_LETTERS} letters"),
            Self::TooLong => write!(f, "it has more than {MAX_LETTERS} letters, or {MAX_CHARACTERS} characters"),
            Self::Symbol(symbol) if symbol.is_control() => f.write_str("it has an invisible control character"),
            Self::Symbol(symbol) => write!(f, "it has “{symbol}”, which no key can reveal"),
        }
    }
}

impl std::error::Error for BadWord {}

impl From<BadWord> for Unreadable {
    fn from(_: BadWord) -> Self {
        Self::Invalid("word")
    }
}
