//! `#/about`, and the footer that leads to it.

use leptos::prelude::*;

use super::html::{El, el};
use crate::platform::offline;
use crate::route::Page;
use crate::store::update;

/// The site owner's own links: a label, a tab and an address on each line.
const OUTSIDE_LINKS: &str = include_str!("../../data/links.tsv");

#[component]
pub fn AboutPage() -> El {
    el(".prose about").html(include_str!("about.html"))
}

#[component]
pub fn Footer() -> El {
    let links = OUTSIDE_LINKS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'));
    el("footer")
        .child(el("span").text("© 2026 The Guesswork authors"))
        .child(el("a").attr("href", &Page::About.href()).text("About"))
        .children(links.map(|(label, address)| {
            el("a").attr("href", address).attr("target", "_blank").attr("rel", "noopener noreferrer").text(label)
        }))
        .child_if(update::watch(), || el("button.update").text("Update ready: reload").on_press(offline::apply_update))
}
