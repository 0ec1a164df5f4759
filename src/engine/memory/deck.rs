//! What is on the cards.

use crate::engine::lists::Entry;

/// Saves refer to faces by their place in these tables, so the order never changes.
/// All are emoji of 2016 or earlier, which old phones have too.
const SMILEYS: [(&str, &str); 15] = [
    ("😎", "cool"),
    ("😴", "sleepy"),
    ("😍", "in love"),
    ("😡", "angry"),
    ("🤠", "cowboy"),
    ("😇", "angel"),
    ("🤢", "queasy"),
    ("😭", "crying"),
    ("🤡", "clown"),
    ("👽", "alien"),
    ("😈", "cheeky"),
    ("😷", "masked"),
    ("🤖", "robot"),
    ("👻", "ghost"),
    ("😱", "scared"),
];

/// Numbered as the pictures in assets/art/heroes are.
pub(crate) const HEROES: [&str; 10] = [
    "Captain Kettle",
    "Moss Boss",
    "Dot Comet",
    "Sir Puddle",
    "Bumble Belle",
    "Tin Tumble",
    "Gran Slam",
    "Octo Otto",
    "Kid Kite",
    "Yeti Betty",
];

/// A set of faces.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Deck {
    /// Fifteen emoji.
    Smileys,
    /// Ten comic-book heroes.
    Heroes,
    /// Words of a list, each paired with its clue.
    Words(Vec<Entry>),
}

/// The front of one card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face<'a> {
    Smiley { emoji: &'a str, name: &'a str },
    Hero(u8),
    Word(&'a str),
    Clue(&'a str),
}

impl Deck {
    /// Whether a list has the two different clues that the smallest game needs.
    pub(crate) fn can_be_made_from(entries: &[Entry]) -> bool {
        let mut clues = entries.iter().map(|entry| &entry.clue).filter(|clue| !clue.is_empty());
        clues.next().is_some_and(|first| clues.any(|clue| clue != first))
    }

    pub(crate) fn faces(&self) -> usize {
        match self {
            Self::Smileys => SMILEYS.len(),
            Self::Heroes => HEROES.len(),
            Self::Words(entries) => entries.len(),
        }
    }

    /// Only in a deck of words does the `second` card of a pair differ from the first.
    pub(crate) fn face(&self, face: u8, second: bool) -> Option<Face<'_>> {
        match self {
            Self::Smileys => SMILEYS.get(usize::from(face)).map(|&(emoji, name)| Face::Smiley { emoji, name }),
            Self::Heroes => (usize::from(face) < HEROES.len()).then_some(Face::Hero(face)),
            Self::Words(entries) => entries
                .get(usize::from(face))
                .map(|entry| if second { Face::Clue(&entry.clue) } else { Face::Word(entry.word.as_str()) }),
        }
    }
}

impl<'a> Face<'a> {
    pub(crate) fn name(self) -> &'a str {
        match self {
            Self::Smiley { name, .. } | Self::Word(name) | Self::Clue(name) => name,
            Self::Hero(hero) => HEROES[usize::from(hero)],
        }
    }
}
