//! `#/settings`

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::{card, checkbox, link_button, radios};
use crate::engine::Named;
use crate::route::Page;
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
        .child(card("Your data").child(link_button("Back up, restore or erase", Page::Stats)))
}
