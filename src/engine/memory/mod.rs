//! Memory: turn cards over two at a time to find the pairs. Each game of it is a deck and some limits.

pub mod coach;
mod deal;
mod deck;
mod puzzle;
mod rules;
mod score;

pub(crate) use deal::{Challenge, HeroLevel, SmileyLevel, deal, word_pairs};
pub use deck::Deck;
pub(crate) use deck::{Face, HEROES};
pub use puzzle::{Limits, Puzzle};
pub use rules::{CardState, Memory, Move, Refusal};
