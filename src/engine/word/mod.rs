//! The word game: find a secret word, one letter at a time.

mod alphabets;
pub mod coach;
mod deal;
mod keys;
mod puzzle;
mod rules;
mod spelling;

pub(crate) use alphabets::Board;
pub(crate) use deal::{CATEGORIES, Entry, Level, Seen, built_in, deal, deal_from_list};
pub(crate) use keys::capital;
pub use keys::{Keys, Letter};
pub use puzzle::Puzzle;
pub use rules::{KeyState, Move, Pattern, Refusal, Tile, WordGame};
pub use spelling::{BadWord, Word};
