//! One deal of Memory.

use std::fmt;
use std::str::FromStr;

use super::Deck;
use crate::engine::text::{fields, number};
use crate::engine::{Millis, Unreadable};

/// What a game allows. The default allows everything, with no preview.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// 0 is untimed.
    pub(crate) seconds: u16,
    /// 0 is unlimited.
    pub(crate) flips: u16,
    pub(crate) preview_seconds: u8,
}

impl Limits {
    /// Limits with no preview. 0 means no limit.
    pub fn new(seconds: u16, flips: u16) -> Self {
        Self { seconds, flips, preview_seconds: 0 }
    }

    pub(crate) fn time(self) -> Option<Millis> {
        (self.seconds > 0).then_some(Millis::from(self.seconds) * 1000)
    }
}

/// A deck, the order of its cards, and the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) deck: Deck,
    pub(super) cards: Vec<u8>,
    pub(super) limits: Limits,
}

impl Puzzle {
    /// Each of `cards` is the number of a face in `deck`. There must be two or more pairs, and no odd card.
    pub fn new(deck: Deck, cards: Vec<u8>, limits: Limits) -> Result<Self, Unreadable> {
        let is_paired =
            |&face: &u8| usize::from(face) < deck.faces() && cards.iter().filter(|&&other| other == face).count() == 2;
        if cards.len() < 4 || cards.len() > 2 * deck.faces() || !cards.iter().all(is_paired) {
            return Err(Unreadable::Invalid("cards"));
        }
        Ok(Self { deck, cards, limits })
    }
}

/// Each card is a letter: `a` for face 0.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Limits { seconds, flips, preview_seconds } = self.limits;
        write!(f, "{seconds}\t{flips}\t{preview_seconds}\t")?;
        self.cards.iter().try_for_each(|face| char::from(b'a' + face).fmt(f))?;
        match &self.deck {
            Deck::Smileys => f.write_str("\tsmileys"),
            Deck::Heroes => f.write_str("\theroes"),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let [seconds, flips, preview, cards, deck] = fields(text, '\t')?;
        let limits = Limits {
            seconds: number(seconds, "limits")?,
            flips: number(flips, "limits")?,
            preview_seconds: number(preview, "limits")?,
        };
        let deck = match deck {
            "smileys" => Deck::Smileys,
            "heroes" => Deck::Heroes,
            _ => return Err(Unreadable::Invalid("deck")),
        };
        Self::new(deck, cards.bytes().map(|letter| letter.wrapping_sub(b'a')).collect(), limits)
    }
}
