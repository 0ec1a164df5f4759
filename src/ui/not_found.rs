//! Where an unknown route leads.

use leptos::prelude::*;

use super::html::{El, el};
use super::parts::link_button;
use crate::route::Page;

#[component]
pub fn NotFoundPage() -> El {
    el(".empty")
        .child(el("img.grumpy").attr("src", "grumpy.svg").attr("alt", "A grumpy cat"))
        .child(el("p").text("We guessed and guessed, but there is nothing at this address."))
        .child(link_button("Go home", Page::Word).primary())
}
