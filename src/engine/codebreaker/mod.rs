//! Codebreaker: find a row of coloured pegs from the replies to your guesses.

mod clue;
pub mod coach;
mod code;
mod deal;
mod draft;
mod puzzle;
mod rules;

pub use code::{Code, Colour, Feedback};
pub(crate) use deal::{Level, check_player_id, deal};
pub(crate) use draft::Draft;
pub use puzzle::{BadLimits, Limits, Puzzle};
pub use rules::{Codebreaker, Move, Refusal, Row};
pub(crate) use rules::{FULL_BALANCE, dollars};
