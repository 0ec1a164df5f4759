//! A puzzle sent to a friend, with the sender's result if they played it.

use std::cmp::Ordering;

use super::saved::{Outcome, Record, RoundId};
use super::text::fields;
use super::word::{self, Keys, Word};
use super::{Named, Slot, Unreadable, link};

const LINK_KIND: &str = "challenge";

/// What a challenge's result is filed under. The sender may have told the answer, so it has no best score.
pub(crate) const LEVEL: &str = "challenge";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub slot: Slot,
    pub rival: Option<Record>,
    /// As in a save. It is checked by reading it as a round, which is the store's part.
    pub puzzle: String,
}

impl Challenge {
    /// A word of the player's own, at Normal with its clue on show. A refusal is a sentence.
    pub(crate) fn own_word(word: &str, clue: &str) -> Result<Self, String> {
        let word: Word = word.trim().parse().map_err(|bad| format!("That word cannot be played, because {bad}."))?;
        let puzzle = Keys::for_words([&word].into_iter(), false)
            .and_then(|keys| word::Puzzle::new(word, keys, word::Level::Normal.chances()).ok())
            .ok_or("That word needs too many different keys.")?
            .with_clue(clue.trim(), true)
            .map_err(|_| "A clue is one line of up to 200 characters.")?;
        Ok(Self { slot: Slot::Word, rival: None, puzzle: puzzle.to_string() })
    }

    pub(crate) fn to_link(&self) -> String {
        let rival = self.rival.as_ref().map(Record::to_string).unwrap_or_default();
        link::encode(LINK_KIND, &format!("{}\n{rival}\n{}", self.slot.id(), self.puzzle))
    }

    /// `slot` is that of the page that the link opened.
    pub(crate) fn from_link(slot: Slot, query: &str) -> Result<Self, Unreadable> {
        let text = link::decode(LINK_KIND, query)?;
        match fields::<3>(&text, '\n')? {
            [id, ..] if id != slot.id() => Err(Unreadable::Foreign),
            [.., puzzle] if puzzle.contains('\n') => Err(Unreadable::Invalid("puzzle")),
            [_, "", puzzle] => Ok(Self { slot, rival: None, puzzle: puzzle.to_owned() }),
            [_, rival, puzzle] => Ok(Self { slot, rival: Some(rival.parse()?), puzzle: puzzle.to_owned() }),
        }
    }

    /// What the friend who opens it is told.
    pub(crate) fn invitation(&self) -> String {
        match &self.rival {
            None => "A friend made this puzzle for you. Can you solve it?".to_owned(),
            Some(rival) if rival.outcome != Outcome::Won => {
                "This puzzle beat your friend. Can you solve it?".to_owned()
            }
            Some(rival) => format!("Your friend solved this puzzle: {}. Can you do better?", score(self.slot, rival)),
        }
    }
}

/// A result without when it was played, or the word that it missed.
pub(crate) fn as_rival(mut record: Record) -> Record {
    record.id = RoundId::new(0, 0, None);
    record.tally.note.clear();
    record
}

fn score(slot: Slot, record: &Record) -> String {
    slot.figures(&record.tally) + if record.assisted { ", with help" } else { "" }
}

/// A few words to keep in sight during the round.
pub(crate) fn target(slot: Slot, rival: &Record) -> Option<String> {
    (rival.outcome == Outcome::Won).then(|| format!("To beat: {}", slot.figure(&rival.tally)))
}

/// How the player's result compares with their friend's.
pub(crate) fn verdict(slot: Slot, own: &Record, rival: &Record) -> String {
    let headline = match (own.outcome == Outcome::Won, rival.outcome == Outcome::Won) {
        (false, false) => return "It beat your friend too.".to_owned(),
        (true, false) => return "You solved it, and your friend did not!".to_owned(),
        (false, true) => "Your friend wins",
        (true, true) => match slot.rank(&own.tally).cmp(&slot.rank(&rival.tally)) {
            Ordering::Less => "You beat your friend",
            Ordering::Equal => "A tie with your friend",
            Ordering::Greater => "Your friend wins",
        },
    };
    format!("{headline} ({}).", score(slot, rival))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_challenge_makes_the_round_trip_and_opens_only_on_its_own_page() {
        let mut challenge = Challenge::own_word(" Жук ", "<b>A beetle</b>").unwrap();
        for rival in [None, "1|normal|w|1|2|0|0|".parse().ok()] {
            challenge.rival = rival;
            assert_eq!(Challenge::from_link(Slot::Word, &challenge.to_link()).as_ref(), Ok(&challenge));
        }
        assert_eq!(Challenge::from_link(Slot::Code, &challenge.to_link()), Err(Unreadable::Foreign));
        assert_eq!(challenge.invitation(), "Your friend solved this puzzle: 2 misses, with help. Can you do better?");
    }

    #[test]
    fn a_word_that_cannot_be_played_is_refused_with_the_reason() {
        assert!(Challenge::own_word("a", "").unwrap_err().contains("fewer than 2 letters"));
        assert!(Challenge::own_word("cat", &"x".repeat(201)).unwrap_err().contains("200 characters"));
    }

    #[test]
    fn fewer_rows_win_and_then_less_time() {
        let record = |text: &str| format!("1|easy|{text}|0|").parse().unwrap();
        let against_4_rows_in_9_s = |own| verdict(Slot::Code, &record(own), &record("w|0|4|9000"));
        assert_eq!(against_4_rows_in_9_s("w|0|3|99000"), "You beat your friend (4 rows, 9.0 s).");
        assert!(against_4_rows_in_9_s("w|0|4|9000").starts_with("A tie"));
        assert!(against_4_rows_in_9_s("w|0|4|9100").starts_with("Your friend wins"));
        assert!(against_4_rows_in_9_s("l|0|1|1").starts_with("Your friend wins"));
    }
}
