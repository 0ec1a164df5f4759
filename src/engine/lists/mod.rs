//! Word lists, read as people type, paste and save them.
//!
//! ```
//! use guesswork::engine::lists::{Choices, decode, read};
//! use unicode_normalization::UnicodeNormalization;
//!
//! let text = decode(b"Week 3:\r\n1. caf\xe9 - A place for coffee\r\n2. island\r\n3. Island\r\n")?;
//! let reading = read(&text, Choices::default(), &|text| text.nfc().collect())?;
//! assert_eq!(reading.title, "Week 3");
//! assert_eq!(reading.entries[0].word.as_str(), "café");
//! assert_eq!(reading.left_out[1].reason, "it repeats line 3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// In the order that a list passes through them: file, clean, format, rows, header, guess, reading, write.
mod clean;
mod file;
mod format;
mod guess;
mod header;
mod reading;
mod rows;
mod write;

mod library;
mod practice;
mod spelling_check;
mod transfer;

pub use file::{BadFile, decode, identify};
pub(crate) use library::{Library, WordList};
pub(crate) use practice::{Practice, Step};
pub use reading::read;
pub(crate) use spelling_check::differences;
pub use write::to_csv;
pub(crate) use write::to_text;

use super::word::Word;

/// The size of the largest list: 1 MB.
pub const MAX_BYTES: usize = 1 << 20;
/// The most words in one list.
pub const MAX_WORDS: usize = 5_000;

/// A word and its clue.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The word or phrase.
    pub word: Word,
    /// One line of up to 200 characters, or nothing.
    pub clue: String,
}

/// Answers to the questions that a list without a header can leave open. `None` asks for a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    /// Is the first line a title?
    pub title: Option<bool>,
    /// Is the second column clues (`true`) or more words (`false`)?
    pub clues: Option<bool>,
}

/// What [`read`] made of a list.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// One line of up to 60 characters, or nothing.
    pub title: String,
    /// The words in their order, each once. One board has keys for them all.
    pub entries: Vec<Entry>,
    /// What was not used, in its order. An unused column is reported once.
    pub left_out: Vec<LeftOut>,
    /// The answers that were taken, where the other is worth offering or the caller chose.
    pub guesses: Choices,
}

/// A line or cell that was not used.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LeftOut {
    /// Where it starts, counting every line from 1.
    pub line: usize,
    /// What it says, cut to 60 characters.
    pub text: String,
    /// Why, as a clause: "it repeats line 4".
    pub reason: String,
}
