//! The two dialogs of a challenge: one sends it, and one offers it to the friend who opens the link.

use leptos::prelude::*;

use super::{button, dialog, share_box};
use crate::engine::challenge::Challenge;
use crate::engine::{Unreadable, link};
use crate::platform::page;
use crate::route::Page;
use crate::store::address::{Address, link_to};
use crate::store::{AnyGame, effect};
use crate::ui::html::{El, Live, el};

/// The link to `challenge`, ready to pass on.
pub fn challenge_link(challenge: &Challenge) -> El {
    let query = challenge.to_link();
    if query.len() > link::MAX_LINK {
        return el("p").text("This puzzle has too much text to fit in a link.");
    }
    let about = match challenge.rival {
        Some(_) => "Send a friend the puzzle that you just played, with your result to beat.",
        None => "Your puzzle is ready. The link does not show the answer.",
    };
    let link = link_to(Page::playing(challenge.slot), Some(&query));
    el(".stack").children([el("p").text(about), share_box("Share link", &link, true)])
}

/// The link to the round that has just ended, if one has.
pub fn round_link() -> El {
    el("").children(AnyGame::get().challenge().as_ref().map(challenge_link))
}

pub fn challenge_dialog(open: RwSignal<bool>, body: impl Live<El>) -> El {
    let address = Address::get();
    effect(move || {
        // Someone may try their own link in the same tab.
        if address.query().is_some() {
            open.set(false);
        }
    });
    dialog("Challenge a friend", open, body)
}

/// Opens whenever the address holds a link. `taken_up` follows the start of its round.
pub fn invitation(taken_up: fn()) -> El {
    let (game, address, open) = (AnyGame::get(), Address::get(), RwSignal::new(false));
    let read = move || address.query().map(|query| game.read_challenge(&query));
    effect(move || match read() {
        Some(Ok(challenge)) if untrack(|| game.has_taken_up(&challenge)) => address.clear_query(),
        link => open.set(link.is_some()),
    });
    let body = move || read().map(|link| untrack(|| offer(link, taken_up)));
    dialog("A challenge", open, move || el("").live_children(body)).on("close", move |_| {
        address.clear_query();
        page::focus_soon(".board");
    })
}

fn offer(link: Result<Challenge, Unreadable>, taken_up: fn()) -> El {
    let (game, address) = (AnyGame::get(), Address::get());
    let challenge = match link {
        Ok(challenge) => challenge,
        Err(cause) => {
            return el("p").text(&format!("This link cannot be opened, because {cause}. Ask for the link again."));
        }
    };
    let is_replacing = game.is_playing();
    let warning = is_replacing.then(|| {
        el(".guess").children([
            el("p").text("You have an unfinished round. The challenge would replace it."),
            button("Keep my round", move || address.clear_query()),
        ])
    });
    let invitation = el("p").text(&challenge.invitation());
    let play = button("Play the challenge", move || {
        game.take_up(&challenge);
        taken_up();
        address.clear_query();
    });
    el(".stack").child(invitation).children(warning).child(play.primary())
}
