//! Scores, endings and the best-ten tables.

use super::{Deck, Memory, Move};
use crate::engine::saved::{Outcome, Record, Tally};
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

/// What makes one win better than another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ranking {
    /// The fastest, then the fewest flips.
    Time,
    /// The highest score, then the fastest.
    Score,
}

/// The best unassisted wins at `level`, best first. Of equals, the earlier stays ahead.
pub(crate) fn best_ten<'a>(records: &'a [Record], level: &str, ranking: Ranking) -> Vec<&'a Record> {
    let key = |Record { tally, .. }: &Record| match ranking {
        Ranking::Time => (tally.ms, tally.count),
        Ranking::Score => (u32::MAX - tally.score, tally.ms),
    };
    let mut best: Vec<&Record> = Vec::new();
    for record in
        records.iter().filter(|record| record.outcome == Outcome::Won && !record.assisted && record.level == level)
    {
        best.insert(best.iter().take_while(|other| key(other) <= key(record)).count(), record);
        best.truncate(10);
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wins_rank_by_time_then_flips_and_help_or_another_level_keeps_them_off() {
        let lines = [
            "1|easy|w|0|20|9000|1|",
            "2|easy|w|0|14|9000|3|",
            "3|easy|w|0|30|8000|2|",
            "4|easy|w|1|12|1|9|",
            "5|untimed|w|0|12|1|9|",
            "6|easy|l|0|2|1|9|",
        ];
        let records = lines.map(|line| line.parse().unwrap());
        let ids = |ranking| {
            best_ten(&records, "easy", ranking).iter().map(|record| record.id.to_string()).collect::<String>()
        };
        assert_eq!((ids(Ranking::Time).as_str(), ids(Ranking::Score).as_str()), ("321", "231"));
        assert_eq!(best_ten(&vec![records[0].clone(); 12], "easy", Ranking::Time).len(), 10);
    }
}
