//! The round in play, and what is known about it besides its moves.

use std::fmt;
use std::str::FromStr;

use super::mask::{mask, unmask};
use super::{Format, Outcome, Pairs, Record};
use crate::engine::text::{flag, number};
use crate::engine::{Millis, Round, Status, Tracked, Unreadable};

/// Tells rounds apart and sorts them by when they began, across devices too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoundId(u64);

impl RoundId {
    /// `noise` parts rounds that begin in the same millisecond. `after` keeps the order if the clock is put back.
    pub(crate) fn new(unix_ms: u64, noise: u32, after: Option<Self>) -> Self {
        let by_clock = unix_ms.saturating_mul(1000).saturating_add(u64::from(noise % 1000));
        Self(by_clock.max(after.map_or(0, |earlier| earlier.0.saturating_add(1))))
    }
}

/// Base 36, since thousands of results are stored with one each.
impl fmt::Display for RoundId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 >= 36 {
            Self(self.0 / 36).fmt(f)?;
        }
        char::from_digit((self.0 % 36) as u32, 36).ok_or(fmt::Error)?.fmt(f)
    }
}

impl FromStr for RoundId {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        u64::from_str_radix(text, 36).map(Self).map_err(|_| Unreadable::Invalid("round id"))
    }
}

/// The part of a save that is the same for every game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ticket {
    pub id: RoundId,
    /// What the result is filed under, such as "easy". The limits themselves are in the puzzle.
    pub level: String,
    pub ms: Millis,
    pub assisted: bool,
    /// What the player has entered but not yet played.
    pub draft: String,
    /// In a retry, the round as it was first played, masked. A retry is never recorded.
    pub retry_of: String,
    /// In a challenge, the friend's result.
    pub rival: Option<Record>,
}

impl Ticket {
    pub(crate) fn new(id: RoundId, level: &str) -> Self {
        Self {
            id,
            level: level.to_owned(),
            ms: 0,
            assisted: false,
            draft: String::new(),
            retry_of: String::new(),
            rival: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Save<G: Tracked> {
    pub ticket: Ticket,
    pub round: Round<G>,
}

impl<G: Tracked> Save<G> {
    /// This round wound back to after its first `moves` moves, clock and all.
    pub(crate) fn retried(&self, moves: usize, id: RoundId) -> Self {
        let (round, mut ticket) = (self.round.rewound(moves), self.ticket.clone());
        if ticket.retry_of.is_empty() {
            ticket.retry_of = mask(&self.round.to_string());
        }
        Self { ticket: Ticket { id, ms: round.game().played(), ..ticket }, round }
    }

    /// The save as it was before any retry.
    pub(crate) fn first_try(mut self) -> Self {
        if let Some(round) = unmask(&self.ticket.retry_of).ok().and_then(|text| text.parse().ok()) {
            self.round = round;
            self.ticket.retry_of.clear();
        }
        self
    }

    /// What the results should keep if play stopped now. A round left before its first move counts for nothing.
    pub(crate) fn record(&self) -> Option<Record> {
        let outcome = match self.round.status() {
            _ if !self.ticket.retry_of.is_empty() => return None,
            Status::Playing if !self.round.game().has_player_moved(self.round.moves().len()) => return None,
            Status::Playing => Outcome::Abandoned,
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Drawn => Outcome::Drawn,
        };
        let Ticket { id, level, assisted, .. } = self.ticket.clone();
        Some(Record { id, level, outcome, assisted, tally: self.round.game().tally() })
    }
}

/// The work that needs no `G`, so that the download holds it once.
impl Ticket {
    fn encode(&self, round: &str) -> String {
        let Self { id, level, ms, assisted, draft, retry_of, rival } = self;
        let rival = rival.as_ref().map(Record::to_string).unwrap_or_default();
        let mut text =
            format!("id={id}\nlevel={level}\nms={ms}\nassisted={}\nround={}", u32::from(*assisted), mask(round));
        for (name, value) in [("draft", draft), ("retry-of", retry_of), ("rival", &rival)] {
            if !value.is_empty() {
                text += &format!("\n{name}={value}");
            }
        }
        text
    }

    fn decode(text: &str) -> Result<(Self, String), Unreadable> {
        let pairs = Pairs::decode(text)?;
        let ticket = Self {
            id: pairs.require("id")?.parse()?,
            level: Record::checked_level(pairs.require("level")?)?,
            ms: number(pairs.require("ms")?, "time")?,
            assisted: flag(pairs.require("assisted")?, "assisted")?,
            draft: pairs.get("draft").unwrap_or_default().to_owned(),
            retry_of: pairs.get("retry-of").unwrap_or_default().to_owned(),
            rival: pairs.get("rival").map(str::parse).transpose()?,
        };
        Ok((ticket, unmask(pairs.require("round")?)?))
    }
}

impl<G: Tracked> Format for Save<G> {
    fn encode(&self) -> String {
        self.ticket.encode(&self.round.to_string())
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        let (ticket, round) = Ticket::decode(text)?;
        let round: Round<G> = round.parse()?;
        if ticket.ms < round.game().played() {
            return Err(Unreadable::Invalid("time"));
        }
        Ok(Self { ticket, round })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::word::WordGame;

    fn save(moves: &str) -> Save<WordGame> {
        let round = format!("2\t0\t\tbanana\t\t\n{moves}").parse().unwrap();
        Save { ticket: Ticket::new(RoundId::new(1_800_000_000_000, 7, None), "normal"), round }
    }

    #[test]
    fn a_save_reads_back_and_hides_its_answer() {
        let text = save("A Z").encode();
        assert_eq!(Save::decode(&text), Ok(save("A Z")));
        assert!(!text.contains("banana"));
    }

    #[test]
    fn a_round_counts_from_its_first_move() {
        let outcome = |moves| save(moves).record().map(|record| record.outcome);
        assert_eq!(outcome(""), None);
        assert_eq!(outcome("A"), Some(Outcome::Abandoned));
        assert_eq!(outcome("A B N"), Some(Outcome::Won));
        assert_eq!(outcome("Y Z"), Some(Outcome::Lost));
    }

    #[test]
    fn ids_keep_rising_when_the_clock_goes_back() {
        let first = RoundId::new(2000, 999, None);
        assert!(RoundId::new(1000, 0, Some(first)) > first);
    }
}
