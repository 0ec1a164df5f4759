//! Hints and reviews. Only here is a coach's view taken from a round, so no coach is ever handed a secret.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::engine::coach::{Hint, Review};
use crate::engine::codebreaker::{self, Code, Codebreaker};
use crate::engine::memory::{self, Memory};
use crate::engine::text::as_text;
use crate::engine::tictactoe::{self, Cell, TicTacToe};
use crate::engine::word::coach::Dictionary;
use crate::engine::word::{self, Letter, Rating, WordGame};
use crate::engine::{Millis, Playable, Round};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum AnyRound {
    Word(#[serde(with = "as_text")] Round<WordGame>),
    Code(#[serde(with = "as_text")] Round<Codebreaker>),
    Memory(#[serde(with = "as_text")] Round<Memory>),
    TicTacToe(#[serde(with = "as_text")] Round<TicTacToe>),
}

impl AnyRound {
    /// The length of the dictionary words that its coach needs, if there are any.
    pub(crate) fn word_length(&self) -> Option<usize> {
        let Self::Word(round) = self else { return None };
        let length = round.puzzle().word().letters().count();
        (round.game().view().needs_dictionary() && (2..=18).contains(&length)).then_some(length)
    }
}

/// Whether `text` is the dictionary of `length`, and not, say, the page with which a school's filter refuses it.
pub(crate) fn is_dictionary(text: &str, length: usize) -> bool {
    !text.is_empty()
        && text.lines().all(|word| word.len() == length && word.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// A game that has a coach.
pub(crate) trait Coached: Playable {
    const FOR_COACH: fn(Round<Self>) -> AnyRound;
}

impl Coached for WordGame {
    const FOR_COACH: fn(Round<Self>) -> AnyRound = AnyRound::Word;
}

impl Coached for Codebreaker {
    const FOR_COACH: fn(Round<Self>) -> AnyRound = AnyRound::Code;
}

impl Coached for Memory {
    const FOR_COACH: fn(Round<Self>) -> AnyRound = AnyRound::Memory;
}

impl Coached for TicTacToe {
    const FOR_COACH: fn(Round<Self>) -> AnyRound = AnyRound::TicTacToe;
}

/// What a hint points to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Suggestion {
    Letter(#[serde(with = "as_text")] Letter),
    Row(#[serde(with = "as_text")] Code),
    Cards(Vec<usize>),
    Cell(#[serde(with = "as_text")] Cell),
}

/// What a coach is asked about.
#[derive(Serialize, Deserialize)]
pub(crate) struct Position {
    pub round: AnyRound,
    /// The play time.
    pub now: Millis,
    /// The words of [`AnyRound::word_length`] letters, one a line.
    pub dictionary: Option<String>,
}

impl Position {
    fn dictionary(&self) -> Dictionary<'_> {
        Dictionary::new(self.dictionary.as_deref().unwrap_or_default())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GiveHint(pub Position);

impl Job for GiveHint {
    const NAME: &'static str = "hint";
    type Reply = Option<Hint<Suggestion>>;

    fn run(self, _: &dyn Fn(&str) -> String) -> Self::Reply {
        let Self(position) = self;
        Some(match &position.round {
            AnyRound::Word(round) if round.puzzle().picture().is_some() => {
                word::coach::hint_from_picture(round.game())?.map(Suggestion::Letter)
            }
            AnyRound::Word(round) => {
                word::coach::hint(&round.game().view(), &position.dictionary())?.map(Suggestion::Letter)
            }
            AnyRound::Code(round) => codebreaker::coach::hint(&round.game().view(position.now))?.map(Suggestion::Row),
            AnyRound::Memory(round) => memory::coach::hint(&memory::coach::view(round))?.map(Suggestion::Cards),
            AnyRound::TicTacToe(round) => tictactoe::coach::hint(round.game().board())?.map(Suggestion::Cell),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct GiveReview(pub Position);

impl Job for GiveReview {
    const NAME: &'static str = "review";
    type Reply = Review;

    fn run(self, _: &dyn Fn(&str) -> String) -> Review {
        let Self(position) = self;
        match &position.round {
            AnyRound::Word(round) if round.puzzle().picture().is_some() => word::coach::review_from_picture(round),
            AnyRound::Word(round) if round.puzzle().is_sneaky() => {
                word::coach::review_sneaky(round, &position.dictionary())
            }
            AnyRound::Word(round) => {
                word::coach::review(&word::coach::views(round), round.moves(), &position.dictionary())
            }
            AnyRound::Code(round) => codebreaker::coach::review(&round.game().view(position.now)),
            AnyRound::Memory(round) => memory::coach::review(&memory::coach::view(round), memory::coach::par(round)),
            AnyRound::TicTacToe(round) => tictactoe::coach::review(round),
        }
    }
}

/// Only a word round has a rating.
#[derive(Serialize, Deserialize)]
pub(crate) struct GiveRating(pub Position);

impl Job for GiveRating {
    const NAME: &'static str = "rating";
    type Reply = Option<Rating>;

    fn run(self, _: &dyn Fn(&str) -> String) -> Self::Reply {
        let Self(position) = self;
        let AnyRound::Word(round) = &position.round else { return None };
        word::coach::rate(&word::coach::views(round), round.moves(), &position.dictionary())
    }
}
