//! The browser's own modal dialog, which traps focus, closes on Escape and gives focus back.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::icon_button;
use crate::platform::page;
use crate::store::{attention, effect, memo};
use crate::ui::html::{El, Live, el};

/// Its contents exist only while it is open, and stop any clock. No two dialogs of a page share a title.
pub fn dialog(title: &'static str, open: RwSignal<bool>, body: impl Live<El>) -> El {
    boxed(title, open, Box::new(body))
}

fn boxed(title: &'static str, open: RwSignal<bool>, body: Box<dyn Live<El>>) -> El {
    let showing = memo(move || open.get());
    let find =
        move || page::find(&format!("dialog[aria-label=\"{title}\"]")).map(JsCast::unchecked_into::<HtmlDialogElement>);
    let close = move || open.set(false);
    let contents = move || {
        attention::distract();
        // An effect waits until the contents are in the page, where they can take focus.
        effect(move || drop(find().map(|dialog| dialog.show_modal())));
        on_cleanup(move || drop(find().inspect(HtmlDialogElement::close)));
        [
            el(".dialog-title").children([el("h2").text(title), icon_button("close", "Close", close)]),
            el(".dialog-body prose").attr("tabindex", "0").child(body()),
        ]
    };

    el("dialog")
        .attr("aria-label", title)
        .on("close", move |_| close())
        .on("mousedown", move |event| {
            // The contents fill the dialog, so a press on the element itself is a press on its backdrop.
            if event.target() == event.current_target() {
                close();
            }
        })
        .live_children(move || showing.get().then(|| untrack(&contents)).into_iter().flatten())
}
