//! Checking rows while the money drains.

use std::fmt;
use std::str::FromStr;

use super::{Code, Feedback, Limits, Puzzle};
use crate::engine::saved::Tally;
use crate::engine::text::{fields, grouped, number};
use crate::engine::{Ending, Game, Millis, Status, Tracked, Unreadable, count};

pub(crate) const FULL_BALANCE: u32 = 10_000;

/// A game of Codebreaker in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Codebreaker {
    puzzle: Puzzle,
    rows: Vec<Row>,
    out_of_time: bool,
}

/// A checked guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// What was played.
    pub guess: Code,
    /// The reply.
    pub feedback: Feedback,
    /// The play time when it was checked.
    pub at: Millis,
}

/// A move. Its text is `1123@4500`, or `!` when time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Check a row.
    Check {
        /// The row.
        guess: Code,
        /// The play time.
        at: Millis,
    },
    /// The money has run out.
    TimeUp,
}

/// Why a row was refused. None of them costs a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    Over,
    /// A row needs this many pegs.
    Incomplete(u8),
    /// The game has only this many colours.
    NoSuchColour(u8),
    /// The game allows each colour once.
    Repeat,
    /// There is no empty place for a peg.
    RowFull,
    /// The move's time is before the last move's, or past the limit.
    BadTime,
}

impl Codebreaker {
    /// The size of the game.
    pub fn limits(&self) -> Limits {
        self.puzzle.limits
    }

    /// The rows checked so far.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many more rows may be checked.
    pub fn rows_left(&self) -> usize {
        usize::from(self.limits().rows) - self.rows.len()
    }

    /// The code, once the game is over.
    pub fn revealed(&self) -> Option<Code> {
        (self.status() != Status::Playing).then_some(self.puzzle.secret)
    }

    /// The dollars left at play time `now`. They drain evenly, and stand still once the game is over.
    pub fn balance(&self, now: Millis) -> u32 {
        self.balance_at(if self.status() == Status::Playing { now } else { self.played() })
    }

    pub(super) fn balance_at(&self, time: Millis) -> u32 {
        // Rounded up, so that only the very end shows nothing.
        let share =
            |limit: Millis| (u64::from(FULL_BALANCE) * u64::from(limit.saturating_sub(time))).div_ceil(limit.into());
        self.limits().time().map_or(FULL_BALANCE, |limit| share(limit) as u32)
    }

    pub(super) fn secret(&self) -> Code {
        self.puzzle.secret
    }
}

impl Game for Codebreaker {
    const ID: &'static str = "code";
    type Puzzle = Puzzle;
    type Move = Move;
    type Refusal = Refusal;

    fn start(puzzle: &Puzzle) -> Self {
        Self { puzzle: *puzzle, rows: Vec::new(), out_of_time: false }
    }

    fn play(&self, mv: Move) -> Result<Self, Refusal> {
        let (mut next, limit) = (self.clone(), self.limits().time());
        match mv {
            _ if self.status() != Status::Playing => return Err(Refusal::Over),
            Move::TimeUp if limit.is_some() => next.out_of_time = true,
            Move::Check { guess, at } if at >= self.played() && limit.is_none_or(|limit| at < limit) => {
                next.rows.push(Row { guess: self.limits().check(guess)?, feedback: self.secret().score(guess), at });
            }
            _ => return Err(Refusal::BadTime),
        }
        Ok(next)
    }

    fn status(&self) -> Status {
        if self.rows.last().is_some_and(|row| row.guess == self.secret()) {
            Status::Won
        } else if self.out_of_time || self.rows_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }
}

impl Tracked for Codebreaker {
    const CLOCKED: bool = true;

    fn tally(&self) -> Tally {
        let saved = if self.status() == Status::Won { self.balance_at(self.played()) } else { 0 };
        Tally { count: self.rows.len() as u32, ms: self.played(), score: saved, note: String::new() }
    }

    fn ending(&self) -> Ending {
        let (heading, detail) = match self.status() {
            Status::Won => {
                ("You Win!", format!("You saved {} in {}.", dollars(self.tally().score), count(self.rows.len(), "row")))
            }
            _ if self.out_of_time => ("Game Over", "The money ran out.".to_owned()),
            _ => ("Game Over", "You ran out of rows.".to_owned()),
        };
        Ending { heading: heading.to_owned(), detail }
    }

    fn played(&self) -> Millis {
        let last_row = self.rows.last().map_or(0, |row| row.at);
        self.limits().time().filter(|_| self.out_of_time).unwrap_or(last_row)
    }

    fn time_limit(&self) -> Option<(Millis, Move)> {
        Some((self.limits().time()?, Move::TimeUp))
    }
}

pub(crate) fn dollars(amount: u32) -> String {
    format!("${}", grouped(amount as usize))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Check { guess, at } => write!(f, "{guess}@{at}"),
            Self::TimeUp => f.write_str("!"),
        }
    }
}

impl FromStr for Move {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        if text == "!" {
            return Ok(Self::TimeUp);
        }
        let [guess, at] = fields(text, '@')?;
        Ok(Self::Check { guess: guess.parse()?, at: number(at, "time")? })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => f.write_str("This round is over."),
            Self::Incomplete(pegs) => write!(f, "Fill all {pegs} places first."),
            Self::NoSuchColour(colours) => write!(f, "This game has only pegs 1 to {colours}."),
            Self::Repeat => f.write_str("No repeats in this game: use each peg once."),
            Self::RowFull => f.write_str("The row is full. Pick a peg to change it."),
            Self::BadTime => f.write_str("There is no time for that."),
        }
    }
}

impl std::error::Error for Refusal {}
