//! What is on the cards.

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

/// In the order of assets/art/heroes.svg.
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deck {
    /// Fifteen emoji.
    Smileys,
    /// Ten comic-book heroes.
    Heroes,
}

/// The front of one card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face<'a> {
    Smiley { emoji: &'a str, name: &'a str },
    Hero(u8),
}

impl Deck {
    pub(crate) fn faces(&self) -> usize {
        match self {
            Self::Smileys => SMILEYS.len(),
            Self::Heroes => HEROES.len(),
        }
    }

    pub(crate) fn face(&self, face: u8) -> Option<Face<'_>> {
        match self {
            Self::Smileys => SMILEYS.get(usize::from(face)).map(|&(emoji, name)| Face::Smiley { emoji, name }),
            Self::Heroes => (usize::from(face) < HEROES.len()).then_some(Face::Hero(face)),
        }
    }
}

impl<'a> Face<'a> {
    pub(crate) fn name(self) -> &'a str {
        match self {
            Self::Smiley { name, .. } => name,
            Self::Hero(hero) => HEROES[usize::from(hero)],
        }
    }
}
