//! One line for each round played. Scores, streaks and tables are all derived from these.

use std::fmt;
use std::str::FromStr;

use super::{Format, RoundId};
use crate::engine::text::{fields, flag, is_one_line, joined, number};
use crate::engine::{Millis, Named, Unreadable, named_enum};

named_enum! {
    pub(crate) enum Outcome {
        Won = ("w", "Won"),
        Lost = ("l", "Lost"),
        Drawn = ("d", "Drawn"),
        Abandoned = ("a", "Left unfinished"),
    }
}

/// A game's own figures for one round. docs/formats.md says what each game puts here.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// Misses, rows, flips or marks.
    pub count: u32,
    pub ms: Millis,
    pub score: u32,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub id: RoundId,
    pub level: String,
    pub outcome: Outcome,
    pub assisted: bool,
    pub tally: Tally,
}

impl Record {
    pub(crate) fn checked_level(level: &str) -> Result<String, Unreadable> {
        (is_one_line(level, 24) && !level.contains('|')).then(|| level.to_owned()).ok_or(Unreadable::Invalid("level"))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, level, outcome, assisted, tally: Tally { count, ms, score, note } } = self;
        write!(f, "{id}|{level}|{}|{}|{count}|{ms}|{score}|{note}", outcome.id(), u32::from(*assisted))
    }
}

impl FromStr for Record {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let [id, level, outcome, assisted, count, ms, score, note] = fields(text, '|')?;
        Ok(Self {
            id: id.parse()?,
            level: Self::checked_level(level)?,
            outcome: Outcome::from_id(outcome).ok_or(Unreadable::Invalid("outcome"))?,
            assisted: flag(assisted, "result")?,
            tally: Tally {
                count: number(count, "count")?,
                ms: number(ms, "time")?,
                score: number(score, "score")?,
                note: note.to_owned(),
            },
        })
    }
}

/// One game's records, oldest first, with no id twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Results(Vec<Record>);

impl Results {
    pub(crate) fn records(&self) -> &[Record] {
        &self.0
    }

    /// A round is recorded once: a second record with its id is ignored.
    pub(crate) fn add(&mut self, record: Record) {
        if let Err(place) = self.0.binary_search_by_key(&record.id, |known| known.id) {
            self.0.insert(place, record);
        }
    }

    /// Takes the rounds that it lacks, in one pass. Returns how many.
    pub(crate) fn merge(&mut self, other: Self) -> usize {
        let before = self.0.len();
        let mut theirs = other.0.into_iter().peekable();
        for ours in std::mem::take(&mut self.0) {
            while let Some(record) = theirs.next_if(|record| record.id <= ours.id) {
                if record.id != ours.id {
                    self.0.push(record);
                }
            }
            self.0.push(ours);
        }
        self.0.extend(theirs);
        self.0.len() - before
    }
}

impl Format for Results {
    fn encode(&self) -> String {
        joined(&self.0, "\n")
    }

    fn decode(text: &str) -> Result<Self, Unreadable> {
        let mut records: Vec<Record> = Vec::new();
        for line in text.split_terminator('\n') {
            let record: Record = line.parse()?;
            if records.last().is_some_and(|last| last.id >= record.id) {
                return Err(Unreadable::Invalid("order of results"));
            }
            records.push(record);
        }
        Ok(Self(records))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_is_recorded_once_and_in_order() {
        let mut results = Results::default();
        for line in ["b|easy|w|0|2|0|0|", "a|hard|l|1|5|0|0|a|b", "b|easy|l|0|8|0|0|"] {
            results.add(line.parse().unwrap());
        }
        assert_eq!(results.encode(), "a|hard|l|1|5|0|0|a|b\nb|easy|w|0|2|0|0|");
        assert_eq!(Results::decode(&results.encode()), Ok(results));
    }
}
