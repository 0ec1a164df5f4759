//! One deal of the word game.

use std::fmt;
use std::str::FromStr;

use super::{Keys, Word};
use crate::engine::Unreadable;
use crate::engine::text::{fields, flag, is_one_line, number};

/// A word, a board on which it can be won, the chances, and what the player is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    word: Word,
    keys: Keys,
    chances: u8,
    category: String,
    clue: String,
    clue_given: bool,
}

impl Puzzle {
    /// One balloon each, and the picture has room for eight.
    pub(crate) const MAX_CHANCES: u8 = 8;
    pub(crate) const MAX_CLUE: usize = 200;
    pub(crate) const MAX_CATEGORY: usize = 60;

    /// A puzzle with no clue or category. It needs 1 to 8 chances and a key for every letter.
    pub fn new(word: Word, keys: Keys, chances: u8) -> Result<Self, Unreadable> {
        if !(1..=Self::MAX_CHANCES).contains(&chances) {
            return Err(Unreadable::Invalid("number of chances"));
        }
        if word.letters().any(|letter| keys.key_for(letter).is_none()) {
            return Err(Unreadable::Invalid("keys"));
        }
        Ok(Self { word, keys, chances, category: String::new(), clue: String::new(), clue_given: false })
    }

    /// Adds a clue of one line and up to 200 characters. Unless it is `given`, the player must ask for it.
    pub fn with_clue(self, clue: &str, given: bool) -> Result<Self, Unreadable> {
        if !is_one_line(clue, Self::MAX_CLUE) {
            return Err(Unreadable::Invalid("clue"));
        }
        Ok(Self { clue: clue.to_owned(), clue_given: given, ..self })
    }

    /// Names the category that the player is shown.
    pub(crate) fn with_category(self, category: &str) -> Result<Self, Unreadable> {
        if !is_one_line(category, Self::MAX_CATEGORY) {
            return Err(Unreadable::Invalid("category"));
        }
        Ok(Self { category: category.to_owned(), ..self })
    }

    /// The secret.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The board.
    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    /// How many misses lose the game.
    pub fn chances(&self) -> u8 {
        self.chances
    }

    /// Empty if the player is not told.
    pub(crate) fn category(&self) -> &str {
        &self.category
    }

    /// The word's meaning, or nothing.
    pub fn clue(&self) -> &str {
        &self.clue
    }

    pub(crate) fn clue_given(&self) -> bool {
        self.clue_given
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { word, keys, chances, category, clue, clue_given } = self;
        write!(f, "{chances}\t{}\t{keys}\t{word}\t{category}\t{clue}", u8::from(*clue_given))
    }
}

impl FromStr for Puzzle {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let [chances, clue_given, keys, word, category, clue] = fields(text, '\t')?;
        Self::new(word.parse()?, keys.parse()?, number(chances, "number of chances")?)?
            .with_clue(clue, flag(clue_given, "clue")?)?
            .with_category(category)
    }
}
