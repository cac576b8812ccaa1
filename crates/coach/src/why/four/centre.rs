//! How many fours a brick could be part of.

use coverdisk_rules::four::Cell;

use super::{
    Choice, Found,
    grid::{Grid, cells},
    landing,
};
use crate::why::{Explanation, Reason, Role, any_game::USUAL_LINE};

/// How many more fours a cell must be part of for that to be a reason.
const MORE_FOURS: usize = 3;

fn open_fours(choice: &Choice, cell: Cell) -> usize {
    Grid::from(choice.before()).open_fours(choice.side(), cell).count()
}

/// The empty cells of the fours that the brick could be part of.
fn reach(choice: &Choice) -> impl Iterator<Item = Cell> {
    let fours = Grid::from(choice.before()).open_fours(choice.side(), landing(choice));
    cells(fours.fold(0, |all, four| all | four) & !choice.before().bricks(choice.side()))
}

pub fn is_off_centre(played: &Choice, better: &Choice) -> Found {
    let [few, many] = [played, better].map(|choice| open_fours(choice, landing(choice)));
    let [far, near] = [played, better].map(|choice| choice.mv.index().abs_diff(3));
    (many >= few + MORE_FOURS && near < far).then(|| {
        let few = if few == 0 { "none".into() } else { format!("only {few}") };
        let text = format!(
            "A brick in {better}, nearer the middle, could be part of {many} different fours. \
             This one can be part of {few}."
        );
        Explanation::new(Reason::Centre, text, better.line(USUAL_LINE)).showing(Role::Area, reach(better))
    })
}

pub fn is_most_central(choice: &Choice) -> Found {
    let (own, count) = (landing(choice), open_fours(choice, landing(choice)));
    let mut others = Grid::from(choice.before()).playable().filter(|&cell| cell != own);
    (count >= 2 * MORE_FOURS && others.all(|cell| open_fours(choice, cell) < count)).then(|| {
        let text = format!(
            "puts a brick where it could be part of {count} different fours, more than anywhere else"
        );
        Explanation::new(Reason::Centre, text, choice.line(USUAL_LINE)).showing(Role::Area, reach(choice))
    })
}
