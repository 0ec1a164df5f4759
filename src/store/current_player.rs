//! Whose documents the pages open. The rest of the roster loads only on a device that has one.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use super::{Documents, Settings};
use crate::engine::players::PlayerId;
use crate::engine::saved::{Document, Stored};

#[derive(Clone, Copy)]
pub struct CurrentPlayer {
    pub id: RwSignal<PlayerId>,
    /// The homework link for which someone has said who is playing.
    pub asked_for: StoredValue<Option<String>>,
}

impl CurrentPlayer {
    /// With the shell's own settings, which follow the player.
    pub(super) fn provide() {
        let documents = expect_context::<Documents>();
        let stored = move || {
            let roster = Stored::from_json(&documents.read(&Document::Players.name())?, 1).ok()?;
            PlayerId::current_in(&roster.lines)
        };
        let id = RwSignal::new(stored().unwrap_or_default());
        provide_context(Self { id, asked_for: StoredValue::new(None) });
        let settings = Settings::provide();
        documents.watch(Document::Players.name(), move |_| {
            // Whatever changed the roster may have changed the page too, which must finish with that before it goes.
            spawn_local(async move {
                tick().await;
                let Some(before) = id.try_get_untracked() else { return };
                let now = stored().unwrap_or_default();
                if now != before {
                    settings.0.reopen_for(now);
                    id.set(now);
                }
            });
        });
    }
}
