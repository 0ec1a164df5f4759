//! Sending a list to a class: by link, by QR code or as a file.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::engine::link::MAX_LINK;
use crate::engine::lists::{WordList, to_csv};
use crate::platform::device;
use crate::route::Page;
use crate::store::address::link_to;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, print_button, share_box};

pub fn download(list: &WordList) {
    device::download(&format!("{}.csv", list.name()), "text/csv", to_csv(list.entries()).as_bytes());
}

pub fn panel(list: &WordList) -> El {
    let link = link_to(Page::Practice, Some(&list.to_link()));
    let offer_file = |reason: &str| {
        let list = list.clone();
        el(".stack").children([el("p").text(reason), button("Download CSV", move || download(&list))])
    };
    if link.len() > MAX_LINK {
        return offer_file(
            "This list is too long for a link, which holds 8,000 characters. Send it as a file instead, for others to import.",
        );
    }
    let large = RwSignal::new(false);
    let code = match qr_picture(&link) {
        None => offer_file("This list is too long for a QR code. Send the link, or the file."),
        Some(picture) => el(".stack").children([
            el("figure.qr printed").attr_if("data-large", move || large.get()).children([
                el("img").attr("src", &picture).attr("alt", "QR code of the link"),
                el("figcaption").text(list.name()),
            ]),
            el(".actions").children([
                button("Show large", move || large.set(!large.get())).aria_state("aria-pressed", move || large.get()),
                print_button(),
            ]),
        ]),
    };
    el(".stack").children([share_box("Share link", &link, true), code])
}

/// An SVG picture as a data address, or `None` if the text does not fit in a code.
fn qr_picture(text: &str) -> Option<String> {
    const QUIET_ZONE: i32 = 4;
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    let mut picture = format!(
        "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {side} {side}' shape-rendering='crispEdges'>\
         <rect width='{side}' height='{side}' fill='white'/><path d='"
    );
    for module in 0..side * side {
        let (x, y) = (module % side, module / side);
        if code.get_module(x - QUIET_ZONE, y - QUIET_ZONE) {
            picture += &format!("M{x} {y}h1v1h-1z");
        }
    }
    Some(picture + "'/></svg>")
}
