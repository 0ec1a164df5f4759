//! Keys typed at a game, as opposed to the browser, a field or a dialog.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::platform::{events, page};

/// Calls `handler` with each key by its label, so any keyboard layout works. It returns whether it used the key.
pub fn on_key(handler: impl Fn(&str) -> bool + 'static) {
    events::on_window("keydown", move |event| {
        // Autofill sends plain events under this name.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if is_for_the_game(event) && handler(&event.key()) {
            event.prevent_default();
        }
    });
}

/// Whether a `keydown` in a field is Enter, other than to finish a composition.
pub fn is_enter(event: &Event) -> bool {
    event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Enter" && !event.is_composing())
}

fn is_for_the_game(event: &KeyboardEvent) -> bool {
    // Windows reports AltGr, which types letters, as Control and Alt.
    let shortcut = event.meta_key() || ((event.ctrl_key() || event.alt_key()) && !event.get_modifier_state("AltGraph"));
    // 229 marks the first key of a composition, which comes before `isComposing` is set.
    let composing = event.is_composing() || event.key_code() == 229;
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let in_field =
        target.is_some_and(|target| target.matches("input:not([type=checkbox]), textarea, select") == Ok(true));
    !(shortcut || composing || event.repeat() || in_field || page::find("dialog[open]").is_some())
}
