//! The class's games on the board, one for each list. They belong to the device, and touch nobody's statistics.

use leptos::prelude::*;

use super::Documents;
use crate::engine::board_game::BoardGame;
use crate::engine::document::Document;
use crate::engine::lists::ListId;

#[derive(Clone, Copy)]
pub struct BoardGames {
    documents: Documents,
    changed: Trigger,
}

impl BoardGames {
    pub fn open() -> Self {
        let documents = expect_context::<Documents>();
        Self { documents, changed: documents.changes_to(Document::BOARD_GAMES) }
    }

    pub fn get(self, id: ListId) -> Option<BoardGame> {
        self.changed.track();
        self.documents.load(Document::BoardGame(id))
    }

    pub fn set(self, id: ListId, game: &BoardGame) {
        self.documents.store(Document::BoardGame(id), game);
    }
}
