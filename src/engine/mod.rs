//! Every rule of every game. Nothing here knows of Leptos, the DOM, a clock or entropy.

pub(crate) mod challenge;
pub mod coach;
pub mod codebreaker;
pub(crate) mod daily;
pub(crate) mod date;
pub(crate) mod jobs;
pub(crate) mod link;
pub mod lists;
pub mod memory;
mod named;
mod qr;
mod round;
pub(crate) mod saved;
mod slot;
pub(crate) mod stats;
mod text;
pub mod tictactoe;
pub mod word;

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

pub(crate) use named::{Named, named_enum};
pub use round::Round;
pub(crate) use slot::Slot;
pub use text::Unreadable;
pub(crate) use text::{count, grouped, joined, seconds, sentence_case};

/// Play time in milliseconds. It stands still while a game is paused.
pub type Millis = u32;

/// A position in a game. Saving, links and replay are written once, against this trait.
pub trait Game: Clone + PartialEq + Debug + Send + Sync + 'static {
    /// Appears in links and storage keys, so it never changes.
    const ID: &'static str;
    /// One validated deal, with its limits. Its text is a single line.
    type Puzzle: Clone + PartialEq + Debug + Display + FromStr<Err = Unreadable> + Send + Sync;
    /// Something that a player does. Its text has no spaces.
    type Move: Copy + PartialEq + Debug + Display + FromStr<Err = Unreadable> + Send + Sync;
    /// Why a move cannot be made, as a sentence for the player.
    type Refusal: Error;

    /// The position before any move.
    fn start(puzzle: &Self::Puzzle) -> Self;
    /// The position after `mv`.
    fn play(&self, mv: Self::Move) -> Result<Self, Self::Refusal>;
    /// Whether the game goes on, or how it ended.
    fn status(&self) -> Status;
}

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Moves can be made.
    Playing,
    /// The player won.
    Won,
    /// The player lost.
    Lost,
    /// Nobody won.
    Drawn,
}

/// What the store needs from a game besides its rules. It is apart from [`Game`] to stay private.
pub(crate) trait Tracked: Game {
    /// Whether play time is measured, so that the game can be paused.
    const CLOCKED: bool = false;

    /// The figures that the results keep.
    fn tally(&self) -> saved::Tally;

    /// What the result banner says once the game is over.
    fn ending(&self) -> Ending;

    /// The play time of the last move.
    fn played(&self) -> Millis {
        0
    }

    /// When time runs out, and the move that says so.
    fn time_limit(&self) -> Option<(Millis, Self::Move)> {
        None
    }

    /// How long the player may look before the clock starts.
    fn preview(&self) -> Millis {
        0
    }

    /// The computer's move, if it is the computer's turn.
    fn reply(&self, _rng: &mut impl rand::Rng) -> Option<Self::Move> {
        None
    }

    /// Whether any of the first `moves` moves was the player's own.
    fn has_player_moved(&self, moves: usize) -> bool {
        moves > 0
    }

    /// The length of the dictionary words that its coach needs, or 0 for none.
    fn word_length(&self) -> usize {
        0
    }

    /// Whether the moves themselves include asking for help.
    fn assisted(&self) -> bool {
        false
    }
}

/// The words on a result banner.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Ending {
    pub heading: String,
    pub detail: String,
}

impl Ending {
    pub(crate) fn win_or_lose(status: Status, detail: String) -> Self {
        Self { heading: if status == Status::Won { "You Win!" } else { "You Lose!" }.to_owned(), detail }
    }
}
