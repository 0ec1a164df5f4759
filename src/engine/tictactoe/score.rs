//! The running score of a pair of players, derived from the results.

use super::{Mark, Puzzle};
use crate::engine::Named;
use crate::engine::saved::mask::mask;
use crate::engine::saved::{Outcome, Record, RoundId};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Score {
    /// Of whoever now plays X, then O.
    wins: [usize; 2],
    pub draws: usize,
}

impl Score {
    /// Counts this line-up's games that came after `reset`. Wins follow the name when friends swap marks.
    pub(crate) fn of(line_up: &Puzzle, records: &[Record], reset: Option<RoundId>) -> Self {
        let (pair, swapped) = (line_up.pair(), line_up.swapped_pair());
        let mut score = Self::default();
        for record in records.iter().filter(|record| Some(record.id) > reset && record.level == line_up.opponent.id()) {
            let first = match &record.tally.note {
                note if *note == pair => line_up.player,
                note if *note == swapped => line_up.player.other(),
                _ => continue,
            };
            match record.outcome {
                Outcome::Won => score.wins[first as usize] += 1,
                Outcome::Lost => score.wins[first.other() as usize] += 1,
                Outcome::Drawn => score.draws += 1,
                Outcome::Abandoned => {}
            }
        }
        score
    }

    pub(crate) fn wins(self, mark: Mark) -> usize {
        self.wins[mark as usize]
    }

    pub(crate) fn games(self) -> usize {
        self.wins[0] + self.wins[1] + self.draws
    }
}

impl Puzzle {
    /// X opens a pair's first game, and then the opener alternates.
    pub(crate) fn following(self, score: Score) -> Self {
        Self { opener: if score.games().is_multiple_of(2) { Mark::X } else { Mark::O }, ..self }
    }

    /// The same whichever way round the pair sit, and safe to use in a setting's name.
    pub(crate) fn pair_id(&self) -> String {
        mask(&format!("{}\t{}", self.opponent.id(), self.pair().min(self.swapped_pair())))
    }

    pub(super) fn pair(&self) -> String {
        format!("{}\t{}", self.names[0], self.names[1])
    }

    fn swapped_pair(&self) -> String {
        format!("{}\t{}", self.names[1], self.names[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tictactoe::Opponent;

    #[test]
    fn a_score_follows_the_names_and_counts_from_its_reset() {
        let lines = [
            "1|friend|w|0|5|0|0|Ada\tBo",
            "2|friend|l|0|6|0|0|Bo\tAda",
            "3|friend|d|0|9|0|0|Ada\tBo",
            "4|friend|w|0|5|0|0|Ada\tCy",
            "5|friend|a|0|1|0|0|Ada\tBo",
        ];
        let records = lines.map(|line| line.parse().unwrap());
        let line_up = |x, o| Puzzle::new(Opponent::Friend, Mark::X, Mark::X).with_names(x, o);
        assert_eq!(Score::of(&line_up("Ada", "Bo"), &records, None), Score { wins: [2, 0], draws: 1 });
        assert_eq!(Score::of(&line_up("Bo", "Ada"), &records, "1".parse().ok()), Score { wins: [0, 1], draws: 1 });
        assert_eq!(line_up("Ada", "Bo").pair_id(), line_up("Bo", "Ada").pair_id());
    }
}
