//! Putting a row together, as a guess or as a friend's secret.

use leptos::prelude::*;

use super::{Screen, Screens, State, begin, pegs, setup};
use crate::engine::Slot;
use crate::engine::challenge::Challenge;
use crate::engine::codebreaker::{Code, Codebreaker, Colour, Draft, Limits, Move, Puzzle};
use crate::platform::page;
use crate::store::{announce, memo};
use crate::ui::html::{El, el};
use crate::ui::parts::{Message, button, challenge_dialog, challenge_link, grid, grid_button, icon_button};
use crate::ui::{keyboard, sounds};

#[derive(Clone, Copy)]
pub struct Editor {
    state: State,
    /// A secret is held here and never saved until it is whole. A guess is held in the round's save.
    secret: Option<RwSignal<String>>,
    picked: RwSignal<Option<usize>>,
}

impl Editor {
    pub fn for_guess() -> Self {
        Self::listening(None)
    }

    fn listening(secret: Option<RwSignal<String>>) -> Self {
        let editor = Self { state: State::get(), secret, picked: RwSignal::new(None) };
        keyboard::on_key(move |key| editor.press(key));
        editor
    }

    /// The row's places. Pressing one picks it for the next peg.
    pub fn places(self) -> El {
        let count = memo(move || usize::from(self.limits().pegs));
        grid(el(".board places"), "Current row", move |place| self.picked.set(Some(place)))
            .live_children(move || (0..count.get()).map(move |place| self.place(place)))
    }

    pub fn palette(self) -> El {
        let count = memo(move || usize::from(self.limits().colours));
        let colour_button = move |colour: Colour| {
            grid_button(colour.index())
                .attr("aria-label", &format!("{colour}, {}", colour.name()))
                .off_if(move || !self.is_open())
                .children([pegs::peg(colour), el("small").text(&colour.to_string())])
        };
        grid(el(".palette"), "Pegs", move |index| {
            self.limits().palette().nth(index).into_iter().for_each(|peg| self.put(peg))
        })
        .live_children(move || Colour::first(count.get() as u8).map(colour_button))
    }

    pub fn erase_button(self) -> El {
        icon_button("erase", "Remove a peg", move || self.take_back())
    }

    pub fn copy(self, code: Code) {
        self.edit(|draft| {
            *draft = Draft::read(&code.to_string(), self.limits());
            format!("Copied {}.", code.spoken())
        });
    }

    pub fn submit(self) {
        if !self.is_open() {
            return;
        }
        self.picked.set(None);
        match self.secret {
            Some(_) => self.puzzle().into_iter().for_each(|puzzle| begin(self.state, "friend", puzzle)),
            None => self
                .code()
                .into_iter()
                .for_each(|guess| self.state.play(Move::Check { guess, at: self.state.any.play_time() })),
        }
    }

    /// The row, or else the player is told what it lacks.
    fn code(self) -> Option<Code> {
        self.draft().code().map_err(|refusal| self.state.any.say(&refusal.to_string(), "")).ok()
    }

    fn puzzle(self) -> Option<Puzzle> {
        Puzzle::new(self.limits(), self.code()?).ok()
    }

    fn place(self, place: usize) -> El {
        let peg = move || self.draft().peg(place);
        grid_button(place)
            .attr("class", "peg")
            .live_attr("data-peg", move || peg().map(|peg| peg.to_string()).unwrap_or_default())
            .live_attr("aria-label", move || format!("Place {}, {}", place + 1, peg().map_or("empty", Colour::name)))
            .attr_if("aria-current", move || self.draft().next_place(self.picked.get()) == Some(place))
    }

    fn press(self, key: &str) -> bool {
        match (key, key.parse().ok().and_then(Colour::from_digit)) {
            (_, Some(colour)) => self.put(colour),
            ("Backspace" | "Delete", _) => self.take_back(),
            ("Enter", _) if page::find(":is(button, a, summary):focus").is_none() => self.submit(),
            _ => return false,
        }
        // So that Enter checks the row, whatever was last clicked.
        page::focus_soon(".console :is(.board, .result h2)");
        true
    }

    fn put(self, colour: Colour) {
        self.edit(|draft| match draft.put(colour, self.picked.get()) {
            Ok(place) => format!("Place {}: {}.", place + 1, colour.name()),
            Err(refusal) => refusal.to_string(),
        });
    }

    fn take_back(self) {
        self.edit(|draft| match draft.take_back(self.picked.get()) {
            Some(place) => format!("Place {} is empty.", place + 1),
            None => "The row is empty.".to_owned(),
        });
    }

    /// `change` returns what to tell the player.
    fn edit(self, change: impl FnOnce(&mut Draft) -> String) {
        if self.is_open() {
            let mut draft = self.draft();
            let message = change(&mut draft);
            self.keep(&draft, &message);
        }
    }

    fn keep(self, draft: &Draft, message: &str) {
        // A change shows for itself. Only a refusal needs words on the page, and a hint stays while it is copied.
        match () {
            () if !self.state.any.hinted().is_empty() => announce(message),
            () if *draft == self.draft() => self.state.any.say(message, ""),
            () => self.state.any.say("", message),
        }
        match self.secret {
            Some(secret) => secret.set(draft.to_string()),
            None => self.state.any.set_draft(&draft.to_string()),
        }
        self.picked.set(None);
        sounds::play(&sounds::TAP);
    }

    fn is_open(self) -> bool {
        self.secret.is_some() || (self.state.any.is_playing() && !self.state.any.is_paused())
    }

    fn limits(self) -> Limits {
        let limits =
            if self.secret.is_some() { setup::chosen_limits().ok() } else { self.state.with(Codebreaker::limits) };
        limits.unwrap_or(Limits::EASY)
    }

    fn draft(self) -> Draft {
        Draft::read(&self.secret.map_or_else(|| self.state.any.draft(), |secret| secret.get()), self.limits())
    }
}

/// The screen on which one player sets the code for another.
#[component]
pub fn SetCode() -> El {
    let (editor, screens) = (Editor::listening(Some(RwSignal::default())), Screens::get());
    let sending = RwSignal::new(false);
    let link = move || {
        let challenge = |puzzle: Puzzle| Challenge { slot: Slot::Code, rival: None, puzzle: puzzle.to_string() };
        el("").children(editor.puzzle().map(challenge).as_ref().map(challenge_link))
    };
    setup::screen("Set the code").children([
        el("p").text("Code breaker, look away! Code maker, choose the pegs. Then hide them to play here, or send them as a link."),
        el("p.quiet").text(&setup::describe(editor.limits())),
        el(".current").children([editor.places(), editor.erase_button()]),
        editor.palette(),
        Message(),
        el(".actions").children([
            button("Back", move || screens.show(Screen::Player)),
            button("Send as a link", move || sending.set(editor.puzzle().is_some())),
            button("Hide code", move || editor.submit()).primary(),
        ]),
        challenge_dialog(sending, link),
    ])
}
