//! The player's lists, as the word game needs them. Only someone who has a list downloads this.

use std::sync::Arc;

use super::{Lists, Persisted};
use crate::engine::document::Document;
use crate::engine::lists::ListChoice;
use crate::engine::word::{Level, Puzzle, Seen};
use crate::platform::entropy;
use crate::platform::loading::on_demand;

/// As a trait object, its code stays out of the first download.
pub(super) trait OwnLists: Send + Sync {
    /// Each list's value for the category setting, and its name.
    fn choices(&self) -> Vec<(String, String)>;
    /// `None` if the list has no word that can be guessed.
    fn deal(&self, choice: &str, level: Level) -> Option<Puzzle>;
}

on_demand! {
    own_lists: pub(super) fn load() -> fn() -> Arc<dyn OwnLists> {
        || Arc::new(Opened { lists: Lists::open(), seen: Persisted::open(Document::SeenInLists) })
    }
}

struct Opened {
    lists: Lists,
    seen: Persisted<Seen>,
}

impl OwnLists for Opened {
    fn choices(&self) -> Vec<(String, String)> {
        self.lists.with(|library| {
            let playable = library.lists().filter(|(_, list)| list.has_a_word_to_guess());
            playable.map(|(id, list)| (ListChoice::WORD_GAME.value_for(id), list.name().to_owned())).collect()
        })
    }

    fn deal(&self, choice: &str, level: Level) -> Option<Puzzle> {
        let (list, mut puzzle) = (self.lists.get(ListChoice::WORD_GAME.list_in(choice)?)?.list, None);
        self.seen.update(|seen| puzzle = list.deal(level, seen, &mut entropy::rng()));
        puzzle
    }
}
