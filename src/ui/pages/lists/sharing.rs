//! Sending a list to a class: by link, by QR code or as a file.

use std::sync::Arc;

use leptos::prelude::*;

use super::desk::Desk;
use crate::engine::Named;
use crate::engine::homework::Activity;
use crate::engine::jobs::WriteCsv;
use crate::engine::link::{COMFORTABLE_LINK, Link, MAX_LINK};
use crate::engine::lists::WordList;
use crate::platform::{files, worker};
use crate::route::Page;
use crate::store::link_within;
use crate::ui::parts::{Button, Dialog, Menu, Offer, QrCode, ShareBox};

pub fn download(desk: Desk, list: &WordList) {
    let (name, job) = (format!("{}.csv", list.name()), WriteCsv(list.clone()));
    desk.page.spawn(async move {
        match worker::ask(job).await {
            Ok(csv) => files::download(&name, "text/csv", &csv),
            Err(problem) => {
                desk.is_sharing.set(false);
                desk.status.report(problem.to_string());
            }
        }
    });
}

#[component]
pub fn ShareDialog() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let activities = || {
        let each =
            Activity::OFFERED.map(|activity| (Some(activity), tr!("Only {activity}", activity = activity.name())));
        [(None, tr!("All four activities"))].into_iter().chain(each).collect()
    };
    view! {
        <Dialog title=tr!("Share this list") open=desk.is_sharing>
            <div class="stack">
                <Menu label=tr!("The link opens") offer=Offer::of(activities, move || desk.only.get(), move |only| desk.only.set(only)) />
                <For each=move || [desk.only.get().map_or("", Activity::id)] key=|&only| only let(only)>
                    {untrack(|| desk.list_in_view()).map(|saved| view! { <ShareList list=saved.list only desk /> })}
                </For>
            </div>
        </Dialog>
    }
}

#[component]
fn ShareList(list: Arc<WordList>, only: &'static str, desk: Desk) -> impl IntoView {
    let link = link_within(Page::Practice, only, Some(&list.to_link()));
    if link.len() > MAX_LINK {
        let reason = tr!("This list is too long for a link, which holds 8,000 characters. \
            Split it into sets, or send it as a file for others to import.");
        return view! { <FileInstead reason list desk /> }.into_any();
    }
    let warning = (link.len() > COMFORTABLE_LINK).then(|| {
        let reason = tr!("This link is longer than 2,024 characters, so it may not work in Google Classroom \
            and some mail programs. Split the list into sets, or send it as a file.");
        view! { <FileInstead reason list=list.clone() desk /> }
    });
    view! {
        <div class="stack">
            {warning}
            <ShareBox label=tr!("Share link") text=link.clone() />
            <QrCode link caption=list.name().to_owned() poster=true />
        </div>
    }
    .into_any()
}

#[component]
fn FileInstead(reason: String, list: Arc<WordList>, desk: Desk) -> impl IntoView {
    view! {
        <div class="stack warning">
            <p>{reason}</p>
            <Button label=tr!("Download CSV") on_press=move || download(desk, &list) />
        </div>
    }
}
