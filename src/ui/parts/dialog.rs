//! The browser's own modal dialog, which traps focus, closes on Escape and gives focus back.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::icon_button;
use crate::platform::page;
use crate::store::{attention, effect, memo};
use crate::ui::html::{El, Live, el};

/// The body exists only while it is open, and stops any clock. No two dialogs of a page share a title.
pub fn dialog(title: &'static str, open: RwSignal<bool>, body: impl Live<El>) -> El {
    boxed(title, open, Box::new(body))
}

fn boxed(title: &'static str, open: RwSignal<bool>, body: Box<dyn Live<El>>) -> El {
    let showing = memo(move || open.get());
    effect(move || {
        let dialog =
            page::find(&format!("dialog[aria-label=\"{title}\"]")).map(JsCast::unchecked_into::<HtmlDialogElement>);
        match (showing.get(), dialog) {
            (true, Some(dialog)) => drop(dialog.show_modal()),
            (false, Some(dialog)) => dialog.close(),
            (_, None) => {}
        }
    });
    let close = move || open.set(false);

    el("dialog")
        .attr("aria-label", title)
        .on("close", move |_| close())
        .on("mousedown", move |event| {
            // The contents fill the dialog, so a press on the element itself is a press on its backdrop.
            if event.target() == event.current_target() {
                close();
            }
        })
        .child(el(".dialog-title").child(el("h2").text(title)).child(icon_button("close", "Close", close)))
        .child(el(".dialog-body prose").attr("tabindex", "0").child_if(
            move || showing.get(),
            move || {
                attention::distract();
                body()
            },
        ))
}
