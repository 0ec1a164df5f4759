//! Scores and endings.

use super::{Deck, Memory, Move};
use crate::engine::saved::Tally;
use crate::engine::text::seconds;
use crate::engine::{Ending, Game, Millis, Status, Tracked, count};

const MOVE_BONUS: u32 = 20;
const SECOND_BONUS: u32 = 5;

impl Memory {
    /// 100 for a pair and −10 for a miss, never below zero. A win adds 20 a move and 5 a second left.
    pub fn score(&self) -> u32 {
        let moves = self.flips_left().unwrap_or_default() as u32;
        let seconds = self.seconds_left(self.played()).unwrap_or_default();
        self.points + if self.status() == Status::Won { MOVE_BONUS * moves + SECOND_BONUS * seconds } else { 0 }
    }
}

impl Tracked for Memory {
    const CLOCKED: bool = true;

    fn tally(&self) -> Tally {
        Tally { count: self.flips() as u32, ms: self.played(), score: self.score(), note: String::new() }
    }

    fn ending(&self) -> Ending {
        let is_heroes = *self.deck() == Deck::Heroes;
        let found = format!("You found {} of {} pairs.", self.pairs_found(), self.cards() / 2);
        let story = match self.status() {
            Status::Won if is_heroes => "The whole team is back together!".to_owned(),
            Status::Won => format!("Every pair in {}, with {}.", seconds(self.played()), count(self.flips(), "flip")),
            _ if self.out_of_time => format!("The time ran out. {found}"),
            _ => format!("The {} ran out. {found}", if is_heroes { "moves" } else { "attempts" }),
        };
        Ending::win_or_lose(
            self.status(),
            if is_heroes { format!("{story} Final score: {}.", self.score()) } else { story },
        )
    }

    fn played(&self) -> Millis {
        self.limits().time().filter(|_| self.out_of_time).unwrap_or(self.last_flip)
    }

    fn time_limit(&self) -> Option<(Millis, Move)> {
        Some((self.limits().time()?, Move::TimeUp))
    }

    fn preview(&self) -> Millis {
        Millis::from(self.limits().preview_seconds) * 1000
    }
}
