//! Spelling the covered word, and seeing how it went.

use leptos::prelude::*;

use super::{Current, advance, progress};
use crate::engine::joined;
use crate::engine::lists::{Practice, differences};
use crate::platform::device;
use crate::store::announce;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, card, field, input};
use crate::ui::{keyboard, sounds};

fn word(current: Current) -> String {
    current.with(|practice| practice.current().map(|entry| entry.word.to_string())).unwrap_or_default()
}

/// There only where the device has a voice for the word.
#[component]
pub fn SayButton() -> El {
    let (current, has_voice) = (expect_context::<Current>(), RwSignal::new(false));
    let language = current.with(|practice| practice.current().map_or("", |entry| entry.word.likely_language()));
    device::when_voice_is_ready(language, move || has_voice.set(true));
    button("Say the word", move || device::speak(&word(current), language)).attr_if("hidden", move || !has_voice.get())
}

#[component]
pub fn Spell() -> El {
    let (current, typed) = (expect_context::<Current>(), RwSignal::new(String::new()));
    let check = move || {
        advance(|practice| practice.check(&device::compose(&typed.get())));
    };
    let mut answer =
        input("text").on("input", move |event| typed.set(event_target_value(&event))).on("keydown", move |event| {
            if keyboard::is_enter(&event) {
                // Or the same press would also work the button that takes focus next.
                event.prevent_default();
                check();
            }
        });
    for (help, off) in [
        ("spellcheck", "false"),
        ("autocomplete", "off"),
        ("autocorrect", "off"),
        ("autocapitalize", "off"),
        ("writingsuggestions", "false"),
    ] {
        answer = answer.attr(help, off);
    }
    let clue = current.with(|practice| practice.current().map(|entry| entry.clue.clone())).unwrap_or_default();
    card("Now spell it from memory").children([
        progress(),
        el("p").text(&clue),
        field("Your spelling", answer),
        el(".actions")
            .children([SayButton(), button("Check", check).primary().off_if(move || typed.get().trim().is_empty())]),
    ])
}

#[component]
pub fn Checked() -> El {
    let current = expect_context::<Current>();
    let (word, attempt, right) =
        (word(current), current.with(|practice| practice.attempt().to_owned()), current.with(Practice::was_right));
    let letter_by_letter = |text: &str| joined(text.chars(), " ");
    announce(&if right {
        "That is right.".to_owned()
    } else {
        format!("Not quite. You typed {}. It is spelt {}.", letter_by_letter(&attempt), letter_by_letter(&word))
    });
    sounds::play(if right { &sounds::HIT } else { &sounds::NO_MATCH });

    let marked = |label: &str, text: &str, other: &str, tag| {
        let letters = differences(text, other)
            .into_iter()
            .map(|(letter, differs)| el(if differs { tag } else { "span" }).text(&letter.to_string()));
        el("").children([el("dt").text(label), el("dd").attr("translate", "no").children(letters)])
    };
    let comparison = el("dl.spellings")
        .children((!right).then(|| marked("You typed", &attempt, &word, "del")))
        .child(marked("The word is", &word, &attempt, "ins"));
    card(if right { "That's right!" } else { "Not quite" })
        .children([progress(), comparison])
        .children((!right).then(|| el("p.quiet").text("Look at the marked letters. This word will come back.")))
        .child(button("Next", || advance(Practice::go_on)).primary())
}
