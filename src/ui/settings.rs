//! `#/settings`

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{card, checkbox, radios};
use crate::engine::Named;
use crate::store::settings::{KeyLayout, MUSIC, SOUND, THEME, Theme, WORD_KEYS};

#[component]
pub fn SettingsPage() -> El {
    el(".stack")
        .child(card("Look").child(radios("Theme", THEME, Theme::choices())).child(radios(
            "Letter keys",
            WORD_KEYS,
            KeyLayout::choices(),
        )))
        .child(
            card("Listen").child(checkbox("Sound", SOUND)).child(checkbox("Music, in Codebreaker and Heroes", MUSIC)),
        )
}
