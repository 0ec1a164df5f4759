//! Sending the round on a page to a friend, and taking up a friend's.

use super::AnyGame;
use crate::engine::Unreadable;
use crate::engine::challenge::{self, Challenge};

impl AnyGame {
    /// The finished round's puzzle, with the result of the first try at it.
    pub fn challenge(self) -> Option<Challenge> {
        let (puzzle, record) = self.erased().filter(|_| self.is_over())?.first_try()?;
        Some(Challenge { slot: self.slot(), rival: record.map(challenge::as_rival), puzzle })
    }

    pub fn read_challenge(self, query: &str) -> Result<Challenge, Unreadable> {
        let challenge = Challenge::from_link(self.slot(), query)?;
        self.erased().ok_or(Unreadable::Foreign)?.check_puzzle(&challenge.puzzle).map(|()| challenge)
    }

    /// Whether the round on the page is this very challenge, so that a second tap on its link restarts nothing.
    pub fn has_taken_up(self, challenge: &Challenge) -> bool {
        self.ticket().is_some_and(|ticket| ticket.level == challenge::LEVEL && ticket.rival == challenge.rival)
            && self.erased().and_then(|game| game.first_try()).is_some_and(|(puzzle, _)| puzzle == challenge.puzzle)
    }

    pub fn take_up(self, challenge: &Challenge) {
        self.erased().inspect(|game| game.start_from_text(challenge::LEVEL, &challenge.puzzle));
        self.edit_ticket(&|ticket| ticket.rival.clone_from(&challenge.rival));
    }

    /// How the finished round compares with the friend's, or nothing.
    pub fn verdict(self) -> String {
        let compare = || {
            let rival = self.ticket().filter(|_| self.is_over())?.rival?;
            Some(challenge::verdict(self.slot(), &self.erased()?.first_try()?.1?, &rival))
        };
        compare().unwrap_or_default()
    }
}
