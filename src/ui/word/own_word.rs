//! Challenging a friend with the word just played, or with one of the player's own.

use leptos::prelude::*;

use crate::engine::challenge::Challenge;
use crate::platform::{device, page};
use crate::ui::html::{El, el};
use crate::ui::parts::{button, challenge_link, field, input, round_link};

#[component]
pub fn OwnWord() -> El {
    let (word, clue, asked) = (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    let text_field = |label, value: RwSignal<String>| {
        let text_box = input("text").attr("autocomplete", "off").on("input", move |event| {
            value.set(device::compose(&event_target_value(&event)));
            // A link made before this key is of another word.
            asked.set(false);
        });
        field(label, text_box)
    };
    let make = move || {
        asked.set(true);
        page::focus_soon(".own-word :is(.share-box button, .problem-text)");
    };
    let outcome = move || {
        asked.get().then(|| match Challenge::own_word(&word.get(), &clue.get()) {
            Ok(challenge) => challenge_link(&challenge),
            Err(problem) => el("p.problem-text").attr("tabindex", "-1").text(&problem),
        })
    };
    el(".stack own-word")
        .child_if(move || word.get().is_empty() && !asked.get(), round_link)
        .children([
            el("h3").text("Set a word of your own"),
            text_field("Secret word", word),
            text_field("Clue, if you like", clue),
            button("Make a link", make),
        ])
        .live_children(outcome)
}
