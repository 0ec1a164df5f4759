//! Every rule of every game. Nothing here knows of Leptos, the DOM, a clock or entropy.

// What the games stand on.
pub mod coach;
pub(crate) mod date;
mod game;
pub(crate) mod language;
pub(crate) mod link;
pub(crate) mod locale;
mod mode;
mod named;
mod numbers;
mod playable;
pub(crate) mod players;
mod round;
mod round_kind;
pub(crate) mod saved;
pub(crate) mod stopwatch;
mod text;
mod unreadable;

// The games, and the word lists.
pub mod codebreaker;
pub mod lists;
pub mod memory;
pub mod tictactoe;
pub mod word;

// What is built on them.
pub(crate) mod backup;
pub(crate) mod board_game;
pub(crate) mod challenge;
pub(crate) mod class;
pub(crate) mod daily;
pub(crate) mod document;
#[cfg(test)]
mod fixtures;
pub(crate) mod homework;
pub(crate) mod jobs;
mod qr;
mod ranking;
pub(crate) mod restore;
pub(crate) mod sheets;
pub(crate) mod stats;

pub use game::{Game, Millis, Status};
pub(crate) use mode::{GameKind, Mode};
pub(crate) use named::Named;
pub(crate) use numbers::{dollars, grouped, seconds};
pub(crate) use playable::{Ending, NoDraft, Playable, Tally};
pub use round::Round;
pub(crate) use round_kind::{Difficulty, RoundKind};
pub(crate) use text::isolated;
pub use unreadable::Unreadable;
