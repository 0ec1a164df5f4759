//! Downloading, restoring and erasing everything.

use leptos::prelude::*;
use web_sys::Event;

use crate::engine::saved::{MAX_BACKUP, Restoration};
use crate::engine::{Unreadable, count};
use crate::platform::{device, page, time};
use crate::store::{backup, documents};
use crate::ui::html::{El, Live, el};
use crate::ui::parts::{button, card, dialog, file_button};

#[derive(Clone, Copy)]
struct Panel {
    /// The text of the backup that is on offer.
    file: RwSignal<String>,
    outcome: RwSignal<String>,
    restoring: RwSignal<bool>,
    erasing: RwSignal<bool>,
}

#[component]
pub fn BackupCard() -> El {
    let (text, flag) = (|| RwSignal::new(String::new()), || RwSignal::new(false));
    let panel = Panel { file: text(), outcome: text(), restoring: flag(), erasing: flag() };
    let about = "Your lists, results and settings are kept only in this browser, which may clear them: \
        Safari can after a week without a visit. A backup is one file that keeps them safe, or takes them to another device.";
    card("Your data").children([
        el("p").text(about),
        el(".buttons").children([
            button("Download backup", download),
            file_button("Restore backup", move |event| panel.choose(&event)),
            button("Erase my data", move || panel.erasing.set(true)),
        ]),
        el("p.outcome").attr("tabindex", "-1").live_text(move || panel.outcome.get()),
        dialog("Restore this backup?", panel.restoring, move || panel.additions()),
        dialog("Erase your data?", panel.erasing, move || panel.warning()),
    ])
}

fn download() {
    device::download(
        &format!("guesswork-backup-{}.json", time::today()),
        "application/json",
        backup::file().as_bytes(),
    );
}

impl Panel {
    fn choose(self, event: &Event) {
        device::read_file(event, MAX_BACKUP + 1, move |bytes| match bytes {
            Err(problem) => self.finish(problem),
            Ok(bytes) if bytes.len() > MAX_BACKUP => self.refuse(Unreadable::TooLarge),
            Ok(bytes) => match String::from_utf8(bytes) {
                Ok(file) => self.offer(file),
                Err(bad) if bad.as_bytes().starts_with(b"{") => self.refuse(Unreadable::CutShort),
                Err(_) => self.refuse(Unreadable::Foreign),
            },
        });
    }

    fn offer(self, file: String) {
        match backup::preview(&file) {
            Err(cause) => self.refuse(cause),
            Ok(plan) if plan.writes.is_empty() => {
                self.finish("There is nothing to add: all of that backup is here already.")
            }
            Ok(_) => {
                self.file.set(file);
                self.restoring.set(true);
            }
        }
    }

    fn refuse(self, cause: Unreadable) {
        let limit = if cause == Unreadable::TooLarge { " (over 10 MB)" } else { "" };
        self.finish(&format!("That file cannot be restored, because {cause}{limit}. Nothing was changed."));
    }

    fn additions(self) -> El {
        let Restoration { lists, results, settings, rounds, .. } =
            backup::preview(&self.file.get()).unwrap_or_default();
        let lines = [(lists, "word list"), (results, "result"), (settings, "setting"), (rounds, "saved round")];
        let restore = move || {
            let saved = backup::restore(&self.file.get());
            device::ask_to_persist();
            self.finish(if saved { "Restored." } else { "Not all of it could be saved here. Keep the backup file." });
        };
        el("").children([
            el("p").text("Everything on this device stays as it is. The backup adds:"),
            el("ul").children(lines.map(|(number, noun)| el("li").text(&count(number, noun)))),
            self.choice("Restore", restore),
        ])
    }

    fn warning(self) -> El {
        let words = "This removes all your word lists, results, saved rounds and settings from this browser. \
            Only a backup can bring them back.";
        let erase =
            move || self.finish(if documents::erase_all() { "Erased." } else { "The browser would not allow it." });
        el("").children([el("p").text(words), self.choice("Erase everything", erase)])
    }

    fn choice(self, label: &str, confirm: impl Live<()>) -> El {
        el(".actions").children([button("Cancel", move || self.close()), button(label, confirm).primary()])
    }

    fn close(self) {
        self.restoring.set(false);
        self.erasing.set(false);
    }

    /// Focus has the outcome read out, and brings it into view.
    fn finish(self, outcome: &str) {
        self.close();
        self.outcome.set(outcome.to_owned());
        page::focus_soon(".outcome");
    }
}
