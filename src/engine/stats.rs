//! What the statistics page shows, derived from the results in a few passes.

use super::lists::{Entry, Library, WordList};
use super::saved::{Outcome, Record, Results};
use super::{Slot, word};

/// The levels that have a best score. Any other, such as "untimed" or "challenge", is not like for like.
const RANKED: [&str; 7] = ["easy", "normal", "moderate", "medium", "hard", "epic", "perfect"];
const MAX_BARS: u32 = 8;
const MAX_MISSED: usize = 10;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub played: usize,
    pub won: usize,
    /// Of those played, and of those won.
    pub assisted: (usize, usize),
    pub streak: usize,
    pub best_streak: usize,
    /// The best unassisted win at each level.
    pub best: Vec<Record>,
    pub chart: Vec<Bar>,
}

/// The wins that took from `least` to `most` misses, rows or turns.
#[derive(Debug, PartialEq)]
pub(crate) struct Bar {
    pub least: u32,
    pub most: u32,
    pub unassisted: usize,
    pub assisted: usize,
}

impl Summary {
    pub(crate) fn of(slot: Slot, records: &[Record]) -> Self {
        let assisted = records.iter().filter(|record| record.assisted).count();
        let (mut summary, mut wins) = (Self { played: records.len(), ..Self::default() }, Vec::new());
        // When two friends share a board, neither is "you".
        for record in records.iter().filter(|record| slot != Slot::TicTacToe || record.level != "friend") {
            summary.streak = if record.outcome == Outcome::Won { summary.streak + 1 } else { 0 };
            summary.best_streak = summary.best_streak.max(summary.streak);
            if record.outcome == Outcome::Won {
                wins.push(record);
            }
        }
        for level in RANKED {
            summary.best.extend(slot.best_ten(records, level).first().copied().cloned());
        }
        let assisted = (assisted, wins.iter().filter(|win| win.assisted).count());
        Self { won: wins.len(), assisted, chart: chart(slot, &wins), ..summary }
    }
}

fn chart(slot: Slot, wins: &[&Record]) -> Vec<Bar> {
    let efforts = || wins.iter().map(|win| slot.effort(&win.tally));
    let (Some(least), Some(most)) = (efforts().min(), efforts().max()) else { return Vec::new() };
    let width = (most - least) / MAX_BARS + 1;
    let mut bars = Vec::new();
    for index in 0..=(most - least) / width {
        let least = least + index * width;
        bars.push(Bar { least, most: least.saturating_add(width - 1), unassisted: 0, assisted: 0 });
    }
    for (win, effort) in wins.iter().zip(efforts()) {
        let bar = &mut bars[((effort - least) / width) as usize];
        *(if win.assisted { &mut bar.assisted } else { &mut bar.unassisted }) += 1;
    }
    bars
}

/// The words most recently lost on, newest first, each once and with its clue if that is still known.
pub(crate) fn missed_words(results: &Results, library: &Library) -> Option<WordList> {
    let (built_in, mut entries) = (word::built_in("all"), Vec::<Entry>::new());
    for word in results.records().iter().rev().map(|record| record.tally.note.as_str()) {
        if entries.len() == MAX_MISSED {
            break;
        }
        if !word.is_empty() && entries.iter().all(|entry| entry.word.as_str() != word) {
            let own = library.lists().iter().flat_map(WordList::entries).find(|entry| entry.word.as_str() == word);
            let known = || built_in.iter().find(|entry| entry.word == word).map_or("", |entry| entry.clue);
            entries.extend(Entry::checked(word, own.map_or_else(known, |entry| &entry.clue)).ok());
        }
    }
    WordList::new("Missed words", entries, false).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::saved::Format;

    /// Each is a line of results without its id.
    fn results(lines: &[&str]) -> Results {
        let lines: Vec<_> = lines.iter().zip(1..).map(|(line, id)| format!("{id}|{line}")).collect();
        Results::decode(&lines.join("\n")).unwrap()
    }

    #[test]
    fn an_abandoned_round_ends_a_streak_and_help_is_told_apart() {
        let lines = ["easy|w|0|2|0|0|", "easy|w|1|0|0|0|", "easy|a|1|1|0|0|", "challenge|w|0|0|0|0|"];
        let summary = Summary::of(Slot::Word, results(&lines).records());
        assert_eq!((summary.played, summary.won, summary.assisted), (4, 3, (2, 1)));
        assert_eq!((summary.streak, summary.best_streak), (1, 2));
        assert_eq!(summary.best.iter().map(|best| best.tally.count).collect::<Vec<_>>(), [2]);
        let bars: Vec<_> = summary.chart.iter().map(|bar| (bar.least, bar.unassisted, bar.assisted)).collect();
        assert_eq!(bars, [(0, 1, 1), (1, 0, 0), (2, 1, 0)]);
    }

    #[test]
    fn a_game_between_friends_is_played_but_not_won_or_lost() {
        let summary = Summary::of(Slot::TicTacToe, results(&["easy|w|0|5|0|0|", "friend|l|0|6|0|0|"]).records());
        assert_eq!((summary.played, summary.won, summary.streak), (2, 1, 1));
    }

    #[test]
    fn a_chart_stays_small_whatever_storage_holds() {
        let chart = Summary::of(Slot::Code, results(&["easy|w|0|1|0|0|", "easy|w|0|4294967295|0|0|"]).records()).chart;
        assert_eq!((chart.len(), chart[0].unassisted, chart[7].unassisted), (8, 1, 1));
    }

    #[test]
    fn missed_words_come_newest_first_with_their_clues() {
        let lines = ["easy|l|0|8|0|0|banana", "easy|l|0|8|0|0|yak", "easy|w|0|1|0|0|", "easy|l|0|8|0|0|banana"];
        let library = Library::decode("0\tMine\nyak\tShaggy").unwrap();
        let list = missed_words(&results(&lines), &library).unwrap();
        let [banana, yak] = list.entries() else { panic!("{list}") };
        assert_eq!((banana.word.as_str(), banana.clue.is_empty(), yak.clue.as_str()), ("banana", false, "Shaggy"));
    }
}
