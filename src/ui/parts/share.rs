//! Passing text on: by the share sheet, the clipboard, or by hand.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::button;
use crate::platform::device::{self, Sent};
use crate::platform::page;
use crate::ui::html::{El, el};

/// A button that shares `text`, or only copies it, above the text itself to select by hand.
pub fn share_box(label: &str, text: &str, use_sheet: bool) -> El {
    let outcome = RwSignal::new(String::new());
    let to_send = text.to_owned();
    let send = move || {
        device::send(&to_send, use_sheet, move |sent| {
            let (words, focus) = match sent {
                Sent::Shared => ("Shared.", ".share-box p"),
                Sent::Copied => ("Copied.", ".share-box p"),
                Sent::No => ("Select the text and copy it.", ".share-box textarea"),
            };
            outcome.set(words.to_owned());
            // Focus has it read out. The live region cannot, from behind a dialog.
            page::focus_soon(focus);
        });
    };
    let by_hand = el("textarea")
        .attr("readonly", "")
        .attr("aria-label", "Text to copy")
        .on("focus", |event| {
            event.target().into_iter().for_each(|area| area.unchecked_into::<web_sys::HtmlTextAreaElement>().select())
        })
        .text(text);
    el(".share-box").children([
        button(label, send).primary(),
        el("p").attr("tabindex", "-1").live_text(move || outcome.get()),
        by_hand,
    ])
}

pub fn print_button() -> El {
    button("Print", || drop(window().print()))
}
