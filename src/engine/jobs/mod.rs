//! The heavy work that a page hands to the worker: coaching, reading lists and drawing QR codes.
//!
//! A job is a type, and so is its reply. Both cross as JSON.

mod coaching;
mod job;
mod lists;

pub(crate) use coaching::{AnyRound, Coached, GiveHint, GiveRating, GiveReview, Position, Suggestion, is_dictionary};
pub(crate) use job::Job;
pub(crate) use lists::{DrawQrCode, OpenOffice, ReadList, WriteCsv, WriteText};

/// Does the job called `name`. `compose` gives a text's NFC form.
pub(crate) fn answer(name: &str, request: &str, compose: &dyn Fn(&str) -> String) -> Option<String> {
    match name {
        GiveHint::NAME => GiveHint::answer(request, compose),
        GiveReview::NAME => GiveReview::answer(request, compose),
        GiveRating::NAME => GiveRating::answer(request, compose),
        ReadList::NAME => ReadList::answer(request, compose),
        WriteText::NAME => WriteText::answer(request, compose),
        WriteCsv::NAME => WriteCsv::answer(request, compose),
        DrawQrCode::NAME => DrawQrCode::answer(request, compose),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::lists::Picks;

    /// As the page does it, through JSON both ways.
    fn ask<J: Job>(job: &J) -> J::Reply {
        let reply = answer(J::NAME, &serde_json::to_string(job).unwrap(), &str::to_owned).unwrap();
        serde_json::from_str(&reply).unwrap()
    }

    #[test]
    fn each_game_gets_its_own_kind_of_hint_and_a_review() {
        let word = AnyRound::Word("6\t0\t\tcap\t\t\nC".parse().unwrap());
        let code = AnyRound::Code("4\t6\t10\t1\t5\t1234\n1243@1 2134@2 1324@3".parse().unwrap());
        let memory = AnyRound::Memory("0\t0\t0\tabab\tsmileys\n0@1 1@2 2@3".parse().unwrap());
        let tictactoe = AnyRound::TicTacToe("friend\tX\tX\t\t\n1 4 2".parse().unwrap());
        for (round, steps, suggestion) in [
            (word, 1, Suggestion::Letter("T".parse().unwrap())),
            (code, 3, Suggestion::Row("1234".parse().unwrap())),
            (memory, 1, Suggestion::Cards(vec![0])),
            (tictactoe, 3, Suggestion::Cell("3".parse().unwrap())),
        ] {
            let position = || Position { round: round.clone(), now: 3, dictionary: Some("cat\ncot\ncut".to_owned()) };
            let play = ask(&GiveHint(position())).unwrap().play;
            assert_eq!(play, suggestion);
            assert_eq!(ask(&GiveReview(position())).steps.len(), steps);
        }
    }

    #[test]
    fn a_list_is_read_and_written_and_a_garbled_request_gets_no_reply() {
        let reading = ask(&ReadList { text: "cat - A pet".to_owned(), picks: Picks::default() }).unwrap();
        assert_eq!(ask(&WriteText(reading.entries)), "cat - A pet\n");
        assert_eq!(answer(ReadList::NAME, "{", &str::to_owned), None);
        assert_eq!(answer("dance", "{}", &str::to_owned), None);
    }

    #[test]
    fn only_words_of_the_right_length_pass_for_a_dictionary() {
        for length in 2..=18 {
            let text = std::fs::read_to_string(format!("assets/dictionary/{length}.txt")).unwrap();
            assert!(is_dictionary(&text, length), "{length}");
        }
        for text in ["", "<html>Blocked</html>", "cat\nco", "cats"] {
            assert!(!is_dictionary(text, 3), "{text}");
        }
    }
}
