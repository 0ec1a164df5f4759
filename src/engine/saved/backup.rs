//! Every stored value there is, and how a backup's copy joins the one on the device.

use super::{Format, Pairs, Results, Save};
use crate::engine::codebreaker::Codebreaker;
use crate::engine::lists::{Library, Practice};
use crate::engine::memory::Memory;
use crate::engine::tictactoe::TicTacToe;
use crate::engine::word::{Seen, WordGame};
use crate::engine::{Named, Slot, Unreadable};

/// The size of the largest backup: 10 MB.
pub(crate) const MAX_BACKUP: usize = 10 << 20;

/// What one storage key holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Document {
    Settings,
    Lists,
    Practice,
    Seen,
    SeenInLists,
    Round(Slot),
    Results(Slot),
}

impl Document {
    pub(crate) fn all() -> Vec<Self> {
        let mut all = vec![Self::Settings, Self::Lists, Self::Practice, Self::Seen, Self::SeenInLists];
        for &(slot, ..) in Slot::ALL {
            all.extend([Self::Results(slot), Self::Round(slot)]);
        }
        all
    }

    /// Its key, after the app's prefix. These never change.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Settings => "settings".to_owned(),
            Self::Lists => "lists".to_owned(),
            Self::Practice => "practice.progress".to_owned(),
            Self::Seen => "word.seen".to_owned(),
            Self::SeenInLists => "word.seen-in-lists".to_owned(),
            Self::Round(slot) => format!("{}.round", slot.id()),
            Self::Results(slot) => format!("{}.results", slot.id()),
        }
    }

    /// Reads `text` with the same code as the page that uses it.
    pub(crate) fn check(self, text: &str) -> Result<(), Unreadable> {
        match self {
            Self::Settings => Pairs::decode(text).map(drop),
            Self::Lists => Library::decode(text).map(drop),
            Self::Practice => Practice::decode(text).map(drop),
            Self::Seen | Self::SeenInLists => Seen::decode(text).map(drop),
            Self::Results(_) => Results::decode(text).map(drop),
            Self::Round(Slot::Word | Slot::Daily | Slot::Practice) => Save::<WordGame>::decode(text).map(drop),
            Self::Round(Slot::Smileys | Slot::Heroes | Slot::Pairs) => Save::<Memory>::decode(text).map(drop),
            Self::Round(Slot::Code) => Save::<Codebreaker>::decode(text).map(drop),
            Self::Round(Slot::TicTacToe) => Save::<TicTacToe>::decode(text).map(drop),
        }
    }
}

/// What restoring a backup would do. It only ever adds: where the two differ, the device's own stays.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Restoration {
    pub writes: Vec<(Document, String)>,
    pub lists: usize,
    pub results: usize,
    pub settings: usize,
    pub rounds: usize,
}

impl Restoration {
    /// `backup` is names and texts, and `here` gives the device's own readable text. One bad part refuses the whole.
    pub(crate) fn plan(
        backup: &[(String, String)],
        here: &dyn Fn(Document) -> Option<String>,
    ) -> Result<Self, Unreadable> {
        let mut plan = Self::default();
        for (name, theirs) in backup {
            // Only a later release, with another game, writes a name that is not known.
            let document = Document::all().into_iter().find(|known| known.name() == *name).ok_or(Unreadable::Newer)?;
            document.check(theirs)?;
            let ours = here(document);
            let text = ours.as_deref().unwrap_or_default();
            let merged = match document {
                Document::Settings => merged(text, theirs, Pairs::merge, &mut plan.settings)?,
                Document::Lists => merged(text, theirs, Library::merge, &mut plan.lists)?,
                Document::Results(_) => merged(text, theirs, Results::merge, &mut plan.results)?,
                _ if ours.is_some() => continue,
                _ => {
                    plan.rounds += usize::from(matches!(document, Document::Round(_)));
                    theirs.clone()
                }
            };
            if ours.as_ref() != Some(&merged) {
                plan.writes.push((document, merged));
            }
        }
        Ok(plan)
    }
}

fn merged<T: Format>(
    ours: &str,
    theirs: &str,
    merge: fn(&mut T, T) -> usize,
    added: &mut usize,
) -> Result<String, Unreadable> {
    let mut value = T::decode(ours)?;
    *added += merge(&mut value, T::decode(theirs)?);
    Ok(value.encode())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(backup: &[(&str, &str)], device: &[(Document, String)]) -> Result<Restoration, Unreadable> {
        let backup: Vec<_> = backup.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
        Restoration::plan(&backup, &|wanted| device.iter().find(|held| held.0 == wanted).map(|held| held.1.clone()))
    }

    #[test]
    fn a_restore_adds_what_is_missing_and_a_second_adds_nothing() {
        let backup = [
            ("settings", "theme=dark\nsound=off"),
            ("lists", "0\tPets\ncat\t\n\n0\tFarm\ncow\t"),
            ("word.results", "1|easy|w|0|1|0|0|\n2|easy|w|0|2|0|0|\n4|easy|w|0|4|0|0|"),
        ];
        let device = |settings: &str, lists: &str, results: &str| {
            [(Document::Settings, settings), (Document::Lists, lists), (Document::Results(Slot::Word), results)]
                .map(|(document, text)| (document, text.to_owned()))
        };
        let before = device("theme=light", "0\tPets\ndog\t\n\n0\tCows\ncow\t", "2|easy|w|0|2|0|0|\n3|easy|w|0|3|0|0|");
        let first = plan(&backup, &before).unwrap();
        assert_eq!((first.settings, first.lists, first.results), (1, 1, 2));
        let after = device(
            "theme=light\nsound=off",
            "0\tPets (2)\ncat\t\n\n0\tPets\ndog\t\n\n0\tCows\ncow\t",
            "1|easy|w|0|1|0|0|\n2|easy|w|0|2|0|0|\n3|easy|w|0|3|0|0|\n4|easy|w|0|4|0|0|",
        );
        assert_eq!(first.writes, after);
        assert_eq!(plan(&backup, &after), Ok(Restoration::default()));
    }

    #[test]
    fn one_bad_part_refuses_the_whole_backup() {
        for document in Document::all() {
            assert!(plan(&[("settings", "theme=dark"), (&document.name(), "?")], &[]).is_err(), "{document:?}");
        }
        assert_eq!(plan(&[("chess.round", "")], &[]), Err(Unreadable::Newer));
    }
}
