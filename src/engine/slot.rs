//! The places where a round can be in play, and what each counts as a good result.

use super::codebreaker::dollars;
use super::saved::{Outcome, Record, Tally};
use super::{count, grouped, named_enum, seconds};

named_enum! {
    /// Each has a saved round and results of its own. The id is in storage keys and links, so it never changes.
    pub(crate) enum Slot {
        Word = ("word", "Word game"),
        Daily = ("daily", "Daily word"),
        Code = ("code", "Codebreaker"),
        Smileys = ("smileys", "Smileys"),
        Heroes = ("heroes", "Heroes"),
        TicTacToe = ("tictactoe", "Tic-tac-toe"),
        Pairs = ("pairs", "Words and clues"),
        Practice = ("practice", "Spelling practice"),
    }
}

impl Slot {
    /// The misses, rows or turns that a round took.
    pub(crate) fn effort(self, tally: &Tally) -> u32 {
        match self {
            Self::Word | Self::Daily | Self::Practice | Self::Code => tally.count,
            Self::Smileys | Self::Heroes | Self::Pairs | Self::TicTacToe => tally.count.div_ceil(2),
        }
    }

    /// What [`Self::effort`] counts.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Word | Self::Daily | Self::Practice => "miss",
            Self::Code => "row",
            Self::Smileys | Self::Heroes | Self::Pairs | Self::TicTacToe => "turn",
        }
    }

    /// Orders wins: the lower, the better.
    pub(crate) fn rank(self, tally: &Tally) -> (u32, u32) {
        match self {
            Self::Smileys => (tally.ms, tally.count),
            Self::Heroes => (u32::MAX - tally.score, tally.ms),
            _ => (self.effort(tally), tally.ms),
        }
    }

    /// The figure that a win is ranked by: "2 misses", "21.4 s", "1,200 points".
    pub(crate) fn figure(self, tally: &Tally) -> String {
        match self {
            Self::Smileys => seconds(tally.ms),
            Self::Heroes => format!("{} points", grouped(tally.score as usize)),
            _ => count(self.effort(tally) as usize, self.unit()),
        }
    }

    /// The figure, and what breaks a tie.
    pub(crate) fn figures(self, tally: &Tally) -> String {
        let tie_break = match self {
            Self::Word | Self::Daily | Self::Practice | Self::TicTacToe => return self.figure(tally),
            Self::Smileys => count(tally.count as usize, "flip"),
            Self::Code if tally.score > 0 => format!("{}, {} saved", seconds(tally.ms), dollars(tally.score)),
            Self::Code | Self::Heroes | Self::Pairs => seconds(tally.ms),
        };
        format!("{}, {tie_break}", self.figure(tally))
    }

    /// The best unassisted wins at `level`, best first. Of equals, the earlier stays ahead.
    pub(crate) fn best_ten<'a>(self, records: &'a [Record], level: &str) -> Vec<&'a Record> {
        let mut best: Vec<&Record> = Vec::new();
        for record in records {
            if record.outcome == Outcome::Won && !record.assisted && record.level == level {
                let rank = self.rank(&record.tally);
                best.insert(best.iter().take_while(|other| self.rank(&other.tally) <= rank).count(), record);
                best.truncate(10);
            }
        }
        best
    }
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
        let ids =
            |slot: Slot| slot.best_ten(&records, "easy").iter().map(|record| record.id.to_string()).collect::<String>();
        assert_eq!((ids(Slot::Smileys).as_str(), ids(Slot::Heroes).as_str()), ("321", "231"));
        assert_eq!(Slot::Smileys.best_ten(&vec![records[0].clone(); 12], "easy").len(), 10);
    }
}
