//! Sending a list to a class: by link, by QR code or as a file.

use leptos::prelude::*;

use crate::engine::jobs::Job;
use crate::engine::link::MAX_LINK;
use crate::engine::lists::WordList;
use crate::platform::device;
use crate::route::Page;
use crate::store::address::link_to;
use crate::store::documents;
use crate::ui::html::{El, el};
use crate::ui::parts::{button, print_button, share_box};

pub fn download(list: &WordList) {
    let name = format!("{}.csv", list.name());
    device::ask_worker(Job::ToCsv, list.to_string().as_bytes(), move |csv| match csv {
        Ok(csv) => device::download(&name, "text/csv", csv.as_bytes()),
        Err(problem) => documents::show_notice(&problem),
    });
}

pub fn panel(list: &WordList) -> El {
    let (link, list) = (link_to(Page::Practice, Some(&list.to_link())), list.clone());
    if link.len() > MAX_LINK {
        return offer_file(
            list,
            "This list is too long for a link, which holds 8,000 characters. Send it as a file instead, for others to import.",
        );
    }
    let (picture, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    device::ask_worker(Job::Qr, link.as_bytes(), move |reply| match reply {
        Ok(address) if address.is_empty() => {
            problem.set("This list is too long for a QR code. Send the link, or the file.".to_owned())
        }
        Ok(address) => picture.set(address),
        Err(cause) => problem.set(cause),
    });
    el(".stack").child(share_box("Share link", &link, true)).live_children(move || {
        [if problem.get().is_empty() {
            qr_code(list.name(), picture)
        } else {
            offer_file(list.clone(), &problem.get())
        }]
    })
}

fn offer_file(list: WordList, reason: &str) -> El {
    el(".stack").children([el("p").text(reason), button("Download CSV", move || download(&list))])
}

fn qr_code(caption: &str, picture: RwSignal<String>) -> El {
    let large = RwSignal::new(false);
    let image = move || el("img").attr("src", &picture.get()).attr("alt", "QR code of the link");
    el(".stack").children([
        el("figure.qr printed")
            .attr_if("data-large", move || large.get())
            .children([el("").child_if(move || !picture.get().is_empty(), image), el("figcaption").text(caption)]),
        el(".actions").children([
            button("Show large", move || large.set(!large.get())).aria_state("aria-pressed", move || large.get()),
            print_button(),
        ]),
    ])
}
