//! Typing, pasting or importing a list.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

use super::preview::tally;
use crate::engine::jobs::Job;
use crate::engine::lists::{Choices, MAX_BYTES, Reading, WordList};
use crate::platform::{device, page, time};
use crate::store::{self, announce, effect};
use crate::ui::html::{El, el};
use crate::ui::parts::{button, card, field, file_button, input};

const WORDS_BOX: &str = "#words";
/// A longer text is read once typing pauses, so that typing stays smooth.
const READ_AT_ONCE: usize = 10_000;
const PAUSE_MS: u32 = 300;

/// The list in the editor. Its words live in the text box itself, which may hold a megabyte.
#[derive(Clone, Copy)]
pub struct Draft {
    form: RwSignal<Form>,
    reading: RwSignal<Result<Reading, String>>,
    page: StoredValue<Owner>,
    /// What the last action on this page did.
    pub status: RwSignal<String>,
}

#[derive(Clone, Default)]
struct Form {
    /// The name of the saved list that this will replace.
    editing: Option<String>,
    name: String,
    accents_have_keys: bool,
    choices: Choices,
    problem: String,
}

impl Draft {
    pub fn new() -> Self {
        Self {
            form: RwSignal::default(),
            page: StoredValue::new(Owner::new()),
            reading: RwSignal::new(Ok(Reading::default())),
            status: RwSignal::new(String::new()),
        }
    }

    pub fn reading(self) -> Result<Reading, String> {
        self.reading.get()
    }

    pub fn choose(self, choices: Choices) {
        self.form.write().choices = choices;
        self.read_then(|_| page::focus_soon(".tally"));
    }

    pub fn choices(self) -> Choices {
        self.form.get().choices
    }

    pub fn edit(self, list: &WordList) {
        let name = list.name().to_owned();
        self.form.set(Form {
            editing: Some(name.clone()),
            name,
            accents_have_keys: list.accents_have_keys(),
            ..Form::default()
        });
        self.set_text("");
        device::ask_worker(Job::ToText, list.to_string().as_bytes(), move |text| match text {
            Ok(text) => self.set_text(&text),
            Err(problem) => self.complain(&problem),
        });
        page::focus_soon(WORDS_BOX);
    }

    pub fn report(self, status: &str) {
        self.status.set(status.to_owned());
        page::focus_soon(".shelf-status p");
    }

    fn set_text(self, text: &str) {
        words_box().inspect(|words| words.set_value(text));
        self.form.write().choices = Choices::default();
        self.read_then(|draft| {
            draft
                .reading()
                .iter()
                .filter(|reading| !reading.entries.is_empty())
                .for_each(|reading| announce(&tally(reading)))
        });
    }

    fn reread(self) {
        self.read_then(|_| {});
    }

    /// Reads the text box as it stands. Replies come in order, so the last one asked for is the one that stays.
    fn read_then(self, next: fn(Self)) {
        self.form.write().problem.clear();
        let input =
            format!("{}\n{}", self.choices().to_text(), words_box().map(|words| words.value()).unwrap_or_default());
        // The button that asked may be gone before the reply comes.
        self.page.get_value().with(|| {
            device::ask_worker(Job::Read, input.as_bytes(), move |reply| {
                self.reading.set(reply.and_then(|text| Reading::from_text(&text).map_err(|cause| cause.to_string())));
                next(self);
            });
        });
    }

    fn complain(self, problem: &str) {
        self.form.write().problem = problem.to_owned();
        announce(problem);
    }

    /// A file that is refused leaves the text box as it was.
    fn import(self, event: &Event) {
        let take = move |text: Result<String, String>| match text {
            Ok(text) if text.trim().is_empty() => self.complain("That file is empty."),
            Ok(text) => self.set_text(&text),
            Err(problem) => self.complain(&problem),
        };
        let had_file = device::read_file(event, MAX_BYTES + 1, move |bytes| match bytes {
            Ok(bytes) => device::ask_worker(Job::Decode, &bytes, take),
            Err(problem) => self.complain(problem),
        });
        if had_file {
            event.prevent_default();
        }
    }

    fn save(self) {
        let form = self.form.get();
        let list = self.reading().and_then(|reading| {
            let name = if form.name.trim().is_empty() { &reading.title } else { &form.name };
            WordList::new(name, reading.entries, form.accents_have_keys).map_err(str::to_owned)
        });
        match list {
            Ok(list) => {
                self.report(&store::lists::keep(list, form.editing.as_deref()));
                self.clear();
            }
            Err(problem) => self.complain(&problem),
        }
    }

    fn clear(self) {
        self.form.set(Form::default());
        self.reading.set(Ok(Reading::default()));
        self.set_text("");
    }
}

fn words_box() -> Option<HtmlTextAreaElement> {
    page::find(WORDS_BOX).map(JsCast::unchecked_into)
}

pub fn form(draft: Draft) -> El {
    let form = draft.form;
    let long_edits = RwSignal::new(0_usize);
    effect(move || {
        if long_edits.get() > 0 {
            time::after(PAUSE_MS, move || draft.reread());
        }
    });
    let typed = move |_| match words_box().map_or(0, |words| words.text_length() as usize) {
        ..READ_AT_ONCE => draft.reread(),
        _ => long_edits.set(long_edits.get() + 1),
    };

    let words = el("textarea")
        .attr("id", &WORDS_BOX[1..])
        .attr("rows", "9")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .attr("placeholder", "because\nfriend - Someone you like\nisland - Land with water all round")
        .on("input", typed);
    let name = input("text")
        .attr("maxlength", &WordList::MAX_NAME.to_string())
        .live_attr("placeholder", move || {
            draft.reading.read().as_ref().map(|reading| reading.title.clone()).unwrap_or_default()
        })
        .live_prop("value", move || form.get().name)
        .on("change", move |event| form.write().name = event_target_value(&event));
    let own_keys = input("checkbox")
        .live_prop("checked", move || form.get().accents_have_keys)
        .on("change", move |event| form.write().accents_have_keys = event_target_checked(&event));
    let is_editing = move || form.get().editing.is_some();

    card("Make a list").on("dragover", |event| event.prevent_default()).on("drop", move |event| draft.import(&event)).children([
        field("List name", name),
        field("Words", words),
        el("p.quiet").text("One word on each line, with a clue if you like. You can also paste cells from a spreadsheet, or drop a file here."),
        el("label.checkbox").child(own_keys).text("Accented letters get their own keys, like Spanish ñ"),
        el("p.problem-text").live_text(move || form.get().problem),
        el(".actions").children([
            file_button("Import file", move |event| draft.import(&event)),
            button("Cancel", move || draft.clear()).attr_if("hidden", move || !is_editing()),
            button("Save list", move || draft.read_then(Draft::save)).primary(),
        ]),
    ])
}
