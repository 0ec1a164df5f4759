//! The daily word: the same for everyone on the same local date, with no server.

use super::count;
use super::date::Date;
use super::saved::{Outcome, Record};
use super::word::{self, Entry, Keys, Level, Puzzle};

/// Frozen: changing a line would give two releases different words for one day.
const SCHEDULE: &str = include_str!("../../data/daily.txt");
const LEVEL: Level = Level::Normal;

/// 1 on 1 January 2026.
pub(crate) fn number(date: Date) -> i32 {
    date.ordinal() - Date::nearest(2026, 1, 1).ordinal() + 1
}

pub(crate) fn puzzle(date: Date) -> Option<Puzzle> {
    puzzle_among(&word::built_in("all"), date)
}

/// The categories lend a clue, if they have the word, and nothing more.
fn puzzle_among(entries: &[Entry<'_>], date: Date) -> Option<Puzzle> {
    let line = (number(date) - 1).rem_euclid(SCHEDULE.lines().count() as i32);
    let word = SCHEDULE.lines().nth(line as usize)?;
    let entry = entries.iter().copied().find(|entry| entry.word == word);
    LEVEL.puzzle(entry.unwrap_or(Entry { word, clue: "", category: "" }), Keys::english()).ok()
}

/// Whether a saved round of `date` still belongs on the page. One begun before midnight can be finished after it.
pub(crate) fn is_current(date: Date, is_over: bool, today: Date) -> bool {
    date == today || (!is_over && date.ordinal() + 1 == today.ordinal())
}

/// One result for each day played, oldest first. A daily round's level is its date.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Diary(Vec<(Date, Record)>);

impl Diary {
    /// Two devices' results may hold a day twice. Its first win stands.
    pub(crate) fn of(records: &[Record]) -> Self {
        let mut days: Vec<(Date, Record)> = Vec::new();
        for record in records {
            let Ok(date) = record.level.parse() else { continue };
            match days.binary_search_by_key(&date, |day| day.0) {
                Ok(place) if days[place].1.outcome == Outcome::Won => {}
                Ok(place) => days[place].1 = record.clone(),
                Err(place) => days.insert(place, (date, record.clone())),
            }
        }
        Self(days)
    }

    pub(crate) fn on(&self, date: Date) -> Option<&Record> {
        self.0.binary_search_by_key(&date, |day| day.0).ok().map(|place| &self.0[place].1)
    }

    pub(crate) fn first_day(&self) -> Option<Date> {
        self.0.first().map(|day| day.0)
    }

    /// The current and the best run of days won. A run lives on until the end of the day after it.
    pub(crate) fn streaks(&self, today: Date) -> (usize, usize) {
        let (mut run, mut best, mut last) = (0, 0, 0);
        for (date, record) in &self.0 {
            run = match record.outcome {
                Outcome::Won if date.ordinal() == last + 1 => run + 1,
                Outcome::Won => 1,
                _ => 0,
            };
            (best, last) = (best.max(run), date.ordinal());
        }
        (if last + 1 >= today.ordinal() { run } else { 0 }, best)
    }

    /// A few lines about a day's result that give away no letter, nor the word's length.
    pub(crate) fn boast(&self, date: Date, today: Date) -> Option<String> {
        let record = self.on(date)?;
        let misses = (record.tally.count as usize).min(LEVEL.chances().into());
        let balloons = "🎈".repeat(usize::from(LEVEL.chances()) - misses) + &"💥".repeat(misses);
        let result = match record.outcome {
            Outcome::Won => format!("Won with {}", count(misses, "miss")),
            _ => "Not this time".to_owned(),
        };
        let (help, streak) = (if record.assisted { ", with help" } else { "" }, self.streaks(today).0);
        Some(format!("Guesswork daily #{}\n{balloons}\n{result}{help}. Streak: {streak}", number(date)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::saved::mask::mask;

    fn march(day: u32) -> Date {
        Date::nearest(2026, 3, day)
    }

    fn diary(days: &[(u32, char)]) -> Diary {
        let line = |&(day, outcome): &(u32, char)| format!("1|{}|{outcome}|0|2|0|0|", march(day)).parse().unwrap();
        Diary::of(&days.iter().map(line).collect::<Vec<_>>())
    }

    #[test]
    fn the_schedule_is_frozen_and_repeats_no_word_for_two_years() {
        assert_eq!(SCHEDULE.lines().collect::<HashSet<_>>().len(), 731);
        assert_eq!(&mask(&SCHEDULE.replace('\r', ""))[..6], "-K-BLB", "the schedule has changed");
    }

    #[test]
    fn every_day_from_1970_to_2100_has_a_word_and_the_next_number() {
        let months = (1970..=2100).flat_map(|year| (1..=12).map(move |month| Date::nearest(year, month, 1).month()));
        let days: Vec<_> = months.flat_map(|month| (1..=month.days()).map(move |day| month.day(day))).collect();
        assert!(days.windows(2).all(|pair| number(pair[1]) == number(pair[0]) + 1));
        let words: Vec<_> = days.iter().map(|&date| puzzle_among(&[], date).unwrap()).collect();
        assert!(words.iter().zip(&words[731..]).all(|(word, two_years_on)| word == two_years_on));
    }

    #[test]
    fn changing_the_categories_changes_no_word() {
        let mut entries = word::built_in("all");
        let words = |entries: &[Entry<'_>]| -> Vec<_> {
            (1..=31).map(|day| puzzle_among(entries, march(day)).unwrap().word().to_string()).collect()
        };
        let before = words(&entries);
        entries.retain(|entry| entry.word != before[0]);
        entries.insert(0, Entry { word: "aardvark", clue: "", category: "" });
        assert_eq!(words(&entries), before);
    }

    #[test]
    fn a_streak_counts_days_won_in_a_row() {
        let streaks = |days: &[(u32, char)], today| diary(days).streaks(march(today));
        assert_eq!(streaks(&[(10, 'w'), (11, 'w'), (12, 'w')], 12), (3, 3));
        assert_eq!(streaks(&[(10, 'w'), (12, 'w')], 12), (1, 1));
        assert_eq!(streaks(&[(12, 'w'), (12, 'w')], 12), (1, 1));
        assert_eq!(streaks(&[(11, 'w'), (12, 'l'), (10, 'w')], 12), (0, 2));
        assert_eq!([13, 14].map(|today| streaks(&[(11, 'w'), (12, 'w')], today)), [(2, 2), (0, 2)]);
    }

    #[test]
    fn a_boast_is_the_same_whatever_the_word() {
        let boast = diary(&[(10, 'w')]).boast(march(10), march(10));
        assert_eq!(boast.unwrap(), "Guesswork daily #69\n🎈🎈🎈🎈💥💥\nWon with 2 misses. Streak: 1");
    }
}
