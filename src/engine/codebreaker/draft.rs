//! The row being put together.

use std::fmt;

use super::{Code, Colour, Limits, Refusal};

/// A row that may have gaps. Its text has a digit or a dot for each place: `1.3.`
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    limits: Limits,
    places: Vec<Option<Colour>>,
}

impl Draft {
    /// Any text will do: whatever is not a peg of this game is a gap.
    pub(crate) fn read(text: &str, limits: Limits) -> Self {
        let peg =
            |place| Colour::from_digit(text.chars().nth(place)?).filter(|peg| peg.index() < limits.colours.into());
        Self { limits, places: (0..limits.pegs.into()).map(peg).collect() }
    }

    pub(crate) fn peg(&self, place: usize) -> Option<Colour> {
        self.places.get(place).copied().flatten()
    }

    /// Where the next peg goes: the place that the player picked, or else the first gap.
    pub(crate) fn next_place(&self, picked: Option<usize>) -> Option<usize> {
        picked.filter(|&place| place < self.places.len()).or_else(|| self.places.iter().position(Option::is_none))
    }

    /// Returns the place that was filled.
    pub(crate) fn put(&mut self, colour: Colour, picked: Option<usize>) -> Result<usize, Refusal> {
        if colour.index() >= self.limits.colours.into() {
            return Err(Refusal::NoSuchColour(self.limits.colours));
        }
        let place = self.next_place(picked).ok_or(Refusal::RowFull)?;
        self.places[place] = Some(colour);
        Ok(place)
    }

    /// Removes the picked peg, or else the last one, and returns its place.
    pub(crate) fn take_back(&mut self, picked: Option<usize>) -> Option<usize> {
        let place = picked
            .filter(|&place| self.peg(place).is_some())
            .or_else(|| self.places.iter().rposition(Option::is_some))?;
        self.places[place] = None;
        Some(place)
    }

    pub(crate) fn code(&self) -> Result<Code, Refusal> {
        self.limits.check(self.places.iter().flatten().fold(Code::EMPTY, |code, &colour| code.with(colour)))
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.places.iter().try_for_each(|place| match place {
            Some(colour) => colour.fmt(f),
            None => f.write_str("."),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pegs_fill_the_first_gap_unless_a_place_is_picked() {
        let six = Colour::from_digit('6').unwrap();
        let mut draft = Draft::read("1x38", Limits::EASY);
        assert_eq!((draft.to_string().as_str(), draft.code()), ("1.3.", Err(Refusal::Incomplete(4))));
        assert_eq!(
            [None, Some(0), None, None].map(|picked| draft.put(six, picked)),
            [Ok(1), Ok(0), Ok(3), Err(Refusal::RowFull)]
        );
        assert_eq!(draft.code().unwrap().to_string(), "6636");
        assert_eq!([Some(1), Some(1)].map(|picked| draft.take_back(picked)), [Some(1), Some(3)]);
    }
}
