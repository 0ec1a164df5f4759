//! Parts that more than one page uses. None is generic over a game, which would multiply the download.

mod buttons;
mod challenge;
mod dialog;
mod fields;
mod grid;
mod review;
mod round;
mod share;
mod table;

pub use buttons::*;
pub use challenge::*;
pub use dialog::*;
pub use fields::*;
pub use grid::*;
pub use review::*;
pub use round::*;
pub use share::*;
pub use table::*;

use super::html::{El, el};

/// A titled section of a page that scrolls.
pub fn card(title: &str) -> El {
    el("section.panel").child(el("h2").text(title))
}
