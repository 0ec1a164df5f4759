//! The text in which a reading crosses from the worker to the page. It is never stored.

use super::{Choices, Entry, LeftOut, Reading};
use crate::engine::text::{fields, number};
use crate::engine::{Unreadable, joined};

impl Choices {
    pub(crate) fn to_text(self) -> String {
        joined([self.title, self.clues].map(|answer| answer.map_or('?', |yes| if yes { 'y' } else { 'n' })), "")
    }

    pub(crate) fn from_text(text: &str) -> Self {
        let answer = |index| text.as_bytes().get(index).filter(|&&answer| answer != b'?').map(|&answer| answer == b'y');
        Self { title: answer(0), clues: answer(1) }
    }
}

impl Reading {
    /// The guesses, the title, a line for each word, and a line starting with `#` for each thing left out.
    pub(crate) fn to_text(&self) -> String {
        let words = joined(self.entries.iter().map(|Entry { word, clue }| format!("{word}\t{clue}\n")), "");
        let left_out =
            self.left_out.iter().map(|out| format!("#{}\t{}\t{}\n", out.line, out.reason, out.text.replace('\n', " ")));
        format!("{}\n{}\n{words}{}", self.guesses.to_text(), self.title, joined(left_out, ""))
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, Unreadable> {
        let [guesses, title, lines] = fields(text, '\n')?;
        let mut reading = Self { title: title.to_owned(), guesses: Choices::from_text(guesses), ..Self::default() };
        for line in lines.split_terminator('\n') {
            if let Some(line) = line.strip_prefix('#') {
                let [line, reason, text] = fields(line, '\t')?;
                reading.left_out.push(LeftOut {
                    line: number(line, "line")?,
                    text: text.to_owned(),
                    reason: reason.to_owned(),
                });
            } else {
                let [word, clue] = fields(line, '\t')?;
                reading.entries.push(Entry::checked(word, clue)?);
            }
        }
        Ok(reading)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::link::tests::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_reading_crosses_whole(text in "([a-cé#\"<,;:\t ]{0,9}\r?\n){0,8}") {
            let reading = super::super::read(&text, Choices::default(), &str::to_owned).unwrap();
            prop_assert_eq!(Reading::from_text(&reading.to_text()), Ok(reading));
        }
    }
}
